// Everything around the list that counts changes: the top, the views, the filters, the caption.

import { byId, counted, el, fill, number, painter, percent, tally } from "./dom.js";
import {
  countOf,
  currentGroup,
  filter,
  matching,
  nextTask,
  openRows,
  openView,
  state,
} from "./store.js";
import { SIDEBAR, VIEWS } from "./views.js";

const STATUSES = ["listed", "hidden", "leftOut", "uncategorized"];
const MAX_OFFERED = { folder: 6 }; // As these are dealt with, the next ones move up.

const paintSidebar = painter(byId("filters"));
const paintLegend = painter(byId("legend"));
let drawn = {};

export function drawOverview() {
  drawSelection();
  drawGuide();
  if (drawn.release === state.release && drawn.list === state.list) return;
  drawn = { release: state.release, list: state.list };
  const counts = Object.fromEntries(Object.keys(VIEWS).map((view) => [view, countOf(view)]));
  drawTop(counts);
  const items = [viewItems(counts), ...facets()].flat();
  paintSidebar((child) => items.map((item) => child(item, () => sidebarItem(item))));
  drawCaption(counts);
}

function drawTop(counts) {
  const { version, proposed } = state.release;
  fill(byId("version"), version && [proposed ? "proposed " : "as ", el("strong", {}, version)]);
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
  const button = (view) =>
    el(
      `button.${view}`,
      { "data-key": view, "aria-current": view === state.view, click: () => openView(view) },
      words(view),
    );
  paintLegend(() => used.map(button));
  const segments = used.map((view) => el(`span.${view}`, { title: words(view) }));
  segments.forEach((segment, index) => (segment.style.flexGrow = counts[used[index]]));
  fill(byId("bar"), segments);
}

const heading = (title) => ({ title });

/** An item of the sidebar is a heading, or a button with a `key` that tells it from the others. */
function sidebarItem({ key, title, count, on, due, click }) {
  if (!key) return el("h2", {}, title);
  return el(
    due ? "button.due" : "button",
    { "data-key": key, "aria-current": on, click },
    el("span.clipped", { title }, title),
    " ",
    el("span.count", {}, number(count)),
  );
}

function viewItems(counts) {
  return SIDEBAR.flatMap((view, index) => {
    const { group, title, blocksRelease } = VIEWS[view];
    const count = counts[view];
    const item = {
      key: view,
      title,
      count,
      on: view === state.view,
      due: blocksRelease && count,
      click: () => openView(view),
    };
    return group === VIEWS[SIDEBAR[index - 1]]?.group ? [item] : [heading(group), item];
  });
}

function setFacet(matter, title) {
  const { [matter]: old, ...others } = state.facets;
  filter({ facets: old === title ? others : { ...others, [matter]: title } });
}

function facetItems(matter, name, rows, choose) {
  const counts = tally(rows.map((row) => row[matter] ?? ""));
  const titles = [...counts.keys()].sort((a, b) => !a - !b || counts.get(b) - counts.get(a));
  if (!titles[0]) return [];
  const item = (title) => ({
    key: `${name}: ${title}`,
    title: title || `No ${matter}`,
    count: counts.get(title),
    on: state.facets[matter] === title,
    click: () => choose(matter, title),
  });
  return [heading(name), ...titles.slice(0, MAX_OFFERED[matter]).map(item)];
}

/** The queue has no areas or topics to count. It is split by folder, above the notes' counts. */
function facets() {
  const own = (matter, name) => facetItems(matter, name, matching(matter), setFacet);
  if (state.view === "guessed") return [own("folder", "To review, by folder")];
  if (state.view !== "uncategorized") return [own("topic", "Topics"), own("area", "Areas")];
  const listed = state.rows.filter((row) => row.status === "listed");
  const show = (matter, title) =>
    filter({ view: "listed", query: "", facets: { [matter]: title } });
  return [
    own("folder", "To sort, by folder"),
    facetItems("topic", "Topics in the notes", listed, show),
    facetItems("area", "Areas in the notes", listed, show),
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
  const next = nextTask();
  fill(
    byId("empty"),
    el("p", {}, VIEWS[state.view].empty ?? "There are no such changes."),
    next && offer(`Next: ${VIEWS[next].title} (${number(counts[next])})`, () => openView(next)),
  );
}

function drawGuide() {
  byId("guide").hidden = state.view !== "guessed" || !state.list.length;
  const group = currentGroup();
  const button = byId("guide").querySelector("button");
  button.hidden = !group;
  button.disabled = !group?.open.length;
  if (group)
    button.firstChild.textContent = `Confirm ${number(group.open.length)} in ${group.title}`;
}

function drawSelection() {
  const all = byId("select-all");
  all.checked = state.selected.size > 0 && openRows().every(({ id }) => state.selected.has(id));
  all.indeterminate = state.selected.size > 0 && !all.checked;
}
