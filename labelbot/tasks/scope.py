"""Where a task works: one repository on GitHub, and what we have stored about it."""

from dataclasses import dataclass

from labelbot.github.client import Repo
from labelbot.model.github import Identity, RepoRef
from labelbot.store.documents import Documents
from labelbot.store.store import Store


@dataclass(frozen=True)
class Scope:
    ref: RepoRef
    repo: Repo
    store: Store
    identity: Identity
    since: float  # When we first saw the repository. What was said before is not for us.

    @classmethod
    def open(cls, ref: RepoRef, repo: Repo, store: Store, identity: Identity) -> "Scope":
        return cls(ref, repo, store, identity, store.repositories.remember(ref))

    def now(self) -> float:
        return self.store.clock()

    def documents(self, number: int = 0) -> Documents:
        return self.store.documents(self.ref.id, number)
