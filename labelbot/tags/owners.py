"""Deciding which package owns each series of tags."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from labelbot.config.packages import PackageConfig
from labelbot.model.package import as_folder
from labelbot.tags.manifests import Manifest, Manifests, comparable
from labelbot.tags.series import Series
from labelbot.text.versions import Version


class Owner(NamedTuple):
    """A package and its tags."""

    name: str
    folder: str
    series: tuple[Series, ...] = ()
    main: bool = False  # Whether it is the project itself, and so meant when none is named.
    config: PackageConfig | None = None
    version: str = ""  # As its manifest has it.

    @property
    def versions(self) -> list[Version]:
        return [version for series in self.series for version in series.versions]


def find_owners(
    series: Sequence[Series],
    manifests: Manifests,
    project: str,
    configured: Sequence[PackageConfig],
) -> list[Owner]:
    """Return the packages that the config lists, or else those that the tags name.

    Tags with no prefix, or with one that names the project, are those of a package at the top.
    """
    owners = [_configured(entry, series, project) for entry in configured]
    if any(not owner.folder for owner in owners):
        return owners
    taken = {each for owner in owners for each in owner.series}
    by_folder: dict[str, list[Series]] = defaultdict(list)
    found: dict[str, Manifest] = {}
    for each in (each for each in series if each not in taken):
        manifest = _manifest_of(each, manifests) if each.name and not configured else None
        if manifest:
            found.setdefault(manifest.folder, manifest)
            by_folder[manifest.folder].append(each)
        elif not each.name or _words(each.name) <= _words(project):
            by_folder[""].append(each)
    for folder, its in sorted(by_folder.items()):
        if folder:
            owners.append(_found(found[folder], its, project))
        else:
            owners.append(Owner(project, "", tuple(its), main=True))
    return owners


def _configured(entry: PackageConfig, series: Sequence[Series], project: str) -> Owner:
    folder, name = as_folder(entry.path), comparable(entry.name)
    if entry.tag_prefix is None:
        names = {name, name.rpartition("/")[2], comparable(folder)}
        its = [each for each in series if comparable(each.name) in names]
    else:
        its = [each for each in series if each.lead == entry.tag_prefix]
        its = its or [each for each in series if each.prefix == entry.tag_prefix.removesuffix("v")]
    return Owner(entry.name, folder, tuple(its), not folder or name == comparable(project), entry)


def _manifest_of(series: Series, manifests: Manifests) -> Manifest | None:
    spelled_out = manifests.at(series.name) if series.prefix.endswith("/") else None
    return spelled_out or manifests.find(series.name)


def _found(manifest: Manifest, series: Sequence[Series], project: str) -> Owner:
    tag_name, folder = series[0].name, manifest.folder
    if not _is_projects(tag_name, project):
        # The bindings for several languages may all have the project's name.
        name = tag_name if _is_projects(manifest.name, project) else manifest.name or tag_name
        return Owner(name, folder, tuple(series), version=manifest.version)
    if manifest.file == "Chart.yaml":  # A chart has its application's name, and its own versions.
        return Owner(folder, folder, tuple(series))
    return Owner(manifest.name or tag_name, folder, tuple(series), main=True)


def _is_projects(name: str, project: str) -> bool:
    return comparable(name).rpartition("/")[2] == comparable(project)


def _words(name: str) -> set[str]:
    return set(comparable(name).split("-")) - {"release"}
