"""The jobs that events and schedules ask for. Their kinds and arguments are in stored.py."""

from dataclasses import dataclass, replace
from typing import Any, Generic

from typing_extensions import TypeVar

from labelbot.model.github import RepoRef
from labelbot.model.stored import ARGUMENTS, Args, load
from labelbot.model.stored import JobKind as JobKind

JOB_FORMAT = 1
MISS_PAUSES = (1, 3, 15)  # Just after an event, GitHub may answer 404 for what it announced.
_COALESCING = {
    *(JobKind.RECONCILE, JobKind.CI_SUMMARY, JobKind.DRAFT),
    *(JobKind.RELEASED, JobKind.TRAIN, JobKind.SWEEP),
}

Given = TypeVar("Given", default=Any)


@dataclass(frozen=True)
class Job(Generic[Given]):
    """`repo` is None only for work on a whole installation, and `number` 0 for a whole repository.

    A `background` job answers no live event. It waits for those that do, and its writes are paced.
    """

    kind: str  # A JobKind, unless a later release stored the job.
    repo: RepoRef | None
    number: int = 0
    args: Given = Args()  # type: ignore[assignment]  # noqa: RUF009
    delay: float = 0
    background: bool = False
    format: int = JOB_FORMAT
    # Only a change to the PR itself asked for this, so it may end if that change has been seen.
    if_changed: bool = False
    misses: int = 0  # How often GitHub has denied having what the job is about.

    def __post_init__(self) -> None:
        if self.args == Args():
            object.__setattr__(self, "args", ARGUMENTS[self.kind]())

    @property
    def is_known(self) -> bool:
        """Whether this release can do the job. If not, `args` is the JSON that was stored."""
        return isinstance(self.args, Args)

    @property
    def coalesces(self) -> bool:
        """Whether one run makes needless the waiting jobs of its kind for the same PR."""
        return self.kind in _COALESCING

    def after_miss(self) -> "Job | None":
        """Return the job that asks again a little later, or None once it has asked enough."""
        if self.misses >= len(MISS_PAUSES):
            return None
        return replace(self, delay=MISS_PAUSES[self.misses], misses=self.misses + 1)

    def typed(self) -> "Job":
        """Return a job that was just loaded with its arguments as their type, if that is known."""
        form = ARGUMENTS.get(self.kind) if self.format == JOB_FORMAT else None
        args: Any = form and load(form, self.args)
        return replace(self, kind=JobKind(self.kind), args=args) if args else self
