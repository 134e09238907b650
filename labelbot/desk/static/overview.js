// Everything around the list that counts changes: the top, the views, the filters, the caption.

import { byId, counted, el, fill, number, percent, refill, tally } from "./dom.js";
import { countOf, filter, matching, openView, state } from "./store.js";
import { VIEWS } from "./views.js";

const STATUSES = ["listed", "hidden", "leftOut", "uncategorized"];
const MAX_OFFERED = { folder: 6 }; // As these are dealt with, the next ones move up.

let drawn = {};

export function drawOverview() {
  drawSelection();
  if (drawn.release === state.release && drawn.list === state.list) return;
  drawn = { release: state.release, list: state.list };
  const counts = Object.fromEntries(Object.keys(VIEWS).map((view) => [view, countOf(view)]));
  drawTop(counts);
  refill(byId("filters"), viewButtons(counts), facets());
  drawCaption(counts);
}

function drawTop(counts) {
  const { version, proposed } = state.release;
  fill(byId("version"), proposed && version && ["proposed ", el("strong", {}, version)]);
  const todo = [
    counts.uncategorized && `${number(counts.uncategorized)} to sort`,
    counts.unexplained && `${number(counts.unexplained)} to explain`,
  ].filter(Boolean);
  const ready = 1 - (counts.uncategorized + counts.unexplained) / counts.all;
  byId("readiness").textContent = todo.length
    ? `${percent(ready)} ready: ${todo.join(", ")}`
    : "Ready to publish";
  byId("readiness").classList.toggle("good", !todo.length);
  const used = STATUSES.filter((view) => counts[view]);
  const words = (view) => `${number(counts[view])} ${VIEWS[view].title.toLowerCase()}`;
  const button = (view) => el(`button.${view}`, viewAttributes(view), words(view));
  refill(byId("legend"), used.map(button));
  const segments = used.map((view) => el(`span.${view}`, { title: words(view) }));
  segments.forEach((segment, index) => (segment.style.flexGrow = counts[used[index]]));
  fill(byId("bar"), segments);
}

function viewAttributes(view) {
  return { "data-key": view, "aria-current": view === state.view, click: () => openView(view) };
}

function navButton(attributes, title, count) {
  const name = el("span.clipped", { title }, title);
  return el("button", attributes, name, " ", el("span.count", {}, number(count)));
}

function viewButtons(counts) {
  const views = Object.keys(VIEWS).filter((view) => VIEWS[view].group);
  return views.map((view, index) => {
    const { group, title } = VIEWS[view];
    const button = navButton(viewAttributes(view), title, counts[view]);
    button.classList.toggle("due", counts[view] > 0 && /uncategorized|unexplained/.test(view));
    return [group !== VIEWS[views[index - 1]]?.group && el("h2", {}, group), button];
  });
}

function setFacet(matter, title) {
  const { [matter]: old, ...others } = state.facets;
  filter({ facets: old === title ? others : { ...others, [matter]: title } });
}

function facetButtons(matter, heading, rows, click) {
  const counts = tally(rows.map((row) => row[matter] ?? ""));
  const titles = [...counts.keys()].sort((a, b) => !a - !b || counts.get(b) - counts.get(a));
  if (!titles[0]) return null;
  const button = (title) => {
    const attributes = {
      "data-key": `${matter} ${title}`,
      "aria-pressed": state.facets[matter] === title,
      click: () => click(matter, title),
    };
    return navButton(attributes, title || `No ${matter}`, counts.get(title));
  };
  return [el("h2", {}, heading), titles.slice(0, MAX_OFFERED[matter]).map(button)];
}

/** The queue has no areas or topics to count. It is split by folder, above the notes' counts. */
function facets() {
  const own = (matter, heading) => facetButtons(matter, heading, matching(matter), setFacet);
  if (state.view !== "uncategorized") return [own("topic", "Topics"), own("area", "Areas")];
  const listed = state.rows.filter((row) => row.status === "listed");
  const show = (matter, title) =>
    filter({ view: "listed", query: "", facets: { [matter]: title } });
  return [
    own("folder", "To sort, by folder"),
    facetButtons("topic", "Topics in the notes", listed, show),
    facetButtons("area", "Areas in the notes", listed, show),
  ];
}

function drawCaption(counts) {
  const view = VIEWS[state.view];
  const left = matching().length;
  const total = counts[state.view];
  byId("view-title").textContent = view.title;
  const done = state.list.length - left;
  const size = left === total ? counted(total, "change") : `${number(left)} of ${number(total)}`;
  byId("view-count").textContent = done > 0 ? `${number(left)} left, ${number(done)} done` : size;
  byId("view-hint").textContent = view.hint ?? "";
  if (byId("search").value !== state.query) byId("search").value = state.query;
  const remover = ([matter, title]) => {
    const name = title || `No ${matter}`;
    const click = () => setFacet(matter, title);
    return el(
      `button.chip.${matter}`,
      { click, "aria-label": `Remove the filter ${name}` },
      `${name} ×`,
    );
  };
  fill(byId("active-filters"), Object.entries(state.facets).map(remover));
  drawEmpty(counts);
}

function drawEmpty(counts) {
  byId("empty").hidden = state.list.length > 0;
  const offer = (text, click) => el("button", { click }, text);
  if (counts[state.view]) {
    const clear = offer("Clear the search and filters", () => openView(state.view));
    return fill(byId("empty"), el("p", {}, "No change matches."), clear);
  }
  const next = ["uncategorized", "unexplained", "userFacing"].find((view) => counts[view]);
  fill(
    byId("empty"),
    el("p", {}, VIEWS[state.view].empty ?? "There are no such changes."),
    next && offer(`Next: ${VIEWS[next].title} (${number(counts[next])})`, () => openView(next)),
  );
}

function drawSelection() {
  const all = byId("select-all");
  all.checked = state.selected.size > 0 && state.selected.size === state.list.length;
  all.indeterminate = state.selected.size > 0 && !all.checked;
}
