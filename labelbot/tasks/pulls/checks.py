"""Keeping the one check run of a commit right, however many PRs that commit heads."""

from collections.abc import Callable, Iterable, Sequence

from labelbot.github import checks, pulls
from labelbot.model.github import Check, CheckRun, Pull
from labelbot.tasks.scope import Scope

_MAX_ROUNDS = 4


def write_check(
    scope: Scope, sha: str, runs: Sequence[CheckRun], check: Check, create: bool = True
) -> tuple[CheckRun, ...]:
    """Make every run of ours say `check`, since a run that a race doubled cannot be deleted."""
    if not runs:
        return (checks.create_run(scope.repo, sha, check),) if create else ()
    return tuple(r if r.says(check) else checks.update_run(scope.repo, r.id, check) for r in runs)


def keep_check(
    scope: Scope, pull: Pull, decide: Callable[[tuple[Pull, ...]], Check], create: bool
) -> Check:
    """Write what `decide` makes of the PR's siblings, and return it.

    A sibling's job may be writing the same run from an older reading. So after a write, whoever
    has siblings reads and decides again, until there is nothing left to change.
    """
    runs = checks.list_own_runs(scope.repo, pull.head_sha, scope.identity)
    siblings = find_siblings(scope, pull, numbers_of(runs))
    for _ in range(_MAX_ROUNDS):
        check = decide(siblings)
        if siblings and not pull.open:
            break  # The run now speaks for them alone.
        written = write_check(scope, pull.head_sha, runs, check, create)
        if written == tuple(runs):
            break
        had_siblings, siblings = bool(siblings), find_siblings(scope, pull, numbers_of(written))
        if not (siblings or had_siblings):
            break
        runs = checks.list_own_runs(scope.repo, pull.head_sha, scope.identity)
    return check


def numbers_of(runs: Iterable[CheckRun]) -> set[int]:
    return {number for run in runs for number in (*run.numbers, *run.attached)}


def find_siblings(scope: Scope, pull: Pull, hints: Iterable[int]) -> tuple[Pull, ...]:
    numbers = {*hints, *scope.store.pulls.open_numbers(scope.ref.id, pull.head_sha)}
    found = (pulls.find_pull(scope.repo, number) for number in sorted(numbers - {pull.number}))
    return tuple(
        other for other in found if other and other.open and other.head_sha == pull.head_sha
    )
