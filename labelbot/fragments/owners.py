"""Giving each fragment to the change that it speaks for, in the packages that it is meant for."""

import posixpath
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from labelbot.fragments.lives import Life
from labelbot.fragments.tool import Reading, Tool
from labelbot.fragments.tools import Tools
from labelbot.model.change import Change, Status
from labelbot.model.fragment import Fragment
from labelbot.model.package import Package, is_within


class Audience(NamedTuple):
    """The packages whose notes are being written. With none, that is all of the repository."""

    packages: Sequence[Package]
    names: Mapping[str, str]  # What the `package.json` in a folder calls it.

    def heeds(self, tool: Tool, tools: Sequence[Tool]) -> bool:
        """Whether a tool serves these packages. One with a tool of its own has no other."""
        return not self.packages or any(
            p.holds(tool.root)
            or (is_within(p.folder, tool.root) and not any(p.holds(t.root) for t in tools))
            for p in self.packages
        )

    def pick(self, readings: Sequence[Reading]) -> Reading | None:
        """Return what a fragment says to these packages, if it is meant for one of them."""
        named = {each.package for each in readings}
        return next((each for each in readings if self._is_meant(each.package, named)), None)

    def _is_meant(self, name: str | None, named: set[str | None]) -> bool:
        if name is None or not self.packages:
            return True
        for package in self.packages:
            others = {each for folder in package.without for each in self._names(folder)}
            if name == package.name or name in self._names(package.folder):
                return True
            # The top has what no other package has. changie names a project and its folder.
            if not package.folder and name not in others and named.isdisjoint(package.without):
                return True
        return False

    def _names(self, folder: str) -> set[str]:
        declared = self.names.get(folder)
        return {declared} if declared else {folder, posixpath.basename(folder)}


class Assigned(NamedTuple):
    changes: tuple[Change, ...]
    named: frozenset[str]  # The commits of those whose fragments are surely for these packages.


def assign(
    changes: Sequence[Change], lives: Sequence[Life], tools: Tools, audience: Audience
) -> Assigned:
    """Return the changes with their fragments."""
    by_number = {
        number: change
        for change in sorted(changes, key=lambda change: change.status.shipped)
        if change.status.shipped or change.status is Status.REVERTED
        for number in (*change.related, change.number)
        if number
    }
    added: dict[tuple[str, ...], list[Reading]] = defaultdict(list)
    for life in lives:
        tool = tools.of(life.path)
        if life.adder and tool and audience.heeds(tool, tools.all):
            added[life.adder.commits] += filter(
                None, [audience.pick(tools.read(life.path, life.text))]
            )
    found: dict[tuple[str, ...], list[Fragment]] = defaultdict(list)
    named: set[str] = set()
    for adder in (change for change in changes if change.commits in added):
        readings = added[adder.commits]
        for reading, owner in zip(
            readings, _owners(adder, readings, by_number, tools), strict=True
        ):
            found[owner.commits].append(reading.fragment)
            named.update(owner.commits if reading.package else ())
            if owner is not adder and adder.status.shipped and _has_only_fragments(adder, tools):
                reason = f"it only adds the note of {owner.name}"
                found[adder.commits].append(Fragment(reading.fragment.path, no_entry=reason))
    worded = (
        change.but(fragments=tuple(found[change.commits])) if change.commits in found else change
        for change in changes
    )
    return Assigned(tuple(worded), frozenset(named))


def _owners(
    adder: Change, readings: Sequence[Reading], by_number: Mapping[int, Change], tools: Tools
) -> list[Change]:
    """Return whose each fragment is. It is another PR's only if its adder is not left wordless."""
    if adder.status is Status.REVERTED:  # Its fragments may have outlived the revert.
        return [by_number.get(adder.number or 0, adder)] * len(readings)
    named = [by_number.get(each.number or 0, adder) for each in readings]
    can_spare = any(each is adder for each in named) or _has_only_fragments(adder, tools)
    return named if can_spare and adder.status.shipped else [adder] * len(readings)


def _has_only_fragments(change: Change, tools: Tools) -> bool:
    return all(map(tools.of, change.files))
