"""Turning the commits of a range into landings, whichever way its PRs were merged."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from labelbot.history.commit import Commit
from labelbot.history.graph import first_parents
from labelbot.history.landing import Landing, unique
from labelbot.history.reverts import Target

_LONG_LIVED = re.compile(
    r" from (?:\S+/)?(?:dev(?:elop(?:ment)?)?|next|staging|main|master"
    r"|(?:stable|maint\w*)[\d.-]*|v?\d+(?:\.[\dx]+)+)$|(?<![\w-])release"
)


class _Branch(NamedTuple):
    """The first parents that lead to one merge, or to the end of the range."""

    merge: Landing | None
    waiting: list[Landing]  # Newest first.
    done: list[Landing]
    imported: bool = False  # Whether it has a root of its own, and another repository's numbers.


def landings_of(commits: Sequence[Commit], read: Callable[[Commit], Landing]) -> list[Landing]:
    """Return landings that hold each commit once, with ancestors first."""
    unseen = {commit.sha: commit for commit in commits}
    parents = {parent for commit in commits for parent in commit.parents}
    tips = [sha for sha in unseen if sha not in parents]
    # Merges may nest deeper than Python can recurse.
    stack = [_Branch(None, list(map(read, first_parents(tips, unseen))), [])]
    while True:
        branch = stack[-1]
        if branch.waiting:
            landing = branch.waiting.pop()
            if merged := first_parents(landing.commit.parents[1:], unseen):
                stack.append(_enter(landing, list(map(read, merged)), branch.imported))
            else:
                branch.done.append(landing)
        elif branch.merge:
            stack.pop()
            stack[-1].done.extend(_merged(branch.merge, branch.done))
        else:
            return branch.done


def combined(whole: Landing, parts: Sequence[Landing]) -> Landing:
    """Return the landing of a PR that has these commits, and says what all of them say."""
    revert, reverts = whole.revert, [part.revert for part in parts if part.revert]
    if len(reverts) == len(parts):
        own = whole.revert or Target(certain=False)
        revert = own._replace(
            commits=tuple(sha for each in reverts for sha in each.commits),
            titles=own.titles or tuple(title for each in reverts for title in each.titles),
            certain=all(each.certain for each in reverts),
            partial=any(each.partial for each in (own, *reverts)),
            more=any(each.more for each in (own, *reverts)),
        )
    only = parts[0] if len(parts) == 1 else whole
    return replace(
        whole,
        parts=tuple(parts),
        diffs=unique([diff for each in (whole, *parts) for diff in each.diffs]),
        revert=revert,
        backport=whole.backport or only.backport,
        reland=whole.reland or only.reland,
    )


def _enter(merge: Landing, branch: list[Landing], imported: bool) -> _Branch:
    """Take from a merged branch the numbers that are no PRs of its own."""
    brought_by = (*merge.brought_by, merge.commit.sha)
    branch = [replace(each, brought_by=brought_by) for each in branch]
    if imported or not branch[-1].commit.parents:
        return _Branch(merge, [replace(each, number=None, others=()) for each in branch], [], True)
    numbered = [each for each in branch if each.number]
    numbers = {each.number for each in numbered if each.number and each.number != merge.number}
    is_pull = merge.number and not _LONG_LIVED.search(merge.commit.subject)
    # A lone number on a PR's own branch is that of an issue, or of the PR that it backports.
    if is_pull and len(numbers) < 2 and all(len(each.commit.parents) == 1 for each in numbered):
        merge = replace(merge, others=(*merge.others, *numbers))
        branch = [
            replace(each, number=None, others=(*each.others, *numbers)) if each.number else each
            for each in branch
        ]
    return _Branch(merge, branch, [])


def _merged(merge: Landing, brought: list[Landing]) -> list[Landing]:
    """Return what a merge lands. A PR holds the commits of its branch that landed no other PR."""
    own = [each for each in brought if not each.number] if merge.number else []
    others = [each for each in brought if each.number] if merge.number else brought
    updates = (commit for each in own if each.is_empty_merge for commit in each.commits())
    merge = replace(merge, merges=tuple(updates))
    if parts := [each for each in own if not each.is_empty_merge]:
        if merge.title == merge.commit.subject:  # The message gave the PR's number and no title.
            merge = replace(merge, title=parts[0].title, key=parts[0].key)
        return [*others, combined(merge, parts)]
    if not others:
        return [merge]
    *earlier, last = others
    also = (merge.number,) if merge.number and not earlier else ()
    merges = (*last.merges, *merge.commits())
    return [*earlier, replace(last, merges=merges, others=(*last.others, *also))]
