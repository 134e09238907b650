"""Who put a label on or took it off, and why."""

from dataclasses import dataclass
from enum import StrEnum


class Cause(StrEnum):
    PERSON = "person"  # Seen on GitHub, and not our doing.
    COMMAND = "command"
    RULE = "rule"
    GUESS = "guess"
    BACKPORT = "backport"
    TRAILER = "trailer"
    MIRROR = "mirror"
    INTERNAL = "internal"  # Sent by the internal review system.
    SUCCESSOR = "successor"
    GATE = "gate"  # The label that marks a PR which still needs one.
    RELEASE = "release"  # The label that says it has been released.

    @property
    def is_personal(self) -> bool:
        return self in (Cause.PERSON, Cause.COMMAND)


@dataclass(frozen=True, slots=True)
class LabelAct:
    """The latest thing that happened to one label on one PR or issue."""

    label: str
    present: bool
    cause: Cause
    actor: str | None = None
    reason: str = ""
    at: float = 0
