"""What CI summaries remember between refreshes. All of it can be read from GitHub again."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from typing import Any

from labelbot.model.ci import CiJob, Excerpt, Line, Origin, Outcome, WorkflowRun
from labelbot.store.documents import WHOLE_REPOSITORY
from labelbot.tasks.scope import Scope

# Raise the number when a stored form changes. Older documents are then left to expire.
_PREFIX = "ci:1:"
MINUTE, HOUR, DAY = 60, 3600, 86_400


@dataclass(frozen=True)
class Memory:
    """The documents of one PR, or those that a repository's PRs share."""

    scope: Scope
    number: int = WHOLE_REPOSITORY

    def get(self, key: str) -> Any:
        return self.scope.store.documents.get(self.scope.ref.id, self.number, _PREFIX + key)

    def under(self, prefix: str) -> dict[str, Any]:
        documents, start = self.scope.store.documents, _PREFIX + prefix
        found = documents.starting_with(self.scope.ref.id, self.number, start)
        return {key.removeprefix(_PREFIX): value for key, value in found.items()}

    def put(self, key: str, value: Any, lifetime: float) -> None:
        documents = self.scope.store.documents
        documents.put(self.scope.ref.id, self.number, _PREFIX + key, value, lifetime)

    def cached(self, key: str, lifetime: float, fetch: Callable[[], Any]) -> Any:
        if (value := self.get(key)) is None:
            self.put(key, value := fetch(), lifetime)
        return value

    def take(self, prefix: str) -> list[Any]:
        """Remove and return the documents whose keys start in this way."""
        if found := self.under(prefix):
            keys = (_PREFIX + key for key in found)
            self.scope.store.documents.delete(self.scope.ref.id, self.number, *keys)
        return list(found.values())


def excerpt_to_json(excerpt: Excerpt) -> dict[str, Any]:
    return asdict(excerpt) | {"signature": [*excerpt.signature], "context": [*excerpt.context]}


def excerpt_from_json(data: dict[str, Any]) -> Excerpt:
    return replace(
        Excerpt(**data),
        lines=tuple(Line(**line) for line in data["lines"]),
        signature=frozenset(data["signature"]),
        context=frozenset(data["context"]),
        subjects=tuple(data["subjects"]),
    )


def job_from_json(data: dict[str, Any]) -> CiJob:
    return replace(CiJob(**data), origin=Origin(data["origin"]), outcome=Outcome(data["outcome"]))


def run_from_json(data: dict[str, Any]) -> WorkflowRun:
    return replace(WorkflowRun(**data), outcome=Outcome(data["outcome"]))
