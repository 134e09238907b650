// What the page knows: the release as the server last described it, and where the user is in it.

import { VIEWS, matcher, sorted } from "./views.js";

export const state = {
  release: { revision: 0 },
  rows: [], // By id.
  view: "uncategorized",
  query: "",
  order: "natural",
  facets: {}, // The area, topic and folder to filter by; "" stands for having none.
  list: [], // The ids on show. A decided change keeps its place until the list is made afresh.
  cursor: 0, // A position in the list.
  selected: new Set(),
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
export const nextTask = () => ["uncategorized", "unexplained", "userFacing"].find(countOf);
export const current = () => state.rows[state.list[state.cursor]];

/** The changes that a decision would apply to. */
export function targets() {
  const ids = state.selected.size ? state.list.filter((id) => state.selected.has(id)) : [];
  return (ids.length ? ids.map((id) => state.rows[id]) : [current()]).filter(
    (row) => row && !row.locked,
  );
}

export function absorb({ rows, ...release }) {
  state.release = release;
  for (const row of rows) state.rows[row.id] = row;
  mattersInUse = ["area", "topic"].filter((matter) =>
    state.rows.some((row) => row[matter] && row.status === "listed"),
  );
}

/** The rows of the view that match the search and every facet but `except`. */
export function matching(except) {
  const found = matcher(state.query);
  const facets = Object.entries(state.facets).filter(([matter]) => matter !== except);
  const fits = (row) => facets.every(([matter, title]) => (row[matter] ?? "") === title);
  return state.rows.filter((row) => belongs(row) && fits(row) && found(row));
}

export function relist(changes = {}) {
  Object.assign(state, changes, { cursor: 0, landed: null, selected: new Set() });
  state.list = sorted(matching(), VIEWS[state.view], state.order).map((row) => row.id);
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
  const from = state.cursor;
  place(position);
  const [first, last] = [from, state.cursor].sort((a, b) => a - b);
  if (extend) for (const id of state.list.slice(first, last + 1)) state.selected.add(id);
  state.landed = null;
  redraw();
}

export function select(ids) {
  state.selected = new Set(ids);
  redraw();
}

export function toggleCurrent() {
  const id = state.list[state.cursor];
  if (id !== undefined && !state.selected.delete(id)) state.selected.add(id);
  redraw();
}

/** Bring a change into the list, by way of another view if this one lacks it. */
export function reveal(id) {
  if (!state.list.includes(id)) relist({ view: "all", facets: {}, query: "" });
  moveTo(state.list.indexOf(id));
}
