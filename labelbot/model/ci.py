"""CI jobs, what their logs show, and what we conclude about them."""

from dataclasses import dataclass
from enum import StrEnum


class Outcome(StrEnum):
    """How a workflow run, a job, a check run or a commit status stands."""

    PASSED = "passed"
    FAILED = "failed"
    CANCELLED = "cancelled"
    SKIPPED = "skipped"
    PENDING = "pending"
    AWAITING_APPROVAL = "awaiting approval"

    @property
    def went_wrong(self) -> bool:
        return self in (Outcome.FAILED, Outcome.CANCELLED)

    @property
    def unfinished(self) -> bool:
        return self in (Outcome.PENDING, Outcome.AWAITING_APPROVAL)


class Origin(StrEnum):
    """What reported a job, which decides where its failure can be read."""

    ACTIONS = "actions"
    CHECK = "check"
    STATUS = "status"
    # A workflow run that has no job to stand for it, because it has not started or never will.
    WORKFLOW = "workflow"


@dataclass(frozen=True)
class WorkflowRun:
    """One run of a workflow, at its latest attempt."""

    id: int
    workflow_id: int
    name: str
    event: str
    suite_id: int
    attempt: int
    outcome: Outcome
    url: str
    started_at: float  # Of the latest attempt.


@dataclass(frozen=True)
class CiJob:
    """One result on a commit. `family` tells apart jobs of one name: a workflow or an app."""

    id: int
    origin: Origin
    name: str
    outcome: Outcome
    url: str = ""
    family: str = ""
    workflow: str = ""
    suite_id: int = 0
    attempt: int = 1
    # What the reporter said by itself: a check's output or a status's description.
    message: str = ""
    started_at: float = 0
    ended_at: float = 0

    @property
    def title(self) -> str:
        return f"{self.workflow} / {self.name}" if self.workflow else self.name


@dataclass(frozen=True)
class LogLine:
    """A line of a log, counted from 1, with credentials masked."""

    number: int
    text: str


@dataclass(frozen=True)
class Excerpt:
    """What a log says about a failure. The default stands for a log that says nothing."""

    lines: tuple[LogLine, ...] = ()
    # A digest of every line that says what failed. Empty unless the log is specific about all
    # that failed, so that a generic or half-read log can never match another.
    signature: frozenset[str] = frozenset()
    # Digests of lines that prove nothing, but may be all that shows of a second failure.
    context: frozenset[str] = frozenset()
    # Equal for jobs that are listed as one entry. Empty when no specific line was found.
    reason: str = ""
    infrastructure: bool = False
    names_tests: bool = False
    timed_out: bool = False
    # What a flaky rule must account for: each failed test and diagnostic or else the last error,
    # and each kill, time-out or last message. None if there are too many.
    subjects: tuple[str, ...] = ()

    @property
    def marks(self) -> frozenset[str]:
        """What another log must have for its failure to be this one."""
        return self.signature | self.context


@dataclass(frozen=True)
class TrunkCommit:
    """A commit of the branch that a PR is compared with."""

    sha: str
    message: str


class CiVerdict(StrEnum):
    """Whose a failure is, in the order in which the comment lists them."""

    NEW = "new"
    UNKNOWN = "unknown"
    CANCELLED = "cancelled"
    BROKEN_TRUNK = "broken trunk"
    FLAKY = "flaky"
    UNSTABLE = "unstable"


@dataclass(frozen=True)
class Finding:
    """A verdict on one job, with what was seen and where."""

    job: CiJob
    excerpt: Excerpt
    verdict: CiVerdict
    evidence: str = ""
    evidence_url: str = ""
    # Whether the verdict rests on a like failure on trunk, which repetition here outweighs.
    by_likeness: bool = False
    # Trunk commits whose results are still to come, and may change the verdict.
    awaits: tuple[str, ...] = ()


@dataclass(frozen=True)
class Results:
    """How CI stands on a commit."""

    jobs: tuple[CiJob, ...]
    own_check: CiJob | None = None
    # The App's permissions for want of which some results are missing.
    lacking: tuple[str, ...] = ()
