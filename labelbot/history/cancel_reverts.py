"""Cancelling changes against their reverts, and finding the relands of what was cancelled."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence

from labelbot.history.compare import does_more, share_files, undoes_all_of, undoes_exactly
from labelbot.history.findings import Finding, Findings, History
from labelbot.history.landing import Landing
from labelbot.history.reverts import Target
from labelbot.history.subjects import is_commonplace, title_key
from labelbot.history.timeline import Timeline
from labelbot.model.change import Status


def cancel_reverts(
    landings: Sequence[Landing], known: Findings, held: Mapping[str, str]
) -> list[Finding]:
    """Find which landings of one branch are undone, undo another, or land one again.

    `held` is `History.held` for the landings of the range, and empty for those of OLD.
    """
    replay = _Replay(landings, known, held)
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

    def __init__(
        self, landings: Sequence[Landing], known: Findings, held: Mapping[str, str]
    ) -> None:
        self.found: list[Finding] = []
        self._timeline, self._held = Timeline(landings), held
        self._given = self._known = known
        # What was cancelled, or else the revert that took out a change of an earlier release.
        self._gone: dict[Hashable, Landing] = {}

    def enter(self, landing: Landing) -> None:
        names, timeline = [*landing.ids(), landing.key], self._timeline
        if landing.revert or (landing.patch and timeline.inverse_of(landing)):
            self._undo(landing, landing.revert or Target(certain=False))
        if self._known.only_reverts(landing):  # Meta's reverts carry the id of what they undo.
            names = [n for n in names if n not in landing.diffs or not timeline.knows(n)]
        elif landing.reland or landing.others or not self._gone.keys().isdisjoint(names):
            self._land_again(landing, names)
        for original in self._known.originals(landing):
            if original in timeline.undone or not timeline.knows(original.commit.sha):
                names += (*original.ids(), original.key)
        for part in landing.parts:
            names += part.ids()
        timeline.add(landing, names, self._known.first_original(landing))

    def _record(self, *found: Finding) -> None:
        self.found += found
        self._known = self._known.plus(found)

    def _undo(self, landing: Landing, target: Target) -> None:
        named, complete = self._timeline.named(target, self._known)
        undone, wordy = self._wholly_undone(landing, target, named, complete)
        if not undone and (inverse := self._timeline.inverse_of(landing)):
            undone[inverse] = "is its exact inverse"
        if self._known.is_new(landing) and (found := self._without_effect(landing, undone)):
            self._record(found)
            return
        for earlier, how in undone.items():
            for copy in self._reached(earlier, landing):
                self._cancel(copy, landing, how if copy is earlier else "undoes a copy of it")
        exact = any(undoes_exactly(landing, earlier) for earlier in undone)
        if undone and wordy and not exact and does_more(landing, list(undone)):
            self._record(Finding(landing, "It also makes a change of its own."))
            return
        if undone and (exact or (complete and len(undone) == len(named))):
            self._settle(landing)
        restores = any(self._known.has(each, Status.REVERT) for each in undone)
        if self._known.is_new(landing) and self._known.only_reverts(landing) and not restores:
            news = "What it reverts did not all land in this range, so it is news."
            self._record(Finding(landing, news))
            ids = (name for each in undone for name in each.ids())
            for name in (*self._timeline.ids_in(target), *map(title_key, target.titles), *ids):
                self._gone.setdefault(name, landing)

    def _wholly_undone(
        self, landing: Landing, target: Target, named: dict[Landing, str], complete: bool
    ) -> tuple[dict[Landing, str], bool]:
        """Return those of `named` of which it leaves nothing, and whether it may do more."""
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
        return undone, wordy

    def _reached(self, earlier: Landing, revert: Landing) -> list[Landing]:
        """Return the copies that a revert takes out: those that came with its merge, or all."""
        copies, depth = self._timeline.copies_of(earlier, self._known), len(revert.brought_by)
        own = [each for each in copies if each.brought_by[:depth] == revert.brought_by]
        return [each for each in own or copies if each not in self._timeline.undone]

    def _without_effect(self, revert: Landing, undone: Collection[Landing]) -> Finding | None:
        """Return why a revert changes nothing, if it repeats one or undoes just a passing copy."""
        if not undone:
            same = self._timeline.copies_of(revert, self._known)
            first = next((each for each in same if self._known.has(each, Status.REVERT)), None)
            return Finding(revert, "", *self._known.status(first)) if first else None
        if len(undone) > 1 or not revert.brought_by:
            return None
        # A merge that brings both a copy and its revert leaves any other copy in place.
        (earlier,), merge = undone, revert.brought_by[0]
        reached = self._reached(earlier, revert)
        shipped = [copy.commit.sha for each in reached for copy in self._known.shipped_as(each)]
        routes = {self._held[sha] for sha in shipped if sha in self._held}
        if reached and merge in reached[0].brought_by:
            has_other = shipped and reached != self._timeline.copies_of(earlier, self._known)
            if not has_other and routes <= {merge}:
                return None
            self._timeline.undone.update(reached)
        elif merge not in routes:
            return None
        evidence = f"It undoes only the copy of {earlier.name} that its own branch had."
        return Finding(revert, evidence, Status.REVERT, "reverts a copy on its own branch")

    def _relands(self, landing: Landing, revert: Landing) -> bool:
        """Whether it says that it undoes a revert. A reworked reland need not put all back."""
        is_revert = self._known.has(revert, Status.REVERT)
        return bool(landing.reland) and is_revert and len(self._known.undone_by(revert)) == 1

    def _cancel(self, earlier: Landing, landing: Landing, how: str) -> None:
        self._timeline.undone.add(earlier)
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
        by_id = [
            gone.get(name)
            for name in (*self._timeline.ids_in(target), *names[:-1], *landing.others)
        ]
        titled = [self._timeline.by_title(title, gone) for title in (*target.titles, landing.key)]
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
            if self._given.originals(landing) or self._known.first_original(earlier) is landing:
                originals = ()  # It is known as a copy, or as the original, already.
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
