"""Turning git's diffs into fingerprints, by which copies and inverses of a commit are known."""

import re
from collections.abc import Hashable, Sequence

from labelbot.history.commit import Patch

_RAW = re.compile(r"\n:(\d+) (\d+) (\w+) (\w+) ")
_CHANGED = re.compile(r"\n-(.*)"), re.compile(r"\n\+(.*)")
_WITH_CONTEXT = re.compile(r"\n[ -](.*)"), re.compile(r"\n[ +](.*)")
_MODES_WITHOUT_BLOB = ("000000", "160000")  # No file, and a submodule.
# So small an edit may be made again elsewhere in its file, so the lines beside it count too.
_MOST_LINES_BY_CHANCE = 2


def blobs_in(raw: str) -> list[str]:
    """Return the blobs that a commit's raw diff names."""
    sides = (side for edit in _RAW.findall(raw) for side in (edit[0:4:2], edit[1:4:2]))
    return [blob for mode, blob in sides if mode not in _MODES_WITHOUT_BLOB]


def patch_of(paths: Sequence[str], text: str) -> Patch:
    """Return a patch with one fingerprint of whole files, and one of hunks, wherever they lie.

    `text` holds a commit's raw diff, and then its patch, if that could be read.
    """
    raw, *sections = text.split("\ndiff --git ")
    old_modes, new_modes, old_ids, new_ids = zip(*_RAW.findall(raw), strict=True)
    # A mode that stays as it was is no part of the edit.
    changed = [pair for pair in zip(paths, old_modes, new_modes, strict=True) if pair[1] != pair[2]]
    old = tuple(paths), *(pair[:2] for pair in changed)
    new = tuple(paths), *(pair[::2] for pair in changed)
    whole = hash((old, old_ids)), hash((new, new_ids))
    if len(sections) != len(paths):  # Contents are missing, or a file became a link.
        return Patch((whole,))
    hunks = [section.partition("\n@@")[2] for section in sections]
    every = "".join(hunks)
    is_small = every.count("\n-") + every.count("\n+") <= _MOST_LINES_BY_CHANCE
    removed, added = _WITH_CONTEXT if is_small else _CHANGED
    before, after = _side(old, old_ids, hunks, removed), _side(new, new_ids, hunks, added)
    fingerprints = (whole, (before, after)) if before != after else (whole,)
    return Patch(fingerprints, tuple(zip(paths, hunks, strict=True)))


def _side(files: Hashable, ids: Sequence[str], hunks: list[str], lines: re.Pattern[str]) -> int:
    """Return a hash of the lines of one side. A binary file has only its id."""
    each = [(*lines.findall(hunk),) if hunk else id for id, hunk in zip(ids, hunks, strict=True)]
    return hash((files, *each))
