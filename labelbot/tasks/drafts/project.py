"""What a refresh of drafts reads of a repository's history, through GitHub's API."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cached_property

from labelbot.config.root import Config
from labelbot.drafts.shelf import UNNAMED_TAG
from labelbot.github import releases
from labelbot.github.cache_check import open_cache
from labelbot.github.client import Repo
from labelbot.github.contents import read_file
from labelbot.github.history import read_tags
from labelbot.model.change import Release
from labelbot.model.draft import Draft
from labelbot.model.override import Overrides
from labelbot.model.stored import HISTORY
from labelbot.notes.categorize import categorize
from labelbot.notes.overrides import parse_overrides
from labelbot.tasks.history.packages import list_packages
from labelbot.tasks.history.release import read_release
from labelbot.tasks.history.span import ReleaseRequest
from labelbot.tasks.notes.files import OVERRIDES_PATH
from labelbot.tasks.scope import Scope


@contextmanager
def open_project(scope: Scope, config: Config, branch: str) -> Iterator["Project"]:
    """Read through the repository's cache, and store that again whatever becomes of the drafts."""
    documents = scope.documents()
    repo = open_cache(scope.repo, documents.get(HISTORY), scope.now(), [branch] if branch else [])
    try:
        yield Project(repo, config)
    finally:
        if repo is not scope.repo:
            documents.put(HISTORY, repo.cache.packed())


class Project:
    """Its releases come categorized, by the config and the overrides of the default branch."""

    def __init__(self, repo: Repo, config: Config) -> None:
        self.config, self._repo = config, repo
        self._request = ReleaseRequest(repo=repo.full_name, client=repo.client)

    @cached_property
    def default_branch(self) -> str:
        return self._repo.cache.default_branch or releases.default_branch(self._repo)

    @cached_property
    def tags(self) -> Collection[str]:
        return read_tags(self._repo)

    def list_releases(self) -> list[Draft]:
        """Return every draft, and the recent releases. A new draft joins the list at its top."""
        facts = self._repo.cache.stored.facts
        listed = releases.list_releases(self._repo, until=facts.get("drafts"))
        facts["drafts"] = [each.id for each in listed if not each.published]
        return listed

    def has_branch(self, branch: str) -> bool:
        if branch in self._repo.cache.tips:
            return bool(self._repo.cache.tips[branch])
        return branch == self.default_branch or releases.has_ref(self._repo, "heads", branch)

    def packages(self, branch: str) -> list[str | None]:
        """Return their names, the main one first. The only package of a project needs none."""
        packages = list_packages(self._request._replace(range=branch), self.config)
        return [each.name for each in packages] if len(packages) > 1 else [None]

    def unreleased(self, package: str | None, branch: str) -> Release:
        """Return what the branch has gained since its last release, which may be nothing."""
        return self._read(self._request._replace(range=branch, tag=UNNAMED_TAG, package=package))

    def between(self, package: str | None, old: str | None, new: str) -> Release:
        return self._read(self._request._replace(range=f"{old or ''}..{new}", package=package))

    def _read(self, request: ReleaseRequest) -> Release:
        release = read_release(request, self.config)
        return categorize(release, self.config, self._overrides, guess=self.config.notes.guess)

    @cached_property
    def _overrides(self) -> Overrides:
        return parse_overrides(read_file(self._repo, OVERRIDES_PATH) or "", OVERRIDES_PATH)
