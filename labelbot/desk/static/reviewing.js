// Showing the difference that a write would make to the changelog or the draft.

import { get } from "./api.js";
import { ask, byId, el, fill } from "./dom.js";

const TITLES = { changelog: "Review the changelog", draft: "Review the draft release" };
const CHANGED = "Something changed since you looked, so nothing was written. This is the new difference.";
const TAGS = { "+": "ins", "-": "del", "@": "span.hunk" };

const rename = byId("rename");
let shown; // The review on show, or an empty one while the next is being fetched.
let target;

/**
 * Resolve with the query that confirms the review, or with null if the user does not.
 * `earlier` is the approval of a review that turned out to be out of date.
 */
export async function approve(what, review, earlier) {
  target = what;
  rename.checked = earlier?.rename ?? true;
  byId("reviewing-title").textContent = TITLES[target];
  draw(review, earlier ? CHANGED : "");
  const isApproved = (await ask(byId("reviewing"))) === "write";
  return isApproved ? { fingerprint: shown.fingerprint, rename: rename.checked } : null;
}

function draw(review, warning = "") {
  shown = review;
  const { summary, action, offer, difference, remarks } = review;
  byId("reviewing-warning").textContent = warning;
  byId("reviewing-summary").textContent = summary;
  byId("rename-field").hidden = !offer;
  byId("rename-words").textContent = offer;
  const remark = (words) => el("li", {}, words);
  fill(byId("reviewing-remarks"), remarks.map(remark));
  const line = (text) => el(TAGS[text[0]] ?? "span", {}, text);
  const lines = difference.split(/\r?\n/).slice(2, -1); // The first two name the file.
  fill(byId("difference"), lines.map(line));
  byId("difference").scrollTop = 0;
  byId("reviewing-cancel").textContent = action ? "Cancel" : "Close";
  Object.assign(byId("reviewing-go"), { hidden: !action, disabled: false, textContent: action });
}

rename.addEventListener("change", async () => {
  const asked = (shown = {});
  byId("reviewing-go").disabled = true;
  try {
    const review = await get(target, { rename: rename.checked });
    if (shown === asked) draw(review);
  } catch (error) {
    if (shown === asked) byId("reviewing-warning").textContent = error.message;
  }
});
