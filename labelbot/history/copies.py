"""Finding the same change on another branch, where it has another commit id."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from labelbot.history.compare import add_other_lines, look_like_copies, same_patch, share_files
from labelbot.history.findings import Findings
from labelbot.history.landing import Landing
from labelbot.history.subjects import ELLIPSIS, is_commonplace, starting_with


class Copy(NamedTuple):
    landing: Landing
    how: str  # Finishes "which has ...".
    loose: bool = False  # Whether they just repeat one number, under different titles.


def find_copies(
    ours: Sequence[Landing], theirs: Sequence[Landing], known: Findings
) -> dict[Landing, Copy]:
    """Return, for each of `ours` that has one, its copy among `theirs`."""
    if not ours or not theirs:
        return {}
    branch = _Branch(theirs, known)
    copies = {landing: copy for landing in ours if (copy := branch.copy_of(landing))}
    # A PR's other commits, and its follow-ups, repeat the number of what was picked.
    settled = {copy.landing for one, copy in copies.items() if one.key == copy.landing.key}
    copies = {one: c for one, c in copies.items() if not (c.loose and c.landing in settled)}
    taken = {copy.landing for copy in copies.values()}
    return copies | _namesakes(ours, theirs, taken | {*copies}, known)


def complete_titles(*sides: Sequence[Landing]) -> list[list[Landing]]:
    """Let each title that was cut stand for the whole one, if just one of any side fits."""
    keys = {each.key for side in sides for each in side}
    cut = {key for key in keys if key.endswith(ELLIPSIS)}
    ordered = sorted(keys - cut)
    whole = {key: fit[0] for key in cut if len(fit := starting_with(key[:-1], ordered)) == 1}
    return [[replace(e, key=whole[e.key]) if e.key in whole else e for e in side] for side in sides]


def possible_originals(picks: Sequence[Landing], trunk: Sequence[Landing]) -> list[Landing]:
    """Return those of `trunk` that a pick may copy, and those that may undo or restore them.

    A pick whose message was rewritten still has its original's author and date.
    """
    stamps = {(each.commit.author, each.commit.written_at) for each in picks} if trunk else ()
    named = {*possible_copies(picks, trunk)}
    named |= {each for each in trunk if (each.commit.author, each.commit.written_at) in stamps}
    return [each for each in trunk if each in named or each.revert or each.reland] if named else []


def possible_copies(ours: Sequence[Landing], theirs: Sequence[Landing]) -> list[Landing]:
    """Return those of `theirs` whose messages alone suggest that they copy one of `ours`."""
    if not ours or not theirs:
        return []
    names = {name for each in ours for name in (*each.ids(), *_mentions(each), each.key)}
    return [each for each in theirs if not names.isdisjoint((*each.ids(), *each.others, each.key))]


class _Branch:
    def __init__(self, landings: Iterable[Landing], known: Findings) -> None:
        self._known = known
        self._by_name: dict[Hashable, Landing] = {}
        self._by_mention: dict[int, Landing] = {}
        for landing in landings:
            names = [name for each in (landing, *known.originals(landing)) for name in each.ids()]
            names += landing.fingerprints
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
            if _agree(landing, other, self._known) and (how := _shared(name, landing, other)):
                return Copy(other, how, loose and not same_patch(landing, other))
        return self._same_patch(landing) or self._mentioned(landing)

    def _has_all_of(self, landing: Landing) -> bool:
        kinds = (kind for kind in (landing.picked(), landing.carried()) if len(kind) > 1)
        return any(all(name in self._by_name for name in kind) for kind in kinds)

    def _same_patch(self, landing: Landing) -> Copy | None:
        for fingerprint in landing.fingerprints:
            if other := self._by_name.get(fingerprint):
                return Copy(other, "the same patch")
        return None

    def _mentioned(self, landing: Landing) -> Copy | None:
        """Match a number that one appends, which may be an issue's, to the other's own."""
        candidates = [(number, self._by_name.get(number)) for number in landing.others]
        if landing.number in self._by_mention:
            candidates.append((landing.number, self._by_mention[landing.number]))
        for number, other in candidates:
            if other and _agree(landing, other, self._known) and share_files(landing, other):
                loose = number != landing.number and landing.key != other.key
                return Copy(other, f"the same PR, #{number}", loose)
        return None


def _mentions(landing: Landing) -> tuple[int, ...]:
    return (*landing.others, *landing.backport.listed) if landing.backport else landing.others


def _carries_several(landing: Landing) -> bool:
    return bool(landing.backport) and max(len(landing.carried()), len(landing.picked())) > 1


def _agree(one: Landing, other: Landing, known: Findings) -> bool:
    """Whether both are reverts or neither is, since a revert repeats the ids of what it undoes."""
    return known.only_reverts(one) == known.only_reverts(other)


def _shared(name: Hashable, one: Landing, other: Landing) -> str | None:
    if isinstance(name, int):
        return f"the same PR, #{name}"
    if name in one.diffs:
        return f"the same diff, {name}" if share_files(one, other) else None
    return f"the same source commit, {str(name)[:10]}"


def _namesakes(
    ours: Sequence[Landing], theirs: Sequence[Landing], taken: set[Landing], known: Findings
) -> dict[Landing, Copy]:
    """Pair off what is left by title and files. Each landing stands for one other at most."""
    free: dict[str, list[Landing]] = {}
    for other in theirs:
        if other not in taken:
            for key in {each.key for each in (other, *known.originals(other))}:
                free.setdefault(key, []).append(other)
    uses = Counter(each.key for each in ours if each.key in free)
    pairs = [
        (_distance(one, other), one, other)
        for one in ours
        if one.key in free and one not in taken
        for other in free[one.key]
        if _agree(one, other, known)
        and _are_one(one, other, recurs=uses[one.key] > 2 or len(free[one.key]) > 2)
    ]
    copies = {}
    for _, one, other in sorted(pairs, key=lambda pair: pair[0]):
        if one not in taken and other not in taken:
            taken |= {one, other}
            copies[one] = Copy(other, "the same title on the same files")
    return copies


def _distance(one: Landing, other: Landing) -> tuple[float, int]:
    """Return how far apart they are. A backport is opened soon, but may be merged late."""
    apart = abs(one.number - other.number) if one.number and other.number else inf
    return apart, abs(one.commit.committed_at - other.commit.committed_at)


def _are_one(one: Landing, other: Landing, recurs: bool) -> bool:
    """Whether two landings with one title are one change."""
    if not one.files or not other.files:
        return False
    # Each release branch gets chores of the same name, as in "[Release 1.2] Update the pins".
    is_chore = one.backport and other.backport
    if recurs or is_chore or is_commonplace(one.key) or add_other_lines(one, other):
        return same_patch(one, other) or look_like_copies(one, other)
    return share_files(one, other)
