"""Sorting a repository's tags into series: those that are spelled and numbered in one way."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from labelbot.text.versions import Version, version_of

_DATE = re.compile(r"(?:19|20)\d\d(?:\D|[01]\d)")
_PLAIN_PREFIXES = {"", "r", "rel", "release", "releases", "ver", "version"}


class Scheme(Enum):
    VERSION = auto()
    DATE = auto()
    COUNT = auto()  # One number


@dataclass(frozen=True, eq=False)
class Series:
    versions: tuple[Version, ...]  # Lowest first.
    scheme: Scheme

    @property
    def lead(self) -> str:
        return self.versions[-1].lead

    @property
    def prefix(self) -> str:
        return self.versions[-1].prefix

    @property
    def name(self) -> str:
        """What the prefix calls it: `@scope/cli` for `@scope/cli@1.0`, and nothing for `v1.0`."""
        name = self.prefix.rstrip("/@_.=-")
        return "" if name.lower() in _PLAIN_PREFIXES else name

    def runs(self) -> list[list[Version]]:
        """Split it where the first number leaps, as from 2.1 to 24.04. The highest run is first."""
        runs: list[list[Version]] = [[]]
        for lower, version in zip(
            (*self.versions[:1], *self.versions), self.versions, strict=False
        ):
            if not is_near(lower, version, self.scheme):
                runs.insert(0, [])
            runs[0].append(version)
        return runs


def is_near(lower: Version, higher: Version, scheme: Scheme) -> bool:
    """Whether one number might come next after another."""
    return scheme is not Scheme.VERSION or higher.rank[0] <= lower.rank[0] + 1


def read_series(tags: Mapping[str, str]) -> list[Series]:
    """Return the series of the tags that name releases. `tags` maps each name to its commit."""
    groups: dict[tuple[str, bool, str], list[Version]] = defaultdict(list)
    for version in filter(None, map(version_of, tags)):
        # Build numbers may run beside versions that have no prefix either.
        lead = "#" if version.tag.isdecimal() else version.lead.lower()
        groups[lead, bool(_DATE.match(version.digits)), version.variant].append(version)
    plain = {versions[0].prefix for (*_, variant), versions in groups.items() if not variant}
    found = []
    for (_, dated, variant), versions in sorted(groups.items()):
        # An ending such as `-test` marks no release, unless all the releases have it.
        if variant and (versions[0].prefix in plain or len(versions) == 1):
            continue
        single = all(len(version.numbers) == 1 for version in versions)
        scheme = Scheme.DATE if dated else Scheme.COUNT if single else Scheme.VERSION
        series = Series(
            tuple(sorted(versions if dated else _without_aliases(versions, tags))), scheme
        )
        if not _is_bookmark(series):
            found.append(series)
    return found


def first_of(tags: Iterable[str]) -> str | None:
    """Return the earliest final release among these tags, or else the earliest candidate."""
    series = read_series({tag: tag for tag in tags})
    ranked = [
        (not version.final, len(version.numbers) == 1, bool(each.name), version)
        for each in series
        for version in each.versions
    ]
    return min(ranked)[-1].tag if ranked else None


def _without_aliases(versions: list[Version], tags: Mapping[str, str]) -> list[Version]:
    """Leave out a short tag that follows the newest of its releases, as `v4` does `v4.2.1`."""
    longer: dict[tuple[int, ...], list[Version]] = defaultdict(list)
    for version in versions:
        for length in range(1, len(version.numbers)):
            longer[version.numbers[:length]].append(version)
    return [
        short
        for short in versions
        if not any(
            tags[each.tag] == tags[short.tag] or each[:3] == short[:3]
            for each in longer.get(short.numbers, ())
        )
    ]


def _is_bookmark(series: Series) -> bool:
    """Whether its number counts something else, as in `ciflow/trunk/123` or a lone `issue-12`."""
    counts = series.scheme is Scheme.COUNT and series.name and series.lead == series.prefix
    return bool(counts) and (len(series.versions) == 1 or "/" in series.prefix)
