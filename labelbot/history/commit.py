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


class Later(NamedTuple):
    """What a PR says now, after an edit since its merge that does not count."""

    title: str
    body: str
    by: str
    original_is_lost: bool = False  # Whether the merged description was deleted from its history.


class Pull(NamedTuple):
    """Its title and description are as they were merged, but for the edits that count."""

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
    renames_files: bool = False  # `files` lacks the names that they had.
    later: Later | None = None


Pulls = Mapping[int, Pull | None]  # None for a number that GitHub says is no PR.


def without_merges(commits: Sequence[Commit]) -> list[Commit]:
    """Return the commits whose files are read unasked. A merge of `main` may change them all."""
    return [each for each in commits if len(each.parents) < 2]


def comparable(commits: Sequence[Commit], files: Mapping[str, tuple[str, ...]]) -> list[Commit]:
    """Return the commits whose patches matter: only those of the same files are ever compared."""
    touched = [files[each.sha] for each in commits]
    uses = Counter(touched)
    return [each for each, own in zip(commits, touched, strict=True) if own and uses[own] > 1]
