"""What deciding a release needs to be told of a repository, by a clone or by GitHub."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Protocol

from labelbot.history.commit import Commit, Patch, Person


class Source(Protocol):
    """Apart from the name given to `resolve`, every revision is a full commit id."""

    has_contents: bool  # Whether files and patches cost little to read.

    def resolve(self, name: str) -> str:
        """Raises UsageError if the name stands for no commit."""

    def tags(self) -> dict[str, str]: ...

    def committed_at(self, sha: str) -> int: ...

    def tagged_at(self, tag: str) -> int | None:
        """Return when a tag was made, if it says so and that is cheap to learn."""

    def default_branch(self) -> str | None: ...

    def merge_base(self, one: str, other: str) -> str | None: ...

    def fork_point(self, tip: str, other: str) -> str | None:
        """Return the newest first parent of `tip` that `other` holds. A merge does not move it."""

    def recent_commits(self, tip: str) -> Iterable[Commit]:
        """Return the last few commits that `tip` holds, the newest first."""

    def expect(self, old: str | None, new: str) -> None:
        """Take note that this release will be read."""

    def commits(self, base: str | None, tip: str) -> Iterable[Commit]:
        """Return the commits of `base..tip` in any order, perhaps before they have been read."""

    def later_commits(self, base: str, tip: str, until: int) -> Iterable[Commit]:
        """The same, up to a time. Where reading is dear, only those nearest to `base`."""

    def look_ahead(self, commits: Sequence[Commit]) -> None:
        """Take note that the files and patches of these commits will be asked for."""

    def files(self, commits: Sequence[Commit]) -> Mapping[str, tuple[str, ...]]: ...

    def patches(self, commits: Sequence[Commit]) -> Mapping[str, Patch]: ...

    def earlier_contributors(self, old: str, people: Iterable[Person]) -> Collection[str]:
        """Return aliases that include those of each of `people` who has a commit in `old`."""

    def close(self) -> None: ...
