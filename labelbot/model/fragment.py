"""A note that its author wrote in a file, for towncrier, changesets or changie."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Fragment:
    path: str
    text: str = ""  # Markdown. Without any, the title is the entry.
    topic: str | None = None
    no_entry: str | None = None  # Why it shows that its change needs no entry, if it does.
