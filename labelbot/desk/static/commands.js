// Everything that a key or a button can do. The help is made from this list.

import { acceptMany } from "./accepting.js";
import * as decisions from "./decisions.js";
import { ask, byId, el, fill } from "./dom.js";
import { edit } from "./editor.js";
import { learn, step } from "./history.js";
import { pageSize } from "./list.js";
import { pick } from "./picker.js";
import { publish } from "./publishing.js";
import { enqueue, openDialog } from "./queue.js";
import {
  chosenRows,
  moveTo,
  openView,
  select,
  selectAll,
  state,
  targets,
  toggleCurrent,
} from "./store.js";
import { bestGuess } from "./suggestions.js";
import { SIDEBAR, isShown } from "./views.js";

const by = (rows, extend) => () => moveTo(state.cursor + rows(), { extend });
const DIGITS = ["1", "2", "3", "4", "5", "6"];

// `asks` opens a dialog, and may resolve with a decision to run. Only moves repeat with a held key.
const COMMANDS = {
  down: {
    keys: ["j", "ArrowDown"],
    label: "j ↓",
    help: "Next change",
    run: by(() => 1),
    moves: true,
  },
  up: {
    keys: ["k", "ArrowUp"],
    label: "k ↑",
    help: "Previous change",
    run: by(() => -1),
    moves: true,
  },
  pageDown: { keys: ["PageDown"], run: by(pageSize), moves: true },
  pageUp: { keys: ["PageUp"], run: by(() => -pageSize()), moves: true },
  first: { keys: ["Home"], run: by(() => -Infinity) },
  last: { keys: ["End"], run: by(() => Infinity) },
  nextView: { keys: ["]"], label: "[ ]", help: "Previous or next view", run: () => turn(1) },
  previousView: { keys: ["["], run: () => turn(-1) },
  search: { keys: ["/"], help: "Search", run: () => byId("search").select() },
  select: { keys: ["x", " "], label: "x Space", help: "Select or deselect", run: toggleCurrent },
  extendDown: {
    keys: ["J", "Shift+ArrowDown"],
    label: "Shift+↓ Shift+↑",
    help: "Extend the selection",
    run: by(() => 1, true),
    moves: true,
  },
  extendUp: { keys: ["K", "Shift+ArrowUp"], run: by(() => -1, true), moves: true },
  selectAll: {
    keys: ["Ctrl+a"],
    label: "Ctrl+A",
    help: "Select all that is left of the list",
    run: selectAll,
  },
  deselect: { keys: ["Escape"], label: "Esc", help: "Clear the selection", run: () => select([]) },
  open: { keys: ["o"], help: "Open the PR", run: () => byId("detail").querySelector("a")?.click() },
  undo: { keys: ["u", "Ctrl+z"], label: "u", help: "Undo", run: () => step("undo") },
  redo: {
    keys: ["y", "Ctrl+y", "Ctrl+Z"],
    label: "y",
    help: "Redo",
    run: () => step("redo"),
  },
  publish: { keys: ["p"], help: "Publish", asks: publish },
  accept: { keys: ["Enter"], help: "Accept the best guess, or keep hidden", run: decisions.accept },
  acceptGroup: { keys: ["g"], help: "Confirm a section of guesses", run: decisions.acceptGroup },
  suggestion: {
    keys: DIGITS,
    label: "1…6",
    help: "Take that suggestion",
    run: decisions.chooseSuggestion,
  },
  acceptMany: {
    keys: ["A"],
    label: "Shift+A",
    help: "Accept all above a confidence",
    asks: acceptMany,
  },
  learn: { keys: ["L"], label: "Shift+L", help: "Learn from your decisions", run: learn },
  area: { keys: ["a"], help: "Choose an area", asks: () => pick("area") },
  topic: { keys: ["t"], help: "Choose a topic", asks: () => pick("topic") },
  repeat: { keys: ["."], help: "Repeat the last area or topic", run: decisions.repeat },
  hide: { keys: ["h"], help: "Hide or show", run: decisions.toggleHidden },
  edit: { keys: ["e"], help: "Reword", asks: edit },
  highlight: {
    keys: ["s"],
    help: "Star it for the Highlights section",
    run: decisions.toggleHighlight,
  },
  merge: { keys: ["m"], help: "Merge the selection, or separate it", run: decisions.merge },
  reset: { keys: ["r"], help: "Drop every decision about it", run: decisions.reset },
  help: { keys: ["?"], help: "Show these keys", asks: () => ask(byId("help")).then(() => null) },
};

function turn(step) {
  openView(SIDEBAR.at((SIDEBAR.indexOf(state.view) + step) % SIDEBAR.length));
}

function run({ run, asks }, index) {
  enqueue(async () => (asks ? (await asks())?.() : run(index)));
}

function keyName(event) {
  if (event.ctrlKey || event.metaKey) return `Ctrl+${event.key}`;
  return event.shiftKey && event.key.startsWith("Arrow") ? `Shift+${event.key}` : event.key;
}

/** Typing, scrolling and pressing buttons keep their keys. */
function isOurs(event) {
  const { target, key } = event;
  if (openDialog() || target.closest("dialog, select, [type=search]")) return false;
  const isCharacter = key.length === 1 && key !== " ";
  return isCharacter || key === "Escape" || target.matches("#list, body");
}

document.addEventListener("keydown", (event) => {
  const name = keyName(event);
  const command = Object.values(COMMANDS).find(({ keys }) => keys.includes(name));
  if (!command || !isOurs(event) || (event.altKey && /\w/.test(event.key))) return;
  event.preventDefault();
  if (event.repeat && !command.moves) return;
  byId("list").focus();
  run(command, DIGITS.indexOf(name));
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("button, #select-all");
  if (!button || openDialog() || button.closest("dialog")) return;
  const { command, index } = button.dataset;
  // After a click, Enter and the arrows work on the list again. Tabbing through views is let be.
  if (command || event.detail) byId("list").focus();
  // The second click of a double click would decide the next change, which nobody has read.
  const isEcho = event.detail > 1 && !["undo", "redo"].includes(command);
  if (command && !isEcho) run(COMMANDS[command], Number(index));
});

/** Offer the buttons that apply to the current change or the selection, under the right names. */
export function drawCommands() {
  const rows = targets();
  const any = rows.length > 0;
  const doubted = any && rows.every((row) => row.doubt?.concern === "user_facing");
  const isOffered = rows.some((row) => bestGuess(row, state.view).length);
  const isMerged = rows.length === 1 && !!rows[0].merged;
  const accepting = state.view === "guessed" ? "Confirm" : "Accept";
  const buttons = {
    accept: doubted ? [true, "Keep hidden"] : [isOffered, accepting],
    area: [state.release.hasAreas, "Area"],
    topic: [true, "Topic"],
    hide: [true, rows.some(isShown) ? "Hide" : "Show"],
    edit: [!state.selected.size, "Reword"],
    highlight: [true, rows.every((row) => row.highlight) ? "Unstar" : "Star"],
    merge: [isMerged || rows.length > 1, isMerged ? "Separate" : "Merge"],
    reset: [chosenRows().some((row) => row.decided), "Reset"],
  };
  byId("actions").hidden = !any;
  for (const button of byId("actions").children) {
    const [applies, name] = buttons[button.dataset.command];
    button.disabled = !applies;
    if (button.firstChild.textContent !== name) button.firstChild.textContent = name;
  }
  for (const direction of ["undo", "redo"]) {
    const summary = state.release[direction];
    Object.assign(document.querySelector(`[data-command=${direction}]`), {
      disabled: !summary,
      title: summary ?? "",
    });
  }
}

const helpLine = ({ keys, label = keys[0], help }) =>
  help &&
  el(
    "div",
    {},
    el(
      "dt",
      {},
      label.split(" ").map((key) => el("kbd", {}, key)),
    ),
    el("dd", {}, help),
  );
fill(byId("keys"), Object.values(COMMANDS).map(helpLine));
