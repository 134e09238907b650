"""The words of a change's entry. Everything that shows an entry gets them from `word`."""

from typing import NamedTuple

from labelbot.model.change import Change, Note
from labelbot.model.override import NO_OVERRIDE, Override
from labelbot.text.noteblock import opts_out, read_notes


class Wording(NamedTuple):
    notes: tuple[Note, ...] = ()  # An entry each. With none, the title is the entry.
    says_none: bool = False  # Whether the author wrote that the change needs no entry.


TITLE = Wording()


def word(change: Change, override: Override = NO_OVERRIDE) -> Wording:
    """Return the wording of the first source that has any."""
    # A change comes with notes when it was loaded from a file, which may lack its description.
    wording = _given(override.text) or _given(change.notes) or _from_blocks(change) or TITLE
    # An override that is an empty list sets the author's notes aside.
    return wording._replace(notes=()) if override.text == () else wording


def _given(notes: tuple[Note, ...] | None) -> Wording | None:
    return Wording(notes) if notes else None


def _from_blocks(change: Change) -> Wording | None:
    declined = Wording(says_none=True) if opts_out(change.body) else None
    return declined or _given(read_notes(change.body))
