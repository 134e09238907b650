"""Which wording of a PR stands, when it was edited after its merge.

An author can edit a PR for ever, and nobody reviews that. So an edit counts only if someone with
write access made it, or edited the text afterwards and so let it stand.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from labelbot.text.noteblock import first_block, note_stamp, with_note


class Version(NamedTuple):
    """A title or a description, as one edit left it."""

    at: float
    by: str | None
    text: str | None  # None if it was deleted from the history of edits.


class Standing(NamedTuple):
    text: str | None  # None if GitHub no longer has it.
    held_from: str | None = None  # Who made the last edit that does not count, if any does not.


def standing(
    versions: Sequence[Version], merged_at: float, can_write: Callable[[str], bool]
) -> Standing:
    """Return the text that counts, given every version, oldest first."""
    merged = [each.text for each in versions if each.at <= merged_at]
    found = Standing(previous := merged[-1] if merged else None)
    for _, by, text in (each for each in versions if each.at > merged_at):
        if by and by.endswith("[bot]"):
            found = _after_bot(found, previous, text) if found.held_from else Standing(text)
        elif by and can_write(by):
            found = Standing(text)
        else:
            found = Standing(found.text, by or "ghost")
        previous = text
    return found


def _after_bot(found: Standing, before: str | None, after: str | None) -> Standing:
    """A bot reads nothing, so it accepts nothing. Only a note that it was told to set counts."""
    if before is None or after is None or (note := first_block(after)) is None:
        return found
    is_set = note != first_block(before) or note_stamp(after) != note_stamp(before)
    return found._replace(text=with_note(found.text or "", note)) if is_set else found
