"""All that we store as JSON: each job's arguments, each record, and the one loader that reads them.

Earlier and later releases read these too. So never rename a kind or a field, or change its type:
add a field with a default, which an earlier release will ignore, or else declare a new kind.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Generic, NamedTuple, Self, TypedDict, TypeVar

import msgspec

from labelbot.model.acts import LabelAct
from labelbot.model.ci import CiJob, CiVerdict, Excerpt, TrunkCommit, WorkflowRun
from labelbot.model.diff import Offer, Trail
from labelbot.model.github import Role
from labelbot.model.utterance import Utterance

Value = TypeVar("Value")
MINUTE, HOUR, DAY = 60, 3600, 86_400

dump = msgspec.to_builtins


def load(form: type[Value], stored: Any) -> Value | None:
    """Read JSON as `form`, ignoring unknown fields. Return None if it does not fit."""
    try:
        return msgspec.convert(stored, form)
    except msgspec.ValidationError:
        return None


class JobKind(StrEnum):
    RECONCILE = "reconcile"  # Make one PR what its live state requires.
    REMIND = "remind"  # The same, once a reminder's grace is over.
    RECHECK = "recheck"  # The same, with config and labels read afresh.
    CLOSED = "closed"  # The same, for a PR that has just been closed or has landed.
    COMMANDS = "commands"  # Run what someone typed or pressed, then reconcile.
    ECHO = "echo"  # Reconcile, unless a label's change under our name was our own.
    HEAD = "head"  # Recheck the PRs that a commit heads.
    MERGE_GROUP = "merge_group"
    PUSH = "push"
    CONFIG_APPLIED = "config_applied"
    LABELS_CHANGED = "labels_changed"
    LANDED = "landed"
    CI_EVENT = "ci_event"
    CI_SUMMARY = "ci_summary"
    DRAFT = "draft"
    RELEASED = "released"  # Plan the marks of a release that has been published.
    MARK = "mark"  # Tell one PR or issue of it.
    TRAIN = "train"
    SWEEP = "sweep"
    INSTALLATION = "installation"


class Args(msgspec.Struct, frozen=True, omit_defaults=True):
    """A job's arguments. A kind that ARGUMENTS does not list has none."""


class CommandArgs(Args, frozen=True):
    said: Utterance
    on_issue: bool = False


class EchoArgs(Args, frozen=True):
    label: str
    present: bool


class CommitArgs(Args, frozen=True):
    sha: str
    branch: str | None = None  # With its `owner`, where a CI event names them.
    owner: str | None = None


class ConfigArgs(Args, frozen=True):
    fingerprint: str


class LabelArgs(Args, frozen=True):
    created: str = ""
    moved: tuple[str, ...] = ()  # A deleted label's name, or both names of a renamed one.


class PushedCommit(Args, frozen=True):
    """What a commit's message says."""

    sha: str
    lands: tuple[int, ...]
    relands: tuple[int, ...]
    reverted_numbers: tuple[int, ...]
    reverted_commits: tuple[str, ...]
    reverted_diffs: tuple[str, ...]
    tail: str  # Where its trailers are. Reading a diff's id takes the config.
    subject: str = ""

    @property
    def reverts(self) -> bool:
        return bool(self.reverted_numbers or self.reverted_commits or self.reverted_diffs)


class PushArgs(Args, frozen=True):
    branch: str
    on_default: bool
    commits: tuple[PushedCommit, ...]


class DraftArgs(Args, frozen=True):
    branch: str = ""  # Empty for the default branch.
    alone: bool = False  # Whether to leave the drafts of other branches as they are.


class ReleaseArgs(Args, frozen=True):
    tag: str


class SummaryArgs(Args, frozen=True):
    asked: bool = False  # By a command.
    round: int = 0


class UpkeepArgs(Args, frozen=True):
    of: str | None = None  # "deliveries" or "installations", in a sweep of the whole App.
    attempt: int | None = None  # A failed delivery to ask for again.
    until: float | None = None  # Set in a sweep's last job, which only moves its bookmark.
    installation_id: int = 0
    owner: str | None = None
    action: str | None = None  # That of an installation's event, with the repositories `removed`.
    removed: tuple[int, ...] = ()


ARGUMENTS: dict[str, type[Args]] = dict.fromkeys(JobKind, Args) | {
    JobKind.COMMANDS: CommandArgs,
    JobKind.ECHO: EchoArgs,
    JobKind.HEAD: CommitArgs,
    JobKind.MERGE_GROUP: CommitArgs,
    JobKind.CONFIG_APPLIED: ConfigArgs,
    JobKind.LABELS_CHANGED: LabelArgs,
    JobKind.LANDED: PushArgs,
    JobKind.CI_EVENT: CommitArgs,
    JobKind.CI_SUMMARY: SummaryArgs,
    JobKind.DRAFT: DraftArgs,
    JobKind.RELEASED: ReleaseArgs,
    JobKind.MARK: ReleaseArgs,
    JobKind.SWEEP: UpkeepArgs,
    JobKind.INSTALLATION: UpkeepArgs,
}


@dataclass(frozen=True)
class Record(Generic[Value]):
    """A kind of document. Each `{}` in `kind` is a blank, which `of` fills."""

    kind: str
    form: type[Value]
    lifetime: float | None = None  # In seconds. With none, it lasts until the App is uninstalled.

    def of(self, *parts: object) -> Self:
        *texts, rest = self.kind.split("{}", len(parts))
        filled = (f"{text}{part}" for text, part in zip(texts, parts, strict=True))
        return replace(self, kind="".join(filled) + rest)

    def lasting(self, lifetime: float | None) -> Self:
        return replace(self, lifetime=lifetime)


class ConfigFile(TypedDict):
    path: str
    text: str


class ConfigFiles(TypedDict):
    own: ConfigFile | None
    others: dict[str, str | None]  # Other tools' files, by path.
    problems: tuple[str, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Memory:
    """What one reconcile of a PR leaves for the next."""

    sha: str | None = None  # The head, while the PR is open.
    check: str | None = None  # A fingerprint of the check that we last saw or wrote, and its sha.
    remind_at: float | None = None
    reminded: bool = False  # Whether we have left a reminder there.
    inherited: str | None = None  # A fingerprint of the original whose labels a backport has had.
    drafted: str | None = None  # A fingerprint of what a merged PR says to the notes.
    settled: str | None = None  # A fingerprint of the PR, if it was left with nothing more to do.


@dataclass(frozen=True)
class Revision:
    """What is fixed about a PR until its next push."""

    version: str = ""  # BASE..HEAD
    paths: tuple[str, ...] = ()
    complete: bool = False
    messages: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()  # In labelbot's config, if the PR changes it.
    added: tuple[str, ...] = ()  # Those of `paths` that are new.


@dataclass(frozen=True)
class CommandNote:
    text: str
    at: float
    replaced: str | None  # What the description said before any command did.


class Answer(TypedDict, total=False):
    """What we owe to commands that have run: a reply, or else a reaction. Empty once it is sent."""

    to: Utterance
    reply: str | None


class Position(NamedTuple):
    """How far training has read a repository's closed PRs."""

    cursor: str | None = None
    seen: int = 0
    page_size: int = 100


@dataclass(frozen=True)
class SummaryComment:
    id: int
    said: str | None  # A fingerprint of its text, if that is certain.


# Of a repository. Events empty the caches, whose lifetimes only bound the harm of a lost event.
CONFIG = Record("config", ConfigFiles, 10 * MINUTE)
LAST_GOOD_CONFIG = Record("config:last-good", ConfigFile)
JUDGED_BY = Record("config:judged-by", str)  # A fingerprint of the config that open PRs have had.
LABELS = Record("labels", list[tuple[str, str]], 10 * MINUTE)  # Names and descriptions.
SUBSCRIPTIONS = Record("subscriptions:{}", list[tuple[str, tuple[str, ...]]], 2 * MINUTE)  # Issue.
SWEPT_UNTIL = Record("swept-until", float)  # Under repository 0, of the App's deliveries.
HISTORY = Record("history", bytes, DAY)  # What drafts are made from: github/cache.py, packed.
TRAINING_SCHEDULED = Record("training:scheduled", bool, DAY)
# In these four, the first blank is the models' format.
TRAINING_POSITION = Record("training:{}:position", Position, DAY)
TRAINING_PAGE = Record("training:{}:page:{}", str, 2 * DAY)
MODELS = Record("suggestions:{}:models", dict[str, dict[str, Any]])  # By question.
MODELS_EDITION = Record("suggestions:{}:edition", str)

# Of a PR.
MEMORY = Record("pull", Memory)
REVISION = Record("revision", Revision, 14 * DAY)
# The texts of its fragments and their configs, by a fingerprint of its head and of their paths.
FRAGMENT_FILES = Record("fragments:{}", dict[str, str], DAY)
NOTE = Record("note", CommandNote)
# These two spare a request on each of the several looks that one event causes.
BY_WRITER = Record("by-writer", bool, MINUTE)
REVERTED = Record("reverted:{}", list[tuple[int, tuple[str, ...]]], MINUTE)  # PRs and their labels.
COPIED_IN = Record("cc", list[str])  # The subscribers who have been mentioned, casefolded.
INTENDED_LABELS = Record("labels:intended", list[LabelAct])
ANSWER = Record("commands:{}", Answer)  # By an utterance's fingerprint.
READ_THROUGH = Record("commands:through", int)  # Comments up to this id have been read.
TRAIL = Record("diffs:trail", Trail)
HIDDEN_NOTICES = Record("diffs:hidden", list[int])
REPORTED_NOTE = Record("diffs:note", str)
ROLE = Record("diffs:role:{}", Role)  # By login, casefolded.
OFFER_MADE = Record("diffs:offered", Offer)
OFFER_FROM = Record("diffs:offer:{}", Offer)  # By the superseded PR.

# The CI summary's caches, of a repository.
CI_SPENT = Record("ci:1:spent:{}", list[tuple[float, int, int]], HOUR)  # Time, points and writes.
CI_HEADS = Record("ci:1:heads:{}:{}", list[int], 15 * MINUTE)  # The PRs that a commit heads.
CI_EXCERPT = Record("ci:1:log:{}:{}", Excerpt, 30 * DAY)
CI_MAINLINE = Record("ci:1:line:{}", list[TrunkCommit], DAY)
CI_COMMIT_RUNS = Record("ci:1:commit:{}:runs", list[WorkflowRun], HOUR)
CI_COMMIT_JOBS = Record("ci:1:commit:{}:{}", list[CiJob], HOUR)
CI_RUN_JOBS = Record("ci:1:run:{}:{}", list[CiJob], 2 * DAY)  # By a finished run and its attempt.
CI_LAST_EVENT = Record("ci:1:event:{}", float, HOUR)
CI_AWAITS = Record("ci:1:awaits:{}:{}", int, DAY)  # By a trunk commit, and a PR that waits for it.
# Of a PR. A verdict comes with the fields that follow it in a Finding.
CI_MERGE_BASE = Record("ci:1:base:{}:{}", tuple[str | None], DAY)
CI_VERDICTS = Record("ci:1:verdicts", dict[str, tuple[CiVerdict, str, str, bool]], 30 * DAY)
CI_COMMENT = Record("ci:1:comment", SummaryComment, 90 * DAY)
