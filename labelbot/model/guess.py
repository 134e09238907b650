"""What is guessed where nobody has placed a change, and what such guesses are learned from."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from labelbot.model.kinds import TopicKind

if TYPE_CHECKING:
    from labelbot.model.change import Change


class Guess(NamedTuple):
    """Where a change probably belongs. It has an area, a topic or both."""

    area: str | None
    topic: str | None
    confidence: float  # The chance that the topic is right; with none, how much points to the area.
    reason: str  # Completes "because ...".


class FoundArea(NamedTuple):
    """A part of a project that its titles and folders show."""

    name: str  # In lower case, as a label would have it.
    title: str
    folders: tuple[str, ...] = ()  # Or the files of modules, from the repository's top.
    tags: tuple[str, ...] = ()  # What titles call it, as they write it.


class Teacher(StrEnum):
    CHANGELOG = "changelog"
    LABEL = "label"
    TITLE = "title"  # The title had a prefix such as `fix:`, which has been taken off.


class Unsorted(StrEnum):
    """What a changelog does with a change, if it gives it no kind."""

    LEFT_OUT = "left_out"
    UNKNOWN = "unknown"  # It stands under a heading that names no kind.


class Lesson(NamedTuple):
    """Where people put a change. Never where a guess put it."""

    change: "Change"
    kind: TopicKind | Unsorted
    teacher: Teacher


class Habits(NamedTuple):
    """The changes before a release, oldest first, and what they teach."""

    changes: "Sequence[Change]" = ()
    lessons: Sequence[Lesson] = ()
