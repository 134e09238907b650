"""A release manager's decisions about changes, which beat labels and rules."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from labelbot.model.change import Change, Note

FIELDS = ("text", "labels", "areas", "topics", "hide", "highlight", "merge_into")
GUESSABLE = ("areas", "topics", "hide")


@dataclass(frozen=True)
class Override:
    """What was decided about one change. None leaves that matter to its labels."""

    text: tuple[Note, ...] | None = None
    labels: tuple[str, ...] | None = None  # In place of all of the PR's own.
    areas: tuple[str, ...] | None = None
    topics: tuple[str, ...] | None = None
    hide: bool | None = None  # False shows what a label or an exclusion hides.
    highlight: bool | None = None
    merge_into: str | None = None  # Another change's key.
    guessed: tuple[str, ...] | None = None  # The fields that were accepted in bulk, not chosen.

    @cached_property
    def keys_set(self) -> frozenset[str]:
        """The keys of the file that it has a value for."""
        return frozenset(name for name in (*FIELDS, "guessed") if getattr(self, name) is not None)

    def labels_of(self, change: Change) -> tuple[str, ...]:
        return change.labels if self.labels is None else self.labels

    def differences(self, other: "Override") -> list[str]:
        """Name the fields that have another value, or are guessed in only one of the two."""
        marks = set(self.guessed or ()) ^ set(other.guessed or ())
        mine, theirs = vars(self), vars(other)
        return [name for name in FIELDS if mine[name] != theirs[name] or name in marks]

    def taking(self, other: "Override", names: Collection[str]) -> "Override":
        """Return a copy that has these fields as `other` has them, guessed or not."""
        guessed = [n for n in GUESSABLE if n in ((other if n in names else self).guessed or ())]
        taken = {name: getattr(other, name) for name in names}
        taken["guessed"] = tuple(guessed) or None
        return replace(self, **taken)


NO_OVERRIDE = Override()
Overrides = Mapping[str, Override]  # By Change.key.
