// Writing labels back to the PRs: first the list, then the progress and the failures.

import { get, post, say, warn } from "./api.js";
import { chip } from "./chips.js";
import { byId, counted, el, fill, number } from "./dom.js";
import { catchUp } from "./history.js";
import { enqueue } from "./queue.js";

const POLL_MS = 400;
const CHANGED =
  "Labels or decisions changed since you looked, so nothing was written. This is the new list.";

const dialog = byId("labelling");
const summary = byId("labelling-summary");
const guesses = byId("with-guesses");
let plan; // The one on show, or an empty one while the next is being fetched.
let isWatching = false;

const reporting = (work) => () =>
  work().catch((error) => {
    summary.textContent = error.message;
    if (!dialog.open) warn(`Labels: ${error.message}`);
    error.mended?.then(() => dialog.open && reporting(replan)());
  });

export const reviewLabels = reporting(async () => {
  dialog.showModal();
  if (isWatching) return;
  guesses.checked = false;
  byId("guesses-field").hidden = true;
  await replan();
});

/** A run goes on when the page is reloaded. */
export const resumeLabels = reporting(async () => {
  if (byId("review-labels").disabled) return;
  const progress = await get("labels/progress");
  if (progress.running) await watch(progress);
});

// The end of a run is told until it has been seen.
dialog.addEventListener("close", () => {
  if (!isWatching) fill(byId("labelling-outcome"));
});

async function replan() {
  const asked = (plan = {});
  summary.textContent = "Reading the PRs’ labels…";
  byId("labelling-go").hidden = true;
  for (const id of ["labelling-rows", "labelling-warning"]) fill(byId(id));
  const progress = await get("labels/progress"); // Another tab may have started a run.
  if (progress.running) return watch(progress);
  const found = await get("labels/plan", { guesses: guesses.checked });
  if (plan === asked) drawPlan(found);
}

/** Follow a run to its end, even while the dialog is closed, and then list what is left. */
async function watch(progress) {
  isWatching = true;
  byId("guesses-field").hidden = true;
  fill(byId("labelling-outcome"));
  try {
    while (progress.running) {
      drawProgress(progress);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      progress = await get("labels/progress");
    }
  } finally {
    isWatching = false;
    if (document.activeElement === byId("labelling-stop")) summary.focus();
    byId("labelling-stop").hidden = byId("labelling-progress").hidden = true;
  }
  const words = outcome(progress);
  const isWhole = progress.written === progress.total;
  drawOutcome(progress, el(isWhole ? "p.good" : "p", {}, words));
  enqueue(() => catchUp().then(() => say(words)));
  if (dialog.open) await replan();
  else if (isWhole) fill(byId("labelling-outcome"));
  else warn(`Labels: ${words}`);
}

const written = (progress) =>
  `Wrote the labels of ${number(progress.written)} of ${counted(progress.total, "PR")}.` +
  (progress.failures.length ? ` ${number(progress.failures.length)} failed.` : "");

function outcome(progress) {
  const untried = progress.total - progress.written - progress.failures.length;
  const why = progress.gave_up ? "Gave up after too many failures in a row" : "Stopped";
  return written(progress) + (untried ? ` ${why}, with ${counted(untried, "PR")} not tried.` : "");
}

function drawOutcome({ failures }, words) {
  const failure = ([pull, message]) => el("li", {}, `#${pull}: ${message}`);
  const list = el("ul", { id: "labelling-failures", tabindex: 0 }, failures.map(failure));
  fill(byId("labelling-outcome"), words, failures.length && list);
}

function drawProgress(progress) {
  const { total, failures, resumes_at: resumesAt } = progress;
  const value = progress.written + failures.length;
  Object.assign(byId("labelling-progress"), { hidden: false, max: total || 1, value });
  byId("labelling-stop").hidden = false;
  if (failures.length !== (byId("labelling-failures")?.children.length ?? 0)) drawOutcome(progress);
  const time = new Date(resumesAt * 1000).toLocaleTimeString();
  const next = resumesAt
    ? `GitHub asks for a pause until ${time}.`
    : "You can close this and go on working.";
  const words = `${written(progress)} ${next}`;
  if (summary.textContent !== words) summary.textContent = words;
}

function drawPlan(found, warning) {
  plan = found;
  const { relabels, created, unlabelled, missing, guessed } = plan;
  const pulls = counted(relabels.length, "PR");
  const none = `There are no labels left to write${guessed ? ", other than guesses" : ""}.`;
  summary.textContent = relabels.length
    ? `${pulls} would change, at one write a second. Undo does not reach GitHub.`
    : none;
  byId("labelling-warning").textContent = [
    warning,
    created.length && `To be created in the repository: ${created.join(", ")}.`,
    unlabelled.length &&
      `The repository has no label for: ${unlabelled.join(", ")}. Those decisions stay in the overrides file.`,
    missing.length && `GitHub has no PR ${missing.map((pull) => `#${pull}`).join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
  byId("guesses-field").hidden = !guessed;
  byId("guesses-words").textContent =
    `Also write the guesses that were accepted in bulk, for ${counted(guessed, "PR")}. Later suggestions will learn from them.`;
  fill(byId("labelling-rows"), relabels.map(line));
  Object.assign(byId("labelling-go"), {
    hidden: !relabels.length,
    textContent: `Write to ${pulls}`,
  });
  enqueue(() => catchUp("on GitHub")); // The labels were read afresh.
}

const line = ({ number: pull, title, add, remove, guessed }) =>
  el(
    "div.relabel",
    {},
    el("span.name", {}, `#${pull}`),
    el("span.title.clipped", { title }, title),
    el(
      "span.labels",
      {},
      add.map((label) => chip("added", `+ ${label}`)),
      remove.map((label) => chip("removed", `− ${label}`)),
      guessed && chip("guess", "guessed"),
    ),
  );

const start = reporting(async () => {
  summary.focus();
  summary.textContent = "Checking that nothing has changed…";
  byId("labelling-go").hidden = byId("guesses-field").hidden = true;
  const query = { fingerprint: plan.fingerprint, guesses: guesses.checked };
  const answer = await post("labels/write", query);
  if (!answer.instead) return watch(answer);
  drawPlan(answer.instead, CHANGED);
  if (!dialog.open) warn("Labels: the list had changed, so nothing was written.");
});

guesses.addEventListener("change", reporting(replan));
byId("labelling-go").addEventListener("click", start);
byId("labelling-stop").addEventListener(
  "click",
  reporting(() => post("labels/stop")),
);
