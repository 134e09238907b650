"""Documents by repository, PR and kind: caches, and state that is only ever read whole."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import structlog
from sqlalchemy import Select, bindparam, delete, or_, select

from labelbot.model.stored import Record, Value, dump, load
from labelbot.store.database import Database
from labelbot.store.tables import documents as table

log = structlog.get_logger()

_OF_PULL = select(table.c.kind, table.c.value).where(
    table.c.repo_id == bindparam("repo_id"),
    table.c.number == bindparam("number"),
    or_(table.c.expires_at.is_(None), table.c.expires_at > bindparam("now")),
)
_OF_KIND = _OF_PULL.where(table.c.kind == bindparam("kind"))
_LIKE_KIND = _OF_PULL.where(table.c.kind.like(bindparam("kind"), escape="/"))


@dataclass(frozen=True)
class Documents:
    """The documents of one PR, or with `number` 0 those of its repository as a whole."""

    database: Database
    clock: Callable[[], float]
    repo_id: int
    number: int

    def get(self, record: Record[Value]) -> Value | None:
        """Return None if there is no such document, or if it has expired or cannot be read."""
        stored = self._select(_OF_KIND, record.kind).get(record.kind)
        if (value := load(record.form, stored)) is None and stored is not None:
            log.warning("ignored an unreadable document", kind=record.kind)
        return value

    def cached(self, record: Record[Value], fetch: Callable[[], Value]) -> Value:
        if (value := self.get(record)) is None:
            self.put(record, value := fetch())
        return value

    def all(self, record: Record[Value]) -> dict[str, Value | None]:
        """Return the documents by what fills the record's last blank. Unreadable ones are None."""
        start = record.kind.removesuffix("{}")
        found = self._select(_LIKE_KIND, re.sub("[%_/]", r"/\g<0>", start) + "%")
        return {kind.removeprefix(start): load(record.form, each) for kind, each in found.items()}

    def take(self, record: Record[Value]) -> list[Value | None]:
        """Delete and return `all` of a record."""
        if found := self.all(record):
            self.delete(*map(record.of, found))
        return list(found.values())

    def put(self, record: Record[Value], value: Value | None) -> None:
        expires_at = record.lifetime and self.clock() + record.lifetime
        key = {"repo_id": self.repo_id, "number": self.number, "kind": record.kind}
        self.database.upsert(table, key | {"value": dump(value), "expires_at": expires_at})

    def delete(self, *records: Record[Any]) -> None:
        where = table.c.repo_id == self.repo_id, table.c.number == self.number
        kinds = [record.kind for record in records]
        self.database.execute(delete(table).where(*where, table.c.kind.in_(kinds)))

    def _select(self, query: Select[Any, Any], kind: str) -> dict[str, Any]:
        key = {"repo_id": self.repo_id, "number": self.number, "kind": kind}
        return {row.kind: row.value for row in self.database.rows(query, **key, now=self.clock())}
