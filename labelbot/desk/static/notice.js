// Saying why there is nothing to type into. It is a dialog, so that the name or the wording which
// the user goes on to type is not taken for commands.

import { ask, byId } from "./dom.js";

export const LOCKED =
  "No decision applies here. The change is not new in this release, or has no PR or commit.";

export async function notice(text) {
  byId("notice-text").textContent = text;
  await ask(byId("notice"));
}

byId("notice").addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  byId("notice").close();
});
