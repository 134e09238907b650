"""Finding the same change on another branch, where it has another commit id."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from math import inf
from typing import NamedTuple

from labelbot.history.landing import Landing
from labelbot.history.likeness import (
    add_other_lines,
    look_like_copies,
    same_patch,
    share_files,
)
from labelbot.history.subjects import ELLIPSIS, is_commonplace

_MOST_NAMESAKES = 20


class Copy(NamedTuple):
    landing: Landing
    how: str  # Finishes "which has ...".
    loose: bool = False  # Whether they just repeat one number, under different titles.


def find_copies(ours: Sequence[Landing], theirs: Sequence[Landing]) -> dict[Landing, Copy]:
    """Return, for each of `ours` that has one, its copy among `theirs`."""
    if not ours or not theirs:
        return {}
    branch = _Branch(theirs)
    copies = {landing: copy for landing in ours if (copy := branch.copy_of(landing))}
    # A PR's other commits, and its follow-ups, repeat the number of what was picked.
    settled = {copy.landing for one, copy in copies.items() if one.key == copy.landing.key}
    copies = {one: c for one, c in copies.items() if not (c.loose and c.landing in settled)}
    taken = {copy.landing for copy in copies.values()}
    return copies | _namesakes(ours, theirs, taken | {*copies})


def mend_keys(landings: Sequence[Landing]) -> None:
    """Let a title that was cut stand for the whole one, if just one other landing has that."""
    cut = [landing for landing in landings if landing.key.endswith(ELLIPSIS)]
    whole = sorted({each.key for each in landings} - {each.key for each in cut}) if cut else []
    for landing in cut:
        place = bisect_left(whole, start := landing.key[:-1])
        fitting = [key for key in whole[place : place + 2] if key.startswith(start)]
        landing.key = fitting[0] if len(fitting) == 1 else landing.key


def possible_originals(picks: Sequence[Landing], trunk: Sequence[Landing]) -> list[Landing]:
    """A pick whose message was rewritten still has its original's author and date."""
    stamps = {(each.commit.author, each.commit.written_at) for each in picks}
    named = {*worth_comparing(picks, trunk)}
    return [
        each
        for each in trunk
        if each in named or (each.commit.author, each.commit.written_at) in stamps
    ]


def worth_comparing(ours: Sequence[Landing], theirs: Sequence[Landing]) -> list[Landing]:
    """Return those of `theirs` whose messages alone suggest that they copy one of `ours`."""
    if not ours or not theirs:
        return []
    names = {name for each in ours for name in (*each.ids(), *_mentions(each), each.key)}
    return [each for each in theirs if not names.isdisjoint((*each.ids(), *each.others, each.key))]


class _Branch:
    def __init__(self, landings: Iterable[Landing]) -> None:
        self._by_name: dict[Hashable, Landing] = {}
        self._by_mention: dict[int, Landing] = {}
        for landing in landings:
            names = [name for each in (landing, *landing.originals) for name in each.ids()]
            names += landing.patch.fingerprints if landing.patch else ()
            names += landing.backport.among if landing.backport else ()
            names.append((landing.number, landing.key))
            for name in names:
                self._by_name.setdefault(name, landing)
            self._by_mention.update(dict.fromkeys(_mentions(landing), landing))

    def copy_of(self, landing: Landing) -> Copy | None:
        if _carries_several(landing) and not self._has_all_of(landing):
            return self._same_patch(landing)
        for name in landing.ids():
            if not (other := self._by_name.get(name)):
                continue
            other = self._by_name.get((name, landing.key), other)
            loose = name == landing.number == other.number and landing.key != other.key
            if loose and not share_files(landing, other):
                continue
            if _agree(landing, other) and (how := _shared(name, landing, other)):
                return Copy(other, how, loose and not same_patch(landing, other))
        return self._same_patch(landing) or self._mentioned(landing)

    def _has_all_of(self, landing: Landing) -> bool:
        kinds = (kind for kind in (landing.picked(), landing.carried()) if len(kind) > 1)
        return any(all(name in self._by_name for name in kind) for kind in kinds)

    def _same_patch(self, landing: Landing) -> Copy | None:
        for fingerprint in landing.patch.fingerprints if landing.patch else ():
            if other := self._by_name.get(fingerprint):
                return Copy(other, "the same patch")
        return None

    def _mentioned(self, landing: Landing) -> Copy | None:
        """A number that is merely appended may be an issue's, so it must be the other's own."""
        candidates = [(number, self._by_name.get(number)) for number in landing.others]
        if landing.number in self._by_mention:
            candidates.append((landing.number, self._by_mention[landing.number]))
        for number, other in candidates:
            if other and _agree(landing, other) and share_files(landing, other):
                loose = number != landing.number and landing.key != other.key
                return Copy(other, f"the same PR, #{number}", loose)
        return None


def _mentions(landing: Landing) -> tuple[int, ...]:
    return (*landing.others, *landing.backport.listed) if landing.backport else landing.others


def _carries_several(landing: Landing) -> bool:
    return bool(landing.backport) and max(len(landing.carried()), len(landing.picked())) > 1


def _agree(one: Landing, other: Landing) -> bool:
    """A revert repeats the ids of what it undoes."""
    return one.only_reverts == other.only_reverts


def _shared(name: Hashable, one: Landing, other: Landing) -> str | None:
    if isinstance(name, int):
        return f"the same PR, #{name}"
    if name in one.diffs:
        return f"the same diff, {name}" if share_files(one, other) else None
    return f"the same source commit, {str(name)[:10]}"


def _namesakes(
    ours: Sequence[Landing], theirs: Sequence[Landing], taken: set[Landing]
) -> dict[Landing, Copy]:
    """Pair off what is left by title and files. Each landing stands for one other at most."""
    free: dict[str, list[Landing]] = {}
    for other in theirs:
        if other not in taken:
            for key in {each.key for each in (other, *other.originals)}:
                free.setdefault(key, []).append(other)
    uses = Counter(each.key for each in ours if each.key in free)
    pairs = [
        (_distance(one, other), one, other)
        for one in ours
        if one.key in free and one not in taken
        for other in free[one.key][-_MOST_NAMESAKES:]
        if _are_one(one, other, recurs=uses[one.key] > 2 or len(free[one.key]) > 2)
    ]
    copies = {}
    for _, one, other in sorted(pairs, key=lambda pair: pair[0]):
        if one not in taken and other not in taken:
            taken |= {one, other}
            copies[one] = Copy(other, "the same title on the same files")
    return copies


def _distance(one: Landing, other: Landing) -> tuple[float, int]:
    """A backport is opened soon after its original, though it may be merged much later."""
    apart = abs(one.number - other.number) if one.number and other.number else inf
    return apart, abs(one.commit.committed_at - other.commit.committed_at)


def title_suffices(one: Landing, other: Landing) -> bool:
    """Whether these two, which share a title and files, need nothing more to be one change."""
    # Each release branch gets chores of the same name, as in "[Release 1.2] Update the pins".
    return not is_commonplace(one.key) and not (one.backport and other.backport)


def _are_one(one: Landing, other: Landing, recurs: bool) -> bool:
    if not one.files or not other.files or not _agree(one, other):
        return False
    if recurs or not title_suffices(one, other) or add_other_lines(one, other):
        return same_patch(one, other) or look_like_copies(one, other)
    return share_files(one, other)
