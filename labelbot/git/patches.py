"""Turning git's diffs into fingerprints, by which copies and inverses of a commit are known."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from labelbot.history.commit import Patch

_RAW = re.compile(r":(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]*)")
_MODES_WITHOUT_BLOB = ("000000", "160000")  # No file, and a submodule.
# So small an edit may be made again elsewhere in its file, so the lines beside it count too.
_MOST_LINES_BY_CHANCE = 2
_SHORTEST_TELLING_LINE = 3  # Braces and blank lines are in every patch.

_Files = tuple[tuple[str, str, str], ...]  # The path, mode and id of each.
Wholes = tuple[_Files, _Files]


class Edit(NamedTuple):
    old_mode: str
    new_mode: str
    old_id: str
    new_id: str
    path: str

    def blobs(self) -> tuple[str, str]:
        """Return the old and the new blob's id, or nothing in the place of one that is no blob."""
        old = "" if self.old_mode in _MODES_WITHOUT_BLOB else self.old_id
        return old, "" if self.new_mode in _MODES_WITHOUT_BLOB else self.new_id


def edits_in(raw: str) -> Iterator[Edit]:
    return (Edit._make(match.groups()) for match in _RAW.finditer(raw))


def whole_files(edits: Iterable[Edit]) -> Wholes:
    """Return the files as they were before the edits, and after."""
    old, new = [], []
    for old_mode, new_mode, old_id, new_id, path in edits:
        changed = old_mode != new_mode  # A mode that stays as it was is no part of the edit.
        old.append((path, old_mode if changed else "", old_id))
        new.append((path, new_mode if changed else "", new_id))
    return tuple(old), tuple(new)


def patch_of(wholes: Wholes, text: str) -> Patch:
    """Whole files give one fingerprint. Hunks give another, which other edits do not disturb."""
    old_files, new_files = wholes
    whole = hash(old_files), hash(new_files)
    sections = text.split("\ndiff --git ")[1:]
    if len(sections) != len(old_files):  # Contents are missing, or a file became a link.
        return Patch((whole,))
    hunks = [section.partition("\n@@")[2].split("\n")[1:] for section in sections]
    size = sum(line.startswith(("-", "+")) for lines in hunks for line in lines)
    context = (" ",) if size <= _MOST_LINES_BY_CHANCE else ()
    before, removed = _side(old_files, hunks, "-", context)
    after, added = _side(new_files, hunks, "+", context)
    return Patch((whole, (before, after)) if before != after else (whole,), removed, added)


def _side(
    files: _Files, hunks: list[list[str]], sign: str, context: tuple[str, ...]
) -> tuple[int, frozenset[int]]:
    """Return a hash of one side of the hunks, and one of each line that only this side has."""
    state, changed = [], []
    shown = (*context, sign)
    for (path, mode, blob), lines in zip(files, hunks, strict=True):
        text = "\n".join([line[1:] for line in lines if line.startswith(shown)])
        state.append((path, mode, text if lines else blob))  # A binary file has no lines.
        own = [line[1:].strip() for line in lines if line.startswith(sign)]
        changed += [hash((path, line)) for line in own if len(line) >= _SHORTEST_TELLING_LINE]
    return hash(tuple(state)), frozenset(changed)
