"""Judging from files and lines whether two landings are one change, or opposites."""

from collections.abc import Sequence

from labelbot.history.commit import Patch
from labelbot.history.landing import Landing
from labelbot.history.people import coauthors, same_person

# Later work may have removed a little of a change, which leaves its revert nothing to do there.
_NEARLY_ALL = 5 / 6
_PICKED_WITHIN = 14 * 24 * 3600


def share_files(one: Landing, other: Landing) -> bool:
    """Whether half of the smaller one's files are the other's too. Unknown files do not object."""
    if not one.files or not other.files:
        return True
    return 2 * len({*one.files} & {*other.files}) >= min(len(one.files), len(other.files))


def same_patch(one: Landing, other: Landing) -> bool:
    return bool(
        one.patch and other.patch and {*one.patch.fingerprints} & {*other.patch.fingerprints}
    )


def add_other_lines(one: Landing, other: Landing) -> bool:
    """Whether they add no line in common, and neither says that it was adapted to a branch."""
    if not one.patch or not other.patch or one.backport or other.backport:
        return False
    mine, theirs = one.patch.added, other.patch.added
    return bool(mine and theirs) and mine.isdisjoint(theirs)


def undoes_exactly(revert: Landing, earlier: Landing) -> bool:
    if not revert.patch or not earlier.patch:
        return False
    return any(pair[::-1] in earlier.patch.fingerprints for pair in revert.patch.fingerprints)


def undoes_all_of(
    revert: Landing, earlier: Landing, named: Sequence[Landing], certain: bool
) -> bool:
    """Whether a landing that names `earlier`, among others, leaves nothing of it.

    A message that is not `certain` is believed only as far as the files bear it out.
    """
    if undoes_exactly(revert, earlier):
        return True
    if revert.revert and (revert.revert.partial or _names_some_parts(revert, earlier)):
        return False
    if revert.files is None or earlier.files is None:
        return certain
    all_named = {file for each in named for file in each.files or ()}
    # Rewriting a change's lines takes them out too, so the message must name it outright.
    doubtful = revert.revert and (revert.revert.more or (not certain and revert.revert.commits))
    if doubtful and revert.patch and earlier.patch and earlier.patch.added != earlier.patch.removed:
        return _takes_out(revert.patch, earlier.patch)
    if not certain:
        has_lines = revert.patch and (revert.patch.added or revert.patch.removed)
        return {*revert.files} == all_named and (len(named) > 1 or not has_lines)
    # Files that were renamed in between show as some missing and as many extra.
    missing = len({*earlier.files} - {*revert.files}) - len({*revert.files} - all_named)
    if len(earlier.files) - missing < _NEARLY_ALL * len(earlier.files):
        return False
    return not _undoes_some_lines(revert, earlier)


def does_more(revert: Landing) -> bool:
    """Whether it changes lines, or else files, that what it undoes had left alone."""
    undone = revert.undoes
    if revert.patch and len(undone) == 1 and undone[0].patch:
        return not _only_undoes(revert.patch, undone[0].patch)
    if any(each.files is None for each in undone):
        return False
    return not {*(revert.files or ())} <= {file for each in undone for file in each.files or ()}


def look_like_copies(one: Landing, other: Landing) -> bool:
    """Whether there is more to two landings than a title that anyone might have chosen."""
    if one.files != other.files:
        return False
    if one.patch and other.patch:
        shared = (one.patch.added & other.patch.added) or (
            not one.patch.added and one.patch.removed & other.patch.removed
        )
        if shared and 2 * len(shared) >= max(len(one.patch.added), len(other.patch.added)):
            return True
    first, second = sorted((one.commit, other.commit), key=lambda commit: commit.committed_at)
    if same_person(first.author, second.author):
        return first.written_at == second.written_at != second.committed_at
    credited = any(same_person(first.author, person) for person in coauthors(second.body))
    return credited and second.committed_at - first.committed_at < _PICKED_WITHIN


def _names_some_parts(revert: Landing, earlier: Landing) -> bool:
    """Whether it names some commits of a PR, and neither the rest nor the PR."""
    target = revert.revert
    if not target or not target.commits or earlier.number in target.numbers:
        return False
    if len(earlier.commit.parents) > 1 and earlier.commit.sha.startswith(target.commits):
        return False
    named = [part.commit.sha.startswith(target.commits) for part in earlier.parts]
    return any(named) and not all(named)


def _undoes_some_lines(revert: Landing, earlier: Landing) -> bool:
    if not revert.patch or not earlier.patch:
        return False
    mine, theirs = revert.patch, earlier.patch
    return _only_undoes(mine, theirs) and 0 < _size(mine) < _NEARLY_ALL * _size(theirs)


def _only_undoes(revert: Patch, earlier: Patch) -> bool:
    return revert.removed <= earlier.added and revert.added <= earlier.removed


def _takes_out(revert: Patch, earlier: Patch) -> bool:
    """A line that is both removed and added was only moved or indented."""
    gone = (revert.removed - revert.added) & earlier.added
    back = (revert.added - revert.removed) & earlier.removed
    return len(gone) + len(back) >= _NEARLY_ALL * len(earlier.added ^ earlier.removed)


def _size(patch: Patch) -> int:
    return len(patch.removed) + len(patch.added)
