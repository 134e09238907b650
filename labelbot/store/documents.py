"""JSON values by repository, PR and kind: caches, and state that is only ever read whole."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, delete, or_, select

from labelbot.store.database import Database
from labelbot.store.tables import documents as table

WHOLE_REPOSITORY = 0  # The `number` of a document that belongs to no PR.


@dataclass(frozen=True)
class Documents:
    database: Database
    clock: Callable[[], float]

    def get(self, repo_id: int, number: int, kind: str) -> Any:
        """Return None if there is no such document, or if it has expired."""
        return self._live(repo_id, number, table.c.kind == kind).get(kind)

    def starting_with(self, repo_id: int, number: int, prefix: str) -> dict[str, Any]:
        return self._live(repo_id, number, table.c.kind.startswith(prefix, autoescape=True))

    def put(
        self, repo_id: int, number: int, kind: str, value: Any, lifetime: float | None = None
    ) -> None:
        expires_at = None if lifetime is None else self.clock() + lifetime
        key = {"repo_id": repo_id, "number": number, "kind": kind}
        self.database.upsert(table, key | {"value": value, "expires_at": expires_at})

    def delete(self, repo_id: int, number: int, *kinds: str) -> None:
        where = table.c.repo_id == repo_id, table.c.number == number, table.c.kind.in_(kinds)
        self.database.execute(delete(table).where(*where))

    def purge(self) -> None:
        self.database.execute(delete(table).where(table.c.expires_at <= self.clock()))

    def _live(self, repo_id: int, number: int, kind: ColumnElement[bool]) -> dict[str, Any]:
        fresh = or_(table.c.expires_at.is_(None), table.c.expires_at > self.clock())
        where = table.c.repo_id == repo_id, table.c.number == number, kind, fresh
        rows = self.database.rows(select(table.c.kind, table.c.value).where(*where))
        return {row.kind: row.value for row in rows}
