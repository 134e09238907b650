"""Turning the commits of a range into landings, whichever way its PRs were merged."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from labelbot.history.commit import Commit
from labelbot.history.graph import first_parents
from labelbot.history.landing import Landing
from labelbot.history.reverts import Target
from labelbot.model.change import Status

_LONG_LIVED = re.compile(
    r" from (?:\S+/)?(?:dev(?:elop(?:ment)?)?|next|staging|main|master"
    r"|(?:stable|maint\w*)[\d.-]*|v?\d+(?:\.[\dx]+)+)$|(?<![\w-])release"
)


@dataclass
class _Branch:
    """The first parents that lead to one merge, or to the end of the range."""

    waiting: list[Landing]  # Newest first.
    merge: Landing | None = None
    owner: Landing | None = None  # The nearest PR that merges this branch.
    loose: list[Landing] = field(default_factory=list)  # The owner's commits, so far.
    start: int = 0  # How many landings there were when the branch was entered.
    foreign: bool = False  # Whether it was imported, with the PR numbers of another repository.


def landings_of(commits: Sequence[Commit], read: Callable[[Commit], Landing]) -> list[Landing]:
    """Return landings that hold each commit once, with ancestors first.

    A merged PR holds the commits of its branch, except those that landed PRs of their own, as
    happens when `develop` is merged into `main`.
    """
    unseen = {commit.sha: commit for commit in commits}
    landings: list[Landing] = []
    stack = [_Branch(list(map(read, first_parents(_tips(commits), unseen))))]
    while stack:
        branch = stack[-1]
        if not branch.waiting:
            _close(stack.pop(), landings)
            continue
        landing = branch.waiting.pop()
        if len(landing.commit.parents) > 1:
            waiting = list(map(read, first_parents(landing.commit.parents[1:], unseen)))
            foreign = branch.foreign or bool(waiting and not waiting[-1].commit.parents)
            for each in waiting if foreign else ():
                each.number, each.others = None, ()
            _claim(landing, waiting)
            owner, loose = (landing, []) if landing.number else (branch.owner, branch.loose)
            stack.append(_Branch(waiting, landing, owner, loose, len(landings), foreign))
        else:
            (branch.loose if branch.owner and not landing.number else landings).append(landing)
    return landings


def forks_of(merged: Sequence[Landing], commits: Sequence[Commit]) -> list[str]:
    """Return where the branches that brought these landings leave the range, the latest first."""
    inside = {commit.sha for commit in commits} if merged else set()
    starts = (commit for each in reversed(merged) for commit in (each.commit, *each.merges))
    return list(dict.fromkeys(p for each in starts for p in each.parents[:1] if p not in inside))


def join(landings: Sequence[Landing], by_pull: Iterable[list[Landing]]) -> list[Landing]:
    """Make one landing of each list, in the place of its last, as for a PR that was rebased."""
    replacements: dict[Landing, Landing | None] = {}
    for members in by_pull:
        if len(members) > 1:
            last = members[-1]
            whole = Landing(last.commit, last.title, last.number, (), (), last.key)
            _adopt(whole, members)
            replacements |= dict.fromkeys(members) | {last: whole}
    return [kept for each in landings if (kept := replacements.get(each, each))]


def _tips(commits: Sequence[Commit]) -> list[str]:
    parents = {parent for commit in commits for parent in commit.parents}
    return [commit.sha for commit in commits if commit.sha not in parents]


def _claim(merge: Landing, branch: list[Landing]) -> None:
    """A lone number on a PR's own branch is that of an issue, or of the PR that it backports."""
    numbered = [each for each in branch if each.number]
    numbers = {each.number for each in numbered if each.number and each.number != merge.number}
    if not merge.number or len(numbers) > 1 or _LONG_LIVED.search(merge.commit.subject):
        return
    if all(len(each.commit.parents) == 1 for each in numbered):
        merge.others += tuple(numbers)
        for each in numbered:
            each.number, each.others = None, (*each.others, *numbers)


def _close(branch: _Branch, landings: list[Landing]) -> None:
    merge, brought = branch.merge, len(landings) - branch.start
    if not merge:
        return
    if branch.owner and branch.owner is not merge:
        branch.owner.merges += (merge.commit, *merge.merges)
    elif branch.loose and branch.owner:
        _adopt(merge, branch.loose)
        if merge.title == merge.commit.subject:  # The message gave the PR's number and no title.
            merge.title, merge.key = branch.loose[0].title, branch.loose[0].key
        landings.append(merge)
    elif brought:
        landings[-1].merges += (merge.commit, *merge.merges)
        landings[-1].branches += ((merge.commit.sha, landings[branch.start]),)
        if merge.number and brought == 1:
            landings[-1].others += (merge.number,)
    else:
        reason = "merges only commits that were there before"
        merge.decide(Status.ALREADY_RELEASED, reason, "This merge brings no commit of the range.")
        landings.append(merge)


def _adopt(whole: Landing, parts: list[Landing]) -> None:
    """A PR says what all of its commits say."""
    whole.parts = tuple(parts)
    whole.diffs = tuple(dict.fromkeys(diff for each in (whole, *parts) for diff in each.diffs))
    reverts = [part.revert for part in parts if part.revert]
    if len(reverts) == len(parts):
        own = whole.revert or Target(certain=False)
        whole.revert = Target(
            own.numbers,
            tuple(sha for revert in reverts for sha in revert.commits),
            own.diffs,
            own.titles or tuple(title for revert in reverts for title in revert.titles),
            certain=all(revert.certain for revert in reverts),
            partial=any(revert.partial for revert in (own, *reverts)),
            more=any(revert.more for revert in (own, *reverts)),
        )
    if len(parts) == 1:
        whole.backport = whole.backport or parts[0].backport
        whole.reland = whole.reland or parts[0].reland
