// The notes as they stand, which follow the user's work.

import { complain, get } from "./api.js";
import { arrange, byId, el, fill, number, withCode } from "./dom.js";
import { current, reveal, state } from "./store.js";

// The browser lays out only the runs of entries that are in sight. A run starts at every such id,
// not after a count, so that moving one entry disturbs no other run.
const RUN = 32;
const ENTRY_HEIGHT = 40;

const notes = byId("notes");
let nodes = new Map(); // By what they show, so that what has not changed is not built again.
let revision = 0;
let isLoading = false;
let marked = null;

export async function drawPreview() {
  if (isLoading) return;
  isLoading = true;
  try {
    while (revision !== state.release.revision) {
      revision = state.release.revision;
      const answer = await get("preview");
      draw(answer);
    }
    mark();
  } catch (error) {
    complain(error);
  } finally {
    isLoading = false;
  }
}

function draw({ parts, thanks }) {
  const old = nodes;
  nodes = new Map();
  const reuse = (what, build) => {
    const key = JSON.stringify(what);
    const node = (!nodes.has(key) && old.get(key)) || build();
    nodes.set(key, node);
    return node;
  };
  const headings = [];
  const blocks = parts.flatMap((part) => {
    headings.push(reuse(part.title, () => el("h3", {}, part.title)));
    const groups = part.groups.map(({ title, entries }) => [
      title ? reuse([part.title, title], () => el("h4", {}, title)) : [],
      runs(entries).map((run) => reuse(run, () => list(run))),
    ]);
    return [headings.at(-1), ...groups.flat(2)];
  });
  if (!parts.length) blocks.push(el("p", {}, "There are no changes to announce."));
  if (thanks.length) {
    blocks.push(reuse(0, () => el("h3", {}, "Contributors")));
    blocks.push(reuse(thanks, () => el("p", {}, `Thanks to ${thanks.join(", ")}.`)));
  }
  arrange(notes, blocks);
  drawJump(parts, headings);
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

function drawJump(parts, headings) {
  const jump = byId("jump");
  const options = parts.map(({ title, size }) => el("option", {}, `${title} (${number(size)})`));
  fill(jump, el("option", { hidden: "" }, "Go to…"), options);
  jump.onchange = () => headings[jump.selectedIndex - 1]?.scrollIntoView();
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
  if (item.top < pane.top + ENTRY_HEIGHT || item.bottom > pane.bottom)
    node.scrollIntoView({ block: "center" });
}

notes.addEventListener("click", ({ target }) => {
  const item = target.closest("[data-id]");
  if (!item || !getSelection().isCollapsed) return;
  reveal(Number(item.dataset.id));
  byId("list").focus();
});
