"""Cancelling changes against their reverts, and finding the relands of what was cancelled."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from labelbot.history.compare import does_more, share_files, undoes_all_of, undoes_exactly
from labelbot.history.findings import Finding, Findings, History
from labelbot.history.landing import Landing, with_parts
from labelbot.history.reverts import Target
from labelbot.history.subjects import ELLIPSIS, is_commonplace, starting_with, title_key
from labelbot.model.change import Status


def cancel_reverts(landings: Sequence[Landing], known: Findings) -> list[Finding]:
    """Find which landings of one branch are undone, undo another, or land one again."""
    replay = _Replay(landings, known)
    for landing in landings:
        replay.enter(landing)
    return replay.found


def cancel_inverse_commits(history: History, known: Findings) -> Iterator[Finding]:
    """Cancel the commits within PRs that are exact inverses, such as a passing pin and its removal.

    A revert that stands by itself is left alone: if it undoes part of a PR, readers should see it.
    """
    waiting: dict[Hashable, Landing] = {}
    compared = known.new(each for each in history.landings if each.patch or each.parts)
    wholes = (each for each in compared if not known.only_reverts(each))
    for commit in known.new(part for whole in wholes for part in whole.parts or (whole,)):
        opposites = (waiting.get(pair[::-1]) for pair in commit.fingerprints)
        if not (earlier := next(filter(None, opposites), None)):
            waiting.update(dict.fromkeys(commit.fingerprints, commit))
            continue
        for fingerprint in earlier.fingerprints:
            waiting.pop(fingerprint, None)
        evidence = f"{commit.name} is the exact inverse of {earlier.name}."
        yield Finding(earlier, evidence, Status.REVERTED, f"reverted by {commit.name}")
        yield Finding(commit, evidence, Status.REVERT, f"reverts {earlier.name}")


class _Replay:
    """Goes through landings in order, knowing what is in effect and what has been taken out."""

    def __init__(self, landings: Sequence[Landing], known: Findings) -> None:
        self.found: list[Finding] = []
        self._landings, self._known = landings, known
        self._latest: dict[Hashable, Landing] = {}  # By id and by title.
        # By number, by patch, and by the id of each merge that brought them.
        self._all: dict[Hashable, list[Landing]] = defaultdict(list)
        self._undone: set[Landing] = set()
        # What was cancelled, or else the revert that took out a change of an earlier release.
        self._gone: dict[Hashable, Landing] = {}

    def enter(self, landing: Landing) -> None:
        names = [*landing.ids(), landing.key]
        if landing.revert or any(pair[::-1] in self._all for pair in landing.fingerprints):
            self._undo(landing)
        if self._known.only_reverts(landing):  # Meta's reverts carry the id of what they undo.
            names = [n for n in names if n not in landing.diffs or n not in self._latest]
        elif landing.reland or landing.others or not self._gone.keys().isdisjoint(names):
            self._land_again(landing, names)
        for original in self._known.originals(landing):
            names += (*original.ids(), original.key)
        for part in landing.parts:
            names += part.ids()
        self._latest.update(dict.fromkeys(names, landing))
        for name in (landing.number, *landing.fingerprints, *landing.brought_by):
            self._all[name].append(landing)

    def _record(self, *found: Finding) -> None:
        self.found += found
        self._known = self._known.plus(found)

    def _undo(self, landing: Landing) -> None:
        target = landing.revert or Target(certain=False)
        named, complete = self._named(target)
        undone, wordy = {}, target.more
        for earlier, how in named.items():
            certain = target.certain
            if how == "title":  # A loose wording is sure enough if all the rest of it is a title.
                certain = complete and (certain or not is_commonplace(earlier.key))
            if self._relands(landing, earlier) or undoes_all_of(landing, earlier, named, certain):
                undone[earlier] = f"names it by its {how}"
                wordy = wordy or not certain
            else:
                partly = f"{landing.name} undoes only a part of it, which cancels nothing."
                self._record(
                    Finding(landing, f"It names {earlier.name}, but does not undo all of it."),
                    Finding(earlier, partly),
                )
        if not undone and (inverse := self._inverse(landing)):
            undone[inverse] = "is its exact inverse"
        exact = any(undoes_exactly(landing, earlier) for earlier in undone)
        for earlier, how in undone.items():
            self._cancel(earlier, landing, how)
        if undone and wordy and not exact and does_more(landing, list(undone)):
            self._record(Finding(landing, "It also makes a change of its own."))
            return
        if undone and (exact or (complete and len(undone) == len(named))):
            self._settle(landing)
        known = self._known
        if known.is_new(landing) and known.only_reverts(landing) and not known.originals(landing):
            news = "What it reverts did not all land in this range, so it is news."
            self._record(Finding(landing, news))
            ids = (name for each in undone for name in each.ids())
            for name in (*self._names(target), *map(title_key, target.titles), *ids):
                self._gone.setdefault(name, landing)

    def _relands(self, landing: Landing, revert: Landing) -> bool:
        """Whether it says that it undoes a revert. A reworked reland need not put all back."""
        is_revert = self._known.has(revert, Status.REVERT)
        return bool(landing.reland) and is_revert and len(self._known.undone_by(revert)) == 1

    def _named(self, target: Target) -> tuple[dict[Landing, str], bool]:
        """Return what is named and how, and whether that is all that was meant."""
        ways = {
            "commit id": [self._by_commit(self._full(sha)) for sha in target.commits],
            "number": [self._by_number(number, target) for number in target.numbers],
            "diff id": [self._by_name(diff) for diff in target.diffs],
        }
        if not any(map(any, ways.values())):
            titled = (self._by_title(title, self._latest) for title in target.titles)
            ways["title"] = [[each] if each else [] for each in titled]
        most = max(map(len, ways.values()))
        complete = any(len(found) == most and all(found) for found in ways.values())
        if "title" in ways and (target.numbers or target.commits):
            complete = False  # The id is of something else, which may just share the title.
        named: dict[Landing, str] = {}
        for how, found in ways.items():
            for earlier in chain.from_iterable(found):
                if earlier not in self._undone:
                    named.setdefault(earlier, how)
        return named, complete

    def _by_name(self, name: Hashable) -> list[Landing]:
        return [self._latest[name]] if name in self._latest else []

    def _by_commit(self, sha: str) -> list[Landing]:
        """Return the landing that has a commit, or what a merge that is no PR brought."""
        brought = (each for each in self._all[sha] if not self._known.has(each, Status.REVERT))
        return self._by_name(sha) or list(brought)

    def _by_number(self, number: int, target: Target) -> list[Landing]:
        """Of a PR that landed as several commits, return those that are singled out, or all."""
        sharing = [each for each in self._all[number] if each not in self._undone]
        if len(sharing) < 2 or self._latest[number] not in sharing:
            return self._by_name(number)
        titled = [self._by_title(title, self._latest) for title in target.titles]
        return (
            [each for each in sharing if each.commit.sha.startswith(target.commits)]
            or [each for each in sharing if each in titled]
            or sharing
        )

    def _by_title(self, title: str, among: dict[Hashable, Landing]) -> Landing | None:
        key = title_key(title)
        if not key.endswith(ELLIPSIS) or key in among:
            return among.get(key)
        found = (among.get(each) for each in starting_with(key[:-1].rstrip('"'), self._titles))
        return max(filter(None, found), key=lambda each: each.commit.committed_at, default=None)

    @cached_property
    def _titles(self) -> list[str]:
        return sorted({landing.key for landing in self._landings})

    @cached_property
    def _shas(self) -> list[str]:
        landings = with_parts(self._landings)
        return sorted(s for e in landings for s in (e.commit.sha, *e.picked(), *e.brought_by))

    def _names(self, target: Target) -> list[Hashable]:
        return [*target.numbers, *target.diffs, *map(self._full, target.commits)]

    def _full(self, sha: str) -> str:
        place = bisect_left(self._shas, sha)
        return next((each for each in self._shas[place : place + 1] if each.startswith(sha)), sha)

    def _inverse(self, landing: Landing) -> Landing | None:
        opposites = (e for pair in landing.fingerprints for e in reversed(self._all[pair[::-1]]))
        return next((each for each in opposites if each not in self._undone), None)

    def _cancel(self, earlier: Landing, landing: Landing, how: str) -> None:
        self._undone.add(earlier)
        self._record(Finding(landing, f"It undoes {earlier.name}: it {how}.", undoes=(earlier,)))
        if self._known.has(earlier, Status.REVERT):
            how = f"it undoes the revert, {earlier.name}"
            self._restore(landing, self._known.undone_by(earlier), how)
        elif self._known.is_new(earlier):
            evidence = f"{landing.name} undoes it, and {how}."
            self._record(Finding(earlier, evidence, Status.REVERTED, f"reverted by {landing.name}"))
            self._gone.update(dict.fromkeys(self._traces(earlier), earlier))

    def _settle(self, landing: Landing) -> None:
        """Leave a revert out if all that it undoes is left out too."""
        known, undone = self._known, self._known.undone_by(landing)
        if known.is_new(landing) and all(known.has(each, Status.REVERTED) for each in undone):
            reason = f"reverts {', '.join(each.name for each in undone)}"
            self._record(Finding(landing, status=Status.REVERT, reason=reason))

    def _land_again(self, landing: Landing, names: list[Hashable]) -> None:
        if self._known.undone_by(landing):
            return
        target, gone = landing.reland or Target(certain=False), self._gone
        by_id = [gone.get(name) for name in (*self._names(target), *names[:-1], *landing.others)]
        titled = [self._by_title(title, gone) for title in (*target.titles, landing.key)]
        found = dict.fromkeys(filter(None, by_id)) or dict.fromkeys(filter(None, titled))
        if not found and target.certain and landing.files in gone:
            found = {gone[landing.files]: None}
        if not any(by_id) and not target.certain and is_commonplace(landing.key):
            return
        how = "it says so" if landing.reland else "it has the same id or title"
        for earlier in (each for each in found if share_files(landing, each)):
            if self._known.has(earlier, Status.REVERTED):
                self._restore(landing, (earlier,), how)
            elif self._known.is_new(earlier) and undoes_all_of(landing, earlier, [earlier], True):
                self._cancel(earlier, landing, "lands again what that took out")
                self._settle(landing)

    def _restore(self, landing: Landing, cancelled: Iterable[Landing], how: str) -> None:
        for earlier in cancelled:
            status, reason = self._known.status(earlier)
            originals = self._known.originals(earlier) or (earlier,)
            self._record(
                Finding(landing, f"It lands {earlier.name} again: {how}.", originals=originals),
                Finding(earlier, "", status, f"{reason}, and landed again by {landing.name}"),
            )
            for name in self._traces(earlier):
                self._gone.pop(name, None)

    def _traces(self, landing: Landing) -> list[Hashable]:
        """Return what a reland of it may be known by."""
        landed = (landing, *self._known.originals(landing))
        return [name for each in landed for name in (*each.ids(), each.key, each.files) if name]
