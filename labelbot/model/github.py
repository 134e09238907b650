"""What we know of repositories, people, pull requests and checks. Times are Unix seconds."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from labelbot.model.fragment import Fragment

CHECK_NAME = "release-notes"
ACTIONS_SLUG = "github-actions"  # The App that a workflow's own token belongs to.


@dataclass(frozen=True, slots=True)
class RepoRef:
    """State is keyed by `id`, because a repository can be renamed."""

    id: int
    full_name: str
    installation_id: int | None = None

    @property
    def owner(self) -> str:
        return self.full_name.partition("/")[0]


@dataclass(frozen=True, slots=True)
class Identity:
    """Who the bot is on GitHub."""

    slug: str
    app_id: int | None = None
    alias: str | None = None  # What to answer to, where the slug is not ours alone.

    @property
    def handle(self) -> str:
        return self.alias or self.slug

    @property
    def login(self) -> str:
        return f"{self.slug}[bot]"

    def is_us(self, login: str | None) -> bool:
        return (login or "").casefold() == self.login.casefold()


class Role(IntEnum):
    """A person's rights in a repository. Reading grants nothing, since strangers have it too."""

    NONE = 0
    TRIAGE = 1
    WRITE = 2


@dataclass(frozen=True, slots=True)
class Label:
    name: str
    description: str = ""


@dataclass(frozen=True, slots=True)
class Comment:
    """A comment or a review."""

    id: int
    author: str | None
    body: str
    created_at: float
    edited: bool = False
    by_bot: bool = False
    node_id: str = ""
    url: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Issue:
    number: int
    title: str = ""
    body: str = ""
    author: str | None = None
    by_bot: bool = False
    labels: tuple[str, ...] = ()
    open: bool = True
    created_at: float = 0
    updated_at: float = 0
    url: str = ""
    comment_count: int | None = None

    def has_label(self, name: str) -> bool:
        return name.casefold() in (label.casefold() for label in self.labels)


@dataclass(frozen=True, slots=True)
class Stack:
    """One of GitHub's own stacks. All of its PRs land on `base_ref`."""

    number: int
    base_ref: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Pull(Issue):
    head_sha: str = ""
    head_ref: str = ""
    base_ref: str = ""
    default_branch: str = ""
    draft: bool = False
    merged: bool = False
    closed_at: float = 0
    changed_files: int | None = None
    by_writer: bool = False  # Whether its author has write access. Asked only where it matters.
    stack: Stack | None = None
    fragments: tuple[Fragment, ...] = ()  # Those that it adds, once they have been read.


@dataclass(frozen=True, slots=True)
class Files:
    """A PR's changed paths. They are not `complete` when GitHub's cap hides some."""

    paths: tuple[str, ...] = ()
    complete: bool = True
    added: tuple[str, ...] = ()  # Those that are new, and not merely renamed.


class Conclusion(StrEnum):
    SUCCESS = "success"
    NEUTRAL = "neutral"
    FAILURE = "failure"


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    description: str
    identifier: str


@dataclass(frozen=True, slots=True)
class Check:
    """What our check run says. `numbers` are the PRs that it speaks for."""

    conclusion: Conclusion
    title: str
    summary: str
    numbers: tuple[int, ...] = ()
    buttons: tuple[Button, ...] = ()

    @property
    def passes(self) -> bool:
        return self.conclusion is not Conclusion.FAILURE


@dataclass(frozen=True, slots=True)
class CheckRun:
    """One of our check runs as GitHub holds it. GitHub does not tell a run's buttons."""

    id: int
    conclusion: str | None
    title: str
    summary: str
    numbers: tuple[int, ...] = ()  # The PRs that it speaks for.
    attached: tuple[int, ...] = ()  # The open PRs that GitHub shows it on; never a fork's.

    def says(self, check: Check) -> bool:
        ours = (self.conclusion, self.title, self.summary, self.numbers)
        return ours == (check.conclusion, check.title, check.summary, check.numbers)


@dataclass(frozen=True, slots=True)
class Status:
    """A commit's `release-notes` status, which has room for a check's title but not its summary."""

    passes: bool
    fingerprint: str = ""  # Of the whole check that it stands for.
    numbers: tuple[int, ...] = ()  # The PRs that it speaks for.


@dataclass(frozen=True, slots=True)
class Quota:
    limit: int
    remaining: int
    resets_at: float
