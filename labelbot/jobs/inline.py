"""Working through one event's jobs in this process, with no queue and no memory of other events."""

import heapq
import itertools
import math
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from labelbot.github import issues
from labelbot.github.client import Repo
from labelbot.github.identity import learn_identity
from labelbot.github.overview import read_overview
from labelbot.model.acts import Cause
from labelbot.model.errors import LabelbotError, NotFound, NotGitHub, RateLimited, Unavailable
from labelbot.model.github import Identity, RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import CommandArgs, DraftArgs
from labelbot.store.database import Database
from labelbot.store.store import Store
from labelbot.tasks.configuration import load_config
from labelbot.tasks.dispatch import perform
from labelbot.tasks.drafts.kept import draft_job
from labelbot.tasks.pulls.relay import Relay, jobs_for_relay
from labelbot.tasks.scope import Scope, Workflow

LONGEST_WAIT = 60  # A runner is paid for by the minute, so a longer delay is cut short.
RETRY_PAUSES = (1, 4, 15)
MAX_SECOND_LOOKS = 3
_RECONCILING = (JobKind.RECONCILE, JobKind.RECHECK, JobKind.CLOSED, JobKind.COMMANDS)
_READING_A_PULL = (*_RECONCILING, JobKind.REMIND, JobKind.MERGE_GROUP)


class Inline:
    def __init__(self, ref: RepoRef, repo: Repo, presumed: Identity, workflow: Workflow) -> None:
        """`presumed` stands until the first job has asked GitHub who we are."""
        self._skipped = 0.0
        self._wrote = self._has_read = False
        self._workflow, self._knows_overview = workflow, True
        self._numbers: set[int] = set()
        store = Store(Database.in_memory(), lambda: time.time() + self._skipped)
        scope = Scope.open(ref, repo.guarded(self._note_request), store, presumed)
        # Every comment has a run of its own, so none but the event's is for this one.
        self._scope = replace(scope, since=math.inf, workflow=workflow)

    def run(self, jobs: Iterable[Job], relay: Relay | None = None) -> None:
        """Another run may be writing from an older reading, so whoever writes looks again."""
        scope, self._workflow.is_relayed = self._scope, relay is not None
        if relay:
            find = partial(jobs_for_relay, scope.repo, scope.ref, relay, scope.identity.handle)
            jobs = self._retrying(find, (Unavailable, NotFound))
        self._drain(jobs)
        for _ in range(MAX_SECOND_LOOKS):
            if not self._wrote:
                return
            self._wrote = False
            self._drain([Job(JobKind.RECONCILE, scope.ref, n) for n in sorted(self._numbers)])

    def refresh_drafts(self, branch: str) -> str:
        """Refresh every draft, since this run may stand for cancelled ones. Return what it did.

        A new release branch goes first, and so takes the default branch's draft along.
        """
        of_trunk = draft_job(self._scope.ref)
        self._drain([replace(of_trunk, args=DraftArgs(branch, alone=True)), of_trunk])
        if not load_config(self._scope).config.notes.keep_draft:
            return "notes.keep_draft is off, so no draft is kept."
        return "Refreshed the drafts." if self._wrote else "No draft needed a change."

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
                jobs = self._retrying(partial(self._perform, job))
            except LabelbotError as error:
                jobs = ()
                failures.append(error)
        if failures:
            raise failures[0]

    def _retrying(
        self,
        attempt: Callable[[], list[Job]],
        passing: tuple[type[Exception], ...] = (Unavailable,),
    ) -> list[Job]:
        for pause in RETRY_PAUSES:
            try:
                return attempt()
            except NotGitHub:
                raise
            except passing:
                self._wait(pause)
            except RateLimited as limit:
                if limit.wait > LONGEST_WAIT:
                    raise
                self._wait(limit.wait)
        return attempt()

    def _perform(self, job: Job) -> list[Job]:
        self._read_ahead(job)
        scope = self._scope
        on_issue = isinstance(job.args, CommandArgs) and job.args.on_issue
        is_new = job.number not in self._numbers or job.misses
        if job.kind in _RECONCILING and not on_issue and is_new:
            self._recall_labels(job.number)
            self._numbers.add(job.number)
        if self._workflow.is_relayed and self._has_thumbs_up(job):
            job = Job(JobKind.RECONCILE, scope.ref, job.number)
        return [each for each in perform(job, scope) if not _is_unasked_summary(each)]

    def _has_thumbs_up(self, job: Job) -> bool:
        """Whether the job is for a description's first commands, and they have already run."""
        is_first = job.kind is JobKind.COMMANDS and not job.args.said.is_edit
        return is_first and issues.has_thumbs_up(self._scope.repo, job.number, self._scope.identity)

    def _read_ahead(self, job: Job) -> None:
        """The first reading also tells who we are, before anything is written."""
        repo, viewer = self._scope.repo, None
        repo.client.ahead.clear()
        if self._knows_overview and (job.kind in _READING_A_PULL or not self._has_read):
            whole = not self._has_read or job.kind is JobKind.RECHECK
            viewer = read_overview(repo, job.number, whole)
            self._knows_overview = viewer is not None
        if not self._has_read:
            identity = learn_identity(repo.client, viewer, self._scope.identity.slug)
            self._scope, self._has_read = replace(self._scope, identity=identity), True

    def _recall_labels(self, number: int) -> None:
        """GitHub's history stands in for the ledger.

        It cannot tell a command from a rule, so all counts as a person's doing, and stands.
        Only `gate.needs_label` is known to be ours to set and remove.
        """
        scope = self._scope
        own = (load_config(scope).config.gate.needs_label or "").casefold()
        for act in issues.latest_label_events(scope.repo, number):
            is_gates = act.label.casefold() == own and scope.identity.is_us(act.actor)
            cause = Cause.GATE if is_gates else act.cause
            scope.store.pulls.record(scope.ref.id, number, replace(act, cause=cause))

    def _wait(self, seconds: float) -> None:
        if seconds > 0:
            end = self._scope.now() + seconds
            time.sleep(min(seconds, LONGEST_WAIT))
            self._skipped += max(0, end - self._scope.now())

    def _note_request(self, writes: bool) -> None:
        self._wrote |= writes


def _is_unasked_summary(job: Job) -> bool:
    """No run follows CI, so such a summary would cost many requests and then go stale."""
    return job.kind is JobKind.CI_SUMMARY and not getattr(job.args, "asked", False)
