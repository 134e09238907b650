"""A process's share of the queue: taking jobs, showing that it lives, and stopping cleanly."""

import contextlib
import contextvars
import gc
import logging
import os
import sqlite3
import threading
import time
import uuid
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, NoReturn

import structlog
from dbos import DBOS, DBOSPortableJSONSerializer
from dbos import error as dbos_error
from sqlalchemy import event

from labelbot.jobs.queue import APPLICATION, VERSION, WORKFLOW
from labelbot.jobs.runner import GaveUp, Runner
from labelbot.jobs.schedule import Schedule, repeat
from labelbot.jobs.service import Service
from labelbot.jobs.tickets import Ticket
from labelbot.model.errors import Unavailable
from labelbot.store.database import OUTAGES

log = structlog.get_logger()

BEATS_PER_TIMEOUT = 8
DRAIN = 15  # Seconds that running jobs get to finish after SIGTERM.
_WAKE_PAUSE = 0.01  # Seconds between wakes, for each job that is running.
DEATHS_ALLOWED = 10  # A job under which more workers die than this is set aside.


class Worker:
    """DBOS allows one in a process."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._id = str(uuid.uuid4())
        self._timeout = service.settings.worker_timeout
        self._runner = Runner(service, self._fence)
        self._stopped = threading.Event()
        self._this_thread = threading.local()
        self._running: set[str] = set()
        self._idle_since: dict[str, float] = {}  # Tickets that we hold and are not running.
        self._to_wake: SimpleQueue[str] = SimpleQueue()
        self._alive_until = 0.0
        self._unsure_until = 0.0

    def start(self) -> None:
        engine = self._service.store.database.engine
        if engine.name == "sqlite":
            event.listen(engine, "connect", _commit_without_syncing)
        self._beat()
        logging.getLogger("dbos").addFilter(_is_news)
        DBOS(
            config={
                "name": APPLICATION,
                "application_version": VERSION,
                "executor_id": self._id,  # With a shared id, each would rerun the other's jobs.
                "system_database_url": self._service.settings.database_url,
                "system_database_engine": engine,
                "serializer": DBOSPortableJSONSerializer(),
                "run_migrations": False,
                "use_listen_notify": False,  # It would hold a connection outside the pool.
                "enable_otlp": False,
                "log_level": "WARNING",
            }
        )

        @DBOS.workflow(name=WORKFLOW, max_recovery_attempts=DEATHS_ALLOWED)
        def job(stored: dict[str, Any]) -> None:
            # In an empty context DBOS records no steps, so a rerun starts from the beginning.
            contextvars.Context().run(self._run, DBOS.workflow_id or "", Ticket.from_json(stored))

        event.listen(engine, "checkin", self._on_connection_returned)
        DBOS.launch()
        gc.freeze()  # No search for garbage need look at what starting has made.
        self._service.wake = self.wake
        repeat(self._pass_on_wakes, 0, self._stopped)
        repeat(self._keep_alive, self._timeout / BEATS_PER_TIMEOUT, self._stopped)
        repeat(Schedule(self._service, self._id).tick, 1, self._stopped)
        log.info("taking jobs", worker=self._id)

    def wake(self, queue: str) -> None:
        """Look for jobs in a queue soon, without waiting for the next poll."""
        self._to_wake.put(queue)

    def stop_and_exit(self) -> NoReturn:
        """Let running jobs finish for a while, then hand back the rest."""

        def drain() -> None:
            DBOS.destroy(workflow_completion_timeout_sec=DRAIN)

        def leave() -> None:
            with contextlib.suppress(*OUTAGES):
                self._service.store.workers.leave(self._id)
                self._service.metrics.flush()

        log.info("stopping", running=len(self._running))
        _allow(DRAIN + 2, drain)
        self._stopped.set()
        _allow(3, leave)
        log.info("stopped", handed_back=len(self._running))
        os._exit(0)  # Python would wait for the threads of the jobs that were handed back.

    def _run(self, ticket_id: str, ticket: Ticket) -> None:
        self._running.add(ticket_id)
        try:
            self._runner.run(ticket)
        finally:
            self._running.discard(ticket_id)
            self._this_thread.ending = ticket.queue

    def _on_connection_returned(self, *_: object) -> None:
        """A lane is free once DBOS has recorded the job's end: its next use of the database."""
        if queue := vars(self._this_thread).pop("ending", None):
            self.wake(queue)

    def _pass_on_wakes(self) -> None:
        """Taking jobs costs half as much as doing one, so a busy worker takes many at a time."""
        queues = {self._to_wake.get()}
        queues.update(self._to_wake.get() for _ in range(self._to_wake.qsize()))
        with contextlib.suppress(dbos_error.DBOSException):  # We are stopping.
            for queue in queues:
                DBOS.wake_queue(str(queue))
        time.sleep(_WAKE_PAUSE * len(self._running))

    def _fence(self, writes: bool) -> None:
        if writes and (time.monotonic() > self._alive_until or self._stopped.is_set()):
            raise Unavailable("This worker missed its heartbeat, so another may have its job.")

    def _beat(self) -> None:
        now = time.monotonic()
        self._service.store.workers.beat(self._id, self._timeout)
        # After an outage every heartbeat is late, and the others need time to send theirs.
        if self._alive_until and time.monotonic() > self._alive_until - self._timeout / 2:
            self._unsure_until = time.monotonic() + self._timeout / 2
        self._alive_until = now + self._timeout

    def _keep_alive(self) -> None:
        self._beat()
        self._service.metrics.flush()
        if time.monotonic() < self._unsure_until:
            return
        # In this order, since a worker beats before it takes its first job.
        claims = self._service.queue.backlog.claims()
        busy = set(claims.values())
        if dead := sorted(busy - self._service.store.workers.alive() - {self._id}):
            with contextlib.suppress(dbos_error.DBOSException):  # We are stopping.
                log.warning(
                    "recovered jobs",
                    count=len(DBOS.recover_workflows(dead)),
                    workers=" ".join(dead),
                )
        self._hand_back_strays({each for each, worker in claims.items() if worker == self._id})

    def _hand_back_strays(self, ours: set[str]) -> None:
        """DBOS abandons a job whose start or end it cannot record, as on a full disk.

        The job would block its lane for as long as this process lives.
        """
        now = time.monotonic()
        self._idle_since = {each: self._idle_since.get(each, now) for each in ours - self._running}
        for ticket_id, since in list(self._idle_since.items()):
            if now - since > self._timeout:
                self._service.queue.hand_back(ticket_id)
                del self._idle_since[ticket_id]
                log.warning("recovered jobs", count=1, workers=self._id)


def _commit_without_syncing(connection: sqlite3.Connection, _: object) -> None:
    """Free the lock sooner for the webhook, whose own commits do wait for the disk.

    A power cut can then undo the last steps of a job, in order, and the job runs again.
    """
    connection.execute("PRAGMA synchronous=NORMAL")


def _allow(seconds: float, action: Callable[[], None]) -> None:
    thread = threading.Thread(target=action, daemon=True)
    thread.start()
    thread.join(seconds)


def _is_news(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], GaveUp))
