"""Following first parents through the commits of a range."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from labelbot.history.commit import Commit


class Line(NamedTuple):
    """The first parents that lead to a commit, within a range."""

    shas: set[str]
    fork: str | None  # Where it leaves the range. None if it starts at a root.


def line_to(tip: str, commits: Sequence[Commit]) -> Line:
    line = first_parents([tip], {commit.sha: commit for commit in commits})
    return Line({each.sha for each in line}, next(iter(line[-1].parents), None) if line else tip)


def first_parents(starts: Iterable[str], unseen: dict[str, Commit]) -> list[Commit]:
    """Take the line from each start out of `unseen`, and return them, the newest first."""
    line = []
    for sha in starts:
        while commit := unseen.pop(sha, None):
            line.append(commit)
            sha = commit.parents[0] if commit.parents else ""
    return line
