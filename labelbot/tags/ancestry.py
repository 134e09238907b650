"""Which releases lie behind a commit, learned with few questions, since each may be a request."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import Protocol

from labelbot.tags.series import Series
from labelbot.text.versions import Version

# Dates only spare questions whose answers are plain. A release is made sooner than this after its
# branch is cut, and no clock is this wrong.
_LONG = 180 * 24 * 3600


class Graph(Protocol):
    """What a clone or GitHub tells of commits. Each is given by its full id."""

    def committed_at(self, sha: str) -> int: ...

    def tagged_at(self, tag: str) -> int | None: ...

    def default_branch(self) -> str | None: ...

    def merge_base(self, one: str, other: str) -> str | None: ...


class Ancestry:
    def __init__(self, graph: Graph, tags: dict[str, str]) -> None:
        self.tags, self._graph = tags, graph
        self._merge_base = cache(graph.merge_base)
        self._committed_at = cache(graph.committed_at)

    def is_behind(self, version: Version, sha: str) -> bool:
        """Whether a commit holds a release, or the commit at which its branch was cut."""
        tagged = self.tags[version.tag]
        shared = self._shared(version, sha)
        if shared in (tagged, sha, None):
            return shared == tagged
        trunk = self._graph.default_branch()
        return not trunk or trunk == sha or self._shared(version, trunk) == shared

    def was_out_by(self, version: Version, sha: str) -> bool:
        """The same, with no walk through history for a release that is far older."""
        is_old = self.date_of(version) + _LONG < self._committed_at(sha)
        return is_old or self.is_behind(version, sha)

    def follows(self, later: Version, earlier: Version) -> bool:
        """Whether one release was made on top of another."""
        sha = self.tags[later.tag]
        return sha != self.tags[earlier.tag] and self.is_behind(earlier, sha)

    def came_out_after(self, version: Version, other: Version) -> bool:
        released = self._graph.tagged_at(other.tag) or self.date_of(other)
        return self.date_of(version) > released

    def date_of(self, version: Version) -> int:
        return self._committed_at(self.tags[version.tag])

    def ended_long_before(self, series: Series, version: Version) -> bool:
        return self.date_of(series.versions[-1]) + _LONG < self.date_of(version)

    def latest(self, releases: Sequence[Version], sha: str) -> Version | None:
        """Return the highest final release behind a commit, or else the highest candidate.

        `releases` are given lowest first. A number that the project went on below, such as a
        mistyped `1.20` among the releases of 0.x, is passed over.
        """
        best = self._highest(releases, sha)
        while best and best.final:
            lower = [each for each in releases if each.final and each.rank[:2] < best.rank[:2]]
            if not lower or self.date_of(lower[-1]) <= self.date_of(best) + _LONG:
                break
            found = self._highest(lower, sha)
            if not found or not self.follows(found, best):
                break
            best = found
        return best

    def _highest(self, releases: Sequence[Version], sha: str) -> Version | None:
        for final in (True, False):
            versions = [each for each in reversed(releases) if each.final == final]
            # A late patch of 1.4 may be ahead of a commit that holds 1.5, but 1.4.0 is not.
            lines = [list(line) for _, line in groupby(versions, lambda each: each.rank[:2])]
            if versions and self.is_behind(versions[0], sha):
                return versions[0]
            openings = [line[-1] for line in lines]
            if opening := self._first_behind(openings, sha, by_date=True):
                return self._first_behind(next(e for e in lines if e[-1] is opening), sha)
        return None

    def _first_behind(
        self, versions: Sequence[Version], sha: str, by_date: bool = False
    ) -> Version | None:
        """Search releases that are given newest first, in steps that double and then halve."""

        def is_not_ahead(version: Version) -> bool:
            if by_date and self.date_of(version) > self._committed_at(sha) + _LONG:
                return False
            return self.is_behind(version, sha) or not self._shared(version, sha)

        while versions:
            low = high = 0
            while high < len(versions) and not is_not_ahead(versions[high]):
                low, high = high + 1, 2 * high + 1
            place = bisect_left(versions, True, low, min(high, len(versions)), key=is_not_ahead)
            if place < len(versions) and self.is_behind(versions[place], sha):
                return versions[place]
            versions = versions[place + 1 :]  # That one belongs to an unrelated history.
        return None

    def _shared(self, version: Version, sha: str) -> str | None:
        tagged = self.tags[version.tag]
        return sha if tagged == sha else self._merge_base(tagged, sha)
