"""Keeping hand edits with their entries while notes are added, reordered, reworded and merged."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import count

from labelbot.drafts.content import DraftLine
from labelbot.drafts.page import Page
from labelbot.drafts.references import change_of, mentioned, reference_to
from labelbot.drafts.rows import checksum

_SAME_NOTE = 0.7  # How alike two wordings must be, among the several notes of one change.
_Notes = dict[str, str | None]  # By key. A title is None.


def follow_entries(page: Page, lines: Mapping[str, DraftLine]) -> Page:
    """Return the page with the keys, notes and merges that its entries have among `lines`."""
    notes = _first_release_notes(page, lines) if page.absorbed is None else page.notes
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
    return followed


def _first_release_notes(page: Page, lines: Mapping[str, DraftLine]) -> dict[str, str]:
    """Its records hold no notes, but a row's checksum tells which note it showed."""
    notes = {checksum(line.text): line.note for line in lines.values()}
    return {key: note for key, old in page.checksums.items() if (note := notes.get(old))}


def _new_keys(
    page: Page, notes: Mapping[str, str], lines: Mapping[str, DraftLine]
) -> dict[str, str]:
    """A key holds its note's position. One whose note is gone gets a key that no line has."""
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
    """A highlight's copy has the same note as the entry itself, and must not be taken for it."""
    return change_of(key) + "!" * key.partition("~")[0].endswith("!")


def _pairs(old: _Notes, new: _Notes) -> dict[str, str]:
    """Pair a change's earlier entries with its present ones, the most alike first."""
    shown = [key for key in old if "~" not in key]
    only_one = len(shown) == len(new) == 1
    scored = []
    for old_key, before in old.items():
        for new_key, now in new.items():
            alike = SequenceMatcher(None, before, now).ratio() if before and now else 0
            by_place = old_key == new_key and (only_one or not (before and now))
            if alike >= _SAME_NOTE or by_place:
                scored.append((-alike, old_key != new_key, old_key, new_key))
    pairs: dict[str, str] = {}
    for *_, old_key, new_key in sorted(scored):
        if old_key not in pairs and new_key not in pairs.values():
            pairs[old_key] = new_key
    return pairs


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
