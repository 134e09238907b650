"""Running statements on SQLite or PostgreSQL."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Engine, Executable, Row, StaticPool, Table, create_engine
from sqlalchemy.dialects import postgresql, sqlite

from labelbot.store.tables import metadata


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    @classmethod
    def in_memory(cls) -> "Database":
        """Return a database that lasts as long as the object, for one run without a server."""
        shared = {"check_same_thread": False}
        engine = create_engine("sqlite://", poolclass=StaticPool, connect_args=shared)
        metadata.create_all(engine)
        return cls(engine)

    def rows(self, query: Executable) -> Sequence[Row[Any]]:
        with self.engine.connect() as connection:
            return connection.execute(query).all()

    def execute(self, *statements: Executable) -> None:
        """Run statements in one transaction."""
        with self.engine.begin() as connection:
            for statement in statements:
                connection.execute(statement)

    def upsert(self, table: Table, row: Mapping[str, Any], keep: Sequence[str] = ()) -> None:
        """Insert a row, or update the one with its primary key, except the columns in `keep`."""
        insert = (postgresql if self.engine.name == "postgresql" else sqlite).insert(table)
        key = [column.name for column in table.primary_key]
        changes = {name: insert.excluded[name] for name in row if name not in (*key, *keep)}
        with self.engine.begin() as connection:
            connection.execute(insert.on_conflict_do_update(index_elements=key, set_=changes), row)
