"""A repository's packages at one commit, and which of them a release belongs to."""

import posixpath
from collections.abc import Sequence
from contextlib import suppress

from labelbot.config.packages import PackageConfig
from labelbot.model.errors import UsageError
from labelbot.model.package import Package, as_folder, is_within
from labelbot.tags.ancestry import Ancestry
from labelbot.tags.baseline import Target, choose_baseline
from labelbot.tags.lockstep import gave_up_its_tags, in_lockstep
from labelbot.tags.manifests import Manifest, Manifests, Tree, comparable
from labelbot.tags.owners import Owner, find_owners
from labelbot.tags.series import Series

_RECENT_RELEASES = 10
_NAMES_SHOWN = 12


class Packages:
    def __init__(
        self,
        ancestry: Ancestry,
        series: Sequence[Series],
        tree: Tree,
        target: Target,
        project: str,
        configured: Sequence[PackageConfig],
    ) -> None:
        self._ancestry, self._target, self._configured = ancestry, target, bool(configured)
        self._project, self._manifests = project, Manifests(tree, project)
        found = find_owners(series, self._manifests, project, configured)
        self.owners = self._with_one_main(found) or [Owner(project, "", main=True)]
        self.main = next((owner for owner in self.owners if owner.main), None)
        owned = {each for owner in self.owners for each in owner.series}
        self.strays = [each for each in series if each not in owned]

    def all(self) -> list[Package]:
        """Return the packages that are released on their own, the main one first."""
        in_step = self._released_with(self.main) if self.main else []
        owners = [owner for owner in self.owners if owner not in in_step]
        return [self.describe(owner) for owner in sorted(owners, key=lambda each: not each.main)]

    def named(self, name: str) -> Owner:
        """Return the package that has this name or folder, even if it has no tag yet."""
        wanted = comparable(as_folder(name))
        for spelling in (_own_names, _other_names):
            for owner in self.owners:
                if wanted in map(comparable, spelling(owner)):
                    return self._with_shared_tags(owner)
        if not self._configured and (manifest := self._manifests.find(as_folder(name))):
            known = (owner for owner in self.owners if owner.folder == manifest.folder)
            return next(map(self._with_shared_tags, known), None) or self._untagged(name, manifest)
        raise UsageError(f"No package is named {name!r}. The packages are {self._names()}.")

    def of_series(self, series: Series) -> Owner:
        """Return the package of some tags. Strays make one of their own, which has no folder."""
        owners = (owner for owner in self.owners if series in owner.series)
        return next(owners, Owner(series.name, "", (series,)))

    def of_paths(self, paths: Sequence[str]) -> Owner | None:
        """Return the package that `--path` points at, by its folder or the name of its tags."""
        paths = [path for path in paths if path]
        names = {comparable(posixpath.basename(path)) for path in paths}
        found = [owner for owner in self.owners if owner.folder in paths] or [
            Owner(each.name, "", (each,))
            for each in (*self.strays, *(each for owner in self.owners for each in owner.series))
            if posixpath.basename(comparable(each.name)) in names
        ]
        return found[0] if len(found) == 1 else None

    def default(self) -> Owner:
        """Return the package that is meant when none is named. Raises UsageError if in doubt."""
        if self.main and not self._was_split_up(self.main):
            return self.main
        tags, sha = self._ancestry.tags, self._target.sha
        here = [o for o in self.owners if any(tags[each.tag] == sha for each in o.versions)]
        if len(choices := here or self.owners) == 1:
            return choices[0]
        raise UsageError(
            f"This repository has several packages: {self._names()}. "
            "Choose one with --package, or name the release with --tag."
        )

    def strays_of(self, owner: Owner) -> list[Series]:
        """Return the tags of no known package that may be this one's, under another prefix."""
        is_settled = owner.config and owner.config.tag_prefix is not None
        return self.strays if owner.main and not is_settled else []

    def is_whole(self, owner: Owner) -> bool:
        """Whether this is a project's only package, whose tags merely have a prefix."""
        if owner.config or any(other is not owner for other in self.owners):
            return owner not in self.owners and not owner.folder
        if owner.main:
            return True
        return not any(
            manifest.name and not manifest.private and not is_within(manifest.folder, owner.folder)
            for manifest in self._manifests.all
        )

    def describe(
        self, owner: Owner, series: Series | None = None, earlier: Tree | None = None
    ) -> Package:
        """Return a package as others see it.

        `series` is its current one, if that is known, and `earlier` has the files of its baseline.
        """
        folder = "" if self.is_whole(owner) else owner.folder
        moved_from = self._former_folder(owner, earlier) if folder and earlier else None
        outer = folder if moved_from is None else moved_from
        in_step = self._released_with(owner)
        without = [
            other.folder
            for other in self.owners
            if not is_within(folder, other.folder)
            and (is_within(other.folder, folder) or is_within(other.folder, outer))
            and other not in (owner, *in_step)
            and self._has_begun(other)
        ]
        prefix = self._tag_prefix(
            owner, series or self._current(owner.series, self.strays_of(owner))
        )
        changelog = self._changelog(owner, folder)
        return Package(owner.name, folder, prefix, changelog, tuple(without), moved_from)

    def _former_folder(self, owner: Owner, earlier: Tree) -> str | None:
        manifests = Manifests(earlier, self._project)
        found = None if owner.config or manifests.at(owner.folder) else manifests.find(owner.name)
        return found.folder if found else None

    def _with_one_main(self, owners: list[Owner]) -> list[Owner]:
        """Join `v1.0` and a later `NAME-2.0`, where NAME is the project's and has a folder too."""
        mains = [owner for owner in owners if owner.main]
        if len(mains) < 2 or self._configured:
            return sorted(owners, key=lambda owner: bool(owner.folder))
        series = tuple(each for owner in mains for each in owner.series)
        current = self._target.series if self._target.series in series else self._current(series)
        main = next(owner for owner in mains if current in owner.series)
        return [main._replace(series=series), *(owner for owner in owners if not owner.main)]

    def _current(self, series: Sequence[Series], strays: Sequence[Series] = ()) -> Series | None:
        if strays or len(series) > 1:
            with suppress(UsageError):  # The user is asked when a baseline is needed.
                unnamed = Target(self._target.sha)
                if choice := choose_baseline(self._ancestry, unnamed, series, strays):
                    return choice.series
        return max(series, key=lambda each: len(each.versions), default=None)

    def _released_with(self, owner: Owner) -> list[Owner]:
        if self._configured or not owner.main or owner.folder:
            return []
        others = [other for other in self.owners if other is not owner and other.series]
        return in_lockstep(owner, others, self._ancestry.tags, self._main_versions())

    def _main_versions(self) -> set[str]:
        """Return the project's recent versions: a package may take one only when it changes."""
        if not self.main:
            return set()
        named = self._target.version if self._target.series in self.main.series else None
        tagged = sorted(each for each in self.main.versions if not named or each <= named)
        declared = (each.version for each in self._manifests.all if not each.folder)
        return {*(each.digits for each in tagged[-_RECENT_RELEASES:]), *declared} - {""}

    def _with_shared_tags(self, owner: Owner) -> Owner:
        """Add the project's tags to those of a package that has long been released under them."""
        main = self.main
        if not main or not gave_up_its_tags(owner, self._main_versions()):
            return owner
        same = [each for each in main.versions if each.digits == owner.version]
        ended = same and all(self._ancestry.ended_long_before(e, same[0]) for e in owner.series)
        return owner._replace(series=(*owner.series, *main.series)) if ended else owner

    def _untagged(self, name: str, manifest: Manifest) -> Owner:
        """Return a package with no tags of its own. It shares the project's, or is new."""
        shares = manifest.version in self._main_versions()
        shares = shares or (not manifest.version and len(self.owners) == 1)
        series = self.main.series if self.main and shares else ()
        return Owner(manifest.name or name, manifest.folder, series)

    def _has_begun(self, owner: Owner) -> bool:
        """Whether a package had a release of its own by then. Until it has, it is the top's."""
        firsts = (each.versions[0] for each in owner.series)
        sha = self._target.sha
        return bool(owner.config) or any(self._ancestry.was_out_by(each, sha) for each in firsts)

    def _was_split_up(self, main: Owner) -> bool:
        """Whether the top is no package now, and its tags ended before all the others began."""
        others = [each for owner in self.owners if owner is not main for each in owner.series]
        if main.folder or main.config or not others or not main.series:
            return False
        if any(not each.folder and each.name and not each.private for each in self._manifests.all):
            return False
        last = max(main.versions)
        return len(others) > 1 and all(self._ancestry.follows(e.versions[0], last) for e in others)

    def _tag_prefix(self, owner: Owner, series: Series | None) -> str:
        if series:
            return series.lead
        if owner.config and owner.config.tag_prefix is not None:
            return owner.config.tag_prefix
        # A first release is spelled as the other packages' are.
        name = owner.name
        for model in (each for other in self.owners for each in other.series if each.name):
            name = name if "/" in model.name else posixpath.basename(name)
            return model.lead.replace(model.name, name, 1) if owner.folder else "v"
        return f"{name}-v" if owner.folder else "v"

    def _changelog(self, owner: Owner, folder: str) -> str:
        if owner.config and owner.config.changelog:
            return posixpath.normpath(owner.config.changelog).strip("/")
        found = self._manifests.changelog(folder)
        if not found and not folder and (namesake := self._manifests.find(owner.name)):
            found = self._manifests.changelog(namesake.folder)
        return found or posixpath.join(folder, "CHANGELOG.md")

    def _names(self) -> str:
        names = [owner.name for owner in self.owners]
        more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
        return ", ".join(names[:_NAMES_SHOWN]) + more


def _own_names(owner: Owner) -> tuple[str, ...]:
    return (owner.name,)


def _other_names(owner: Owner) -> tuple[str, ...]:
    return owner.folder, posixpath.basename(owner.name), *(each.name for each in owner.series)
