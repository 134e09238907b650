"""The jobs that events and schedules ask for. They are stored, so their form only ever grows."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from labelbot.model.github import RepoRef

JOB_FORMAT = 1


class JobKind(StrEnum):
    RECONCILE = "reconcile"  # Make one PR what its live state requires.
    REMIND = "remind"  # The same, once a reminder's grace is over.
    RECHECK = "recheck"  # The same, with config and labels read afresh.
    CLOSED = "closed"  # The same, for a PR that has just been closed or has landed.
    COMMANDS = "commands"  # Run what someone typed or pressed, then reconcile.
    HEAD = "head"  # Recheck the PRs that a commit heads.
    MERGE_GROUP = "merge_group"
    PUSH = "push"
    CONFIG_APPLIED = "config_applied"
    LABELS_CHANGED = "labels_changed"
    LANDED = "landed"
    CI_EVENT = "ci_event"
    CI_SUMMARY = "ci_summary"
    DRAFT = "draft"
    TRAIN = "train"
    SWEEP = "sweep"
    INSTALLATION = "installation"

    @property
    def coalesces(self) -> bool:
        """Whether one run makes needless the waiting jobs of its kind for the same PR."""
        return self in _COALESCING


_COALESCING = {JobKind.RECONCILE, JobKind.CI_SUMMARY, JobKind.DRAFT, JobKind.TRAIN, JobKind.SWEEP}


@dataclass(frozen=True, slots=True)
class Job:
    """`repo` is None only for work on a whole installation, and `number` 0 for a whole repository.

    A `background` job answers no live event. It waits for those that do, and its writes are paced.
    """

    kind: JobKind
    repo: RepoRef | None
    number: int = 0
    args: Mapping[str, Any] = field(default_factory=dict)
    delay: float = 0
    background: bool = False

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "kind": self.kind.value, "format": JOB_FORMAT}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Job":
        return cls(
            JobKind(data["kind"]),
            RepoRef(**data["repo"]) if data["repo"] else None,
            data["number"],
            data["args"],
            data["delay"],
            data["background"],
        )
