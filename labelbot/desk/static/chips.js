// The small labels that say where a change is, or where it might go.

import { el, percent } from "./dom.js";
import { state } from "./store.js";

const STATUS_WORDS = {
  hidden: "Hidden",
  reverted: "Reverted",
  revert: "Revert",
  already_released: "Released already",
};

export const chip = (matter, text) => el(`span.chip.${matter}`, { title: text }, text);

export function guessChip({ matter, title, confidence, unrated }) {
  return el(
    `span.chip.guess.${matter}`,
    { title: `Suggested: ${title}` },
    el("span.unseen", {}, "suggested "),
    el("span.clipped", {}, title),
    !unrated && el("small", {}, ` ${percent(confidence)}`),
  );
}

function mergedWords({ id, merged: { into, size } }) {
  return into === id ? `${size} merged` : `Merged into ${state.rows[into].name}`;
}

export function placeChips(row) {
  return [
    row.merged && chip("hide", mergedWords(row)),
    row.area && chip("area", row.area),
    row.topic && chip("topic", row.topic),
    STATUS_WORDS[row.status] && chip("hide", STATUS_WORDS[row.status]),
  ];
}
