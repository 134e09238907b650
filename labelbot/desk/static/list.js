// The list of changes. Only the rows in sight exist, so its length costs nothing.

import { guessChip, placeChips } from "./chips.js";
import { byId, el, painter, withCode } from "./dom.js";
import { moveTo, state, toggleCurrent } from "./store.js";
import { bestGuess } from "./suggestions.js";
import { VIEWS, isShown } from "./views.js";

const ROW_HEIGHT = 32;
const SPARE_ROWS = 6;
const ROWS_AHEAD = 2;

const list = byId("list");
const rows = byId("rows");
const paint = painter(rows);
let followed = {};

export const pageSize = () => Math.max(1, Math.floor(list.clientHeight / ROW_HEIGHT) - 1);

function option(row) {
  const evidence = VIEWS[state.view].evidence?.(row);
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
    ),
    evidence ? el("span.why.clipped", { title: evidence }, evidence) : placeChips(row),
    bestGuess(row).map(guessChip),
    el("span.tick", row.decided && { role: "img", "aria-label": "decided" }, row.decided && "✓"),
  );
  node.classList.toggle("unshown", !isShown(row) && !evidence);
  node.style.height = `${ROW_HEIGHT}px`;
  return node;
}

function placed(position, child) {
  const row = state.rows[state.list[position]];
  const node = child([row, state.view], () => option(row));
  node.ariaPosInSet = position + 1;
  node.ariaSetSize = state.list.length;
  node.ariaSelected = state.selected.has(row.id);
  node.classList.toggle("current", position === state.cursor);
  node.style.top = `${position * ROW_HEIGHT}px`;
  return node;
}

function drawRows() {
  const first = Math.max(0, Math.floor(list.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
  const positions = new Set(
    Array.from({ length: pageSize() + 2 * SPARE_ROWS }, (_, i) => first + i),
  );
  positions.add(state.cursor); // A screen reader must find it, wherever the list is scrolled to.
  const existing = [...positions].filter((position) => position < state.list.length);
  paint((child) => existing.sort((a, b) => a - b).map((position) => placed(position, child)));
}

function followCursor() {
  const top = state.cursor * ROW_HEIGHT;
  const ahead = Math.min(ROWS_AHEAD, Math.floor(pageSize() / 2)) * ROW_HEIGHT;
  const least = top + ROW_HEIGHT + ahead - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, least), top - ahead);
}

export function drawList() {
  rows.style.height = `${state.list.length * ROW_HEIGHT}px`;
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
