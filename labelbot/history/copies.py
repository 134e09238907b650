"""Finding the same change on another branch, where it has another commit id."""

from collections.abc import Hashable, Iterable, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from labelbot.history.compare import same_patch, share_files
from labelbot.history.findings import Findings
from labelbot.history.landing import Landing
from labelbot.history.namesakes import pair_namesakes, squashed_into


class By(Enum):
    """The kinds of evidence for a copy, the strongest first."""

    ID = auto()
    PATCH = auto()
    TITLE = auto()


class Copy(NamedTuple):
    landing: Landing
    how: str  # Finishes "which has ...".
    by: By = By.TITLE
    loose: bool = False  # Whether they just repeat one number, under different titles.


def find_copies(
    ours: Sequence[Landing], theirs: Sequence[Landing], known: Findings
) -> dict[Landing, Copy]:
    """Return, for each of `ours` that has one, its copy among `theirs`.

    A named commit or PR beats a patch, and a patch beats a title.
    """
    if not ours or not theirs:
        return {}
    index = _Index(known)
    index.add(theirs)
    copies = {landing: copy for landing in ours if (copy := index.copy_of(landing))}
    # A PR's other commits, and its follow-ups, repeat the number of what was picked.
    settled = {copy.landing for one, copy in copies.items() if one.key == copy.landing.key}
    copies = {one: c for one, c in copies.items() if not (c.loose and c.landing in settled)}
    taken = {*copies, *(copy.landing for copy in copies.values())}
    for one, other in pair_namesakes(ours, theirs, taken, known).items():
        copies[one] = Copy(other, "the same title on the same files")
    for one, other in squashed_into(ours, theirs):
        copies.setdefault(
            one, Copy(other, "its subject among those of the commits that it squashes")
        )
    return copies


def find_repeats(landings: Sequence[Landing], known: Findings) -> dict[Landing, Copy]:
    """Return, for each landing that has one, a copy that an earlier merge brought.

    Titles do not count here, since both may be steps of one branch.
    """
    earlier = _Index(known)
    copies: dict[Landing, Copy] = {}
    for _, group in groupby(landings, key=lambda each: each.brought_by):
        brought = list(group)
        copies |= {e: copy for e in brought if (copy := earlier.copy_of(e)) and not copy.loose}
        earlier.add(brought)
    return copies


class _Index:
    """Finds a landing's copy by its ids or its patch."""

    def __init__(self, known: Findings) -> None:
        self._known = known
        self._by_name: dict[Hashable, Landing] = {}
        self._by_mention: dict[int, Landing] = {}

    def add(self, landings: Iterable[Landing]) -> None:
        for landing in landings:
            names = [n for each in (landing, *self._known.originals(landing)) for n in each.ids()]
            names += landing.fingerprints
            names += landing.backport.among if landing.backport else ()
            names.append((landing.number, landing.key))
            for name in names:
                self._by_name.setdefault(name, landing)
            self._by_mention.update(dict.fromkeys(landing.mentions(), landing))

    def copy_of(self, landing: Landing) -> Copy | None:
        if landing.backport and _carries_several(landing) and not self._has_all_of(landing):
            return self._same_patch(landing)
        for name in landing.ids():
            if not (other := self._by_name.get(name)):
                continue
            other = self._by_name.get((name, landing.key), other)
            loose = name == landing.number == other.number and landing.key != other.key
            if loose and not share_files(landing, other):
                continue
            if self._known.revert_alike(landing, other) and (how := _shared(name, landing, other)):
                return Copy(other, how, By.ID, loose and not same_patch(landing, other))
        mentioned = self._mentioned(landing)
        if mentioned and not mentioned.loose:
            return mentioned
        return self._same_patch(landing) or mentioned

    def _has_all_of(self, landing: Landing) -> bool:
        kinds = (kind for kind in (landing.picked(), landing.carried()) if len(kind) > 1)
        return any(all(name in self._by_name for name in kind) for kind in kinds)

    def _same_patch(self, landing: Landing) -> Copy | None:
        for fingerprint in landing.fingerprints:
            if other := self._by_name.get(fingerprint):
                return Copy(other, "the same patch", By.PATCH)
        return None

    def _mentioned(self, landing: Landing) -> Copy | None:
        """Match a number that one appends, which may be an issue's, to the other's own."""
        if not landing.others and landing.number not in self._by_mention:
            return None
        candidates = [(number, self._by_name.get(number)) for number in landing.others]
        if landing.number in self._by_mention:
            candidates.append((landing.number, self._by_mention[landing.number]))
        for number, other in candidates:
            if other and self._known.revert_alike(landing, other) and share_files(landing, other):
                loose = number != landing.number and landing.key != other.key
                return Copy(other, f"the same PR, #{number}", By.ID, loose)
        return None


def _carries_several(landing: Landing) -> bool:
    return max(len(landing.carried()), len(landing.picked())) > 1


def _shared(name: Hashable, one: Landing, other: Landing) -> str | None:
    if isinstance(name, int):
        return f"the same PR, #{name}"
    if name in one.diffs:
        return f"the same diff, {name}" if share_files(one, other) else None
    return f"the same source commit, {str(name)[:10]}"
