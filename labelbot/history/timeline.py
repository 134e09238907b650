"""The landings of a branch up to some moment, found by whatever a revert may call them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain

from labelbot.history.findings import Findings
from labelbot.history.landing import Landing, with_parts
from labelbot.history.reverts import Target
from labelbot.history.subjects import ELLIPSIS, starting_with, title_key
from labelbot.model.change import Status


class Timeline:
    """Knows the landings that were added so far, of those that it was made for."""

    def __init__(self, landings: Sequence[Landing]) -> None:
        self.undone: set[Landing] = set()
        self._landings = landings
        self._latest: dict[Hashable, Landing] = {}  # By id and by title.
        # By number, by patch, by first original, and by the id of each merge that brought them.
        self._all: dict[Hashable, list[Landing]] = defaultdict(list)

    def add(self, landing: Landing, names: Iterable[Hashable], first_original: Landing) -> None:
        for name in names:
            self._latest[name] = landing
        for name in (landing.number, first_original, *landing.fingerprints, *landing.brought_by):
            self._all[name].append(landing)

    def knows(self, name: Hashable) -> bool:
        return name in self._latest

    def named(self, target: Target, known: Findings) -> tuple[dict[Landing, str], bool]:
        """Return what is named and still stands, with how, and whether that is all it meant."""
        ways = {
            "commit id": [self._by_commit(self._full(sha), known) for sha in target.commits],
            "number": [self._by_number(number, target) for number in target.numbers],
            "diff id": [self._by_name(diff) for diff in target.diffs],
        }
        if not any(map(any, ways.values())):
            titled = (self.by_title(title, self._latest) for title in target.titles)
            ways["title"] = [[each] if each else [] for each in titled]
        most = max(map(len, ways.values()))
        complete = any(len(found) == most and all(found) for found in ways.values())
        if "title" in ways:  # An unknown id is of something else, which may just share the title.
            appended = {n for each in chain.from_iterable(ways["title"]) for n in each.others}
            complete = complete and not target.commits and appended.issuperset(target.numbers)
        named: dict[Landing, str] = {}
        for how, found in ways.items():
            for earlier in chain.from_iterable(found):
                if earlier not in self.undone:
                    named.setdefault(earlier, how)
        return named, complete

    def inverse_of(self, landing: Landing) -> Landing | None:
        """Return the latest standing landing that this one undoes exactly."""
        for before, after in landing.fingerprints:
            for earlier in reversed(self._all.get((after, before), ())):
                if earlier not in self.undone:
                    return earlier
        return None

    def copies_of(self, landing: Landing, known: Findings) -> list[Landing]:
        """Return it, and the standing landings of the same change by way of other branches."""
        same = self._all.get(known.first_original(landing), ())
        standing = (
            each for each in same if each.files == landing.files and each not in self.undone
        )
        return list(dict.fromkeys([landing, *standing]))

    def by_title(self, title: str, among: Mapping[Hashable, Landing]) -> Landing | None:
        """Return the landing with a title. One that was cut stands for the latest that fits."""
        key = title_key(title)
        if not key.endswith(ELLIPSIS) or key in among:
            return among.get(key)
        found = (among.get(each) for each in starting_with(key[:-1].rstrip('"'), self._titles))
        return max(filter(None, found), key=lambda each: each.commit.committed_at, default=None)

    def ids_in(self, target: Target) -> list[Hashable]:
        return [*target.numbers, *target.diffs, *map(self._full, target.commits)]

    def _by_name(self, name: Hashable) -> list[Landing]:
        return [self._latest[name]] if name in self._latest else []

    def _by_commit(self, sha: str, known: Findings) -> list[Landing]:
        """Return the landing that has a commit, or what a merge that is no change brought."""
        brought = (each for each in self._all.get(sha, ()) if not known.has(each, Status.REVERT))
        return self._by_name(sha) or list(brought)

    def _by_number(self, number: int, target: Target) -> list[Landing]:
        """Of a PR that landed as several commits, return those that are singled out, or all."""
        sharing = [each for each in self._all.get(number, ()) if each not in self.undone]
        if len(sharing) < 2 or self._latest[number] not in sharing:
            return self._by_name(number)
        titled = [self.by_title(title, self._latest) for title in target.titles]
        return (
            [each for each in sharing if each.commit.sha.startswith(target.commits)]
            or [each for each in sharing if each in titled]
            or sharing
        )

    def _full(self, sha: str) -> str:
        place = bisect_left(self._shas, sha)
        return next((each for each in self._shas[place : place + 1] if each.startswith(sha)), sha)

    @cached_property
    def _titles(self) -> list[str]:
        return sorted({landing.key for landing in self._landings})

    @cached_property
    def _shas(self) -> list[str]:
        landings = with_parts(self._landings)
        return sorted(s for e in landings for s in (e.commit.sha, *e.picked(), *e.brought_by))
