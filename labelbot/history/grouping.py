"""Turning the commits of a range into landings, whichever way its PRs were merged."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from labelbot.history.graph import first_parents
from labelbot.history.landing import Landing, unique
from labelbot.history.numbers import Numbering
from labelbot.history.reverts import Target

_LONG_LIVED = re.compile(
    r" from (?:\S+/)?(?:dev(?:elop(?:ment)?)?|next|staging|main|master"
    r"|(?:stable|maint\w*)[\d.-]*|v?\d+(?:\.[\dx]+)+)$|(?<![\w-])release"
)
_MERGES_FORWARD = re.compile(
    r"(?:[\w()]{1,20}: )?(?:(?:forward|back)[- ]?)?merge (?:back |forward )?(?:branch |tag )?"
    r"['`]?(?:\S{0,40}\d\.[\dx]\S{0,20}|dev|develop|stable|main|master|release)['`]?"
    r"(?:$| (?:branch |back |forward )*(?:into|to|branch)\b)",
    re.IGNORECASE,
)
_MENDS_THE_MERGE = re.compile(
    r"(?:\w+: )?(?:fix|resolv)\w*:? (?:the )?(?:conflicts?|(?:bad |broken )?merge"
    r"|(?:\w+ )?merge (?:conflict|error|issue|mistake)s?(?: in .*)?|.* after (?:the )?merge)\.?",
    re.IGNORECASE,
)
_FIRST_FEW = 5


@dataclass
class _Branch:
    """The first parents that lead to one merge, or to the end of the range, as they are walked."""

    merge: Landing | None
    waiting: list[Landing]  # Newest first.
    level: int | None  # How high the repository's PR numbers have come.
    is_foreign: bool = False  # Whether most of its numbers were another repository's.
    has_root: bool = False
    done: list[Landing] = field(default_factory=list)

    def __post_init__(self) -> None:
        numbers = (each.number for each in reversed(self.waiting) if each.number)
        self.level = max(islice(numbers, _FIRST_FEW), default=self.level)


def landings_of(singles: Sequence[Landing], numbering: Numbering) -> list[Landing]:
    """Given a landing for each commit, join those of each merged PR. Ancestors come first."""
    single = {each.commit.sha: each for each in singles}
    unseen = {each.commit.sha: each.commit for each in singles}
    parents = {parent for each in singles for parent in each.commit.parents}
    mainline = [
        single[c.sha] for c in first_parents([s for s in unseen if s not in parents], unseen)
    ]
    foreign = numbering.foreign_on_mainline(mainline[::-1])
    if foreign or numbering.pulls:
        mainline = [numbering.checked(each, foreign, is_merged_in=False) for each in mainline]
    stack = [_Branch(None, mainline, None)]  # Merges may nest deeper than Python can recurse.
    while True:
        branch = stack[-1]
        if branch.waiting:
            landing = branch.waiting.pop()
            if landing.number and landing.number > (branch.level or 0):
                branch.level = landing.number
            if merged := first_parents(landing.commit.parents[1:], unseen):
                stack.append(_enter(landing, [single[c.sha] for c in merged], branch, numbering))
            else:
                branch.done.append(landing)
        elif branch.merge:
            stack.pop()
            stack[-1].done += _landed_by(branch.merge, branch)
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


def _enter(merge: Landing, merged: list[Landing], outer: _Branch, numbering: Numbering) -> _Branch:
    """Return a merged branch, without the numbers that are no PRs of its own."""
    brought_by = (*merge.brought_by, merge.commit.sha)
    foreign = numbering.foreign_on_branch(merged, outer.level)
    branch = [
        numbering.checked(replace(each, brought_by=brought_by), foreign, is_merged_in=True)
        for each in merged
    ]
    numbered = [each for each in branch if each.number]
    is_foreign = bool(foreign) and 2 * len(numbered) < sum(bool(each.number) for each in merged)
    numbers = {each.number for each in numbered if each.number and each.number != merge.number}
    is_pull = merge.number and not _is_long_lived(merge) and len(numbers) < 2
    # A lone number on a PR's own branch is that of an issue, or of the PR that it backports.
    if is_pull and not any(e.is_empty_merge or numbering.is_confirmed(e) for e in numbered):
        merge = replace(merge, others=(*merge.others, *(() if is_foreign else numbers)))
        branch = [
            replace(each, number=None, others=(*each.others, *numbers)) if each.number else each
            for each in branch
        ]
    return _Branch(merge, branch, outer.level, is_foreign, has_root=not merged[-1].commit.parents)


def _is_long_lived(merge: Landing) -> bool:
    """Whether its message names a branch that outlives its merges, such as `develop`."""
    return bool(_LONG_LIVED.search(merge.commit.subject) or _MERGES_FORWARD.match(merge.title))


def _landed_by(merge: Landing, branch: _Branch) -> list[Landing]:
    """Return what a merge lands: one change, the changes of its branch, or some of each."""
    if branch.has_root:
        commits = tuple(commit for each in branch.done for commit in each.commits())
        evidence = f"It imports a history of {len(commits):,} commits, with a root of its own."
        return [replace(merge, merges=commits, is_import=True, evidence=(evidence,))]
    if not merge.number and not branch.is_foreign:
        return _folded(merge, branch.done)
    pulls = [each for each in branch.done if each.number]
    direct = [each for each in branch.done if not each.number]
    own = [each for each in direct if not _serves(each, merge)]
    updates = [each for each in direct if _serves(each, merge)]
    merge = replace(merge, merges=tuple(commit for each in updates for commit in each.commits()))
    if not own:
        return _folded(merge, pulls)
    if not branch.is_foreign and _is_line_of_development(merge, pulls):
        pushed = {each: _pushed(each, merge) for each in own}
        return _folded(merge, [pushed.get(e, e) for e in branch.done if e.number or e in pushed])
    if merge.number and merge.title == merge.commit.subject:  # The message gave no title.
        merge = replace(merge, title=own[0].title, key=own[0].key)
    return [*pulls, combined(merge, own)]


def _serves(landing: Landing, merge: Landing) -> bool:
    """Whether a commit only readies a branch for its merge, and so is no change of its own."""
    return landing.is_empty_merge or bool(
        _MERGES_FORWARD.match(merge.title) and _MENDS_THE_MERGE.fullmatch(landing.title)
    )


def _pushed(landing: Landing, merge: Landing) -> Landing:
    """Return a commit of a line of development, marked with the first PR that merged it."""
    if landing.through:
        return landing
    evidence = f"It was pushed to the line of development that #{merge.number} merged."
    return replace(landing, through=merge.number, evidence=(*landing.evidence, evidence))


def _is_line_of_development(merge: Landing, pulls: Sequence[Landing]) -> bool:
    """Whether a merged branch took in changes as a mainline does, and is not one PR's work."""
    count = len({each.number for each in pulls} - {merge.number})
    is_forward = bool(_MERGES_FORWARD.match(merge.title))
    return count > 1 or is_forward or (count == 1 and _is_long_lived(merge))


def _folded(merge: Landing, brought: list[Landing]) -> list[Landing]:
    """Return what a merge brought, with the merge itself as a commit of the last."""
    if not brought:
        return [merge]
    *earlier, last = brought
    through = last.through or (None if earlier else merge.number)
    merges = (*last.merges, *merge.commits())
    return [*earlier, replace(last, merges=merges, through=through)]
