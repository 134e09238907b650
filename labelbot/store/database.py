"""Running statements on SQLite or PostgreSQL."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Engine,
    Executable,
    Row,
    StaticPool,
    Table,
    create_engine,
    event,
    exc,
    literal_column,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import ExceptionContext

from labelbot.model.errors import UsageError
from labelbot.store.damage import RECOVERY, is_damage
from labelbot.store.tables import metadata

# What is raised while the database is down, restarting, full, too busy or damaged.
OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)
PATIENCE = 4  # Seconds for a connection, and again for a lock: GitHub hangs up after 10.
_RESTED = 1  # Seconds without use, after which a connection is tried before it is trusted.
_NOW = {
    "postgresql": "CAST(EXTRACT(EPOCH FROM statement_timestamp()) AS DOUBLE PRECISION)",
    "sqlite": "((julianday('now') - 2440587.5) * 86400)",
}
_CONNECT = {
    "postgresql": {"connect_timeout": PATIENCE, "tcp_user_timeout": 15_000, "keepalives_idle": 10},
    # A transaction that takes the write lock at its start never has to give up halfway.
    "sqlite": {"timeout": PATIENCE, "isolation_level": "IMMEDIATE"},
}


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        # On PostgreSQL a transaction around one read would add two round trips.
        alone = engine.execution_options(isolation_level="AUTOCOMMIT")
        self._reader = alone if engine.name == "postgresql" else engine

    @classmethod
    def at(cls, url: str, connections: int = 1) -> "Database":
        """Connect when first used, and never share the result across a fork."""
        dialect = "sqlite" if url.startswith("sqlite") else "postgresql"
        engine = create_engine(
            url,
            connect_args=_CONNECT[dialect],
            # SQLite has one writer, and others would poll for the lock with growing pauses.
            pool_size=connections if dialect == "postgresql" else 1,
            max_overflow=0,
            pool_timeout=PATIENCE,
            hide_parameters=True,
        )
        event.listen(engine, "handle_error", _damage_as_outage)
        if dialect == "postgresql":
            _ping_after_rest(engine)
        return cls(engine)

    @classmethod
    def in_memory(cls) -> "Database":
        """Return a database that lasts as long as the object, for one run without a server."""
        shared = {"check_same_thread": False}
        engine = create_engine("sqlite://", poolclass=StaticPool, connect_args=shared)
        metadata.create_all(engine)
        return cls(engine)

    @property
    def file(self) -> Path | None:
        """SQLite's file, which the first connection creates if it is missing."""
        return Path(self.engine.url.database or "") if self.engine.name == "sqlite" else None

    @property
    def address(self) -> str:
        """Say which database this is, without its credentials."""
        url = self.engine.url
        if self.file:
            return f"SQLite file {self.file}"
        return f"PostgreSQL database {url.database} on {url.host or 'this machine'}"

    @property
    def now(self) -> ColumnElement[float]:
        """The database's clock in Unix seconds, on which all machines agree."""
        return literal_column(_NOW[self.engine.name], Double)

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """Begin an INSERT that can take an ON CONFLICT clause."""
        return _insert(self.engine.name, table)

    def rows(self, query: Executable, **values: object) -> Sequence[Row[Any]]:
        """A query that is built once, and given `values` for its parameters, costs a third."""
        with self._reader.connect() as connection:
            return connection.execute(query, values).all()

    def execute(self, *statements: Executable) -> None:
        """Run statements in one transaction."""
        with self.engine.begin() as connection:
            for statement in statements:
                connection.execute(statement)

    @contextmanager
    def urgent_transaction(self) -> Iterator[Connection]:
        """Begin a transaction that an answer to GitHub waits for.

        SQLite waits for a lock in sleeps that grow to 100 ms, and so misses the short gaps that a
        busy job process leaves. This asks every millisecond.
        """
        with self.engine.begin() as connection:
            if self.engine.name == "sqlite":
                connection.exec_driver_sql("PRAGMA busy_timeout=0")
                try:
                    when_unlocked(connection, "BEGIN IMMEDIATE", PATIENCE, pause=0.001)
                finally:
                    connection.exec_driver_sql(f"PRAGMA busy_timeout={PATIENCE * 1000}")
            yield connection

    def upsert(self, table: Table, row: Mapping[str, Any], keep: Sequence[str] = ()) -> None:
        """Insert a row, or update the one with its primary key, except the columns in `keep`."""
        changed = tuple(name for name in row if name not in keep)
        with self.engine.begin() as connection:
            connection.execute(_upsert(self.engine.name, table, changed), row)


@contextmanager
def usable(url: str, *failures: type[Exception]) -> Iterator[Database]:
    """Open a database for a command. Its errors, and `failures`, end in a plain message."""
    database = Database.at(url)
    caught: tuple[type[Exception], ...] = (exc.SQLAlchemyError, *failures)
    try:
        yield database
    except caught as error:
        message = f"DATABASE_URL: the {database.address} cannot be used: {reason(error)}"
        raise UsageError(message) from None
    finally:
        database.engine.dispose()


def when_unlocked(connection: Connection, statement: str, patience: float, pause: float) -> None:
    """Run a statement, and again after each pause for as long as SQLite is locked."""
    deadline = time.monotonic() + patience
    while True:
        try:
            connection.exec_driver_sql(statement)
        except exc.OperationalError as error:
            if "locked" not in reason(error) or time.monotonic() > deadline:
                raise
            time.sleep(pause)
        else:
            return


def _ping_after_rest(engine: Engine) -> None:
    """Replace a connection that has died. SQLAlchemy's own ping would double every read's cost."""

    @event.listens_for(engine, "checkout")
    def ping(connection: Any, record: Any, _: object) -> None:
        last, record.info["used"] = record.info.get("used"), time.monotonic()
        if last and time.monotonic() - last > _RESTED:
            try:
                engine.dialect.do_ping(connection)
            except engine.dialect.loaded_dbapi.Error as error:
                raise exc.InvalidatePoolError(str(error)) from None


def _damage_as_outage(context: ExceptionContext) -> Exception | None:
    """No job is to blame for damage, so jobs wait, and a delivery is refused to come again."""
    if not is_damage(cause := context.original_exception):
        return None
    return exc.OperationalError(None, None, Exception(f"it is damaged ({cause}). {RECOVERY}"))


def _insert(dialect: str, table: Table) -> postgresql.Insert | sqlite.Insert:
    return postgresql.insert(table) if dialect == "postgresql" else sqlite.insert(table)


@cache
def _upsert(dialect: str, table: Table, columns: tuple[str, ...]) -> Executable:
    insert = _insert(dialect, table)
    changes = {name: insert.excluded[name] for name in columns if name not in table.primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)


def reason(error: Exception) -> str:
    """Return the first line of what the driver said, without the statement."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
