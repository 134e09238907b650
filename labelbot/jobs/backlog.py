"""Using DBOS's tables directly, for what is done with every job or asked all the time.

Its own listing cannot count, and on SQLite reads every finished row, and it builds each statement
anew. The statuses below are literals, in the very words of DBOS's partial indexes, because SQLite
uses one only then.
"""

import json
import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, text

from labelbot.store.database import Database

SET_ASIDE = ("ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED")
_IN_FLIGHT = "status IN ('ENQUEUED', 'PENDING')"
_CLAIMED = f"{_IN_FLIGHT} AND status = 'PENDING'"
_DELAYED = "status = 'DELAYED'"
_ENDED_BADLY = "status IN ('ERROR', 'CANCELLED', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED')"
_MOST_AT_ONCE = 500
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
        schema = "main" if database.file else "dbos"
        table = f"{schema}.workflow_status"
        like = (
            f"SELECT (SELECT inputs FROM {schema}.workflow_input AS given "
            "WHERE given.workflow_uuid = job.workflow_uuid) AS inputs "
            "FROM {} AS job WHERE {} AND workflow_uuid LIKE :pattern"
        )
        in_lane = "status = 'ENQUEUED' AND queue_name = :queue AND queue_partition_key = :lane"
        self._waiting = text(
            f"{like.format(table, f'{_IN_FLIGHT} AND {in_lane}')} "
            f"UNION ALL {like.format(table, _DELAYED)} LIMIT {_MOST_AT_ONCE}"
        )
        self._cancel = text(
            f"UPDATE {table} SET status = 'CANCELLED', updated_at = :now, completed_at = :now "
            "WHERE workflow_uuid IN :ids AND status IN ('ENQUEUED', 'DELAYED')"
        ).bindparams(bindparam("ids", expanding=True))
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

    def waiting(self, queue: str, lane: str, id_prefix: str) -> list[Any]:
        """Return the stored form of the tickets that have not started."""
        rows = self._database.rows(
            self._waiting, queue=str(queue), lane=lane, pattern=f"{id_prefix}%"
        )
        return [json.loads(row.inputs)["positionalArgs"][0] for row in rows]

    def cancel(self, ids: list[str]) -> None:
        """End those of the tickets that have not started."""
        with self._database.engine.begin() as connection:
            connection.execute(self._cancel, {"ids": ids, "now": int(time.time() * 1000)})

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
