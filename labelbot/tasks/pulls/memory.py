"""What one reconcile of a PR leaves for the next. Fields may be added, and never renamed."""

from dataclasses import asdict, dataclass, fields

from labelbot.tasks.scope import Scope

_KIND = "pull"


@dataclass(frozen=True)
class Memory:
    sha: str | None = None  # The head, while the PR is open.
    check: str | None = None  # A fingerprint of the check that we last saw or wrote, and its sha.
    remind_at: float | None = None
    reminded: bool = False  # Whether we have left a reminder there.
    inherited: str | None = None  # A fingerprint of the original whose labels a backport has had.


def recall(scope: Scope, number: int) -> Memory:
    stored = scope.store.documents.get(scope.ref.id, number, _KIND) or {}
    return Memory(**{f.name: stored[f.name] for f in fields(Memory) if f.name in stored})


def memorize(scope: Scope, number: int, memory: Memory) -> None:
    scope.store.documents.put(scope.ref.id, number, _KIND, asdict(memory))
