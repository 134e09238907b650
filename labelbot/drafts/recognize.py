"""Finding what became of the rows that we wrote: which are unchanged, reworded, joined or gone."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

from labelbot.drafts.references import cited, mentioned, reference_to
from labelbot.drafts.rows import NO_HEADING, Row, checksum

_Homes = dict[str, str]


class Written(NamedTuple):
    """A row as we last wrote it."""

    homes: _Homes
    checksum: int
    edited: bool


def written_of(rows: list[Row]) -> list[Written]:
    return [Written(row.homes, checksum(row.text), row.edited) for row in rows if row.homes]


def recognize(rows: list[Row], written: list[Written], notes: Mapping[str, str]) -> set[str]:
    """Give the rows that were ours their keys, and return the keys that no row has any more."""
    missing = _claim_unchanged(rows, written)
    _claim_renamed_headings(rows, missing)
    _claim_reworded_entries(rows, missing, notes)
    return set(missing)


def heading_of(home: str) -> str:
    """Return the key of a home's heading. In a template, the prose above the row follows it."""
    return home.partition("\n")[0]


def _claim_unchanged(rows: list[Row], written: list[Written]) -> _Homes:
    """Return the keys and homes of what was written and is not there as it was."""
    left = dict(enumerate(written))
    sums = [checksum(row.text) for row in rows]
    # Subheadings repeat, so rows are first matched in order, and only then wherever they moved.
    matcher = SequenceMatcher(None, [each.checksum for each in written], sums, autojunk=False)
    for old, new, size in matcher.get_matching_blocks():
        for offset in range(size):
            _claim(rows[new + offset], left.pop(old + offset))
    moved = defaultdict(list)
    for index, each in left.items():
        moved[each.checksum].append(index)
    for row, found in zip(rows, sums, strict=True):
        if not row.homes and moved[found]:
            _claim(row, left.pop(moved[found].pop(0)))
    return {key: home for each in left.values() for key, home in each.homes.items()}


def _claim(row: Row, written: Written) -> None:
    row.homes, row.edited = dict(written.homes), written.edited


def _claim_renamed_headings(rows: list[Row], missing: _Homes) -> None:
    """A new heading stands for the missing one that most of the rows under it came from."""
    reworded = {reference_to(key): home for key, home in missing.items()}
    below: list[Row] = []
    for row in reversed(rows):
        votes: Counter[str] = Counter()
        while below and below[-1].level > row.level:
            child = below.pop()
            homes = child.homes.values() or (reworded.get(each, "") for each in cited(child.text))
            votes.update(home for home in map(heading_of, homes) if home in missing)
        if votes and not row.homes:
            key = votes.most_common(1)[0][0]
            row.homes, row.edited = {key: missing.pop(key)}, True
        below.append(row)


def _claim_reworded_entries(rows: list[Row], missing: _Homes, notes: Mapping[str, str]) -> None:
    """A row stands for a missing entry if it cites that PR, or mentions it where the entry was.

    Under a heading that a person added, what they write about a PR is simply their own.
    """
    keys_by_reference = defaultdict(list)
    for key in missing:
        keys_by_reference[reference_to(key)].append(key)
    candidates = []
    for index, heading in written_items(rows):
        row = rows[index]
        citations = cited(row.text)
        for reference in mentioned(row.text):
            for key in keys_by_reference.get(reference, ()):
                at_home = heading_of(missing[key]) == heading
                if reference in citations or (at_home and not citations):
                    alike = SequenceMatcher(None, notes.get(key, ""), row.text[:200]).ratio()
                    candidates.append((not at_home, -round(alike, 1), index, key))
    for *_, index, key in sorted(candidates, key=lambda candidate: candidate[:3]):
        row = rows[index]
        if key in missing and reference_to(key) not in map(reference_to, row.homes):
            row.homes[key], row.edited = missing.pop(key), True


def written_items(rows: list[Row]) -> Iterator[tuple[int, str]]:
    """Yield the index and the heading's key of each item that a person wrote under one of ours."""
    heading: str | None = ""
    for index, row in enumerate(rows):
        is_item = row.is_item or row.text.startswith("|")
        if row.level < NO_HEADING:
            heading = row.key
        elif is_item and heading is not None and (row.edited or not row.homes):
            yield index, heading
