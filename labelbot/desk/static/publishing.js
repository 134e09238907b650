// The ways out: the clipboard, a download, the changelog and the draft release.

import { post, request } from "./api.js";
import { ask, byId, counted, el, externalLink, fill } from "./dom.js";
import { reviewLabels } from "./labelling.js";
import { countOf, state } from "./store.js";

const tag = byId("tag");
const query = () => ({ version: tag.value.trim() });
const hints = new Map(
  [...document.querySelectorAll(".step [role=status]")].map((hint) => [hint, [...hint.childNodes]]),
);

export async function publish() {
  tag.defaultValue = state.release.version ?? ""; // What the user typed stays.
  const [unsorted, unexplained] = ["uncategorized", "unexplained"].map(countOf);
  byId("unfinished").textContent = [
    unsorted && `${counted(unsorted, "change")} will appear as uncategorized.`,
    unexplained && `${counted(unexplained, "breaking change")} will appear with no note.`,
  ]
    .filter(Boolean)
    .join(" ");
  for (const [hint, words] of hints) report(hint, "", words);
  await ask(byId("publishing"));
}

function report(hint, outcome, words) {
  hint.dataset.outcome = outcome;
  fill(hint, words);
}

/** Run a step when its button is pressed, and say beside it how that went. */
function onPress(button, work) {
  const hint = button.closest(".step").querySelector(".hint");
  button.addEventListener("click", async () => {
    if (hint.dataset.outcome === "working") return;
    report(hint, "working", "Working…");
    try {
      report(hint, "done", await work());
    } catch (error) {
      report(hint, "failed", error.message);
    }
  });
}

onPress(byId("copy"), async () => {
  const markdown = request("notes.md", query()).then(async (response) => {
    return new Blob([await response.text()], { type: "text/plain" });
  });
  // Safari allows a write only while the click is being handled, so it is given the promise.
  const copied = navigator.clipboard.write([new ClipboardItem({ "text/plain": markdown })]);
  await Promise.all([markdown, copied]);
  return "Copied.";
});

for (const button of document.querySelectorAll("[data-download]")) {
  onPress(button, async () => {
    const form = button.dataset.download;
    const href = URL.createObjectURL(await (await request(`notes.${form}`, query())).blob());
    const download = `${["notes", query().version].filter(Boolean).join("-")}.${form}`;
    el("a", { href, download }).click();
    URL.revokeObjectURL(href);
    return `Downloaded ${download}.`;
  });
}

onPress(byId("changelog"), async () => (await post("changelog", query())).message);

onPress(byId("draft"), async () => {
  const { message, url } = await post("draft", query());
  return [`${message} `, externalLink(url, "Open it ↗")];
});

byId("review-labels").addEventListener("click", reviewLabels);
