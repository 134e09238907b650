"""Finding the pull requests whose events we may have missed."""

from collections.abc import Callable
from itertools import takewhile

from labelbot.github.pulls import list_pulls
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import SWEPT_UNTIL, UpkeepArgs
from labelbot.store.store import Store
from labelbot.tasks.scope import Scope

OVERLAP = 60  # For clocks that differ, and for lists that lag behind.


def sweep(scope: Scope, job: Job[UpkeepArgs]) -> list[Job]:
    """Reconcile every open PR the first time, and after that those updated since the last time."""

    def find(since: float | None) -> list[Job]:
        state = "open" if since is None else "all"
        newest_first = list_pulls(scope.repo, state=state, sort="updated", direction="desc")
        pulls = takewhile(lambda pull: pull.updated_at >= (since or 0), newest_first)
        # A PR that was closed before our time is none of our business, whoever comments on it.
        numbers = dict.fromkeys(
            pull.number for pull in pulls if pull.open or pull.closed_at >= scope.since
        )
        return [Job(JobKind.RECONCILE, scope.ref, number, background=True) for number in numbers]

    return from_bookmark(scope.store, job, find)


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
