"""A release and its changes: what history finds, labels place and the notes show."""

from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property
from operator import attrgetter
from typing import Final

from labelbot.model.fragment import Fragment
from labelbot.model.guess import FoundArea, Guess, Habits
from labelbot.model.kinds import URGENT, TopicKind
from labelbot.model.package import Package


class Status(StrEnum):
    LISTED = "listed"
    UNCATEGORIZED = "uncategorized"
    HIDDEN = "hidden"
    REVERTED = "reverted"
    REVERT = "revert"
    ALREADY_RELEASED = "already_released"

    @cached_property
    def shipped(self) -> bool:
        """Whether the change is new in this release. Only history decides that."""
        return self in _SHIPPED

    @cached_property
    def shown(self) -> bool:
        return self in _SHOWN


_SHOWN = (Status.LISTED, Status.UNCATEGORIZED)
_SHIPPED = (*_SHOWN, Status.HIDDEN)
_NO_HABITS = Habits()


@dataclass(frozen=True, slots=True)
class Note:
    """Wording that the notes prefer to the title. With a topic, it goes to that section."""

    text: str
    topic: str | None = None


@dataclass(frozen=True)
class Suggestion:
    label: str
    confidence: float
    reason: str = ""


# Its fields are final instead of frozen, since a release makes each of thousands several times.
@dataclass(slots=True, unsafe_hash=True)
class Change:
    """One thing that a reader would call a change, however many commits and PRs carried it."""

    number: Final[int | None]
    title: Final[str]
    related: Final[tuple[int, ...]] = ()
    notes: Final[tuple[Note, ...]] = ()
    url: Final[str | None] = None
    author: Final[str | None] = None  # A GitHub login; never a guess, since it is mentioned.
    author_name: Final[str | None] = None  # The name in git, for when no login is known.
    coauthors: Final[tuple[str, ...]] = ()  # `@login` where it is known, else the name in git.
    first_contribution: Final[bool] = False
    by_writer: Final[bool] = False  # Whether its author is known to have write access.
    body: Final[str] = ""
    fragments: Final[tuple[Fragment, ...]] = ()
    held_back: Final[tuple[str, ...]] = ()  # Sentences on later edits that its words ignore.
    branch: Final[str | None] = None  # The one that its PR targeted.
    head_branch: Final[str | None] = None
    milestone: Final[str | None] = None
    commits: Final[tuple[str, ...]] = ()
    files: Final[tuple[str, ...]] = ()
    diffs: Final[tuple[str, ...]] = ()
    labels: Final[tuple[str, ...]] = ()
    areas: Final[tuple[str, ...]] = ()
    topics: Final[tuple[str, ...]] = ()
    status: Final[Status] = Status.UNCATEGORIZED
    reason: Final[str] = ""
    evidence: Final[tuple[str, ...]] = ()  # Sentences on how history reached its verdict.
    suggestions: Final[tuple[Suggestion, ...]] = ()
    rule_labels: Final[tuple[str, ...]] = ()  # What the config's rules would add to `labels`.
    rules_lack: Final[tuple[str, ...]] = ()  # Unknown facts that might have made a rule apply.
    section: Final[str | None] = None  # The heading that its topics or labels put it under.
    section_is_inferred: Final[bool] = False  # From its title or author, for want of a label.
    kinds: Final[frozenset[TopicKind]] = frozenset()  # Of its topics, notes and section.
    overridden: Final[frozenset[str]] = frozenset()  # The keys that its override sets.
    says_none: Final[bool] = False  # Whether its author wrote that it needs no entry.
    withheld: Final[tuple[str, ...]] = ()  # Reserved labels that its words may not stand in for.
    guess: Final[Guess | None] = None  # Where the outline puts it, if nothing else says.
    highlight: Final[bool] = False
    merged_into: Final[str | None] = None  # The key of the change whose entry stands for it.

    def but(self, **values: object) -> "Change":
        """Return a copy with other values, several times as fast as `dataclasses.replace` would."""
        copy = Change(*_values_of(self))
        for name, value in values.items():
            setattr(copy, name, value)
        return copy

    @property
    def urgent_kind(self) -> TopicKind | None:
        """Whether it is breaking, a security fix or a deprecation, and which first."""
        return next((kind for kind in URGENT if kind in self.kinds), None)

    @property
    def key(self) -> str:
        """What overrides and drafts know it by: its PR's number, else the start of a commit id."""
        return str(self.number) if self.number is not None else "".join(self.commits[:1])[:12]

    @property
    def name(self) -> str:
        """What a message calls it."""
        return self.key if self.number is None else f"#{self.number}"


_values_of = attrgetter(*(each.name for each in fields(Change)))


@dataclass(frozen=True)
class Release:
    """The changes between two revisions, oldest first."""

    repository: str | None
    old: str | None
    new: str | None
    changes: tuple[Change, ...]
    web_url: str = "https://github.com"
    date: str | None = None  # The day of the newest commit, as YYYY-MM-DD.
    head: str | None = None  # The full id of the commit that `new` stands for.
    tagged: bool = False  # Whether `new` is known to be a tag's name, and not a branch's.
    package: Package | None = None  # None if the project has only one.
    habits: Habits = _NO_HABITS
    found_areas: tuple[FoundArea, ...] = ()  # Those that guesses may name.
    by_found_areas: bool = False  # Whether its readers look for their area before any topic.

    def url_of(self, change: Change) -> str | None:
        """The page of the change's PR, or else of its commit."""
        if change.url or not self.repository or not change.key:
            return change.url
        page = "commit" if change.number is None else "pull"
        return f"{self.web_url}/{self.repository}/{page}/{change.key}"
