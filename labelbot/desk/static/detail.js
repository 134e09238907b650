// The current change in full, or a summary of the selection.

import { get, mention } from "./api.js";
import { chip, guessChip } from "./chips.js";
import { byId, counted, el, externalLink, fill, number, percent, withCode } from "./dom.js";
import { current, state } from "./store.js";
import { bestGuess, guessOf } from "./suggestions.js";

const MAX_NAMED = 8;
const MATTERS = { area: "Area", topic: "Topic" };

const requested = new WeakMap();
const arrived = new WeakMap();
let drawn = {};

export function detailsOf(row) {
  if (!requested.has(row)) {
    const details = get(`changes/${row.id}`);
    details.then(
      (found) => arrived.set(row, found),
      () => requested.delete(row),
    );
    requested.set(row, details);
  }
  return requested.get(row);
}

const isDrawn = (row) =>
  drawn.row === row && drawn.view === state.view && drawn.details === arrived.get(row);

export function drawDetail() {
  const row = current();
  byId("change").hidden = !row;
  if (state.selected.size) {
    drawn = {};
    return fill(byId("detail"), selection());
  }
  if (!row || isDrawn(row)) return;
  if (drawn.row?.id !== row.id) byId("detail").scrollTop = 0;
  drawn = { row, view: state.view, details: arrived.get(row) };
  fill(byId("detail"), whole(row, drawn.details ?? {}));
  if (!drawn.details) detailsOf(row).then(drawDetail, mention);
  // By the time that the user gets to the next one, it is here.
  const next = state.rows[state.list[state.cursor + 1]];
  if (next) detailsOf(next);
}

function selection() {
  const rows = state.list.filter((id) => state.selected.has(id)).map((id) => state.rows[id]);
  const line = (row) => el("li.clipped", {}, el("span.name", {}, row.name), " ", row.title);
  return [
    el("h3", {}, `${counted(rows.length, "change")} selected`),
    el("p.facts", {}, "A decision applies to all of them. Escape clears the selection."),
    el("ul.chosen", {}, rows.slice(0, MAX_NAMED).map(line)),
    rows.length > MAX_NAMED && el("p.facts", {}, `and ${number(rows.length - MAX_NAMED)} more`),
  ];
}

function whole(row, details) {
  const related = details.related?.map((each) => `#${each}`).join(", ");
  const facts = [
    details.url ? externalLink(details.url, `${row.name} ↗`) : row.name,
    row.author,
    related && `also ${related}`,
    `${sentence(row.status.replace("_", " "))}: ${row.reason}`,
    row.inBulk && "accepted in bulk",
  ];
  return [
    el("h3", {}, withCode(row.title)),
    el(
      "p.facts",
      {},
      facts.filter(Boolean).map((fact) => el("span", {}, fact)),
    ),
    row.wording && el("p.wording", {}, withCode(row.wording)),
    row.guess &&
      el("p.guessed", {}, "Guessed ", guessOf(row).map(guessChip), withCode(because(row))),
    row.doubt && el("p.warning", {}, `${row.doubt.evidence}.`),
    details.evidence?.length &&
      el(
        "ul.evidence",
        {},
        details.evidence.map((it) => el("li", {}, withCode(it))),
      ),
    el(
      "div.columns",
      {},
      row.suggestions && !row.locked && suggestions(row),
      (details.description || details.fileCount || row.labels) && background(row, details),
    ),
  ];
}

const because = ({ guess }) => ` because ${guess.reason}.`;
const sentence = (text) => text[0].toUpperCase() + text.slice(1);

function suggestions(row) {
  const guess = bestGuess(row, state.view);
  const button = (each, index) => {
    const isTaken =
      each.matter === "hide" ? row.status === "hidden" : row[each.matter] === each.title;
    const node = el(
      "button.suggestion",
      {
        "data-command": "suggestion",
        "data-index": index,
        "aria-keyshortcuts": index + 1,
        "aria-pressed": isTaken,
      },
      el("kbd", { "aria-hidden": true }, `${index + 1}`),
      el("span.unseen", {}, MATTERS[each.matter]),
      el("span.what", {}, chip(each.matter, each.title)),
      el("span.confidence", {}, percent(each.confidence)),
      el("span.why.clipped", { title: each.reason }, withCode(each.reason)),
    );
    node.classList.toggle("best", guess.includes(each));
    return node;
  };
  return el(
    "div.suggestions",
    { role: "group", "aria-label": "Suggestions" },
    row.suggestions.map(button),
  );
}

function background(row, { description, files = [], fileCount = 0 }) {
  const more = fileCount - files.length;
  return [
    (description || row.labels) &&
      el(
        "div.about",
        {},
        row.labels &&
          el(
            "p.labels",
            {},
            row.labels.map((label) => chip("label", label)),
          ),
        description && el("p.description", {}, description),
      ),
    fileCount &&
      el(
        "ul.files",
        { "aria-label": counted(fileCount, "file") },
        files.map((file) => el("li", {}, file)),
        more && el("li", {}, `and ${number(more)} more`),
      ),
  ];
}
