// Which of a change's suggestions to take, and the edit that taking one makes.

const LIKELY = 0.5;

/** The likeliest answer to each matter that is still open. Hiding stands alone. */
function answers(row) {
  if (row.locked || row.status === "hidden") return [];
  const open = (row.suggestions ?? []).filter(({ matter }) => !row[matter]);
  // Someone who has placed a change has decided that it belongs in the notes.
  if (open[0]?.matter === "hide" && !row.decided) return [open[0]];
  const best = (matter) => open.find((each) => each.matter === matter);
  return [best("area"), best("topic")].filter(Boolean).sort((a, b) => b.confidence - a.confidence);
}

const areaFirst = (choices) => choices.sort((a, b) => a.matter.localeCompare(b.matter));

export const confident = (row, threshold) =>
  areaFirst(answers(row).filter(({ confidence }) => confidence >= threshold));

/** What Enter takes: the likeliest suggestion, and its complement if that is likely too. */
export const bestGuess = (row) =>
  areaFirst(answers(row).filter(({ confidence }, index) => index === 0 || confidence >= LIKELY));

export function editFor(choices) {
  const fields = {};
  for (const { matter, value } of choices) {
    if (matter === "hide") fields.hide = true;
    else fields[`${matter}s`] = value ? [value] : [];
  }
  return fields;
}
