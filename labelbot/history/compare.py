"""Judging from files and lines whether two landings are one change, or opposites."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from labelbot.history.landing import Landing
from labelbot.history.people import coauthors, same_person

# Later work may have removed a little of a change, which leaves its revert nothing to do there.
_NEARLY_ALL = 5 / 6
_FRAGMENT = re.compile(
    r"(?:^|/)(?:\.changeset|\.?changes|changelog(?:\.d)?|news(?:fragments)?)/"
    r".*\.(?:md|rst|txt|yaml|feature|bugfix|doc|removal|misc)$"
)
_PICKED_WITHIN = 14 * 24 * 3600
_SHORTEST_TELLING_LINE = 3  # Braces and blank lines are in every patch.


class _Lines(NamedTuple):
    removed: set[tuple[str, str]]  # Each with its file's path.
    added: set[tuple[str, str]]


def _patches(one: Landing, other: Landing) -> tuple[_Lines, _Lines] | None:
    """Return the lines that each changes, if they can be compared, which takes the same files."""
    if not one.patch or not other.patch or one.files != other.files:
        return None
    both = _Lines(set(), set()), _Lines(set(), set())
    for (removed, added), patch in zip(both, (one.patch, other.patch), strict=True):
        for path, line in ((path, line) for path, hunk in patch.hunks for line in hunk.split("\n")):
            if (
                line.startswith(("-", "+"))
                and len(text := line[1:].strip()) >= _SHORTEST_TELLING_LINE
            ):
                (added if line[0] == "+" else removed).add((path, text))
    return both


def share_files(one: Landing, other: Landing) -> bool:
    """Whether half of the smaller one's files are the other's too. Unknown files do not object."""
    if not one.files or not other.files:
        return True
    return 2 * len({*one.files} & {*other.files}) >= min(len(one.files), len(other.files))


def same_patch(one: Landing, other: Landing) -> bool:
    return any(pair in other.fingerprints for pair in one.fingerprints)


def add_other_lines(one: Landing, other: Landing) -> bool:
    """Whether they add no line in common, and neither says that it was adapted to a branch."""
    if not (patches := _patches(one, other)) or one.backport or other.backport:
        return False
    mine, theirs = (patch.added for patch in patches)
    return bool(mine and theirs) and mine.isdisjoint(theirs)


def undoes_exactly(revert: Landing, earlier: Landing) -> bool:
    return any(pair[::-1] in earlier.fingerprints for pair in revert.fingerprints)


def undoes_all_of(
    revert: Landing, earlier: Landing, named: Collection[Landing], certain: bool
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
    patches = _patches(revert, earlier)
    if doubtful and patches and patches[1].added != patches[1].removed:
        return _takes_out(*patches)
    if not certain:
        has_lines = patches and _size(patches[0])
        return {*revert.files} == all_named and (len(named) > 1 or not has_lines)
    # Files that were renamed in between show as some missing and as many extra.
    changed, undone = (_without_fragments(each.files or ()) for each in (earlier, revert))
    missing = len(changed - {*revert.files}) - len(undone - all_named)
    if len(changed) - missing < _NEARLY_ALL * len(changed):
        return False
    return not (patches and _undoes_some_lines(*patches))


def _without_fragments(files: Collection[str]) -> set[str]:
    """A revert often leaves a change's fragment behind, or adds one of its own."""
    return {file for file in files if not _FRAGMENT.search(file)} or {*files}


def does_more(revert: Landing, undone: Sequence[Landing]) -> bool:
    """Whether it changes lines, or else files, that what it undoes had left alone."""
    if len(undone) == 1 and (patches := _patches(revert, undone[0])):
        return not _only_undoes(*patches)
    if any(each.files is None for each in undone):
        return False
    return not {*(revert.files or ())} <= {file for each in undone for file in each.files or ()}


def name_other_pulls(one: Landing, other: Landing) -> bool:
    """Whether either names its original PR, and that is not the other's."""
    mine, theirs = ({e.number, *e.others, *e.carried()} - {None} for e in (one, other))
    names_one = any(each.backport and each.carried() for each in (one, other))
    return names_one and bool(mine and theirs) and mine.isdisjoint(theirs)


def appends_another_pull(pick: Landing, other: Landing) -> bool:
    """Whether a pick reads `title (#N) (#M)`, and the other has a number but neither of those."""
    is_appended = bool(pick.others and other.number) and not pick.parts
    return is_appended and {pick.number, *pick.others}.isdisjoint(
        (other.number, *other.others, *other.carried())
    )


def share_lines(one: Landing, other: Landing) -> bool:
    """Whether half of the lines that either adds are the other's too."""
    if not (patches := _patches(one, other)):
        return False
    mine, theirs = patches
    shared = mine.added & theirs.added if mine.added else mine.removed & theirs.removed
    return bool(shared) and 2 * len(shared) >= max(len(mine.added), len(theirs.added))


def is_vouched_for(one: Landing, other: Landing) -> bool:
    """Whether the later keeps the earlier's author and date, or soon credits that author."""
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


def _undoes_some_lines(revert: _Lines, earlier: _Lines) -> bool:
    return _only_undoes(revert, earlier) and 0 < _size(revert) < _NEARLY_ALL * _size(earlier)


def _only_undoes(revert: _Lines, earlier: _Lines) -> bool:
    return revert.removed <= earlier.added and revert.added <= earlier.removed


def _takes_out(revert: _Lines, earlier: _Lines) -> bool:
    """Whether nearly all of `earlier` is undone. A line removed and added again only moved."""
    gone = (revert.removed - revert.added) & earlier.added
    back = (revert.added - revert.removed) & earlier.removed
    return len(gone) + len(back) >= _NEARLY_ALL * len(earlier.added ^ earlier.removed)


def _size(patch: _Lines) -> int:
    return len(patch.removed) + len(patch.added)
