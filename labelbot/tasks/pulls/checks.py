"""Keeping the one verdict of a commit right, however many PRs that commit heads."""

from collections.abc import Callable, Iterable

from labelbot.github import pulls
from labelbot.model.github import Check, Pull
from labelbot.tasks.pulls.reports import read_reports, write_reports
from labelbot.tasks.scope import Scope

_MAX_ROUNDS = 4


def keep_check(
    scope: Scope, pull: Pull, decide: Callable[[tuple[Pull, ...]], Check], create: bool
) -> Check:
    """Write what `decide` makes of the PR's siblings, and return it.

    A sibling's job may be writing the same run from an older reading. So after a write, whoever
    has siblings reads and decides again, until there is nothing left to change.
    """
    shown = read_reports(scope, pull.head_sha)
    siblings = find_siblings(scope, pull, shown.numbers)
    for _ in range(_MAX_ROUNDS):
        check = decide(siblings)
        if siblings and not pull.open:
            break  # The run now speaks for them alone.
        written = write_reports(scope, pull.head_sha, shown, check, create)
        if written == shown:
            break
        had_siblings, siblings = bool(siblings), find_siblings(scope, pull, written.numbers)
        if not (siblings or had_siblings):
            break
        shown = read_reports(scope, pull.head_sha)
    return check


def find_siblings(scope: Scope, pull: Pull, hints: Iterable[int]) -> tuple[Pull, ...]:
    numbers = {*hints, *scope.store.pulls.open_numbers(scope.ref.id, pull.head_sha)}
    found = (pulls.find_pull(scope.repo, number) for number in sorted(numbers - {pull.number}))
    return tuple(
        other for other in found if other and other.open and other.head_sha == pull.head_sha
    )
