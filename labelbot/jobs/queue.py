"""The durable queue, as any process sees it: storing tickets, and finding or removing them.

A ticket is one DBOS workflow. One that ended in an error is set aside, and stays until it is
retried or dropped.
"""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

from dbos import DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions, WorkflowStatus
from dbos import error as dbos_error

from labelbot.jobs.backlog import SET_ASIDE, Backlog
from labelbot.jobs.batching import Batcher
from labelbot.jobs.tickets import SLOTS, Ticket
from labelbot.model.stored import dump
from labelbot.store.database import Database, usable
from labelbot.text.digest import digest

APPLICATION = "labelbot"
# By default DBOS hashes the code, and after an upgrade would strand the interrupted jobs.
VERSION = "1"
WORKFLOW = "job"
POLL_INTERVAL = 0.25
# Also how long a repeated delivery is recognised: GitHub redelivers for up to 7 days.
RETENTION = 7 * 86400
_BATCH = 500


@dataclass(frozen=True)
class SetAside:
    id: str
    ticket: Ticket
    error: str
    at: float

    @property
    def name(self) -> str:
        """An id that is short enough to type."""
        return digest(self.id)[:8]


class Queue:
    """Every method raises at once when the database is down."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.backlog = Backlog(database)
        self._batcher = Batcher(self._insert)
        self._client = DBOSClient(
            system_database_engine=database.engine,
            serializer=DBOSPortableJSONSerializer(),
            application_name=APPLICATION,
            retry_connection_errors=False,
            lazy=True,
        )

    def put(self, tickets: Sequence[Ticket]) -> None:
        """Store all or none. A ticket whose id is already known is left as it is."""
        self._batcher.write(tickets)

    def waiting_like(self, ticket: Ticket) -> list[Ticket]:
        """Return the tickets with the same topic that have not started, due or not."""
        found = self.backlog.waiting(ticket.queue, ticket.lane, ticket.topic)
        return [each for each in map(Ticket.from_json, found) if each.job.is_known]

    def cancel(self, tickets: Iterable[Ticket]) -> None:
        """Their ids stay known, so a repeated delivery is still recognised."""
        self.backlog.cancel([ticket.id for ticket in tickets])

    def hand_back(self, ticket_id: str) -> None:
        """Make a ticket that was taken wait in its lane again, unless it has ended."""
        self._client.resume_workflow(ticket_id)

    def set_aside(self) -> list[SetAside]:
        return [
            SetAside(each.workflow_id, _ticket(each), _error(each), (each.updated_at or 0) / 1000)
            for each in self._client.list_workflows(status=list(SET_ASIDE))
        ]

    def forget(self, repo_id: int) -> None:
        """Delete a repository's jobs, whose arguments hold what people wrote."""
        found = self._client.list_workflows(
            workflow_id_prefix=f"{repo_id}:", load_input=False, load_output=False
        )
        self.delete([each.workflow_id for each in found if each.status != "PENDING"])

    def purge(self, retention: float = RETENTION) -> None:
        before = datetime.fromtimestamp(time.time() - retention, UTC).isoformat()
        while finished := self._client.list_workflows(
            status=["SUCCESS", "CANCELLED"],
            end_time=before,
            limit=_BATCH,
            load_input=False,
            load_output=False,
        ):
            self.delete([each.workflow_id for each in finished])

    def register_queues(self) -> None:
        for queue, slots in SLOTS.items():
            self._client.register_queue(
                queue.value,
                partition_concurrency=1,
                worker_concurrency=slots,
                polling_interval_sec=POLL_INTERVAL,
            )

    def _insert(self, tickets: list[Ticket]) -> None:
        with self.database.urgent_transaction() as connection:
            # In one order everywhere, so that two processes cannot deadlock on repeats.
            for ticket in sorted(tickets, key=lambda ticket: ticket.id):
                options: EnqueueOptions = {
                    "workflow_name": WORKFLOW,
                    "workflow_id": ticket.id,
                    "app_version": VERSION,
                    "queue_name": str(ticket.queue),
                    "queue_partition_key": ticket.lane,
                    "priority": ticket.priority,
                }
                if ticket.job.delay > 0:
                    options["delay_seconds"] = ticket.job.delay
                self._client.enqueue_in_transaction(connection, options, dump(ticket))

    def delete(self, ids: list[str]) -> None:
        for start in range(0, len(ids), _BATCH):
            self._client.delete_workflows(ids[start : start + _BATCH])


@contextmanager
def open_queue(url: str) -> Iterator[Queue]:
    """For a command, which ends with a plain message if the database fails."""
    with usable(url, dbos_error.DBOSException) as database:
        yield Queue(database)


def _ticket(workflow: WorkflowStatus) -> Ticket:
    assert workflow.input is not None
    return Ticket.from_json(workflow.input["args"][0])


def _error(workflow: WorkflowStatus) -> str:
    return str(workflow.error or "Every worker that took this job died before finishing it.")
