"""Keeping hand edits with their entries while notes are added, reordered, reworded and merged."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import count

from labelbot.drafts.content import DraftLine
from labelbot.drafts.page import Page
from labelbot.drafts.recognize import heading_of, written_items
from labelbot.drafts.references import change_of, cited, mentioned, reference_to
from labelbot.drafts.rows import checksum

_SAME_NOTE = 0.7  # How alike two wordings must be, among the several notes of one change.
_Notes = dict[str, str | None]  # By key. A title is None.


def follow_entries(page: Page, lines: Mapping[str, DraftLine]) -> Page:
    """Return the page with the keys, notes and merges that its entries have among `lines`."""
    notes = _notes_by_checksum(page, lines) | page.notes
    names = _new_keys(page, notes, lines)

    def renamed(key: str) -> str:
        return names.get(key, key)

    followed = replace(
        page,
        rows=[replace(r, homes={renamed(k): h for k, h in r.homes.items()}) for r in page.rows],
        deleted=set(map(renamed, page.deleted)),
        notes={renamed(key): note for key, note in notes.items() if renamed(key) not in lines}
        | {key: line.note for key, line in lines.items() if line.note is not None},
        absorbed={key: list(line.absorbed) for key, line in lines.items() if line.absorbed},
    )
    _follow_merges(followed, page.absorbed, lines)
    _take_back(followed, lines)
    return followed


def _notes_by_checksum(page: Page, lines: Mapping[str, DraftLine]) -> dict[str, str]:
    """Return the note that each unedited row showed, for a record that does not hold them all."""
    notes = {checksum(line.text): line.note for line in lines.values()}
    return {key: note for key, old in page.checksums.items() if (note := notes.get(old))}


def _new_keys(
    page: Page, notes: Mapping[str, str], lines: Mapping[str, DraftLine]
) -> dict[str, str]:
    """Return the present key of each entry whose note has moved, since a key holds its position.

    One whose note is gone gets a key that no line has.
    """
    old: dict[str, _Notes] = defaultdict(dict)
    new: dict[str, _Notes] = defaultdict(dict)
    for key in sorted(page.keys | page.deleted):
        old[_siblings(key)][key] = notes.get(key)
    for key, line in lines.items():
        new[_siblings(key)][key] = line.note
    names = {}
    for group, before in old.items():
        if before != new[group] and any((*before.values(), *new[group].values())):
            pairs = _pairs(before, new[group])
            spare = (f"{group}~{n}" for n in count() if f"{group}~{n}" not in before)
            for key in before:
                names[key] = pairs.get(key) or (next(spare) if key in new[group] else key)
    return names


def _siblings(key: str) -> str:
    """Return what the entries of one change share. Their copies among the highlights go apart."""
    return change_of(key) + "!" * key.partition("~")[0].endswith("!")


def _pairs(old: _Notes, new: _Notes) -> dict[str, str]:
    """Pair a change's earlier entries with its present ones, the most alike first.

    A title, or a note that the record lacks, keeps its distance from the nearest known sibling.
    """
    scored = [
        (-SequenceMatcher(None, before, now).ratio(), old_key != new_key, old_key, new_key)
        for old_key, before in old.items()
        for new_key, now in new.items()
        if before and now
    ]
    pairs: dict[str, str] = {}
    for unlike, _, old_key, new_key in sorted(scored):
        if -unlike >= _SAME_NOTE and old_key not in pairs and new_key not in pairs.values():
            pairs[old_key] = new_key
    shown = [key for key in old if "~" not in key]
    shifts = {_place(key): _place(pairs[key]) - _place(key) for key in shown if key in pairs}
    free = {_place(key): key for key in new if key not in pairs.values()}
    for key in (key for key in shown if key not in pairs):
        place = _place(key)
        if shifts:
            place += shifts[min((abs(known - place), known) for known in shifts)[1]]
        if place in free and (len(shown) == len(new) == 1 or not (old[key] and new[free[place]])):
            pairs[key] = free.pop(place)
    return pairs


def _place(key: str) -> int:
    """Return the position of an entry's note among those of its change."""
    return int(found[1]) if (found := re.search(r"\.(\d+)", key)) else 0


def _take_back(page: Page, lines: Mapping[str, DraftLine]) -> None:
    """Know a deleted entry again when a person has put it back where it belongs."""
    deleted = [lines[key] for key in sorted(page.deleted & lines.keys())]
    for index, heading in written_items(page.rows) if deleted else ():
        row = page.rows[index]
        citations = [] if row.homes else cited(row.text)
        for line in sorted(deleted, key=lambda line: line.text != row.text):
            if heading_of(line.home) == heading and reference_to(line.key) in citations:
                citations.remove(reference_to(line.key))
                deleted.remove(line)
                row.homes[line.key], row.edited = line.home, True


def _follow_merges(
    page: Page, before: Mapping[str, list[str]] | None, lines: Mapping[str, DraftLine]
) -> None:
    """Let no change vanish into a deleted entry, or be shown twice when a merge is undone."""
    present = page.keys
    for key in sorted(page.deleted & lines.keys()):
        if before is None:  # What has no row of its own was presumably deleted with the entry.
            page.deleted |= set(lines[key].absorbed) - present
        if not page.deleted.issuperset(lines[key].absorbed):
            page.deleted.remove(key)
    for row in (row for row in page.rows if row.edited and row.key):
        for key in (before or {}).get(row.key or "", ()):
            if key in lines and key not in present and reference_to(key) in mentioned(row.text):
                row.homes[key] = lines[key].home
