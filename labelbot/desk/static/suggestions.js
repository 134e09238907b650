// Which of a change's suggestions to take, and the edit that taking one makes.

const LIKELY = 0.5;

/** The likeliest answer to each matter that is still open. Hiding stands alone. */
function answers(row) {
  const open = (row.suggestions ?? []).filter(({ matter }) => !row[matter]);
  // Someone who has placed a change has decided that it belongs in the notes.
  if (open[0]?.matter === "hide" && !row.decided && !row.merged) return [open[0]];
  const best = (matter) => open.find((each) => each.matter === matter);
  return [best("area"), best("topic")].filter(Boolean).sort((a, b) => b.confidence - a.confidence);
}

/** A guess is taken whole. Where it has a topic, its confidence is the topic's. */
export function guessOf({ guess }) {
  const isRated = ({ matter }) => matter === "topic" || guess.choices.length === 1;
  const rated = (choice) => ({
    ...choice,
    confidence: guess.confidence,
    unrated: !isRated(choice),
  });
  return guess?.choices.map(rated) ?? [];
}

/** Suggestions are learned from this project's labels, so they come before the guess. */
function offered(row, view, keep) {
  if (row.locked || row.status === "hidden") return [];
  const learned = view === "guessed" ? [] : answers(row);
  if (!learned.length) return guessOf(row);
  return learned.filter(keep).sort((a, b) => a.matter.localeCompare(b.matter));
}

export const confident = (row, view, threshold) =>
  offered(row, view, () => true).filter(({ confidence }) => confidence >= threshold);

/** What Enter takes: the likeliest suggestion, and its complement if that is likely too. */
export const bestGuess = (row, view) =>
  offered(row, view, ({ confidence }, index) => index === 0 || confidence >= LIKELY);

export const hides = (choices) => choices[0]?.matter === "hide";

export function editFor(choices) {
  const fields = {};
  for (const { matter, value } of choices) {
    if (matter === "hide") fields.hide = true;
    else fields[`${matter}s`] = value ? [value] : [];
  }
  return fields;
}
