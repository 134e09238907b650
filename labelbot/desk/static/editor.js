// Rewording a change's entry.

import { reword } from "./decisions.js";
import { detailsOf } from "./detail.js";
import { ask, byId } from "./dom.js";
import { LOCKED, notice } from "./notice.js";
import { current, entryOf, state } from "./store.js";

const dialog = byId("editor");
const text = byId("editor-text");
const unsaved = new Map(); // Wording that could not be saved is offered again, by id.

export async function edit() {
  const row = current() && entryOf(current());
  if (!row || state.selected.size)
    return notice("Go to one change, with none selected, to reword it.");
  if (row.locked) return notice(LOCKED);
  text.value = unsaved.get(row.id) ?? (await detailsOf(row)).entry;
  byId("editor-subject").textContent = `${row.name} ${row.title}`;
  const answer = ask(dialog);
  text.focus();
  text.setSelectionRange(text.value.length, text.value.length);
  if (!(await answer)) return null;
  const wording = text.value;
  unsaved.set(row.id, wording);
  return () => reword(row, wording).then(() => unsaved.delete(row.id));
}

text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  dialog.close("save");
});
