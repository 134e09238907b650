"""Following first parents through the commits of a range."""

from collections.abc import Iterable

from labelbot.history.commit import Commit


def mainline_of(tip: str, commits: Iterable[Commit]) -> tuple[frozenset[str], str | None]:
    """Return the first parents of `tip` among `commits`, and the next one, if there is any."""
    line = first_parents([tip], {commit.sha: commit for commit in commits})
    fork = next(iter(line[-1].parents), None) if line else tip
    return frozenset(each.sha for each in line), fork


def first_parents(starts: Iterable[str], unseen: dict[str, Commit]) -> list[Commit]:
    """Take the first parents of each start out of `unseen`, and return them, the newest first."""
    line = []
    for sha in starts:
        while commit := unseen.pop(sha, None):
            line.append(commit)
            sha = commit.parents[0] if commit.parents else ""
    return line
