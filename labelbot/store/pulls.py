"""What we remember of each PR: its head commit, and the latest act on each of its labels."""

from dataclasses import asdict, dataclass

from sqlalchemy import bindparam, select

from labelbot.model.acts import Cause, LabelAct
from labelbot.model.stored import load
from labelbot.store.database import Database
from labelbot.store.tables import heads, label_acts, of_pull

_HEAD, _ACTS = of_pull(heads), of_pull(label_acts).order_by(label_acts.c.folded)
_OPEN = select(heads.c.number).where(heads.c.repo_id == bindparam("repo_id"), heads.c.open)
_OPEN_AT = _OPEN.where(heads.c.sha == bindparam("sha"))


@dataclass(frozen=True)
class Head:
    sha: str
    open: bool


@dataclass(frozen=True)
class Pulls:
    database: Database

    def head(self, repo_id: int, number: int) -> Head | None:
        rows = self.database.rows(_HEAD, repo_id=repo_id, number=number)
        return next((Head(row.sha, row.open) for row in rows), None)

    def set_head(self, repo_id: int, number: int, head: Head) -> None:
        self.database.upsert(heads, {"repo_id": repo_id, "number": number, **asdict(head)})

    def open_numbers(self, repo_id: int, sha: str | None = None) -> list[int]:
        """List the PRs that were open when last seen: all, or those that `sha` heads."""
        rows = self.database.rows(_OPEN_AT if sha else _OPEN, repo_id=repo_id, sha=sha)
        return sorted(row.number for row in rows)

    def acts(self, repo_id: int, number: int) -> tuple[LabelAct, ...]:
        return tuple(
            LabelAct(row.label, row.present, _cause(row.cause), row.actor, row.reason, row.at)
            for row in self.database.rows(_ACTS, repo_id=repo_id, number=number)
        )

    def record(self, repo_id: int, number: int, act: LabelAct) -> None:
        key = {"repo_id": repo_id, "number": number, "folded": act.label.casefold()}
        self.database.upsert(label_acts, key | asdict(act) | {"cause": act.cause.value})

    def labels_caused_by(self, repo_id: int, cause: Cause) -> set[tuple[int, str]]:
        """Return (number, casefolded label) for each label that is on a PR for that cause."""
        columns = label_acts.c
        where = columns.repo_id == repo_id, columns.cause == cause.value, columns.present
        rows = self.database.rows(select(columns.number, columns.folded).where(*where))
        return {(row.number, row.folded) for row in rows}


def _cause(stored: str) -> Cause:
    """A cause that a later release recorded counts as a person's act, which no rule undoes."""
    return load(Cause, stored) or Cause.PERSON
