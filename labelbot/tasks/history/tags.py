"""Choosing from the tags what the user left open: a release's package, baseline and name."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from labelbot.config.packages import PackageConfig
from labelbot.model.errors import UsageError
from labelbot.model.package import Package
from labelbot.tags.ancestry import Ancestry, Graph
from labelbot.tags.baseline import Choice, Target, choose_baseline
from labelbot.tags.manifests import Tree
from labelbot.tags.owners import Owner
from labelbot.tags.packages import Packages
from labelbot.tags.series import Series, is_near, read_series
from labelbot.tasks.history.ends import End


class Ends(NamedTuple):
    old: End | None  # None for a first release.
    new: End  # Under the name that it is to have.
    package: Package | None  # None if the project has only one.


class Tags:
    """A repository's tags and packages, as they stand at NEW."""

    def __init__(
        self,
        graph: Graph,
        existing: dict[str, str],
        tree_at: Callable[[str], Tree],
        new: End,
        project: str,
        configured: Sequence[PackageConfig],
    ) -> None:
        tags = ({new.name: new.sha} if new.tagged else {}) | existing
        self._new, self._ancestry = new, Ancestry(graph, tags)
        series = read_series(tags)
        self._known = {v.tag: (v, each) for each in series for v in each.versions}
        self._target, self._is_new = Target(new.sha), new.tagged and new.name not in existing
        if new.tagged and new.name in self._known:
            self._target = Target(new.sha, *self._known[new.name], exists=not self._is_new)
        self._tree_at, tree = tree_at, tree_at(new.sha)
        self.packages = Packages(self._ancestry, series, tree, self._target, project, configured)

    def ends(self, old: End | None, package: str | None, paths: Sequence[str]) -> Ends:
        """Choose what the user left open: the package, OLD, and the name of NEW."""
        new, series = self._new, self._target.series
        series = series or (self._known[old.name][1] if old and old.name in self._known else None)
        owner = self._owner(series, package, paths, needed=not old)
        if owner and not old:
            target = self._target
            if not target.version and not self._is_new and (own := self._release_at_new(owner)):
                target = Target(new.sha, own.version, own.series, exists=True)
                new = new if new.tagged else End(own.version.tag, new.sha, tagged=True)
            if baseline := self._baseline(target, owner):
                old = End(baseline.version.tag, self._ancestry.tags[baseline.version.tag])
            series = target.series or (baseline.series if baseline else None)
        if not owner or self.packages.is_whole(owner):
            return Ends(old, new, None)
        current = series if series in (*owner.series, *self.packages.strays) else None
        earlier = self._tree_at(old.sha) if old else None
        return Ends(old, new, self.packages.describe(owner, current, earlier))

    def _owner(
        self, series: Series | None, package: str | None, paths: Sequence[str], needed: bool
    ) -> Owner | None:
        if not package:
            if series:
                return self.packages.of_series(series)
            return (self.packages.of_paths(paths) or self.packages.default()) if needed else None
        owner, named = self.packages.named(package), self._target.series
        if named and named not in (*owner.series, *self.packages.strays):
            other = self.packages.of_series(named)
            if other.folder:
                raise UsageError(f"{self._new.name} is a tag of {other.name}, not of {owner.name}.")
        return owner

    def _release_at_new(self, owner: Owner) -> Choice | None:
        tags, sha = self._ancestry.tags, self._new.sha
        here = [
            Choice(v, each) for each in owner.series for v in each.versions if tags[v.tag] == sha
        ]
        if here:
            return max(here, key=lambda at: (at.version.final, -at.series.scheme.value, at.version))
        last = self._baseline(self._target, owner)  # It may be one of the strays.
        return last if last and tags[last.version.tag] == sha else None

    def _baseline(self, target: Target, owner: Owner) -> Choice | None:
        ancestry, strays, main = self._ancestry, self.packages.strays, self.packages.main
        if target.series not in strays:
            return choose_baseline(ancestry, target, owner.series, self.packages.strays_of(owner))
        # A new prefix is the package's that was named, or may take over the project's numbers.
        assert target.series
        assert target.version
        own = dict.fromkeys((*owner.series, target.series))
        found = choose_baseline(ancestry, target, list(own))
        if found or not main:
            return found
        alike = [each for each in main.series if each.scheme is target.series.scheme]
        last = choose_baseline(ancestry, target, alike)
        near = last and is_near(last.version, target.version, target.series.scheme)
        return last if last and near and last.version < target.version else None
