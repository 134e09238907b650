"""Following parents through the commits of a range."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from labelbot.history.commit import Commit

if TYPE_CHECKING:
    from labelbot.history.landing import Landing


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


def merged_forward(landings: Iterable["Landing"], commits: Iterable[Commit]) -> dict[str, str]:
    """Return each of `commits` that leads to a landing, with the merge that first brought it."""
    unseen = {commit.sha: commit.parents for commit in commits}
    found: dict[str, str] = {}
    for landing in landings if unseen else ():
        if starts := [p for commit in landing.commits() for p in commit.parents if p in unseen]:
            merge = next(iter(landing.brought_by), landing.commit.sha)
            found |= dict.fromkeys(_take_reached(starts, unseen), merge)
    return found


def continuing(tip: str, commits: Iterable[Commit]) -> set[str]:
    """Return `tip`, and the ids of those of `commits` whose first parents lead to it."""
    children: dict[str, tuple[str, ...]] = {tip: ()}
    for commit in commits:
        children.setdefault(commit.sha, ())
        for parent in commit.parents[:1]:
            children[parent] = (*children.get(parent, ()), commit.sha)
    return _take_reached([tip], children)


def _take_reached(starts: Iterable[str], steps: dict[str, tuple[str, ...]]) -> set[str]:
    """Take all that the starts lead to out of `steps`, and return it."""
    found, waiting = set(), list(starts)
    while waiting:
        if (sha := waiting.pop()) in steps:
            found.add(sha)
            waiting += steps.pop(sha)
    return found
