"""What a clone or GitHub tells us of commits and pull requests."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple


class Person(NamedTuple):
    name: str
    email: str = ""
    login: str | None = None


class Commit(NamedTuple):
    sha: str
    parents: tuple[str, ...]
    subject: str
    body: str
    author: Person
    written_at: int  # Unix seconds. A cherry-pick keeps this time, and gets a new `committed_at`.
    committed_at: int


class Patch(NamedTuple):
    """What a commit does to its files, wherever in them that happens.

    Each fingerprint is a pair, of before and after: a copy of the commit has one of the same
    pairs, and its exact inverse has one of them turned round.
    """

    fingerprints: tuple[tuple[Hashable, Hashable], ...]
    hunks: tuple[tuple[str, str], ...] = ()  # Each path with its diff, where that could be read.


class Pull(NamedTuple):
    number: int
    title: str
    body: str
    author: str | None
    labels: tuple[str, ...]
    branch: str | None
    merge_commit: str | None  # None unless GitHub itself merged it.
    files: tuple[str, ...] | None = None
    head_branch: str | None = None
    milestone: str | None = None


Pulls = Mapping[int, Pull | None]  # None for a number that GitHub says is no PR.


def comparable(commits: Sequence[Commit], files: Mapping[str, tuple[str, ...]]) -> list[Commit]:
    """Return the commits whose patches matter: only those of the same files are ever compared."""
    uses = Counter(files[each.sha] for each in commits)
    return [each for each in commits if files[each.sha] and uses[files[each.sha]] > 1]
