"""A note that its author wrote in a file, for towncrier, changesets or changie."""

from typing import NamedTuple


class Fragment(NamedTuple):
    path: str
    text: str = ""  # Markdown. Without any, the title is the entry.
    topic: str | None = None
    no_entry: str | None = None  # Why it shows that its change needs no entry, if it does.
