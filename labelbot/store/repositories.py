"""The repositories that we serve, and since when."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, bindparam, delete, func, select

from labelbot.model.github import RepoRef
from labelbot.store.database import Database
from labelbot.store.tables import metadata
from labelbot.store.tables import repositories as table

_BY_ID = select(table).where(table.c.repo_id == bindparam("repo_id"))


@dataclass(frozen=True)
class Repositories:
    database: Database
    clock: Callable[[], float]

    def remember(self, ref: RepoRef) -> float:
        """Keep a repository's name and installation current, and return when we first saw it.

        That is never before the database or the installation was made.
        """
        rows = self.database.rows(_BY_ID, repo_id=ref.id)
        # GitHub's times have whole seconds, and must compare as no earlier.
        since: float = rows[0].since if rows else int(self.clock())
        row = {
            "repo_id": ref.id,
            "full_name": ref.full_name,
            "installation_id": ref.installation_id or (rows[0].installation_id if rows else None),
            "since": since,
        }
        if not rows or rows[0]._asdict() != row:
            self.database.upsert(table, row, keep=["since"])
        return since

    def all(self) -> list[RepoRef]:
        rows = self.database.rows(select(table).order_by(table.c.repo_id))
        return list(map(_ref, rows))

    def named(self, full_name: str) -> RepoRef | None:
        query = select(table).where(func.lower(table.c.full_name) == full_name.lower())
        rows = self.database.rows(query.order_by(table.c.since.desc()))
        return next(map(_ref, rows), None)

    def forget(self, repo_id: int) -> None:
        """Delete everything that is stored about a repository."""
        owned = [each for each in metadata.tables.values() if "repo_id" in each.c]
        self.database.execute(*(delete(each).where(each.c.repo_id == repo_id) for each in owned))


def _ref(row: Row[Any]) -> RepoRef:
    return RepoRef(row.repo_id, row.full_name, row.installation_id)
