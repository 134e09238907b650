"""A job as the queue holds it: where it waits, what it is called, and how it has fared."""

import json
import secrets
import time
import uuid
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import dump, load
from labelbot.text.digest import digest


class QueueName(StrEnum):
    """Each queue has workers of its own, so that slow work never holds up a check."""

    GATE = "gate"
    REPORTS = "reports"
    UPKEEP = "upkeep"


# The jobs that one process runs at once.
SLOTS = {QueueName.GATE: 16, QueueName.REPORTS: 4, QueueName.UPKEEP: 3}
# An installation's pull requests are dealt into lanes, each of which runs one job at a time.
# DBOS draws lanes at random, and an installation has fewer lanes than a process has slots, so
# its backlog leaves room for every other.
LANES = {QueueName.GATE: 11, QueueName.REPORTS: 3, QueueName.UPKEEP: 2}
_ARRIVALS = 10**9  # Twice this fits in a priority.
_QUEUES: dict[str, QueueName] = {
    JobKind.CI_EVENT: QueueName.REPORTS,
    JobKind.CI_SUMMARY: QueueName.REPORTS,
    JobKind.DRAFT: QueueName.REPORTS,
    JobKind.RELEASED: QueueName.UPKEEP,
    JobKind.MARK: QueueName.UPKEEP,
    JobKind.TRAIN: QueueName.UPKEEP,
    JobKind.SWEEP: QueueName.UPKEEP,
    JobKind.INSTALLATION: QueueName.UPKEEP,
}


@dataclass(frozen=True)
class Ticket:
    """Tickets are stored, so a field may be added, with a default, and never removed."""

    job: Job
    key: str = field(default_factory=lambda: uuid.uuid4().hex[:16])
    delivery: str | None = None
    received_at: float = field(default_factory=time.time)
    turn: int = 0  # Drawn afresh each time it goes back into the queue.
    outages: int = 0
    refusals: int = 0
    rate_limits: int = 0
    failing_since: float | None = None  # The time of the first outage.
    reserved: tuple[str, ...] = ()  # The paces whose turn it has waited for.
    # These follow from the job, and are stored for a release that does not know its kind.
    topic: str = ""  # Starts the ids of all tickets that stand in for, or line up with, this one.
    queue: str = ""
    lane: str = ""

    def __post_init__(self) -> None:
        if self.topic:
            return
        job, repo_id = self.job, self.repo_id
        args = digest(json.dumps(dump(job.args), sort_keys=True)) if job.coalesces else ""
        queue = _QUEUES.get(job.kind, QueueName.GATE)
        lane = f"{self.installation_id}:{(repo_id + job.number) % LANES[queue]}"
        vars(self).update(
            topic=f"{repo_id}:{job.number}:{job.kind}:{args}:", queue=queue, lane=lane
        )

    @classmethod
    def once(cls, job: Job, cause: str, delivery: str | None = None) -> "Ticket":
        """Return a ticket that is stored only once, however often the same cause asks for it."""
        return cls(job, digest(cause), delivery)

    @property
    def id(self) -> str:
        return f"{self.topic}{self.key}:{self.turn}"

    @property
    def repo_id(self) -> int:
        return self.job.repo.id if self.job.repo else 0

    @property
    def installation_id(self) -> int:
        """0 stands for the App itself."""
        return getattr(self.job.repo or self.job.args, "installation_id", None) or 0

    @property
    def priority(self) -> int:
        """Order a lane: live jobs first, then by arrival, which DBOS may know only to the second.

        The count of milliseconds starts over every 11 days, when a few jobs overtake others.
        """
        return 1 + self.job.background * _ARRIVALS + int(self.received_at * 1000) % _ARRIVALS

    def later(self, delay: float, **changes: Any) -> "Ticket":
        # Were turns counted, a rerun would name a retry that is over, and be dropped as a repeat.
        turn = 1 + secrets.randbits(48)
        return replace(self, job=replace(self.job, delay=delay), turn=turn, **changes)

    def afresh(self) -> "Ticket":
        """Return a new ticket for the same job, due at once and with no failure counted."""
        return Ticket(
            replace(self.job, delay=0), topic=self.topic, queue=self.queue, lane=self.lane
        )

    @classmethod
    def from_json(cls, data: Any) -> "Ticket":
        job = load(Job, data["job"])
        ticket = load(cls, data | {"job": job.typed()}) if job else None
        if ticket is None:
            raise ValueError("The queue holds a workflow that is no job of labelbot's.")
        return ticket
