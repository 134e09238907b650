// Making decisions, saving them, and moving on to the next change.

import { post, say } from "./api.js";
import { counted, number } from "./dom.js";
import { catchUp } from "./history.js";
import {
  absorb,
  belongs,
  chosenRows,
  current,
  currentGroup,
  entryOf,
  lacking,
  named,
  place,
  redraw,
  relist,
  state,
  targets,
} from "./store.js";
import { bestGuess, editFor, hides } from "./suggestions.js";
import { isShown } from "./views.js";

const STAY = { isDone: () => false };

let last = { choices: [] };

/** Name entries by all the changes that they stand for. */
export function namedEntries(entries) {
  const size = entries.reduce((sum, { merged }) => sum + (merged?.size ?? 1), 0);
  if (entries.length > 1) return counted(size, "change");
  return size > 1 ? `the entry of ${entries[0].name}` : entries[0].name;
}

/** Save `fieldsOf(row)` for each row, as one step that can be undone. */
export async function decide(rows, outcome, fieldsOf, options = {}) {
  const { isDone = () => true, subject = rows.length && namedEntries(rows), remark } = options;
  if (!rows.length) return;
  const summary = `${subject}: ${outcome}`;
  const answer = await save(summary, rows, fieldsOf);
  absorb(answer);
  const first = state.rows[rows[0].id];
  const finished = rows.every(({ id }) => isDone(state.rows[id]));
  if (finished && (rows.length > 1 || state.selected.size)) moveOnFrom(rows);
  else if (finished && current() && entryOf(first) === entryOf(current())) advance();
  state.landed = entryOf(first).id;
  const news = answer.changed.length ? `Saved ${summary}` : `Nothing to save for ${summary}`;
  const more = [remark?.(), !finished && isDone === isPlaced && whatIsLeft(first)].filter(Boolean);
  say(more.length ? `${news}. ${more.join(" ")}` : news);
  redraw();
}

async function save(summary, rows, fieldsOf) {
  const edits = new Map();
  for (const row of rows) {
    const fields = fieldsOf(row);
    const key = JSON.stringify(fields);
    if (!edits.has(key)) edits.set(key, { ids: [], ...fields });
    edits.get(key).ids.push(row.id);
  }
  const { revision } = state.release;
  try {
    return await post("decide", { revision }, { summary, edits: [...edits.values()] });
  } catch (error) {
    await catchUp().catch(() => {}); // It may have been refused for what the page had not seen.
    throw new Error(`Not saved. ${error.message}`, { cause: error });
  }
}

function whatIsLeft(row) {
  if (state.view === "guessed" && row.guess)
    return `Enter confirms the guessed ${row.guess.choices[0].matter}.`;
  const [missing] = lacking(row);
  return missing && `Choose the ${missing} too, or move on.`;
}

/** Pass over the entry's other rows. From the end of a queue, go round to what was skipped. */
function advance() {
  const entry = entryOf(current());
  const next = state.list.findIndex(
    (id, position) => position > state.cursor && entryOf(state.rows[id]) !== entry,
  );
  if (next >= 0) place(next);
  else if (!belongs(current())) relist();
}

function moveOnFrom(rows) {
  const decided = new Set(rows.map(({ id }) => id));
  const start = state.list.findIndex((id) => decided.has(entryOf(state.rows[id]).id));
  const following = state.list.slice(start);
  relist();
  const remaining = new Set(state.list);
  place(state.list.indexOf(following.find((id) => remaining.has(id))));
}

/** Whoever places or rewords a hidden change wants it in the notes. */
const showing = (row, fields) => (row.status === "hidden" ? { hide: false, ...fields } : fields);
const outcomeOf = (choices) =>
  choices.map(({ matter, title }) => (matter === "hide" ? "hidden" : title)).join(", ");

function isPlaced(row) {
  if (!isShown(row)) return true;
  return state.view === "guessed" ? !row.guess : row.status === "listed" && !lacking(row).length;
}

/** Hidden changes that are selected along with shown ones were not meant to be published. */
function sparingHidden(rows) {
  const hidden = rows.some(isShown) ? rows.filter((row) => !isShown(row)) : [];
  const remark = () => hidden.length && `Left hidden: ${named(hidden)}.`;
  return [hidden.length ? rows.filter(isShown) : rows, remark];
}

function give(choices, wanted, options) {
  const [rows, remark] = sparingHidden(wanted);
  const fieldsOf = (row) => showing(row, editFor(choices));
  return decide(rows, outcomeOf(choices), fieldsOf, { remark, ...options });
}

/** The cursor, or the selection, stays while the other of area and topic is still missing. */
export function choose(choice, rows = targets()) {
  remember(rows, [choice]);
  return give([choice], rows, { isDone: isPlaced });
}

/** An area and a topic that were given to the same change are repeated together. */
function remember(rows, choices) {
  if (hides(choices)) return;
  const complements = ({ matter }) => choices.every((it) => it.matter !== matter);
  const earlier = last.id === rows[0]?.id ? last.choices.filter(complements) : [];
  last = { id: rows[0]?.id, choices: [...earlier, ...choices] };
}

export function chooseSuggestion(index) {
  const suggestion = !state.selected.size && current()?.suggestions?.[index];
  return suggestion && choose(suggestion);
}

export function repeat() {
  if (!last.choices.length) return say("There is no area or topic to repeat yet.");
  return give(last.choices, targets());
}

export function accept() {
  const rows = targets();
  if (rows.length && rows.every((row) => row.doubt?.concern === "user_facing")) {
    return decide(rows, "stays hidden", () => ({ hide: true }));
  }
  if (rows.length > 1) return acceptInBulk(rows);
  const choices = rows.length ? bestGuess(rows[0], state.view) : [];
  if (!choices.length) return say("There is no suggestion to accept.");
  remember(rows, choices);
  return decide(rows, outcomeOf(choices), () => editFor(choices));
}

export function acceptGroup() {
  const group = currentGroup();
  if (!group) return say("Sections are confirmed in the view Guessed, in its default order.");
  if (!group.open.length) return say(`No guess is left in ${group.title}.`);
  return acceptInBulk(group.open);
}

/** It hides nothing: nobody misses what was wrongly hidden, so that has to be asked for. */
function acceptInBulk(rows) {
  const choices = (row) => bestGuess(row, state.view);
  const placed = rows.filter((row) => choices(row).length && !hides(choices(row)));
  const spared = rows.filter((row) => hides(choices(row))).length;
  const remark = () =>
    spared && `Not hidden: ${number(spared)} for which that is suggested. Shift+A lists them.`;
  if (!placed.length) return say(remark() || "There is no suggestion to accept.");
  const outcome = state.view === "guessed" ? "as guessed" : "as suggested";
  return decide(placed, outcome, (row) => ({ ...editFor(choices(row)), guessed: true }), {
    remark,
  });
}

export function toggleHidden() {
  const all = targets();
  const hide = all.some(isShown);
  const rows = hide ? all.filter(isShown) : all;
  return decide(rows, hide ? "hidden" : "shown", () => ({ hide }), { isDone: isPlaced });
}

export function toggleHighlight() {
  const [all, spared] = sparingHidden(targets());
  const highlight = all.some((row) => !row.highlight);
  const rows = all.filter((row) => !row.highlight === highlight);
  const outcome = highlight ? "highlighted" : "no longer highlighted";
  const remark = () => {
    const flipped = rows.filter((row) => isShown(row) !== isShown(state.rows[row.id]));
    if (!flipped.length) return spared();
    return `${highlight ? "Shown while starred" : "Hidden again"}: ${named(flipped)}.`;
  };
  return decide(rows, outcome, () => ({ highlight }), { ...STAY, remark });
}

export function reword(row, text) {
  const fieldsOf = () => (text.trim() ? showing(row, { text }) : { text: null });
  const isDone = () => state.view === "unexplained";
  return decide([row], "reworded", fieldsOf, { isDone });
}

/** Make one entry of several, that of the first. Rows of one entry are separated again. */
export async function merge() {
  const all = targets();
  if (all.length === 1 && all[0].merged) {
    const rows = chosenRows();
    const options = { ...STAY, subject: named(rows) };
    return decide(rows, "no longer merged", () => ({ merge_into: null }), options);
  }
  const [[first, ...others], remark] = sparingHidden(all);
  if (!others.length || !isShown(first))
    return say("Select two or more changes that are in the notes. A hidden one is not merged.");
  const fieldsOf = () => ({ merge_into: first.name });
  await decide(others, `merged into ${first.name}`, fieldsOf, { ...STAY, remark });
  state.selected = new Set();
  if (state.list.includes(first.id)) place(state.list.indexOf(first.id));
  redraw();
}

export function reset() {
  const rows = chosenRows().filter((row) => row.decided);
  const options = { ...STAY, subject: named(rows) };
  return decide(rows, "back to its labels", () => ({ reset: true }), options);
}
