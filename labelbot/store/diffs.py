"""Which diff each PR is, what the review system reported of it, and the commits that landed it."""

import time
from dataclasses import asdict, dataclass

from sqlalchemy import ColumnElement, Executable, Table, case, delete, or_, select, union, update

from labelbot.model.diff import DiffStatus, Finding, Landing, Report
from labelbot.model.stored import load
from labelbot.store.database import Database
from labelbot.store.tables import landings, links, of_pull, reports

_LINK = of_pull(links)
_REPORT = of_pull(reports).order_by(reports.c.serial.desc()).limit(1)
_LANDINGS = of_pull(landings).order_by(landings.c.serial)


@dataclass(frozen=True)
class Diffs:
    database: Database

    def link(self, repo_id: int, number: int) -> Finding | None:
        for row in self.database.rows(_LINK, repo_id=repo_id, number=number):
            labels = tuple(row.labels)
            return Finding(
                number, row.diff_id, row.confirmed, row.title, row.summary, labels=labels
            )
        return None

    def set_link(self, repo_id: int, number: int, link: Finding | None) -> None:
        if link is None:
            self.database.execute(delete(links).where(_of(links, repo_id, number)))
            return
        row = {"repo_id": repo_id, "number": number, "diff_id": link.diff}
        row |= {name: getattr(link, name) for name in ("confirmed", "title", "summary", "labels")}
        self.database.upsert(links, row)

    def report(self, repo_id: int, number: int) -> Report | None:
        """Return the report on the diff whose version changed last."""
        for row in self.database.rows(_REPORT, repo_id=repo_id, number=number):
            own = {"id": row.diff_id, "version": row.version, "serial": row.serial}
            return load(Report, row.details | own | {"status": load(DiffStatus, row.status)})
        return None

    def put_report(self, repo_id: int, number: int, report: Report) -> int:
        """Keep a report unless a later version is known. Return the version that now stands."""
        details = asdict(report)
        row = {"repo_id": repo_id, "number": number, "diff_id": details.pop("id")}
        row |= {name: details.pop(name) for name in ("version", "status", "serial")}
        row |= {"serial": time.time_ns(), "details": details}
        insert = self.database.insert(reports).values(row)
        old, new = reports.c, insert.excluded
        changes = {
            "version": new.version,
            "status": new.status,
            "details": new.details,
            "serial": case((new.version > old.version, new.serial), else_=old.serial),
        }
        self.database.execute(
            insert.on_conflict_do_update(
                index_elements=list(reports.primary_key),
                set_=changes,
                where=new.version >= old.version,
            )
        )
        where = _of(reports, repo_id, number), old.diff_id == report.id
        return int(self.database.rows(select(old.version).where(*where))[0].version)

    def landings(self, repo_id: int, number: int) -> list[Landing]:
        """Oldest first."""
        return self._landings(_LANDINGS, repo_id=repo_id, number=number)

    def landings_with(self, repo_id: int, sha: str) -> list[Landing]:
        """Return what a commit landed or reverted. `sha` may be the start of its id."""
        columns = landings.c.sha, landings.c.reverted_by
        named = or_(*(column.startswith(sha, autoescape=True) for column in columns))
        query = select(landings).where(landings.c.repo_id == repo_id, named)
        return self._landings(query.order_by(landings.c.serial))

    def add_landing(self, repo_id: int, landing: Landing) -> None:
        """One that is already known stays as it is, so a repeated push cannot undo a revert."""
        row = asdict(landing) | {"repo_id": repo_id, "serial": time.time_ns()}
        row["sha"] = row.pop("commit")
        self.database.execute(self.database.insert(landings).values(row).on_conflict_do_nothing())

    def revert(self, repo_id: int, landing: Landing, by: str) -> None:
        where = _of(landings, repo_id, landing.number), landings.c.sha == landing.commit
        self.database.execute(update(landings).where(*where).values(reverted_by=by))

    def numbers(self, repo_id: int, diff_id: str) -> list[int]:
        """List the PRs that anything has tied to a diff, whether or not the tie still holds."""
        queries = (
            select(table.c.number).where(table.c.repo_id == repo_id, table.c.diff_id == diff_id)
            for table in (links, reports, landings)
        )
        return sorted(row.number for row in self.database.rows(union(*queries)))

    def _landings(self, query: Executable, **values: object) -> list[Landing]:
        rows = self.database.rows(query, **values)
        return [Landing(r.number, r.sha, r.branch, r.diff_id, r.reverted_by) for r in rows]


def _of(table: Table, repo_id: int, number: int) -> ColumnElement[bool]:
    return (table.c.repo_id == repo_id) & (table.c.number == number)
