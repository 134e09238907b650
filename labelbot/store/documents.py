"""JSON values by repository, PR and kind: caches, and state that is only ever read whole."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, delete, or_, select

from labelbot.store.database import Database
from labelbot.store.tables import documents as table

WHOLE_REPOSITORY = 0  # The `number` of a document that belongs to no PR.

_OF_PULL = select(table.c.kind, table.c.value).where(
    table.c.repo_id == bindparam("repo_id"),
    table.c.number == bindparam("number"),
    or_(table.c.expires_at.is_(None), table.c.expires_at > bindparam("now")),
)
_OF_KIND = _OF_PULL.where(table.c.kind == bindparam("kind"))


@dataclass(frozen=True)
class Documents:
    database: Database
    clock: Callable[[], float]

    def get(self, repo_id: int, number: int, kind: str) -> Any:
        """Return None if there is no such document, or if it has expired."""
        key = {"repo_id": repo_id, "number": number, "kind": kind}
        return next(
            (row.value for row in self.database.rows(_OF_KIND, **key, now=self.clock())), None
        )

    def starting_with(self, repo_id: int, number: int, prefix: str) -> dict[str, Any]:
        query = _OF_PULL.where(table.c.kind.startswith(prefix, autoescape=True))
        rows = self.database.rows(query, repo_id=repo_id, number=number, now=self.clock())
        return {row.kind: row.value for row in rows}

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
