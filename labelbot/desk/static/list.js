// The list of changes. Only the rows in sight exist, so its length costs nothing.

import { guessChip, placeChips } from "./chips.js";
import { byId, el, number, painter, withCode } from "./dom.js";
import { moveTo, openRows, state, toggleCurrent } from "./store.js";
import { bestGuess } from "./suggestions.js";
import { VIEWS, isShown } from "./views.js";

const ROW_HEIGHT = 32;
const GUESS_HEIGHT = 44; // With the reason on a second line.
const SPARE_ROWS = 6;
const ROWS_AHEAD = 2;

const list = byId("list");
const rows = byId("rows");
const paint = painter(rows);
let followed = {};

const height = () => (state.view === "guessed" ? GUESS_HEIGHT : ROW_HEIGHT);
export const pageSize = () => Math.max(1, Math.floor(list.clientHeight / height()) - 1);

const headingsUpTo = (position) => state.groups.filter(({ start }) => start <= position).length;
const topOf = (position) => position * height() + headingsUpTo(position) * ROW_HEIGHT;

function option(row) {
  const evidence = VIEWS[state.view].evidence?.(row);
  const reason = state.view === "guessed" && row.guess?.reason;
  const node = el(
    "div.row",
    { id: `row-${row.id}`, role: "option" },
    el("span.box"),
    el("span.name", {}, row.name),
    el(
      "span.title.clipped",
      {},
      row.highlight && el("span.star", { role: "img", "aria-label": "highlighted" }, "★ "),
      withCode(row.wording ?? row.title),
      reason && el("span.why.clipped", {}, withCode(reason)),
    ),
    evidence ? el("span.why.clipped", { title: evidence }, evidence) : placeChips(row),
    bestGuess(row, state.view).map(guessChip),
    el("span.tick", row.decided && { role: "img", "aria-label": "decided" }, row.decided && "✓"),
  );
  node.classList.toggle("unshown", !isShown(row) && !evidence);
  node.style.height = `${height()}px`;
  return node;
}

function placed(position, child) {
  const row = state.rows[state.list[position]];
  const node = child([row, state.view], () => option(row));
  node.ariaPosInSet = position + 1;
  node.ariaSetSize = state.list.length;
  node.ariaSelected = state.selected.has(row.id);
  node.classList.toggle("current", position === state.cursor);
  node.style.top = `${topOf(position)}px`;
  return node;
}

/** A screen reader has each row's section from its chips. */
function heading({ title, start }, index, child) {
  const left = openRows(start, state.groups[index + 1]?.start).length;
  const node = child([title, left], () =>
    el("div.section", { "aria-hidden": true }, title, el("small", {}, `${number(left)} to review`)),
  );
  node.style.top = `${topOf(start) - ROW_HEIGHT}px`;
  node.style.height = `${ROW_HEIGHT}px`;
  return node;
}

function drawRows() {
  const above = state.groups.filter(({ start }) => topOf(start) <= list.scrollTop).length;
  const first = Math.max(
    0,
    Math.floor((list.scrollTop - above * ROW_HEIGHT) / height()) - SPARE_ROWS,
  );
  const positions = new Set(
    Array.from({ length: pageSize() + 2 * SPARE_ROWS }, (_, i) => first + i),
  );
  positions.add(state.cursor); // A screen reader must find it, wherever the list is scrolled to.
  const existing = [...positions].filter((position) => position < state.list.length);
  paint((child) => [
    existing.sort((a, b) => a - b).map((position) => placed(position, child)),
    state.groups.map((group, index) => positions.has(group.start) && heading(group, index, child)),
  ]);
}

function followCursor() {
  const top = topOf(state.cursor);
  const ahead = Math.min(ROWS_AHEAD, Math.floor(pageSize() / 2)) * height();
  const least = top + height() + ahead - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, least), top - ahead);
}

export function drawList() {
  rows.style.height = `${topOf(state.list.length)}px`;
  const moved = followed.list !== state.list || followed.cursor !== state.cursor;
  if (moved && !followed.byPointer) followCursor();
  followed = { list: state.list, cursor: state.cursor };
  drawRows();
  if (state.list.length)
    list.setAttribute("aria-activedescendant", `row-${state.list[state.cursor]}`);
  else list.removeAttribute("aria-activedescendant");
}

list.addEventListener("scroll", drawRows, { passive: true });
new ResizeObserver(drawRows).observe(list);

list.addEventListener("click", (event) => {
  const row = event.target.closest(".row");
  if (!row) return;
  const toggles = event.target.matches(".box") || event.ctrlKey || event.metaKey;
  followed.byPointer = true; // The row must not slide away from under the pointer.
  moveTo(row.ariaPosInSet - 1, { extend: event.shiftKey });
  if (toggles && !event.shiftKey) toggleCurrent();
});
