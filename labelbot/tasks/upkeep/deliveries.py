"""Asking GitHub to send again the deliveries that failed, which it never does by itself."""

import contextlib
from itertools import islice, takewhile

from labelbot.github import app as github
from labelbot.github.auth import App
from labelbot.model.errors import NotFound, Rejected
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import UpkeepArgs
from labelbot.store.store import Store
from labelbot.tasks.upkeep.sweep import from_bookmark

REACH = 3 * 86400  # GitHub redelivers nothing older.
MAX_ATTEMPTS_READ = 10_000
_HOPELESS = (400, 413)  # We read these and refused them, and would again.


def perform(job: Job[UpkeepArgs], app: App, store: Store) -> list[Job]:
    """Give each failed delivery a job of its own, so that the requests are paced and retried."""

    def find(since: float | None) -> list[Job]:
        start = max(since or 0, store.clock() - REACH)
        recent = takewhile(lambda attempt: attempt.at >= start, github.list_attempts(app))
        attempts = list(islice(recent, MAX_ATTEMPTS_READ))
        settled = {each.guid for each in attempts if each.succeeded or each.status in _HOPELESS}
        failed = {each.guid: each.id for each in reversed(attempts) if each.guid not in settled}
        return [
            Job(JobKind.SWEEP, None, args=UpkeepArgs(job.args.of, attempt), background=True)
            for attempt in failed.values()
        ]

    # The attempt has expired, or the App has no webhook.
    with contextlib.suppress(NotFound, Rejected):
        if job.args.attempt is None:
            return from_bookmark(store, job, find)
        github.redeliver(app, job.args.attempt)
    return []
