"""Which versions are published already, as far as the clone and GitHub know."""

from contextlib import closing
from dataclasses import dataclass

from labelbot.git.clone import Clone
from labelbot.git.history import CloneHistory
from labelbot.github import releases
from labelbot.github.client import Repo
from labelbot.model.change import Release
from labelbot.model.errors import UsageError
from labelbot.text.versions import version_of


@dataclass(frozen=True)
class Tags:
    """It asks each time, because a tag may be pushed while the desk runs."""

    clone: Clone | None = None
    repo: Repo | None = None

    def find(self, name: str) -> str | None:
        """Return the tag of this version, which may be spelt with or without a `v`."""
        local = self._local()
        if found := name if name in local else next((t for t in local if is_same(t, name)), None):
            return found
        if not (repo := self.repo):
            return None
        return next((tag for tag in _spellings(name) if releases.has_ref(repo, "tags", tag)), None)

    def refuse_published(self, name: str, release: Release) -> None:
        """Raise UsageError if `name` is the version of another release than this one."""
        new, old = version_of(name), version_of(release.old or "")
        if release.old and is_same(name, release.old):
            raise UsageError(f"{release.old} is published already: these notes start from it.")
        if name != release.new and new and old and new.prefix == old.prefix and new[:3] < old[:3]:
            raise UsageError(f"{name} comes before {release.old}, from which these notes start.")
        if (tag := self.find(name)) and not self._ends(release, tag):
            raise UsageError(f"{tag} is published already, and is not this release.")

    def _ends(self, release: Release, tag: str) -> bool:
        """Whether the tag is where the release ends. Saved changes may name no commit."""
        if not release.head:
            return tag == release.new
        if commit := self._local().get(tag):
            return commit == release.head
        return bool(self.repo and releases.commits_after(self.repo, release.head, tag) == 0)

    def _local(self) -> dict[str, str]:
        if not self.clone:
            return {}
        with closing(CloneHistory(self.clone, True, lambda _: None)) as history:
            return history.tags()


def is_same(one: str, other: str) -> bool:
    """Whether two names are one version, as `v1.2` and `1.2.0` are to a changelog."""
    a, b = version_of(one), version_of(other)
    if not (a and b):
        return one == other
    return (a[:3], a.prefix, a.variant) == (b[:3], b.prefix, b.variant)


def _spellings(name: str) -> list[str]:
    if not (version := version_of(name)):
        return [name]
    rest = name.removeprefix(version.lead)
    return list(dict.fromkeys([name, version.prefix + rest, f"{version.prefix}v{rest}"]))
