"""A job as the queue holds it: where it waits, what it is called, and how it has fared."""

import json
import secrets
import time
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from labelbot.model.jobs import Job, JobKind
from labelbot.text.digest import digest


class Line(StrEnum):
    """Each line has workers of its own, so that slow work never holds up a check."""

    GATE = "gate"
    REPORTS = "reports"
    UPKEEP = "upkeep"


# The jobs that one process runs at once.
SLOTS = {Line.GATE: 16, Line.REPORTS: 4, Line.UPKEEP: 3}
# An installation's pull requests are dealt into lanes, each of which runs one job at a time.
# DBOS draws lanes at random, and an installation has fewer lanes than a process has slots, so
# its backlog leaves room for every other.
LANES = {Line.GATE: 11, Line.REPORTS: 3, Line.UPKEEP: 2}
_ARRIVALS = 10**9  # Twice this fits in a priority.
_LINES = {
    JobKind.CI_EVENT: Line.REPORTS,
    JobKind.CI_SUMMARY: Line.REPORTS,
    JobKind.DRAFT: Line.REPORTS,
    JobKind.TRAIN: Line.UPKEEP,
    JobKind.SWEEP: Line.UPKEEP,
    JobKind.INSTALLATION: Line.UPKEEP,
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

    @classmethod
    def once(cls, job: Job, cause: str, delivery: str | None = None) -> "Ticket":
        """Return a ticket that is stored only once, however often the same cause asks for it."""
        return cls(job, digest(cause), delivery)

    @property
    def id(self) -> str:
        return f"{self.topic}{self.key}:{self.turn}"

    @property
    def topic(self) -> str:
        """The start of the ids of all tickets that stand in for, or line up with, this one."""
        job = self.job
        args = digest(json.dumps(job.args, sort_keys=True)) if job.kind.coalesces else ""
        return f"{self.repo_id}:{job.number}:{job.kind}:{args}:"

    @property
    def repo_id(self) -> int:
        return self.job.repo.id if self.job.repo else 0

    @property
    def installation_id(self) -> int:
        """0 stands for the App itself."""
        job = self.job
        return int((job.repo.installation_id if job.repo else job.args.get("installation_id")) or 0)

    @property
    def line(self) -> Line:
        return _LINES.get(self.job.kind, Line.GATE)

    @property
    def lane(self) -> str:
        return f"{self.installation_id}:{(self.repo_id + self.job.number) % LANES[self.line]}"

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

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"job": self.job.to_json()}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Ticket":
        known = {name: data[name] for name in cls.__dataclass_fields__ if name in data}
        known |= {"job": Job.from_json(data["job"]), "reserved": tuple(data["reserved"])}
        return cls(**known)
