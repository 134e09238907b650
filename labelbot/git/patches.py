"""Turning git's diffs into fingerprints, by which copies and inverses of a commit are known."""

import re

from labelbot.history.commit import Patch

_RAW = re.compile(r":(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]*)")
_LINES = {signs: re.compile(rf"\n[{signs}](.*)") for signs in ("-", "+", " -", " +")}
_MODES_WITHOUT_BLOB = ("000000", "160000")  # No file, and a submodule.
# So small an edit may be made again elsewhere in its file, so the lines beside it count too.
_MOST_LINES_BY_CHANCE = 2


def blobs_in(raw: str) -> list[str]:
    """Return the blobs that a commit's raw diff names."""
    sides = (side for edit in _RAW.findall(raw) for side in (edit[0:4:2], edit[1:4:2]))
    return [blob for mode, blob in sides if mode not in _MODES_WITHOUT_BLOB]


def patch_of(raw: str, text: str) -> Patch:
    """Return a patch with one fingerprint of whole files, and one of hunks, wherever they lie."""
    edits, old, new = _RAW.findall(raw), [], []
    for old_mode, new_mode, old_id, new_id, path in edits:
        changed = old_mode != new_mode  # A mode that stays as it was is no part of the edit.
        old.append((path, old_mode if changed else "", old_id))
        new.append((path, new_mode if changed else "", new_id))
    whole = hash(tuple(old)), hash(tuple(new))
    sections = text.split("\ndiff --git ")[1:]
    if len(sections) != len(edits):  # Contents are missing, or a file became a link.
        return Patch((whole,))
    hunks = [section.partition("\n@@")[2] for section in sections]
    size = sum(each.count("\n-") + each.count("\n+") for each in hunks)
    context = " " if size <= _MOST_LINES_BY_CHANCE else ""
    before, after = _side(old, hunks, f"{context}-"), _side(new, hunks, f"{context}+")
    fingerprints = (whole, (before, after)) if before != after else (whole,)
    return Patch(fingerprints, tuple(zip([path for *_, path in edits], hunks, strict=True)))


def _side(files: list[tuple[str, str, str]], hunks: list[str], signs: str) -> int:
    """Return a hash of the lines that start with these signs. A binary file has only its id."""
    lines = [tuple(_LINES[signs].findall(hunk)) if hunk else None for hunk in hunks]
    return hash(
        tuple(f if own is None else (f[:2], own) for f, own in zip(files, lines, strict=True))
    )
