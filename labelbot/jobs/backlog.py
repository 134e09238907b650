"""Reading DBOS's table of workflows directly, for the questions that are asked all the time.

Its own listing cannot count, and on SQLite reads every finished row. The statuses below are
literals, in the very words of DBOS's partial indexes, because SQLite uses one only then.
"""

import time
from dataclasses import dataclass

from sqlalchemy import text

from labelbot.store.database import Database

SET_ASIDE = ("ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED")
_IN_FLIGHT = "status IN ('ENQUEUED', 'PENDING')"
_CLAIMED = f"{_IN_FLIGHT} AND status = 'PENDING'"
_DELAYED = "status = 'DELAYED'"
_ENDED_BADLY = "status IN ('ERROR', 'CANCELLED', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED')"
STATES = ("ready", "running", "delayed", "set_aside")
_BY_STATUS = {"ENQUEUED": "ready", "PENDING": "running", "DELAYED": "delayed"}


@dataclass(frozen=True)
class Depth:
    queue: str
    state: str  # One of STATES.
    count: int
    waited: float  # Seconds since the oldest of them was due to start.


class Backlog:
    def __init__(self, database: Database) -> None:
        self._database = database
        table = "workflow_status" if database.engine.name == "sqlite" else "dbos.workflow_status"
        like = "SELECT workflow_uuid FROM {} WHERE {} AND workflow_uuid LIKE :pattern"
        in_lane = "status = 'ENQUEUED' AND queue_name = :queue AND queue_partition_key = :lane"
        self._waiting = text(
            f"{like.format(table, f'{_IN_FLIGHT} AND {in_lane}')} "
            f"UNION ALL {like.format(table, _DELAYED)}"
        )
        self._claims = text(f"SELECT workflow_uuid, executor_id FROM {table} WHERE {_CLAIMED}")
        count = (
            "SELECT queue_name, MIN(status) AS status, COUNT(*) AS jobs, "
            "MIN(COALESCE(delay_until_epoch_ms, created_at)) AS due "
            f"FROM {table} WHERE {{}} GROUP BY queue_name"
        )
        states = (
            f"{_IN_FLIGHT} AND status = 'ENQUEUED'",
            _CLAIMED,
            _DELAYED,
            f"{_ENDED_BADLY} AND status IN {SET_ASIDE}",
        )
        self._depths = text(" UNION ALL ".join(map(count.format, states)))

    def waiting(self, queue: str, lane: str, id_prefix: str) -> list[str]:
        rows = self._database.rows(
            self._waiting, queue=str(queue), lane=lane, pattern=f"{id_prefix}%"
        )
        return [row.workflow_uuid for row in rows]

    def claims(self) -> dict[str, str]:
        """Return the worker, dead or alive, of each ticket that was taken and has not ended."""
        return {row.workflow_uuid: row.executor_id for row in self._database.rows(self._claims)}

    def depths(self) -> list[Depth]:
        now = time.time()
        depths = []
        for row in self._database.rows(self._depths):
            state = _BY_STATUS.get(row.status, "set_aside")
            depths.append(Depth(row.queue_name, state, row.jobs, max(0, now - row.due / 1000)))
        return depths
