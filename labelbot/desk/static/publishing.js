// The ways out: the version, the clipboard, a download, the changelog and the draft release.

import { get, mention, post, request, say, warn } from "./api.js";
import { byId, counted, el, externalLink, fill } from "./dom.js";
import { catchUp } from "./history.js";
import { reviewLabels } from "./labelling.js";
import { enqueue } from "./queue.js";
import { approve } from "./reviewing.js";
import { countOf, state } from "./store.js";

const dialog = byId("publishing");
const tag = byId("tag");
const hints = new Map(
  [...dialog.querySelectorAll(".step [role=status]")].map((hint) => [hint, [...hint.childNodes]]),
);
const hintOf = (control) => control.closest(".step").querySelector(".hint");
let drawn = {};
let naming = Promise.resolve(); // It is rejected while the field holds a version that was refused.

export function publish() {
  warn(); // What failed while this was closed stands beside its step.
  dialog.showModal();
  showVersion();
  drawPublishing();
  enqueue(() => catchUp().catch(mention));
}

export function drawPublishing() {
  const { revision, version, usualVersion } = state.release;
  if (revision !== drawn.revision) forget("done");
  if (version !== drawn.version) {
    forget("failed");
    showVersion();
  }
  drawn = { revision, version };
  if (!dialog.open) return;
  Object.assign(byId("usual-version"), {
    hidden: !usualVersion || usualVersion === version,
    textContent: `Use ${usualVersion}`,
  });
  byId("unfinished").textContent = unfinished();
}

function unfinished() {
  const unsorted = state.rows.filter((row) => row.status === "uncategorized" && !row.guess).length;
  const [guessed, unexplained] = ["guessed", "unexplained"].map(countOf);
  return [
    guessed && `${counted(guessed, "change")} will appear as guessed, unconfirmed.`,
    unsorted && `${counted(unsorted, "change")} will appear as uncategorized.`,
    unexplained && `${counted(unexplained, "breaking change")} will appear with no note.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function report(hint, outcome = "", words = hints.get(hint)) {
  hint.dataset.outcome = outcome;
  fill(hint, words);
}

function reportFailure(hint, error) {
  const words = el("span", {}, error.message);
  report(hint, "failed", words);
  error.mended?.then(() => words.isConnected && report(hint));
}

function forget(...outcomes) {
  for (const hint of hints.keys()) if (outcomes.includes(hint.dataset.outcome)) report(hint);
}

function showVersion() {
  tag.value = state.release.version ?? "";
  tag.ariaInvalid = false;
  naming = Promise.resolve();
}

/** The desk keeps the version. The field and the header only show it. */
function name(query) {
  naming = post("version", query).then(async () => {
    await catchUp();
    forget("failed");
    showVersion();
    const { version } = state.release;
    say(version ? `The version is ${version}.` : "The release has no version.");
  });
  naming.catch((error) => {
    tag.ariaInvalid = true;
    const kept = `The version is still ${state.release.version ?? "Unreleased"}.`;
    reportFailure(hintOf(tag), { ...error, message: `${error.message} ${kept}` });
    if (!dialog.open) warn(`${error.message} ${kept}`);
  });
}

tag.addEventListener("change", () => name({ version: tag.value }));
byId("usual-version").addEventListener("click", () => {
  name({});
  tag.focus();
});

dialog.addEventListener("close", () => forget("done", "failed"));

/** Wait for a version that was just typed, and for what another tab has changed. */
async function settled() {
  await naming.catch(() => {
    throw new Error("Mend the version first.");
  });
  await catchUp();
}

/** Run a step when its button is pressed, and say how that went, even if the dialog is closed. */
function onPress(button, work) {
  const hint = hintOf(button);
  button.addEventListener("click", async () => {
    if (hint.dataset.outcome === "working") return;
    report(hint, "working", "Working…");
    try {
      const words = await work(settled());
      report(hint, words ? "done" : "", words);
      if (words && !dialog.open) say(hint.firstChild.textContent);
    } catch (error) {
      reportFailure(hint, error);
      const step = button.closest(".step").querySelector("h3").textContent;
      if (!dialog.open) warn(`${step}: ${error.message}`);
    }
  });
}

onPress(byId("copy"), async (ready) => {
  const markdown = ready.then(async () => {
    return new Blob([await (await request("notes.md")).text()], { type: "text/plain" });
  });
  // Safari allows a write only while the click is being handled, so it is given the promise.
  const copied = navigator.clipboard.write([new ClipboardItem({ "text/plain": markdown })]);
  await Promise.all([markdown, copied]);
  return "Copied.";
});

for (const button of dialog.querySelectorAll("[data-download]")) {
  onPress(button, async (ready) => {
    await ready;
    const form = button.dataset.download;
    const href = URL.createObjectURL(await (await request(`notes.${form}`)).blob());
    const download = `${["notes", state.release.version].filter(Boolean).join("-")}.${form}`;
    el("a", { href, download }).click();
    URL.revokeObjectURL(href);
    return `Downloaded ${download}.`;
  });
}

for (const target of ["changelog", "draft"]) {
  onPress(byId(target), async (ready) => {
    await ready;
    let answer = { instead: await get(target) };
    let approval = null;
    while (answer.instead) {
      if (!dialog.open && approval) throw new Error("It had changed, so nothing was written.");
      approval = dialog.open && (await approve(target, answer.instead, approval));
      if (!approval) return undefined;
      answer = await post(target, approval);
    }
    return [answer.message, answer.url && [" ", externalLink(answer.url, "Open it ↗")]];
  });
}

byId("review-labels").addEventListener("click", reviewLabels);

// The second click of a double click would land on a button of the dialog that the first opened.
for (const each of [dialog, byId("reviewing"), byId("labelling")]) {
  const ignoreEcho = (event) => {
    if (event.detail < 2 || !event.target.closest("button, label")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  each.addEventListener("click", ignoreEcho, { capture: true });
}
