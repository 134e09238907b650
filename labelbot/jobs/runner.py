"""Running one ticket, and deciding what becomes of it. Nothing here waits out a failure."""

import time
from collections.abc import Mapping
from dataclasses import replace

import structlog

from labelbot.github.client import Guard
from labelbot.jobs.logs import Redactor
from labelbot.jobs.metrics import JOBS
from labelbot.jobs.pacing import NotYet, Pacer
from labelbot.jobs.retries import is_outage, left_for_another, next_try
from labelbot.jobs.service import Service
from labelbot.jobs.tickets import Ticket
from labelbot.jobs.turns import Turns
from labelbot.model.errors import LabelbotError, RateLimited
from labelbot.model.github import Quota
from labelbot.model.jobs import Job, JobKind
from labelbot.store.database import OUTAGES, reason
from labelbot.tasks import dispatch
from labelbot.tasks.scope import Scope
from labelbot.tasks.upkeep import installation

log = structlog.get_logger()

_SETTLES_A_CHECK = {
    *(JobKind.RECONCILE, JobKind.RECHECK, JobKind.COMMANDS),
    *(JobKind.HEAD, JobKind.MERGE_GROUP),
}
_GRAPHQL_QUOTA_SPENT = 200  # The status of that refusal. It leaves the REST quota as it was.


class GaveUp(Exception):
    """Ends a workflow in an error, which is how a job is set aside."""


class Runner:
    def __init__(self, service: Service, fence: Guard) -> None:
        """`fence` is told of each request, and raises if this process may no longer make it."""
        self._service = service
        self._fence = fence
        self._turns = Turns(service.queue, service.store)
        self._redactor = Redactor(service.settings.secrets)

    def run(self, ticket: Ticket) -> None:
        job, started = ticket.job, time.monotonic()
        structlog.contextvars.bind_contextvars(
            job=str(job.kind),
            delivery=ticket.delivery,
            repository=job.repo and job.repo.full_name,
            pull=job.number or None,
        )
        try:
            outcome, following = self._attempt(ticket)
        except NotYet as pause:
            outcome, following = "deferred", [pause.ticket]
        except Exception as error:
            outcome, following = "retried", [self._after(error, ticket)]
        self._submit(following)
        self._service.metrics.count(JOBS, job.kind, outcome)
        if outcome == "done":
            log.info("job done", seconds=round(time.monotonic() - started, 3))

    def _attempt(self, stored: Ticket) -> tuple[str, list[Ticket]]:
        if not stored.job.is_known:
            log.warning("job left for a release that knows it")
            raise NotYet(left_for_another(stored, time.time()))
        ticket = self._turns.take(stored)
        if ticket is None:
            return "needless", []
        paces = self._service.store.paces
        if held := paces.held_for(ticket.installation_id):
            raise NotYet(ticket.later(held, reserved=()))
        guards, quota = [self._fence], self._quota(ticket)
        if ticket.job.background:
            pacer = Pacer(paces, ticket, quota)
            pacer.before_start()
            guards.append(pacer.before_request)
        try:
            jobs = self._perform(ticket.job, guards)
        except RateLimited as limit:
            if limit.status != _GRAPHQL_QUOTA_SPENT:
                paces.hold(ticket.installation_id, limit.wait)
            raise
        finally:
            for resource, left in list(quota.items()):
                self._service.metrics.rate_limit(ticket.installation_id, resource, left.remaining)
        if ticket.job.kind in _SETTLES_A_CHECK and ticket.delivery:
            self._service.metrics.time_to_check(time.time() - ticket.received_at)
        return "done", list(map(Ticket, jobs))

    def _perform(self, job: Job, guards: list[Guard]) -> list[Job]:
        service = self._service
        if job.repo is None:
            return installation.perform(job, service.app, service.store, service.queue.forget)
        repo = service.app.repo(job.repo).guarded(*guards)
        store = service.store.for_job(job.repo.id, job.number)
        scope = Scope.open(job.repo, repo, store, service.app.identity())
        return dispatch.perform(job, scope)

    def _quota(self, ticket: Ticket) -> Mapping[str, Quota]:
        known = ticket.installation_id
        return self._service.app.installation(known).quota if known else {}

    def _after(self, error: Exception, ticket: Ticket) -> Ticket:
        expected = isinstance(error, LabelbotError) or is_outage(error)
        told = reason(error) if isinstance(error, OUTAGES) else str(error)
        told = self._redactor.clean(told if expected else f"{type(error).__name__}: {told}")
        if again := next_try(ticket, error, time.time()):
            log.warning("job failed", error=told, retry_in=round(again.job.delay, 2))
            return again
        log.error("job set aside", error=told, exc_info=not expected)
        self._service.metrics.count(JOBS, ticket.job.kind, "set_aside")
        # Its first turn is what makes a redelivery look like a repeat.
        self._service.queue.delete([replace(ticket, turn=0).id])
        raise GaveUp(told) from None

    def _submit(self, tickets: list[Ticket]) -> None:
        """A job may have absorbed others, so it does not end until what follows it is stored."""
        while True:
            try:
                self._service.submit(tickets)
            except OUTAGES as error:
                log.warning("waiting for the database", error=reason(error))
                time.sleep(1)
            else:
                return
