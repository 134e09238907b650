"""What a clone or GitHub tells us of commits and pull requests."""

from collections.abc import Hashable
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
    removed: frozenset[int] = frozenset()  # Hashes of lines, where the contents could be read.
    added: frozenset[int] = frozenset()


class Pull(NamedTuple):
    number: int
    title: str
    body: str
    author: str | None
    labels: tuple[str, ...]
    branch: str | None
    merge_commit: str | None  # None unless GitHub itself merged it.
    files: tuple[str, ...] | None = None
