// Choosing an area or a topic by typing a few of its letters.

import { choose, namedEntries } from "./decisions.js";
import { ask, byId, el, fill, number, percent, tally } from "./dom.js";
import { LOCKED, notice } from "./notice.js";
import { state, targets } from "./store.js";

const dialog = byId("picker");
const input = byId("picker-query");
let all = [];
let options = [];
let active = 0;
let matter;

const simple = (text) =>
  text
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();

/** Open the picker. The promise gives the decision to run, if one was made. */
export async function pick(wanted) {
  const rows = targets();
  if (!rows.length) return notice(state.list.length ? LOCKED : "The list is empty.");
  if (wanted === "area" && !state.release.hasAreas) {
    return notice("These notes follow GitHub’s release file, which has no areas. Choose a topic.");
  }
  matter = wanted;
  all = choicesFor(rows);
  const subject = namedEntries(rows);
  byId("picker-title").textContent = `${matter === "area" ? "Area" : "Topic"} of ${subject}`;
  byId("picker-subject").textContent = rows.length === 1 ? rows[0].title : "";
  input.value = "";
  search();
  const choice = (await ask(dialog)) ? options[active] : null;
  return (
    choice &&
    (() =>
      choose(
        choice,
        rows.map(({ id }) => state.rows[id]),
      ))
  );
}

/** Suggestions come first, then what the release uses most. */
function choicesFor(rows) {
  const uses = tally(state.rows.map((row) => row.status === "listed" && row[matter]));
  const suggestions = (rows.length === 1 && rows[0].suggestions) || [];
  const offered = state.release.choices.filter((choice) => choice.matter === matter);
  const titles = tally(offered.map(({ title }) => title));
  const choices = offered.map((choice) => {
    const { title, value } = choice;
    const confidence =
      suggestions.find((each) => each.matter === matter && each.value === value)?.confidence ?? 0;
    const count = uses.get(title) ?? 0;
    const note = confidence ? `suggested, ${percent(confidence)}` : count && number(count);
    return {
      ...choice,
      confidence,
      count,
      note,
      text: titles.get(title) > 1 ? `${title}: ${value}` : title,
    };
  });
  choices.sort((a, b) => b.confidence - a.confidence || b.count - a.count);
  const none = { matter, value: "", title: `no ${matter}`, text: `No ${matter}` };
  return rows.some((row) => row[matter]) ? [...choices, none] : choices;
}

/** Lower is better: the very name, its start, the start of a word, then any part. */
function rank(choice, query) {
  const names = [choice.text, choice.value].map(simple);
  const tests = [
    (name) => name === query,
    (name) => name.startsWith(query),
    (name) =>
      query.split(" ").every((word) => ` ${name.replace(/[(.]/g, " ")}`.includes(` ${word}`)),
    (name) => name.includes(query),
  ];
  return tests.findIndex((test) => names.some(test));
}

function search() {
  const typed = input.value.trim();
  const ranked = all.map((choice) => [typed ? rank(choice, simple(typed)) : 0, choice]);
  const found = ranked.filter(([score]) => score >= 0).sort(([a], [b]) => a - b);
  options = found.map(([, choice]) => choice);
  if (typed && found[0]?.[0] !== 0) {
    options.push({ matter, value: typed, title: typed, text: `New ${matter} “${typed}”` });
  }
  const option = ({ text, note }, index) =>
    el(
      "div",
      { id: `option-${index}`, role: "option", click: () => take(index) },
      el("span.clipped", {}, text),
      note && el("small", {}, ` ${note}`),
    );
  fill(byId("picker-options"), options.map(option));
  activate(0);
}

function activate(index) {
  byId(`option-${active}`)?.removeAttribute("aria-selected");
  active = options.length ? (index + options.length) % options.length : 0;
  byId(`option-${active}`)?.setAttribute("aria-selected", true);
  byId(`option-${active}`)?.scrollIntoView({ block: "nearest" });
  input.setAttribute("aria-activedescendant", options.length ? `option-${active}` : "");
}

function take(index) {
  active = index;
  dialog.close("chosen");
}

input.addEventListener("input", search);
input.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.isComposing || !(step || event.key === "Enter")) return;
  event.preventDefault();
  if (step) activate(active + step);
  else take(active);
});
