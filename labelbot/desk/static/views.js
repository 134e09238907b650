// The lists that the desk offers, and how each is searched and ordered.

import { bestGuess } from "./suggestions.js";

export const isShown = (row) => row.status === "listed" || row.status === "uncategorized";
const isLeftOut = (row) => !isShown(row) && row.status !== "hidden";
const headsEntry = (row) => !row.merged || row.merged.into === row.id;
const guessed = (row, wanted) => row.guess?.choices.find(({ matter }) => matter === wanted)?.title;

export const VIEWS = {
  guessed: {
    title: "Guessed",
    group: "To sort",
    hint: "By section, least certain first.",
    empty: "No guess is left to review.",
    has: (row) => !!row.guess && !row.locked && headsEntry(row),
    sectionOf: (row) =>
      guessed(row, "topic") ?? row.topic ?? guessed(row, "area") ?? row.area ?? "No section",
    order: (a, b) => (a.guess?.confidence ?? 1) - (b.guess?.confidence ?? 1),
  },
  uncategorized: {
    title: "Uncategorized",
    group: "To sort",
    hint: "No label or rule places these.",
    empty: "Every change has a place.",
    blocksRelease: true,
    has: (row) => row.status === "uncategorized",
  },
  partial: {
    title: "No area or no topic",
    group: "To sort",
    hint: "In the notes already, under a general heading.",
    empty: "No listed change lacks an area or a topic.",
    has: (row, lacking) => row.status === "listed" && headsEntry(row) && lacking(row).length > 0,
  },
  unexplained: {
    title: "Breaking, no note",
    group: "Second look",
    hint: "Tell readers what to do instead.",
    empty: "Every breaking change has a note.",
    blocksRelease: true,
    has: (row) => row.doubt?.concern === "unexplained",
  },
  userFacing: {
    title: "Hidden, may matter",
    group: "Second look",
    hint: "These look user-facing. Strongest evidence first.",
    empty: "No hidden change looks user-facing.",
    has: (row) => row.doubt?.concern === "user_facing",
    evidence: (row) => row.doubt?.evidence,
    order: (a, b) => b.doubt.weight - a.doubt.weight,
  },
  leftOut: {
    title: "Left out",
    group: "Second look",
    hint: "Reverted, or released already. Only history decides this.",
    empty: "Nothing was reverted or released already.",
    has: isLeftOut,
    evidence: (row) => row.reason,
  },
  decided: {
    title: "Decided",
    group: "Browse",
    hint: "These have an override.",
    empty: "No change has an override yet.",
    has: (row) => row.decided,
  },
  all: { title: "All changes", group: "Browse", has: () => true },
  listed: { title: "Listed", has: (row) => row.status === "listed" },
  hidden: { title: "Hidden", has: (row) => row.status === "hidden" },
};

export const SIDEBAR = Object.keys(VIEWS).filter((view) => VIEWS[view].group);

const COLLATOR = new Intl.Collator("en", { numeric: true, ignorePunctuation: true });

/** Sort rows in place. `sections` are the titles of the notes' sections, in their order. */
export function sorted(rows, view, order, sections) {
  if (order === "title") return rows.sort((a, b) => COLLATOR.compare(a.title, b.title));
  if (order === "guess") {
    const guesses = new Map(rows.map((row) => [row, bestGuess(row, view)[0]]));
    return rows.sort((a, b) => byGuess(guesses.get(a), guesses.get(b)));
  }
  const { order: own, sectionOf } = VIEWS[view];
  if (own) rows.sort(own);
  if (!sectionOf) return rows;
  const titles = [...new Set([...sections, ...rows.map(sectionOf).sort(COLLATOR.compare)])];
  return rows.sort((a, b) => titles.indexOf(sectionOf(a)) - titles.indexOf(sectionOf(b)));
}

function byGuess(a, b) {
  if (!a || !b) return !a - !b;
  return COLLATOR.compare(a.title, b.title) || b.confidence - a.confidence;
}

const haystacks = new WeakMap();

function haystack(row) {
  if (!haystacks.has(row)) {
    const { name, title, wording, author, area, topic, labels, folders } = row;
    const fields = [name, title, wording, author, area, topic, labels, folders];
    haystacks.set(row, fields.flat().join("\n").toLowerCase());
  }
  return haystacks.get(row);
}

/** Every word must occur, and none that starts with a minus. Quotes make a phrase one word. */
export function matcher(query) {
  const terms = [...query.toLowerCase().matchAll(/(-?)(?:["“]([^"”]*)["”]?|(\S+))/g)];
  return (row) =>
    terms.every(([, minus, phrase, word]) => haystack(row).includes(phrase ?? word) !== !!minus);
}
