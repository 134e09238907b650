// The notes as they stand, which follow the user's work.

import { get, mention } from "./api.js";
import { byId, el, fill, number, painter, withCode } from "./dom.js";
import { current, reveal, state } from "./store.js";

// The browser lays out only the runs of entries that are in sight. A run starts at every such id,
// not after a count, so that moving one entry disturbs no other run.
const RUN = 32;
const ENTRY_HEIGHT = 40;
const LULL_MS = 120; // The list comes first: in a run of fast keys, the notes wait for the last.

const notes = byId("notes");
const paint = painter(notes);
let revision = 0;
let timer;
let loading = Promise.resolve();
let marked = null;

export function drawPreview() {
  clearTimeout(timer);
  timer = setTimeout(() => (loading = loading.then(load).then(mark, mention)), LULL_MS);
}

async function load() {
  const wanted = state.release.revision;
  if (revision === wanted) return;
  const { parts, thanks } = await get("preview");
  revision = wanted;
  paint((child) => {
    const heading = (tag, ...path) => child(path, () => el(tag, {}, path.at(-1)));
    const group = (part, { title, entries }) => [
      title && heading("h4", part.title, title),
      runs(entries).map((run) => child(run, () => list(run))),
    ];
    const credits = () => el("p", {}, `Thanks to ${thanks.join(", ")}.`);
    return [
      parts.map((part) => [heading("h3", part.title), part.groups.map((it) => group(part, it))]),
      !parts.length && el("p", {}, "There are no changes to announce."),
      thanks.length && [heading("h3", "Contributors"), child({ thanks }, credits)],
    ];
  });
  const options = parts.map(({ title, size }) => el("option", {}, `${title} (${number(size)})`));
  fill(byId("jump"), el("option", { hidden: "" }, "Go to…"), options);
}

function runs(entries) {
  const found = [];
  for (const entry of entries) {
    if (!found.length || entry[0] % RUN === 0) found.push([]);
    found.at(-1).push(entry);
  }
  return found;
}

function list(entries) {
  const item = ([id, text, credits]) =>
    el(
      "li",
      { "data-id": id },
      withCode(text || "Untitled"),
      credits && el("small", {}, ` (${credits})`),
    );
  const node = el("ul", {}, entries.map(item));
  node.style.containIntrinsicHeight = `auto ${entries.length * ENTRY_HEIGHT}px`;
  return node;
}

/** Show where the last decision landed, or else where the current change is. */
function mark() {
  const entry = (id) => notes.querySelector(`[data-id="${id}"]`);
  const node = entry(state.landed) ?? entry(current()?.id);
  if (node === marked) return;
  marked?.classList.remove("marked");
  marked = node;
  node?.classList.add("marked");
  if (!node) return;
  const [item, pane] = [node, notes].map((each) => each.getBoundingClientRect());
  if (item.top > pane.top + ENTRY_HEIGHT && item.bottom < pane.bottom) return;
  node.scrollIntoView({ block: "center" });
  byId("jump").selectedIndex = 0;
}

notes.addEventListener("click", ({ target }) => {
  const item = target.closest("[data-id]");
  if (!item || !getSelection().isCollapsed) return;
  reveal(Number(item.dataset.id));
  byId("list").focus();
});

byId("jump").addEventListener("change", ({ target }) => {
  const heading = notes.querySelectorAll("h3")[target.selectedIndex - 1];
  heading.nextElementSibling.scrollIntoView(); // The heading itself may be stuck to the top.
});
