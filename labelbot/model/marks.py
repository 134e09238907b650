"""A published release, and the PRs and issues that are to be told of it."""

from dataclasses import dataclass

from labelbot.model.github import Comment


@dataclass(frozen=True)
class Publication:
    tag: str
    url: str
    prerelease: bool
    published_at: float


@dataclass(frozen=True)
class Thread:
    """A PR or an issue, as far as marking it goes."""

    number: int
    title: str
    is_pull: bool
    locked: bool
    updated_at: float
    labels: tuple[str, ...] = ()
    marks: tuple[Comment, ...] = ()  # The comments that begin with our marker, oldest first.
    closes: tuple[int, ...] = ()  # The issues of this repository that GitHub ties to a PR.
    is_solved: bool = False  # Of an issue: closed, and not as one that nobody will work on.


@dataclass(frozen=True)
class Mark:
    """What a thread lacks. Each part takes a write."""

    thread: Thread
    text: str | None = None  # What its comment should say instead.
    doubles: tuple[Comment, ...] = ()
    add_label: str | None = None
    stale_labels: tuple[str, ...] = ()  # Those of a candidate that the release replaces.

    @property
    def writes(self) -> int:
        return bool(self.text) + bool(self.add_label) + len(self.stale_labels) + len(self.doubles)
