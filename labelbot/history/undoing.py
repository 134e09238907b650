"""Cancelling changes against their reverts, and finding the relands of what was cancelled."""

from bisect import bisect_left
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from itertools import chain, takewhile

from labelbot.history.landing import SHORT_ID, Landing, with_parts
from labelbot.history.likeness import does_more, share_files, undoes_all_of, undoes_exactly
from labelbot.history.reverts import Target
from labelbot.history.subjects import ELLIPSIS, is_commonplace, title_key
from labelbot.model.change import Status

_MOST_TITLES_OF_A_PREFIX = 50


def cancel_reverts(landings: Sequence[Landing]) -> None:
    """Give a verdict to each landing that is undone, undoes another, or lands one again."""
    ledger = _Ledger(landings)
    for landing in landings:
        ledger.enter(landing)


def cancel_commits(landings: Sequence[Landing]) -> None:
    """Cancel the commits within PRs that are exact inverses, such as a passing pin and its removal.

    A revert that stands by itself is left alone: if it undoes part of a PR, readers should see it.
    """
    waiting: dict[Hashable, Landing] = {}
    for whole in (each for each in landings if each.live and not each.only_reverts):
        for commit in (each for each in whole.parts or (whole,) if each.live):
            fingerprints = commit.patch.fingerprints if commit.patch else ()
            opposites = (waiting.get(pair[::-1]) for pair in fingerprints)
            if earlier := next((each for each in opposites if each and each.live), None):
                evidence = f"{commit.name} is the exact inverse of {earlier.name}."
                earlier.decide(Status.REVERTED, f"reverted by {commit.name}", evidence)
                commit.decide(Status.REVERT, f"reverts {earlier.name}", evidence)
            else:
                waiting.update(dict.fromkeys(fingerprints, commit))


class _Ledger:
    """Goes through landings in order, knowing what is in effect and what has been taken out."""

    def __init__(self, landings: Sequence[Landing]) -> None:
        self._landings = landings
        self._titles = sorted({landing.key for landing in landings})
        self._ids = sorted(
            sha for each in with_parts(landings) for sha in (each.commit.sha, *each.picked())
        )
        self._latest: dict[Hashable, Landing] = {}  # By id and by title.
        self._sharing: dict[int, list[Landing]] = {}  # Those of a number that landed several times.
        self._by_patch: dict[Hashable, list[Landing]] = {}
        # What was cancelled, or else the revert that took out a change of an earlier release.
        self._gone: dict[Hashable, Landing] = {}

    def enter(self, landing: Landing) -> None:
        names = [*landing.ids(), landing.key]
        if landing.revert or landing.patch:
            self._undo(landing)
        suspect = landing.reland or landing.others or not self._gone.keys().isdisjoint(names)
        if suspect and not landing.undoes and not landing.only_reverts:
            self._land_again(landing, names)
        if landing.only_reverts:  # Meta's reverts carry the id of the diff that they undo.
            names = [
                name for name in names if name not in landing.diffs or name not in self._latest
            ]
        for original in landing.originals:
            names += (*original.ids(), original.key)
        for part in landing.parts:
            names += part.ids()
        if landing.number and (last := self._latest.get(landing.number)):
            self._sharing.setdefault(landing.number, [last]).append(landing)
        for name in names:
            self._latest[name] = landing
        for fingerprint in landing.patch.fingerprints if landing.patch else ():
            self._by_patch.setdefault(fingerprint, []).append(landing)

    def _undo(self, landing: Landing) -> None:
        target = landing.revert
        named, complete = self._named(target) if target else ({}, True)
        undone = {}
        wordy = bool(target and target.more)
        for earlier, how in named.items():
            certain = bool(target and target.certain)
            if how == "title":  # A loose wording is sure enough if all the rest of it is a title.
                certain = complete and (certain or not is_commonplace(earlier.key))
            if _relands(landing, earlier) or undoes_all_of(landing, earlier, list(named), certain):
                undone[earlier] = f"names it by its {how}"
                wordy = wordy or not certain
            else:
                landing.note(f"It names {earlier.name}, but does not undo all of it.")
                earlier.note(f"{landing.name} undoes only a part of it, which cancels nothing.")
        if not undone and (inverse := self._inverse(landing)):
            undone[inverse] = "is its exact inverse"
        exact = any(undoes_exactly(landing, earlier) for earlier in undone)
        for earlier, how in undone.items():
            self._cancel(earlier, landing, how)
        if undone and wordy and not exact and does_more(landing):
            landing.note("It also makes a change of its own.")
            return
        if undone and (exact or (complete and len(undone) == len(named))):
            self._settle(landing)
        if landing.live and target and landing.only_reverts and not landing.originals:
            landing.note("What it reverts did not all land in this range, so it is news.")
            shipped = (name for each in undone if not each.status.shipped for name in each.ids())
            for name in (*self._names(target), *map(title_key, target.titles), *shipped):
                self._gone.setdefault(name, landing)

    def _named(self, target: Target) -> tuple[dict[Landing, str], bool]:
        """Return what is named and how, and whether that is all that was meant."""
        ways = {
            "commit id": [
                self._known(self._full(sha)) or self._merged(sha) for sha in target.commits
            ],
            "number": [self._numbered(number, target) for number in target.numbers],
            "diff id": [self._known(diff) for diff in target.diffs],
        }
        if not any(map(any, ways.values())):
            titled = (self._titled(title, self._latest) for title in target.titles)
            ways["title"] = [[each] if each else [] for each in titled]
        most = max(map(len, ways.values()))
        complete = any(len(found) == most and all(found) for found in ways.values())
        if "title" in ways and (target.numbers or target.commits):
            complete = False  # The id is of something else, which may just share the title.
        named: dict[Landing, str] = {}
        for how, found in ways.items():
            for earlier in chain.from_iterable(found):
                if not earlier.undone:
                    named.setdefault(earlier, how)
        return named, complete

    def _known(self, name: Hashable) -> list[Landing]:
        return [self._latest[name]] if name in self._latest else []

    def _numbered(self, number: int, target: Target) -> list[Landing]:
        """Of a PR that landed as several commits, return those that are singled out, or all."""
        sharing = [each for each in self._sharing.get(number, ()) if not each.undone]
        if len(sharing) < 2 or self._latest[number] not in sharing:
            return self._known(number)
        titled = [self._titled(title, self._latest) for title in target.titles]
        return (
            [each for each in sharing if each.commit.sha.startswith(target.commits)]
            or [each for each in sharing if each in titled]
            or sharing
        )

    def _merged(self, sha: str) -> list[Landing]:
        """Return what a merge brought that is no PR by itself, such as that of a rollup."""
        if sha[:SHORT_ID] not in self._branches:
            return []
        first, last = self._branches[sha[:SHORT_ID]]
        brought = []
        for each in self._landings[last::-1]:
            brought += [] if each.status is Status.REVERT else [each]
            if first in (each, *each.parts):
                return brought[::-1]
        return []

    @cached_property
    def _branches(self) -> dict[str, tuple[Landing, int]]:
        return {
            sha[:SHORT_ID]: (first, place)
            for place, landing in enumerate(self._landings)
            for sha, first in landing.branches
        }

    def _names(self, target: Target) -> list[Hashable]:
        return [*target.numbers, *target.diffs, *map(self._full, target.commits)]

    def _full(self, sha: str) -> str:
        place = bisect_left(self._ids, sha)
        return next((each for each in self._ids[place : place + 1] if each.startswith(sha)), sha)

    def _titled(self, title: str, among: dict[Hashable, Landing]) -> Landing | None:
        key = title_key(title)
        if not key.endswith(ELLIPSIS) or key in among:
            return among.get(key)
        start = key[:-1].rstrip('"')
        first = bisect_left(self._titles, start)
        following = self._titles[first : first + _MOST_TITLES_OF_A_PREFIX]
        keys = takewhile(lambda each: each.startswith(start), following)
        found = (among[each] for each in keys if each in among)
        return max(found, key=lambda each: each.commit.committed_at, default=None)

    def _inverse(self, landing: Landing) -> Landing | None:
        for before, after in landing.patch.fingerprints if landing.patch else ():
            candidates = self._by_patch.get((after, before), [])
            while candidates and candidates[-1].undone:
                candidates.pop()
            if candidates:
                return candidates[-1]
        return None

    def _cancel(self, earlier: Landing, landing: Landing, how: str) -> None:
        earlier.undone = True
        landing.undoes += (earlier,)
        landing.note(f"It undoes {earlier.name}: it {how}.")
        if earlier.status is Status.REVERT:
            self._restore(landing, earlier.undoes, f"it undoes the revert, {earlier.name}")
        elif earlier.live:
            evidence = f"{landing.name} undoes it, and {how}."
            earlier.decide(Status.REVERTED, f"reverted by {landing.name}", evidence)
            for each in (earlier, *earlier.originals):
                self._gone.update(dict.fromkeys(_traces(each), earlier))

    def _settle(self, landing: Landing) -> None:
        if landing.live and all(each.status is Status.REVERTED for each in landing.undoes):
            landing.status = Status.REVERT
            landing.reason = f"reverts {', '.join(each.name for each in landing.undoes)}"

    def _land_again(self, landing: Landing, names: list[Hashable]) -> None:
        target = landing.reland or Target()
        by_id = [
            self._gone.get(name) for name in (*self._names(target), *names[:-1], *landing.others)
        ]
        titled = [self._titled(title, self._gone) for title in (*target.titles, landing.key)]
        found = dict.fromkeys(filter(None, by_id)) or dict.fromkeys(filter(None, titled))
        says_so = bool(landing.reland and landing.reland.certain)
        if not found and says_so and landing.files in self._gone:
            found = {self._gone[landing.files]: None}
        if not any(by_id) and not says_so and is_commonplace(landing.key):
            return
        how = "it says so" if landing.reland else "it has the same id or title"
        for earlier in (each for each in found if share_files(landing, each)):
            if earlier.status is Status.REVERTED:
                self._restore(landing, (earlier,), how)
            elif earlier.live and undoes_all_of(landing, earlier, [earlier], certain=True):
                self._cancel(earlier, landing, "lands again what that took out")
                self._settle(landing)

    def _restore(self, landing: Landing, cancelled: Iterable[Landing], how: str) -> None:
        for earlier in cancelled:
            originals = earlier.originals or (earlier,)
            landing.originals = tuple(dict.fromkeys((*landing.originals, *originals)))
            landing.note(f"It lands {earlier.name} again: {how}.")
            earlier.reason += f", and landed again by {landing.name}"
            for each in (earlier, *earlier.originals):
                for name in _traces(each):
                    self._gone.pop(name, None)


def _relands(landing: Landing, revert: Landing) -> bool:
    """A reland is often reworked, and need not put back all that the revert took out."""
    return bool(landing.reland) and revert.status is Status.REVERT and len(revert.undoes) == 1


def _traces(landing: Landing) -> list[Hashable]:
    """What a reland may be known by."""
    return [*landing.ids(), landing.key, *([landing.files] if landing.files else [])]
