// Making decisions, saving them, and moving on to the next change.

import { get, post, say } from "./api.js";
import { counted } from "./dom.js";
import {
  absorb,
  belongs,
  current,
  lacking,
  place,
  redraw,
  relist,
  state,
  targets,
} from "./store.js";
import { bestGuess, editFor } from "./suggestions.js";
import { isShown } from "./views.js";

const NOTHING = Object.fromEntries(
  ["text", "labels", "areas", "topics", "hide", "highlight", "merge_into"].map((key) => [
    key,
    null,
  ]),
);

let last = { choices: [] };

export const named = (rows) => (rows.length === 1 ? rows[0].name : counted(rows.length, "change"));

/** Save `fieldsOf(row)` for each row, as one step that can be undone. */
export async function decide(rows, outcome, fieldsOf, { isDone = () => true } = {}) {
  if (!rows.length) return;
  const edits = new Map();
  for (const row of rows) {
    const fields = fieldsOf(row);
    const key = JSON.stringify(fields);
    if (!edits.has(key)) edits.set(key, { ids: [], ...fields });
    edits.get(key).ids.push(row.id);
  }
  const summary = `${named(rows)}: ${outcome}`;
  const { revision } = state.release;
  const body = { summary, edits: [...edits.values()] };
  const answer = await post("decide", { revision }, body).catch((error) => {
    throw new Error(`Not saved. ${error.message}`);
  });
  absorb(answer);
  const finished = rows.every(({ id }) => isDone(state.rows[id]));
  if (finished && (rows.length > 1 || state.selected.size)) moveOnFrom(rows);
  else if (finished && rows[0].id === current()?.id) advance();
  state.landed = rows[0].id;
  const [missing] = !finished && isDone === isPlaced ? lacking(state.rows[rows[0].id]) : [];
  say(missing ? `Saved ${summary}. Choose the ${missing} too, or move on.` : `Saved ${summary}`);
  redraw();
}

/** From the end of a queue, go round to what was skipped. */
function advance() {
  if (state.cursor === state.list.length - 1 && !belongs(current())) relist();
  else place(state.cursor + 1);
}

function moveOnFrom(rows) {
  const following = state.list.slice(state.list.indexOf(rows[0].id));
  relist();
  const remaining = new Set(state.list);
  place(state.list.indexOf(following.find((id) => remaining.has(id))));
}

/** Whoever places or rewords a hidden change wants it in the notes. */
const showing = (row, fields) => (row.status === "hidden" ? { hide: false, ...fields } : fields);
const isPlaced = (row) => !isShown(row) || (row.status === "listed" && !lacking(row).length);
const outcomeOf = (choices) =>
  choices.map(({ matter, title }) => (matter === "hide" ? "hidden" : title)).join(", ");

/** The cursor, or the selection, stays while the other of area and topic is still missing. */
export function choose(choice, rows = targets()) {
  remember(rows, [choice]);
  const fieldsOf = (row) => showing(row, editFor([choice]));
  return decide(rows, outcomeOf([choice]), fieldsOf, { isDone: isPlaced });
}

/** An area and a topic that were given to the same change are repeated together. */
function remember(rows, choices) {
  const complements = ({ matter }) =>
    matter !== "hide" && choices.every((it) => ![matter, "hide"].includes(it.matter));
  const earlier = last.id === rows[0]?.id ? last.choices.filter(complements) : [];
  last = { id: rows[0]?.id, choices: [...earlier, ...choices] };
}

export function chooseSuggestion(index) {
  const suggestion = !state.selected.size && current()?.suggestions?.[index];
  return suggestion && choose(suggestion);
}

export function repeat() {
  if (!last.choices.length) return say("There is no area or topic to repeat yet.");
  return decide(targets(), outcomeOf(last.choices), (row) => showing(row, editFor(last.choices)));
}

export function accept() {
  const rows = targets();
  if (rows.length && rows.every((row) => row.doubt?.concern === "user_facing")) {
    return decide(rows, "stays hidden", () => ({ hide: true }));
  }
  const guessed = rows.filter((row) => bestGuess(row).length);
  if (!guessed.length) return say("There is no suggestion to accept.");
  if (guessed.length === 1) remember(guessed, bestGuess(guessed[0]));
  const outcome = guessed.length === 1 ? outcomeOf(bestGuess(guessed[0])) : "as suggested";
  return decide(guessed, outcome, (row) => editFor(bestGuess(row)));
}

export function toggleHidden() {
  const rows = targets();
  const hide = rows.some(isShown);
  return decide(rows, hide ? "hidden" : "shown", () => ({ hide }), { isDone: isPlaced });
}

export function toggleHighlight() {
  const rows = targets();
  const highlight = rows.some((row) => !row.highlight) || null;
  const outcome = highlight ? "highlighted" : "no longer highlighted";
  return decide(rows, outcome, (row) => showing(row, { highlight }), { isDone: () => false });
}

export function reword(row, text) {
  const fieldsOf = () => (text.trim() ? showing(row, { text }) : { text: null });
  const isDone = () => state.view === "unexplained";
  return decide([row], "reworded", fieldsOf, { isDone });
}

/** One entry stands for all the selected changes: that of the first which is in the notes. */
export function merge() {
  const rows = targets();
  const first = rows.find((row) => isShown(row) && !row.mergedInto);
  if (!first || rows.length < 2)
    return say("Select two or more changes, one of them in the notes.");
  const others = rows.filter((row) => row !== first);
  const fields = { merge_into: first.name, hide: null };
  return decide(others, `merged into ${first.name}`, () => fields);
}

export function reset() {
  const rows = targets().filter((row) => row.decided);
  return decide(rows, "back to its labels", () => NOTHING, { isDone: () => false });
}

export async function step(direction) {
  const { revision, [direction]: summary } = state.release;
  if (!summary) return say(`There is nothing to ${direction}.`);
  const answer = await post(direction, { revision });
  absorb(answer);
  const [first, second] = answer.changed;
  if (second !== undefined || !state.list.includes(first)) relist();
  place(state.list.indexOf(first));
  state.landed = first;
  say(`${direction === "undo" ? "Undid" : "Redid"} ${summary}`);
  redraw();
}

/** Only when asked: a suggestion must never change between being read and being accepted. */
export async function learn() {
  say("Learning from your decisions…");
  const answer = await post("learn", { revision: state.release.revision });
  takeIn(answer);
  const guessed = state.rows.filter((row) => bestGuess(row).length).length;
  say(
    guessed
      ? `Learned. There are suggestions for ${counted(guessed, "change")}.`
      : `No suggestions. They start once ${answer.examplesNeeded} changes have an area, or as many a topic.`,
  );
}

/** Take in what was decided elsewhere: in another tab, or in the file itself. */
export async function catchUp() {
  const answer = await get("release", { revision: state.release.revision });
  if (answer.rows.length) takeIn(answer);
}

function takeIn(answer) {
  const id = current()?.id;
  absorb(answer);
  relist();
  place(state.list.indexOf(id));
  redraw();
}
