// The lists that the desk offers, and how each is searched and ordered.

import { bestGuess } from "./suggestions.js";

export const isShown = (row) => row.status === "listed" || row.status === "uncategorized";
const isLeftOut = (row) => !isShown(row) && row.status !== "hidden";

export const VIEWS = {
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
    has: (row, lacking) => row.status === "listed" && !row.mergedInto && lacking(row).length > 0,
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

export function sorted(rows, view, order) {
  if (order === "title") return rows.sort((a, b) => COLLATOR.compare(a.title, b.title));
  if (order === "guess") {
    const guesses = new Map(rows.map((row) => [row, bestGuess(row)[0]]));
    return rows.sort((a, b) => byGuess(guesses.get(a), guesses.get(b)));
  }
  return view.order ? rows.sort(view.order) : rows;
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
