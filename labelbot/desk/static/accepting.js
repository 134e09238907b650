// Accepting every suggestion above a confidence, after a look at what that would do.

import { chip, guessChip } from "./chips.js";
import { decide } from "./decisions.js";
import { ask, byId, counted, el, fill, number, tally, withCode } from "./dom.js";
import { entriesOf, matching, state, targets } from "./store.js";
import { confident, editFor, hides } from "./suggestions.js";

const MAX_OUTCOMES = 10;

const slider = byId("threshold");
const hiding = byId("hiding");
let candidates = [];
let declined = new Set();

const threshold = () => slider.value / 100;
const offered = (row) => confident(row, state.view, threshold());
const wouldHide = (row) => hides(offered(row));
// A wrong area shows in the notes, but nobody misses what was wrongly hidden.
const qualifying = () =>
  candidates.filter((row) => (wouldHide(row) ? hiding.checked : offered(row).length));
const accepted = () => qualifying().filter((row) => !declined.has(row));

export async function acceptMany() {
  candidates = state.selected.size ? targets() : entriesOf(matching());
  declined = new Set();
  hiding.checked = false;
  drawRows();
  if (!(await ask(byId("accepting")))) return null;
  const rows = accepted();
  const outcome = `as suggested at ${slider.value}% or more${ofThemHidden(rows)}`;
  return () => decide(rows, outcome, (row) => ({ ...editFor(offered(row)), guessed: true }));
}

function ofThemHidden(rows) {
  const hidden = rows.filter(wouldHide).length;
  return hidden ? `, ${number(hidden)} of them hidden` : "";
}

function drawRows() {
  const weakest = (row) => Math.min(...offered(row).map((it) => it.confidence));
  const rows = qualifying().sort((a, b) => weakest(a) - weakest(b));
  const hidable = candidates.filter(wouldHide).length;
  byId("hiding-field").hidden = !hidable;
  byId("hiding-words").textContent =
    `Also hide ${counted(hidable, "change")}. Read them first: a feature can look internal.`;
  fill(byId("accepting-rows"), rows.map(line));
  drawSummary();
}

function line(row) {
  const change = ({ target }) => {
    if (target.checked) declined.delete(row);
    else declined.add(row);
    drawSummary();
  };
  return el(
    "label.line",
    {},
    el("input", { type: "checkbox", checked: declined.has(row) ? null : "", change }),
    el("span.name", {}, row.name),
    el("span.title", {}, withCode(row.wording ?? row.title)),
    offered(row).map(guessChip),
  );
}

function nothing(scope) {
  return state.rows.some((row) => row.suggestions || row.guess)
    ? `Of the ${scope}, none has an area or a topic that certain. Lower the confidence, or sort more changes and learn from them.`
    : "There are no suggestions, because too few changes have labels. Filter the list by folder or by a word, select it all, and choose an area. Then press Shift+L to learn from your decisions.";
}

function drawSummary() {
  const rows = accepted();
  const scope = `${counted(candidates.length, "change")} ${state.selected.size ? "selected" : "in the list"}`;
  byId("threshold-value").textContent = `${slider.value}%`;
  byId("accepting-summary").textContent = qualifying().length
    ? `This decides ${number(rows.length)} of the ${scope}. The least certain come first; untick any that is wrong.`
    : nothing(scope);
  const choices = rows.flatMap(offered);
  const matters = new Map(choices.map(({ title, matter }) => [title, matter]));
  const outcomes = [...tally(choices.map(({ title }) => title))].sort(([, a], [, b]) => b - a);
  fill(
    byId("accepting-outcomes"),
    outcomes
      .slice(0, MAX_OUTCOMES)
      .map(([title, n]) => chip(matters.get(title), `${title} × ${number(n)}`)),
    outcomes.length > MAX_OUTCOMES &&
      el("span.hint", {}, `and ${outcomes.length - MAX_OUTCOMES} more`),
  );
  byId("accepting-go").textContent =
    `Accept for ${counted(rows.length, "change")}${ofThemHidden(rows)}`;
  byId("accepting-go").disabled = !rows.length;
}

for (const input of [slider, hiding]) input.addEventListener("input", drawRows);
