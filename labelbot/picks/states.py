"""Reading where each change is from what history found, with the branch as OLD and trunk as NEW."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from labelbot.history.findings import Findings, History
from labelbot.history.landing import Landing, with_parts
from labelbot.model.change import Change, Status


class State(StrEnum):
    PICKED = "picked"
    MISSING = "missing"
    BRANCH_ONLY = "branch_only"


@dataclass(frozen=True)
class Pick:
    """A change of either side."""

    change: Change
    state: State
    steps: tuple[str, ...] = ()  # The arguments of `git cherry-pick -x`, a command's each.
    picked_as: tuple[str, ...] = ()  # Its commits on the branch.
    undone_by: Change | None = None  # What reverts it on trunk, while the branch keeps it.


def branch_only(history: History, findings: Findings) -> list[Landing]:
    """Return the branch's landings of which trunk has neither a copy nor the commit itself."""
    copies = {copy for finding in findings.all() for copy in finding.shipped_as}
    return [
        landing
        for landing in history.old_branch
        if not (landing.is_empty_merge or landing.commit.sha in history.held or landing in copies)
        if not (landing.parts and copies.issuperset(landing.parts))
    ]


def picks_of(
    history: History, findings: Findings, trunk: Sequence[Change], branch: Sequence[Change]
) -> Iterator[Pick]:
    """Yield trunk's changes and then the branch's own, each side oldest first."""
    sides = _by_commit((*history.landings, *history.old_branch))
    change_of = {commit: change for change in trunk for commit in change.commits}
    undone = {
        each: change_of.get(revert.commit.sha)
        for revert in findings.new(with_parts(history.landings))
        if findings.only_reverts(revert)
        for each in findings.undone_by(revert)
    }
    for change in trunk:
        landings = _landings(change, sides)
        if change.status is not Status.ALREADY_RELEASED:
            yield Pick(change, State.MISSING, _steps(landings))
            continue
        own = with_parts(landings)
        copies = [copy for landing in own for copy in findings.shipped_as(landing)]
        reverts = (undone.get(each) for each in (*own, *copies))
        commits = tuple(dict.fromkeys(copy.commit.sha for copy in copies))
        yield Pick(change, State.PICKED, (), commits, next(filter(None, reverts), None))
    for change in branch:
        yield Pick(change, State.BRANCH_ONLY, _steps(_landings(change, sides)))


def _by_commit(landings: Sequence[Landing]) -> dict[str, Landing]:
    """A rebased PR's last commit stands for the whole of it."""
    return {each.commit.sha: each for each in (*with_parts(landings), *landings)}


def _landings(change: Change, by_commit: dict[str, Landing]) -> list[Landing]:
    """Return the change's landings, without those that are parts of another."""
    found = list(filter(None, map(by_commit.get, change.commits)))
    parts = {part for landing in found for part in landing.parts}
    return [landing for landing in found if landing not in parts]


def _steps(landings: Sequence[Landing]) -> tuple[str, ...]:
    steps = []
    for landing in landings:
        if landing.is_rebased:
            steps.append(" ".join(part.commit.sha for part in landing.parts))
        else:
            steps.append(f"{'-m 1 ' * (len(landing.commit.parents) > 1)}{landing.commit.sha}")
    return tuple(steps)
