"""Working through one event's jobs in this process, with no queue and no memory of other events."""

import heapq
import itertools
import math
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace

from labelbot.github import checks, issues, pulls
from labelbot.github.client import Repo
from labelbot.model.errors import LabelbotError, RateLimited, Unavailable
from labelbot.model.github import CheckRun, Identity, RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import CommandArgs
from labelbot.store.database import Database
from labelbot.store.store import Store
from labelbot.tasks.dispatch import perform
from labelbot.tasks.scope import Scope

LONGEST_WAIT = 60  # A runner is paid for by the minute, so a longer delay is cut short.
RETRY_PAUSES = (1, 4, 15)
MAX_SECOND_LOOKS = 3
_RECONCILING = (JobKind.RECONCILE, JobKind.RECHECK, JobKind.CLOSED, JobKind.COMMANDS)


class Inline:
    def __init__(self, ref: RepoRef, repo: Repo, identity: Identity) -> None:
        self._skipped = 0.0
        self._wrote = False
        self._numbers: set[int] = set()
        store = Store(Database.in_memory(), lambda: time.time() + self._skipped)
        watched = repo.guarded(self._note_request)
        # Every comment has a run of its own, so none but the event's is for this one.
        self._scope = replace(Scope.open(ref, watched, store, identity), since=math.inf)

    def run(self, jobs: Iterable[Job]) -> None:
        """Another run may be writing from an older reading, so whoever writes looks again."""
        self._drain(jobs)
        for _ in range(MAX_SECOND_LOOKS):
            if not self._wrote:
                return
            self._wrote = False
            self._drain([Job(JobKind.RECONCILE, self._scope.ref, n) for n in sorted(self._numbers)])

    def checks(self) -> Iterator[tuple[int, CheckRun]]:
        """Yield each PR that the jobs were about, with its check."""
        scope = self._scope
        for number in sorted(self._numbers):
            pull = pulls.find_pull(scope.repo, number)
            if pull and (runs := checks.list_own_runs(scope.repo, pull.head_sha, scope.identity)):
                yield number, max(runs, key=lambda run: run.id)

    def _drain(self, jobs: Iterable[Job]) -> None:
        """A job that fails keeps no other from running. The first failure is raised at the end."""
        order = itertools.count()
        waiting: list[tuple[float, int, Job]] = []
        failures: list[LabelbotError] = []
        while True:
            for job in jobs:
                heapq.heappush(waiting, (self._scope.now() + job.delay, next(order), job))
            if not waiting:
                break
            due, _, job = heapq.heappop(waiting)
            self._wait(due - self._scope.now())
            try:
                jobs = self._retrying(job)
            except LabelbotError as error:
                jobs = ()
                failures.append(error)
        if failures:
            raise failures[0]

    def _retrying(self, job: Job) -> list[Job]:
        for pause in RETRY_PAUSES:
            try:
                return self._perform(job)
            except Unavailable:
                self._wait(pause)
            except RateLimited as limit:
                if limit.wait > LONGEST_WAIT:
                    raise
                self._wait(limit.wait)
        return self._perform(job)

    def _perform(self, job: Job) -> list[Job]:
        on_issue = isinstance(job.args, CommandArgs) and job.args.on_issue
        if job.kind in _RECONCILING and not on_issue and job.number not in self._numbers:
            self._recall_labels(job.number)
            self._numbers.add(job.number)
        return perform(job, self._scope)

    def _recall_labels(self, number: int) -> None:
        """GitHub's history stands in for the ledger.

        It cannot tell a command from a rule, so all counts as a person's doing, and stands.
        """
        scope = self._scope
        for act in issues.latest_label_events(scope.repo, number):
            scope.store.pulls.record(scope.ref.id, number, act)

    def _wait(self, seconds: float) -> None:
        if seconds > 0:
            end = self._scope.now() + seconds
            time.sleep(min(seconds, LONGEST_WAIT))
            self._skipped += max(0, end - self._scope.now())

    def _note_request(self, writes: bool) -> None:
        self._wrote |= writes
