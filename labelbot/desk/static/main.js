// Starting the page: load the release, and draw each part whenever the state changes.

import { get, mention } from "./api.js";
import { drawCommands } from "./commands.js";
import { drawDetail } from "./detail.js";
import { byId } from "./dom.js";
import { catchUp } from "./history.js";
import { resumeLabels } from "./labelling.js";
import { drawList } from "./list.js";
import { drawOverview } from "./overview.js";
import { drawPreview } from "./preview.js";
import { drawPublishing } from "./publishing.js";
import { enqueue } from "./queue.js";
import { absorb, filter, nextTask, openView, select, selectAll, subscribe } from "./store.js";

const search = byId("search");
search.addEventListener("input", () => filter({ query: search.value }));
search.addEventListener("keydown", (event) => {
  if (event.isComposing || !["Enter", "ArrowDown", "Escape"].includes(event.key)) return;
  if (event.key === "Escape") filter({ query: "" });
  event.preventDefault();
  byId("list").focus();
});
byId("order").addEventListener("change", ({ target }) => filter({ order: target.value }));
byId("select-all").addEventListener("change", ({ target }) =>
  target.checked ? selectAll() : select([]),
);

enqueue(async () => {
  absorb(await get("release"));
  [drawOverview, drawCommands, drawDetail, drawList, drawPreview].forEach(subscribe);
  subscribe(drawPublishing);
  openView(nextTask() ?? "all");
  byId("list").focus();
  window.addEventListener("focus", () => enqueue(() => catchUp().catch(mention)));
  resumeLabels();
});
