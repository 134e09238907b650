// What the page knows: the release as the server last described it, and where the user is in it.

import { counted } from "./dom.js";
import { VIEWS, matcher, sorted } from "./views.js";

export const state = {
  release: { revision: 0 },
  rows: [], // By id.
  view: "uncategorized",
  query: "",
  order: "natural",
  facets: {}, // The area, topic and folder to filter by; "" stands for having none.
  list: [], // The ids on show. A decided change keeps its place until the list is made afresh.
  groups: [], // The title and the first position of each of the list's sections, if it has any.
  cursor: 0, // A position in the list.
  selected: new Set(),
  anchor: null, // While a selection is being extended: from where, what it held, and what it holds.
  landed: null, // The id that was decided last, until the user moves on.
};

const listeners = [];
export const subscribe = (listener) => listeners.push(listener);
export const redraw = () => listeners.forEach((listener) => listener());

let mattersInUse = [];

/** A project that has no areas at all, or no topics, does not miss them. */
export const lacking = (row) => mattersInUse.filter((matter) => !row[matter]);
export const belongs = (row, view = state.view) => VIEWS[view].has(row, lacking);
export const countOf = (view) => state.rows.filter((row) => belongs(row, view)).length;
export const current = () => state.rows[state.list[state.cursor]];
export const named = (rows) => (rows.length === 1 ? rows[0].name : counted(rows.length, "change"));

/** Where no labels have taught the desk anything, the work is to review the guesses. */
export function nextTask() {
  const taught = state.rows.some((row) => row.labels) && state.rows.some((row) => row.suggestions);
  const sorting = taught ? ["uncategorized", "guessed"] : ["guessed", "uncategorized"];
  return [...sorting, "unexplained", "userFacing"].find(countOf);
}

/** The row that heads this row's entry. */
export const entryOf = (row) => (row.merged ? state.rows[row.merged.into] : row);
export const entriesOf = (rows) => [...new Set(rows.map(entryOf))];

/** The selected changes, or else the current one. */
export function chosenRows() {
  const ids = state.selected.size ? state.list.filter((id) => state.selected.has(id)) : [];
  return (ids.length ? ids.map((id) => state.rows[id]) : [current()]).filter(
    (row) => row && !row.locked,
  );
}

/** The entries that a decision would apply to. */
export const targets = () => entriesOf(chosenRows());

/** The rows at these positions of the list that are not done yet. */
export const openRows = (start, end) =>
  state.list
    .slice(start, end)
    .map((id) => state.rows[id])
    .filter(fitting());

export function currentGroup() {
  const index = state.groups.findLastIndex(({ start }) => start <= state.cursor);
  if (index < 0) return null;
  const { title, start } = state.groups[index];
  return { title, open: openRows(start, state.groups[index + 1]?.start) };
}

export function absorb({ rows, ...release }) {
  state.release = { ...state.release, ...release };
  for (const row of rows) state.rows[row.id] = row;
  mattersInUse = ["area", "topic"].filter((matter) =>
    state.rows.some((row) => row[matter] && row.status === "listed"),
  );
}

function fitting(except) {
  const found = matcher(state.query);
  const facets = Object.entries(state.facets).filter(([matter]) => matter !== except);
  const fits = (row) => facets.every(([matter, title]) => (row[matter] ?? "") === title);
  return (row) => belongs(row) && fits(row) && found(row);
}

/** The rows of the view that match the search and every facet but `except`. */
export const matching = (except) => state.rows.filter(fitting(except));

function makeList(rows) {
  const topics = state.release.choices.filter(({ matter }) => matter === "topic");
  const sections = topics.map(({ title }) => title);
  state.list = sorted(rows, state.view, state.order, sections).map((row) => row.id);
  const { sectionOf } = VIEWS[state.view];
  const titles = sectionOf && state.order === "natural" ? rows.map(sectionOf) : [];
  state.groups = titles.flatMap((title, start) =>
    title === titles[start - 1] ? [] : [{ title, start }],
  );
  state.anchor = null;
}

export function relist(changes = {}) {
  Object.assign(state, changes, { cursor: 0, landed: null, selected: new Set() });
  makeList(matching());
}

/** Make the list afresh, but keep the current change and the selection in it. */
export function refresh() {
  const [id, fits] = [current()?.id, fitting()];
  makeList(state.rows.filter((row) => fits(row) || row.id === id || state.selected.has(row.id)));
  place(state.list.indexOf(id));
  redraw();
}

export function filter(changes) {
  relist(changes);
  redraw();
}

export const openView = (view) => filter({ view, facets: {}, query: "" });

export function place(position) {
  state.cursor = Math.max(0, Math.min(position, state.list.length - 1));
}

export function moveTo(position, { extend = false } = {}) {
  const isExtending = state.anchor?.made === state.selected;
  const { from, held } = isExtending ? state.anchor : { from: state.cursor, held: state.selected };
  place(position);
  if (extend) {
    const [first, last] = [from, state.cursor].sort((a, b) => a - b);
    state.selected = new Set([...held, ...state.list.slice(first, last + 1)]);
  }
  state.anchor = extend ? { from, held, made: state.selected } : null;
  state.landed = null;
  redraw();
}

export function select(ids) {
  state.selected = new Set(ids);
  redraw();
}

/** What is done already stays in the list, but a decision about all the rest must not undo it. */
export const selectAll = () => select(openRows().map((row) => row.id));

export function toggleCurrent() {
  const [id, ids] = [state.list[state.cursor], new Set(state.selected)];
  if (id !== undefined && !ids.delete(id)) ids.add(id);
  select(ids);
}

/** Go to a change, by way of another view if this one lacks it, and clear the selection. */
export function reveal(id) {
  if (!state.list.includes(id)) relist({ view: "all", facets: {}, query: "" });
  state.selected = new Set();
  moveTo(state.list.indexOf(id));
}
