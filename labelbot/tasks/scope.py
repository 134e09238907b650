"""Where a task works: one repository on GitHub, and what we have stored about it."""

from dataclasses import dataclass, field

from labelbot.github.client import Repo
from labelbot.model.errors import GitHubError
from labelbot.model.github import Check, Identity, RepoRef
from labelbot.store.documents import Documents
from labelbot.store.store import Store


@dataclass
class Workflow:
    """The GitHub Actions run that a task is part of, and what it has found out so far."""

    url: str  # Its page, to which a status links.
    is_relayed: bool = False  # Whether another run's end started it, and not the PR's own event.
    verdicts: dict[str, Check] = field(default_factory=dict)  # The latest on each commit.
    # Why the token cannot read the "check run" or the "status", and why it left one outdated.
    unreadable: dict[str, GitHubError] = field(default_factory=dict)
    outdated: dict[str, GitHubError] = field(default_factory=dict)
    status_refusal: GitHubError | None = None  # Why it cannot write a status.
    check_may_be_hidden: bool = False  # Whether the workflow's token reports by a check run alone.
    # The base of a merged PR that it has looked at. Another job may write that branch's draft.
    draft_branch: str | None = None


@dataclass(frozen=True)
class Scope:
    ref: RepoRef
    repo: Repo
    store: Store
    identity: Identity
    since: float  # When we first saw the repository. What was said before is not for us.
    workflow: Workflow | None = None  # None on the server.

    @classmethod
    def open(cls, ref: RepoRef, repo: Repo, store: Store, identity: Identity) -> "Scope":
        return cls(ref, repo, store, identity, store.repositories.remember(ref))

    def now(self) -> float:
        return self.store.clock()

    def documents(self, number: int = 0) -> Documents:
        return self.store.documents(self.ref.id, number)
