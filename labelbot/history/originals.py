"""Linking each backport to the change that it copies, which is the one to credit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from labelbot.history.compare import appends_another_pull, name_other_pulls
from labelbot.history.copies import By, find_copies, find_repeats
from labelbot.history.findings import Finding, Findings, History
from labelbot.history.landing import Landing, after, sole, unique, with_parts
from labelbot.history.namesakes import squashed_into


def originals_of_old(history: History, known: Findings) -> Iterator[Finding]:
    """Link OLD's picks to the commits that they name, since a revert there may name those."""
    by_sha = {each.commit.sha: each for each in history.landings} if history.old_branch else {}
    for pick in history.old_branch:
        for original in filter(None, map(by_sha.get, sole(pick.picked()))):
            if not original.is_rebased:
                yield _finding(pick, (original,), "it names it")


def originals_in_range(history: History, known: Findings) -> Iterator[Finding]:
    """Link what merged branches share with the mainline or each other, to list it once."""
    changes = [each for each in history.landings if not each.is_empty_merge]
    merged = [each for each in changes if each.commit.sha not in history.mainline]
    mainline = [each for each in changes if each.commit.sha in history.mainline]
    linked = set()
    for pick, originals, how in _originals(merged, mainline, known):
        if len(originals) == 1 and originals[0] not in linked and _came_first(pick, originals[0]):
            pick, originals = originals[0], (pick,)
        linked.add(pick)
        yield _finding(pick, originals, how)
    for pick, copy in find_repeats([e for e in merged if e not in linked], known).items():
        yield _finding(pick, (copy.landing,), f"it has {copy.how}")


def originals_on_trunk(history: History, known: Findings) -> Iterator[Finding]:
    """Link the changes of a release branch to those of the default branch that they copy."""
    picks = known.new(after(history.cut, history.landings)) if history.trunk else []
    for pick, originals, how in _originals(picks, known.new(history.trunk), known):
        if not any(_came_first(pick, each) for each in originals):
            yield _finding(pick, originals, how)


def _originals(
    picks: Sequence[Landing], among: Sequence[Landing], known: Findings
) -> Iterator[tuple[Landing, tuple[Landing, ...], str]]:
    """Yield each pick with what it copies, and how that shows. A commit stands for its PR."""
    if picks and among:
        search = _Search(picks, among, known)
        for pick in (each for each in picks if not known.originals(each)):
            if found := search.originals_of(pick):
                yield pick, *found


class _Search:
    """Looks for the originals of some picks among the landings of another branch."""

    def __init__(self, picks: Sequence[Landing], among: Sequence[Landing], known: Findings) -> None:
        self._whole = {part: each for each in among for part in (each, *each.parts)}
        self._by_name = {n: w for e, w in self._whole.items() for n in (e.commit.sha, e.number)}
        self._copies = find_copies(with_parts(picks), with_parts(among), known)
        self._squashed: dict[Landing, list[Landing]] = defaultdict(list)
        for original, pick in squashed_into([each for each in among if each.number], picks):
            self._squashed[pick].append(original)

    def originals_of(self, pick: Landing) -> tuple[tuple[Landing, ...], str] | None:
        names = (*pick.picked(), *pick.carried(), *(pick.others if pick.backport else ()))
        named = unique([self._by_name[name] for name in names if name in self._by_name])
        if len(named) > 1:
            return named, "it names them"
        if len(pick.carried()) > 1:
            return None
        if copy := self._copies.get(pick):
            original = self._whole[copy.landing]
            return (
                ((original,), f"it has {copy.how}")
                if _fits_names(pick, original, copy.by)
                else None
            )
        if named and pick.picked():
            return named, "it names its commits"
        if len(self._squashed[pick]) > 1:
            return tuple(self._squashed[pick]), "it lists their subjects"
        if pick.parts and all(part in self._copies for part in pick.parts):
            found = unique([self._whole[self._copies[part].landing] for part in pick.parts])
            return found, "each of its commits is a copy"
        return None


def _fits_names(pick: Landing, original: Landing, by: By) -> bool:
    """Whether the evidence for an original stands against the PRs that the pick names."""
    if by is By.TITLE and appends_another_pull(pick, original):
        return False
    if by is By.PATCH and _are_siblings(pick, original):
        return True
    return by is By.ID or not name_other_pulls(pick, original)


def _are_siblings(pick: Landing, other: Landing) -> bool:
    """Whether both may copy a third branch's change, of which only `pick` names the PR."""
    return bool(other.picked()) and not other.carried() and name_other_pulls(pick, other)


def _came_first(pick: Landing, other: Landing) -> bool:
    """Whether `pick` is the one to credit, as is a fix that `other` only carried forward."""
    if pick.commit.sha in other.picked() or pick.number in other.carried():
        return True
    if _are_siblings(pick, other):
        return True
    if pick.backport and (pick.picked() or pick.carried() or pick.backport.quotes_title):
        return False
    if pick.commit.committed_at >= other.commit.committed_at:
        return False
    # An urgent fix may be picked before it has landed, but not before it was written or proposed.
    if (number := pick.number or pick.through) and other.number:
        return number < other.number
    return pick.commit.written_at == pick.commit.committed_at or pick.key != other.key


def _finding(pick: Landing, originals: tuple[Landing, ...], how: str) -> Finding:
    names = ", ".join(each.name for each in originals)
    return Finding(pick, f"It copies {names}: {how}.", originals=originals)
