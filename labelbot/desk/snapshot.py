"""The release at one moment, with what has been decided about each change."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from labelbot.config.root import Config
from labelbot.desk.choices import Choices
from labelbot.desk.entries import Merged
from labelbot.model.change import Change, Release
from labelbot.model.override import NO_OVERRIDE, Override
from labelbot.notes.version import is_released, next_version

UNDECIDED = NO_OVERRIDE


@dataclass(frozen=True)
class Snapshot:
    """It never changes, so any thread may read it."""

    revision: int
    config: Config
    release: Release
    decided: tuple[Override, ...]  # One for each change.
    choices: Choices
    merged: Mapping[int, Merged]
    typed_version: str | None = None  # Empty if the manager wants none.

    @cached_property
    def usual_version(self) -> str | None:
        """The release's own name, or else the version that its changes call for."""
        return self.release.new if is_released(self.release) else next_version(self.release)

    @property
    def version(self) -> str | None:
        """The version under which everything is published."""
        if self.typed_version == "" and not is_released(self.release):
            return None
        return self.typed_version or self.usual_version

    def members(self, index: int) -> tuple[int, ...]:
        """Return the changes of this one's entry, starting with the one that heads it."""
        return self.merged[index].members if index in self.merged else (index,)

    def entry(self, index: int) -> Change:
        """Return a change with the wording, the place and the star of this one's entry."""
        return self.merged[index].change if index in self.merged else self.release.changes[index]

    def changed_since(self, earlier: "Snapshot") -> list[int]:
        now = zip(self.release.changes, self.decided, strict=True)
        then = zip(earlier.release.changes, earlier.decided, strict=True)
        own = [index for index, (a, b) in enumerate(zip(now, then, strict=True)) if a != b]
        return sorted({i for index in own for i in self.members(index) + earlier.members(index)})


def is_open(change: Change) -> bool:
    """Whether an override can name the change, and would count."""
    return change.status.shipped and bool(change.key)
