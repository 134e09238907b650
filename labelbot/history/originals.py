"""Linking each backport to the change that it copies, which is the one to credit."""

from collections.abc import Iterator, Sequence

from labelbot.history.compare import appends_another_pull, name_other_pulls
from labelbot.history.copies import By, find_copies, find_repeats
from labelbot.history.findings import Finding, Findings, History
from labelbot.history.landing import Landing, after, sole, unique, with_parts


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
    if not picks or not among:
        return
    whole = {part: each for each in among for part in (each, *each.parts)}
    by_name = {name: whole[each] for each in whole for name in (each.commit.sha, each.number)}
    copies = find_copies(with_parts(picks), with_parts(among), known)
    for pick in (each for each in picks if not known.originals(each)):
        names = (*pick.picked(), *pick.carried(), *(pick.others if pick.backport else ()))
        named = unique([by_name[name] for name in names if name in by_name])
        if len(named) > 1:
            yield pick, named, "it names them"
        elif len(pick.carried()) > 1:
            continue
        elif copy := copies.get(pick):
            if _fits_names(pick, whole[copy.landing], copy.by):
                yield pick, (whole[copy.landing],), f"it has {copy.how}"
        elif named and pick.picked():
            yield pick, named, "it names its commits"
        elif pick.parts and all(part in copies for part in pick.parts):
            found = unique([whole[copies[part].landing] for part in pick.parts])
            yield pick, found, "each of its commits is a copy"


def _fits_names(pick: Landing, original: Landing, by: By) -> bool:
    """Whether the evidence for an original stands against the PRs that the pick names."""
    if by is By.TITLE and appends_another_pull(pick, original):
        return False
    return by is By.ID or not name_other_pulls(pick, original)


def _came_first(pick: Landing, other: Landing) -> bool:
    """Whether a fix was made on its branch, and `other` only carried it forward."""
    if pick.commit.sha in other.picked() or pick.number in other.carried():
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
