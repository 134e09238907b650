"""What the queue's processes tell each other: who is alive, whose turn it is, what they counted."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import ColumnElement, Executable, bindparam, case, delete, select

from labelbot.store.database import Database
from labelbot.store.tables import paces, samples, workers

Samples = Mapping[tuple[str, str], float]  # By a metric's name and its one label.
_HOLD = "hold"


@dataclass(frozen=True)
class Workers:
    database: Database

    def beat(self, worker_id: str, timeout: float) -> None:
        until = {"alive_until": self.database.now + timeout}
        insert = self.database.insert(workers).values(worker_id=worker_id, **until)
        self.database.execute(
            insert.on_conflict_do_update(index_elements=["worker_id"], set_=until)
        )

    def alive(self) -> set[str]:
        query = select(workers.c.worker_id).where(workers.c.alive_until > self.database.now)
        return {row.worker_id for row in self.database.rows(query)}

    def leave(self, worker_id: str) -> None:
        self.database.execute(delete(workers).where(workers.c.worker_id == worker_id))

    def purge(self) -> None:
        self.database.execute(delete(workers).where(workers.c.alive_until < self.database.now))


@dataclass(frozen=True)
class Pace:
    """One turn every `interval` seconds, of which up to `burst` may be saved up."""

    name: str
    interval: float
    burst: int


@dataclass(frozen=True)
class Paces:
    """When each installation may next be spoken to. Every answer is in seconds from now."""

    database: Database

    def reserve(self, installation_id: int, pace: Pace) -> float:
        """Take the next free turn, and return how far off it is."""
        later = _later(paces.c.busy_until, self.database.now) + pace.interval
        busy_for = self._push(installation_id, pace.name, pace.interval, later)
        return max(0, round(busy_for - pace.burst * pace.interval, 3))

    def hold(self, installation_id: int, seconds: float) -> None:
        """Record that GitHub asked for a pause. A longer one that is under way stands."""
        later = _later(paces.c.busy_until, self.database.now + seconds)
        self._push(installation_id, _HOLD, seconds, later)

    def held_for(self, installation_id: int) -> float:
        rows = self.database.rows(self._hold_left, installation_id=installation_id)
        return max(0, float(rows[0][0])) if rows else 0

    @cached_property
    def _hold_left(self) -> Executable:
        where = paces.c.installation_id == bindparam("installation_id"), paces.c.name == _HOLD
        return select(paces.c.busy_until - self.database.now).where(*where)

    def purge(self) -> None:
        self.database.execute(delete(paces).where(paces.c.busy_until < self.database.now))

    def _push(
        self, installation_id: int, name: str, first: float, later: ColumnElement[float]
    ) -> float:
        now = self.database.now
        statement = (
            self.database.insert(paces)
            .values(installation_id=installation_id, name=name, busy_until=now + first)
            .on_conflict_do_update(index_elements=paces.primary_key, set_={"busy_until": later})
            .returning(paces.c.busy_until - now)
        )
        with self.database.engine.begin() as connection:
            return float(connection.execute(statement).scalar_one())


@dataclass(frozen=True)
class Totals:
    """Metrics summed over every process that ever ran, so any one of them can report all."""

    database: Database

    def save(self, increases: Samples, readings: Samples) -> None:
        insert = self.database.insert(samples)
        changes = (
            (increases, samples.c.value + insert.excluded.value),
            (readings, insert.excluded.value),
        )
        # On SQLite the webhook needs this same connection, so a slow wait here would be its too.
        with self.database.urgent_transaction() as connection:
            for values, result in changes:
                statement = insert.on_conflict_do_update(
                    index_elements=samples.primary_key, set_={"value": result}
                )
                # In one order everywhere, so that two processes cannot deadlock.
                for (name, label), value in sorted(values.items()):
                    connection.execute(statement, {"name": name, "label": label, "value": value})

    def read(self) -> Samples:
        return {(row.name, row.label): row.value for row in self.database.rows(select(samples))}


def _later(one: ColumnElement[float], other: ColumnElement[float]) -> ColumnElement[float]:
    return case((one > other, one), else_=other)
