// What changes the release besides a new decision: undo, redo, learning, and edits made elsewhere.

import { complain, get, post, say } from "./api.js";
import { counted } from "./dom.js";
import { absorb, belongs, named, place, redraw, refresh, relist, state } from "./store.js";
import { bestGuess } from "./suggestions.js";

const MAX_NAMED = 3;

export async function step(direction) {
  const { revision, [direction]: summary } = state.release;
  if (!summary) return say(`There is nothing to ${direction} in this tab.`);
  const { taken, kept, ...answer } = await post(direction, { revision });
  absorb(answer);
  const first = taken[0] ?? kept[0]?.[0];
  if (taken.length > 1 || state.selected.size || !state.list.includes(first)) relist();
  place(state.list.indexOf(first));
  state.landed = first;
  const done = direction === "undo" ? "Undid" : "Redid";
  const shortfall = taken.length ? `${done} only part of` : `Could not ${direction}`;
  say(kept.length ? "" : `${done} ${summary}`);
  if (kept.length) complain(new Error(`${shortfall} ${summary}. Changed since: ${listed(kept)}.`));
  redraw();
}

function listed(kept) {
  const each = ([id, fields]) => `${fields.join(" and ")} of ${state.rows[id].name}`;
  const more = kept.length > MAX_NAMED ? [`${kept.length - MAX_NAMED} more`] : [];
  return [...kept.slice(0, MAX_NAMED).map(each), ...more].join(", ");
}

/** Only when asked: a suggestion must never change between being read and being accepted. */
export async function learn() {
  say("Learning from your decisions…");
  const answer = await post("learn", { revision: state.release.revision });
  absorb(answer);
  refresh();
  const suggested = state.rows.filter((row) => row.suggestions && bestGuess(row).length).length;
  say(
    suggested
      ? `Learned. There are suggestions for ${counted(suggested, "change")}.`
      : `No suggestions. They start once ${answer.examplesNeeded} changes have an area, or as many a topic.`,
  );
}

/** Take in what was decided elsewhere: in another tab, or in the file itself. */
export async function catchUp(where = "in the file or in another tab") {
  const answer = await get("release", { revision: state.release.revision });
  if (!answer.rows.length) return;
  const differs = (row) => JSON.stringify(row) !== JSON.stringify(state.rows[row.id]);
  const changed = answer.rows.filter(differs);
  absorb(answer);
  const done = changed.filter((row) => state.selected.has(row.id) && !belongs(row));
  for (const { id } of done) state.selected.delete(id);
  refresh();
  if (!changed.length) return;
  const deselected = done.length ? ` No longer selected: ${named(done)}.` : "";
  say(`Changed ${where}: ${named(changed)}.${deselected}`);
}
