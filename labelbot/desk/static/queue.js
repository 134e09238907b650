// Running commands one after another, and keeping the keys that are typed meanwhile.
//
// A fast typist presses `t` and starts on a topic's name while the last decision is being saved.
// Those letters belong in the picker, which is not open yet, and must not be taken for commands.

import { complain } from "./api.js";

const KEPT = /^(.|Enter|Escape|Backspace|ArrowUp|ArrowDown)$/u;

const held = [];
let queue = Promise.resolve();
let pending = 0;

export const openDialog = () => document.querySelector("dialog[open]");
const isBusy = () => pending > 0 && !openDialog();
const isField = (node) => node.matches("textarea, input:not([type=checkbox], [type=range])");

export function enqueue(work) {
  pending += 1;
  document.body.dataset.busy = true;
  queue = queue.then(work).catch(fail).then(finish);
}

function fail(error) {
  held.length = 0; // They were meant for a state that did not come about.
  complain(error);
}

function finish() {
  pending -= 1;
  document.body.dataset.busy = pending > 0;
  release();
}

function release() {
  while (held.length && !isBusy()) {
    const { key, shiftKey } = held.shift();
    const target = document.activeElement;
    const event = new KeyboardEvent("keydown", { key, shiftKey, bubbles: true, cancelable: true });
    if (!target.dispatchEvent(event)) continue;
    if (key === "Escape") openDialog()?.close();
    else if (key === "Backspace") document.execCommand("delete");
    else if (key === "Enter") document.execCommand("insertLineBreak");
    else if (!key.startsWith("Arrow")) document.execCommand("insertText", false, key);
  }
}

function hold(event) {
  const isTyping = isField(event.target) && !event.target.closest("dialog");
  if (!isBusy() || isTyping || event.ctrlKey || event.metaKey || !KEPT.test(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) held.push(event);
}

document.addEventListener("keydown", hold, { capture: true });
document.addEventListener("focusin", () => queueMicrotask(release));
