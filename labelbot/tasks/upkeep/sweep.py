"""Finding the pull requests whose events we may have missed."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from labelbot.github.pulls import list_pulls
from labelbot.model.github import RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.store.documents import WHOLE_REPOSITORY
from labelbot.store.store import Store
from labelbot.tasks.scope import Scope

OVERLAP = 60  # For clocks that differ, and for lists that lag behind.
_BOOKMARK = "swept-until"


def sweep(scope: Scope, job: Job) -> list[Job]:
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


def restart_sweeps(store: Store, ref: RepoRef) -> None:
    store.documents.delete(ref.id, WHOLE_REPOSITORY, _BOOKMARK)


def from_bookmark(store: Store, job: Job, find: Callable[[float | None], list[Job]]) -> list[Job]:
    """Return the jobs that `find` gives for the time since this sweep last ran.

    The bookmark is moved by a last job, which is stored with the others. Were it moved here, a
    crash could lose them.
    """
    key = job.repo.id if job.repo else 0, WHOLE_REPOSITORY, _BOOKMARK
    until = job.args.get("until")
    if until is None:
        until = store.clock() - OVERLAP
        if found := find(store.documents.get(*key)):
            return [
                *found,
                replace(job, args={**job.args, "until": until}, delay=0, background=False),
            ]
    store.documents.put(*key, until)
    return []
