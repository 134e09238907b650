"""The release at one moment, with what has been decided about each change."""

from dataclasses import dataclass

from labelbot.config.root import Config
from labelbot.desk.choices import Choices
from labelbot.model.change import Change, Release
from labelbot.model.override import Override

UNDECIDED = Override()


@dataclass(frozen=True)
class Snapshot:
    """It never changes, so any thread may read it."""

    revision: int
    config: Config
    release: Release
    decided: tuple[Override, ...]  # One for each change.
    choices: Choices
    undo: str | None  # What would be undone.
    redo: str | None

    def changed_since(self, earlier: "Snapshot") -> list[int]:
        now = zip(self.release.changes, self.decided, strict=True)
        then = zip(earlier.release.changes, earlier.decided, strict=True)
        return [index for index, (a, b) in enumerate(zip(now, then, strict=True)) if a != b]


def is_open(change: Change) -> bool:
    """Whether an override can name the change, and would count."""
    return change.status.shipped and bool(change.key)
