"""The PRs that carried a release's changes, and the issues that those say they close."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from labelbot.history.references import our_numbers
from labelbot.history.reverts import Target, read_reland, read_revert
from labelbot.model.change import Change, Release, Status
from labelbot.text.prose import prose_lines

_CLOSING = re.compile(
    r"\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +(\S{0,300}?(?:#|GH-|/issues/)\d+)", re.I
)
_CODE_SPAN = re.compile(r"`[^`]*`")


class Audience(NamedTuple):
    pulls: tuple[int, ...]
    issues: tuple[int, ...]  # As messages name them. They may be open, or no issues at all.


def audiences(release: Release) -> tuple[Audience, Audience]:
    """Return that of what is new in the release, and that of what an earlier line had too."""
    changes, repo = release.changes, release.repository
    undone = (each for each in changes if each.status in (Status.REVERTED, Status.REVERT))
    cancelled = {number for each in undone for number in (each.number, *each.related) if number}
    new = [each for each in changes if each.status.shipped]
    targets = list(filter(None, (_reverted_by(each, repo) for each in new)))
    earlier = (each for each in changes if each.status is Status.ALREADY_RELEASED)
    again = [each for each in earlier if not any(_names(target, each) for target in targets)]
    return _audience(new, cancelled, repo), _audience(again, cancelled, repo)


def _audience(changes: Sequence[Change], cancelled: set[int], repo: str | None) -> Audience:
    pulls, issues = list[int | None](), list[int]()
    for change in changes:
        target = _reverted_by(change, repo)
        left_out = cancelled.union(target.numbers) if target else cancelled
        pulls += [change.number, *(each for each in change.related if each not in left_out)]
        issues += _said_to_close(f"{change.title}\n\n{change.body}", repo)
    return Audience(_unique(pulls), _unique(issues))


def _reverted_by(change: Change, repo: str | None) -> Target | None:
    """Return what it takes back of earlier releases, which history leaves as released."""
    if read_reland(change.title, change.body, repo):
        return None
    return read_revert(change.title, change.body, repo)


def _names(target: Target, change: Change) -> bool:
    by_number = not {change.number, *change.related}.isdisjoint(target.numbers)
    by_commit = any(commit.startswith(target.commits) for commit in change.commits)
    by_diff = not set(change.diffs).isdisjoint(target.diffs)
    return by_number or by_commit or by_diff or change.title in target.titles


def _said_to_close(text: str, repo: str | None) -> tuple[int, ...]:
    """GitHub ties an issue to neither a bare commit nor a PR for another branch than trunk."""
    if not _CLOSING.search(text):
        return ()
    prose = _CODE_SPAN.sub("", "\n".join(prose_lines(text)))
    return our_numbers(" ".join(_CLOSING.findall(prose)).replace("/issues/", "/pull/"), repo)


def _unique(numbers: Iterable[int | None]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(filter(None, numbers)))
