"""A release manager's decisions about changes, which beat labels and rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from labelbot.model.change import Change, Note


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

    def labels_of(self, change: Change) -> tuple[str, ...]:
        return change.labels if self.labels is None else self.labels


NO_OVERRIDE = Override()
Overrides = Mapping[str, Override]  # By Change.key.
