"""Documents by repository, PR and kind: caches, and state that is only ever read whole."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from typing import Any

import structlog
from sqlalchemy import Executable, bindparam, delete, or_

from labelbot.model.stored import Record, Value, dump, load
from labelbot.store.database import Database
from labelbot.store.tables import documents as table
from labelbot.store.tables import of_pull

log = structlog.get_logger()

_LIVE = of_pull(table).where(
    or_(table.c.expires_at.is_(None), table.c.expires_at > bindparam("now"))
)
_OF_KIND = _LIVE.where(table.c.kind == bindparam("kind"))
_LIKE_KIND = _LIVE.where(table.c.kind.like(bindparam("kind"), escape="/"))


@dataclass(frozen=True)
class Documents:
    """The documents of one PR, or with `number` 0 those of its repository as a whole."""

    database: Database
    clock: Callable[[], float]
    repo_id: int
    number: int

    def get(self, record: Record[Value]) -> Value | None:
        """Return None if there is no such document, or if it has expired or cannot be read."""
        stored = self._find(record).get(record.kind)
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
        found = (
            (kind, each) for kind, each in self._find(record).items() if kind.startswith(start)
        )
        return {kind.removeprefix(start): load(record.form, each) for kind, each in found}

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

    def _find(self, record: Record[Any]) -> dict[str, Any]:
        """Return JSON by kind: that of the record's documents, and maybe of others."""
        if "{}" in record.kind:
            return self._select(_LIKE_KIND, kind=_pattern(record))
        return self._select(_OF_KIND, kind=record.kind)

    def _select(self, query: Executable, **values: str) -> dict[str, Any]:
        key = {"repo_id": self.repo_id, "number": self.number, "now": self.clock()}
        return {row.kind: row.value for row in self.database.rows(query, **key, **values)}


@dataclass(frozen=True)
class ReadTogether(Documents):
    """For one job: reading any of `records` reads them all, and they are not read again.

    So it sees its own writes, and none that another job makes after that.
    """

    records: tuple[Record[Any], ...]
    _read: list[dict[str, Any]] = field(default_factory=list, compare=False)  # Empty until read.

    def put(self, record: Record[Value], value: Value | None) -> None:
        super().put(record, value)
        for read in self._read:
            read[record.kind] = dump(value)

    def delete(self, *records: Record[Any]) -> None:
        super().delete(*records)
        self._read.clear()

    def _find(self, record: Record[Any]) -> dict[str, Any]:
        if not any(fnmatchcase(record.kind, each.kind.replace("{}", "*")) for each in self.records):
            return super()._find(record)
        if not self._read:
            self._read.append(self._select(_like_any(self.records)))
        return self._read[0]


@cache
def _like_any(records: tuple[Record[Any], ...]) -> Executable:
    return _LIVE.where(or_(*(table.c.kind.like(_pattern(each), escape="/") for each in records)))


def _pattern(record: Record[Any]) -> str:
    return re.sub("[%_/]", r"/\g<0>", record.kind).replace("{}", "%")
