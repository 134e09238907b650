"""Finding the pull requests whose events we may have missed."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from labelbot.config.gate import Mode
from labelbot.github.checks import list_own_runs
from labelbot.github.pulls import list_pulls
from labelbot.model.errors import NotFound, Rejected
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import DAY, SWEPT_UNTIL, UpkeepArgs
from labelbot.store.store import Store
from labelbot.tasks.configuration import load_config
from labelbot.tasks.scope import Scope

CHECKS_A_JOB = 25
OVERLAP = 60  # For clocks that differ, and for lists that lag behind.


def sweep(scope: Scope, job: Job[UpkeepArgs]) -> list[Job]:
    """Reconcile every open PR the first time, and after that those updated since the last time."""
    if job.number:
        return _restore_checks(scope, job)

    def find(since: float | None) -> list[Job]:
        state = "open" if since is None else "all"
        newest_first = list_pulls(scope.repo, state=state, sort="updated", direction="desc")
        pulls = takewhile(lambda pull: pull.updated_at >= (since or 0), newest_first)
        # A PR that was closed before our time is none of our business, whoever comments on it.
        numbers = dict.fromkeys(
            pull.number for pull in pulls if pull.open or pull.closed_at >= scope.since
        )
        jobs = [Job(JobKind.RECONCILE, scope.ref, number, background=True) for number in numbers]
        if since and _day(scope, since + OVERLAP) != _day(scope, scope.now()):
            jobs.append(Job(JobKind.SWEEP, scope.ref, 1, UpkeepArgs(), background=True))
        return jobs

    try:
        return from_bookmark(scope.store, job, find)
    except NotFound:  # The repository has pull requests turned off.
        return []


def _day(scope: Scope, moment: float) -> int:
    """Each repository's day starts at a time of its own, which spreads the daily work."""
    return int(moment + scope.ref.id) // DAY


def _restore_checks(scope: Scope, job: Job[UpkeepArgs]) -> list[Job]:
    """Reconcile those open PRs, from the job's number on, whose check has expired.

    GitHub deletes a check run when the repository's Actions retention ends, and sends no event.
    """
    if load_config(scope).config.gate.mode is Mode.OFF:
        return []
    numbers = [n for n in scope.store.pulls.open_numbers(scope.ref.id) if n >= job.number]
    jobs = [
        Job(JobKind.RECONCILE, scope.ref, number, background=True)
        for number in numbers[:CHECKS_A_JOB]
        if _lacks_check(scope, number)
    ]
    return jobs + [replace(job, number=n, delay=0) for n in numbers[CHECKS_A_JOB:][:1]]


def _lacks_check(scope: Scope, number: int) -> bool:
    head = scope.store.pulls.head(scope.ref.id, number)
    try:
        return head is not None and not list_own_runs(scope.repo, head.sha, scope.identity)
    except (NotFound, Rejected):  # The commit went with its PR.
        return False


def from_bookmark(
    store: Store, job: Job[UpkeepArgs], find: Callable[[float | None], list[Job]]
) -> list[Job]:
    """Return the jobs that `find` gives for the time since this sweep last ran.

    The bookmark is moved by a last job, which is stored with the others. Were it moved here, a
    crash could lose them.
    """
    documents, until = store.documents(job.repo.id if job.repo else 0), job.args.until
    if until is None:
        until = store.clock() - OVERLAP
        if found := find(documents.get(SWEPT_UNTIL)):
            return [*found, Job(job.kind, job.repo, args=UpkeepArgs(job.args.of, until=until))]
    documents.put(SWEPT_UNTIL, until)
    return []
