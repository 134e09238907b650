// Writing labels back to the PRs: first the list, then the progress and the failures.

import { get, post, say } from "./api.js";
import { chip } from "./chips.js";
import { byId, counted, el, fill, number } from "./dom.js";

const POLL_MS = 400;

const summary = byId("labelling-summary");
let plan = null;
let isWatching = false;

const reporting = (work) => () => work().catch((error) => (summary.textContent = error.message));

export const reviewLabels = reporting(async () => {
  byId("labelling").showModal();
  if (isWatching) return;
  summary.textContent = "Reading the repository’s labels…";
  byId("labelling-go").hidden = true;
  await watch(await get("labels/progress"));
});

/** Follow a run to its end, even while the dialog is closed, and then list what is left. */
async function watch(progress) {
  const wasRunning = progress.running;
  isWatching = true;
  try {
    while (progress.running) {
      drawProgress(progress);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      progress = await get("labels/progress");
    }
  } finally {
    isWatching = false;
  }
  drawProgress(progress);
  if (wasRunning) say(outcome(progress));
  plan = await get("labels/plan");
  drawPlan(progress);
}

function outcome({ total, written, failures }) {
  const failed = failures.length ? ` ${number(failures.length)} failed.` : "";
  return `Wrote the labels of ${number(written)} of ${counted(total, "PR")}.${failed}`;
}

function drawProgress(progress) {
  const { running, total, written, failures, resumes_at: resumesAt } = progress;
  const bar = byId("labelling-progress");
  Object.assign(bar, { hidden: !running, max: total || 1, value: written + failures.length });
  byId("labelling-stop").hidden = !running;
  byId("labelling-go").hidden = true;
  const failure = ([pull, message]) => el("li", {}, `#${pull}: ${message}`);
  fill(byId("labelling-failures"), failures.map(failure));
  if (!running) return;
  const time = new Date(resumesAt * 1000).toLocaleTimeString();
  const next = resumesAt
    ? `GitHub asks for a pause until ${time}.`
    : "You can close this and go on working.";
  const words = `${outcome(progress)} ${next}`;
  if (summary.textContent !== words) summary.textContent = words;
}

function drawPlan(progress) {
  const { relabels, unlabelled } = plan;
  const pulls = counted(relabels.length, "PR");
  const rest = relabels.length
    ? `${pulls} would change, at one write a second. Undo does not reach GitHub.`
    : "There are no labels left to write.";
  summary.textContent = progress.total ? `${outcome(progress)} ${rest}` : rest;
  byId("unlabelled").textContent = unlabelled.length
    ? `The repository has no label for: ${unlabelled.join(", ")}. Those decisions stay in the overrides file.`
    : "";
  const line = ({ number: pull, title, add, remove }) =>
    el(
      "div.line",
      {},
      el("span.name", {}, `#${pull}`),
      el("span.title.clipped", { title }, title),
      remove.map((label) => chip("removed", `− ${label}`)),
      add.map((label) => chip("added", `+ ${label}`)),
    );
  fill(byId("labelling-rows"), relabels.map(line));
  Object.assign(byId("labelling-go"), {
    hidden: !relabels.length,
    textContent: `Write to ${pulls}`,
  });
}

const start = reporting(async () => {
  byId("labelling-go").hidden = true;
  await watch(await post("labels/write", { revision: plan.revision }));
});

byId("labelling-go").addEventListener("click", start);
byId("labelling-stop").addEventListener(
  "click",
  reporting(() => post("labels/stop")),
);
