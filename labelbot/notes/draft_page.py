"""Our section of a draft release as people left it, and the record of what we last wrote there.

The record holds a checksum of each line of ours. A line that still has it is ours to change. Any
other is a person's, and a checksum that no line has means that someone reworded or deleted it.
"""

import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from typing import NamedTuple

from labelbot.model.errors import UsageError
from labelbot.notes.packing import pack, unpack
from labelbot.text.markers import marker

START = marker("notes")
RECORD_FORMAT = 1
NO_HEADING = 7  # The level of every other line, which is below that of any heading.
_START = re.compile(rf"^ *{START} *$", re.MULTILINE)
_END = re.compile(r"^ *<!-- labelbot:notes-end(?: ([\w+/=\s]*)-->|.*)", re.MULTILINE)
_HEADING = re.compile(r"(#{1,6}) ")
_ITEM = re.compile(r"(?:[-*+]|\d+\.) ")
_FENCE = re.compile(r" {0,3}(`{3,}(?!.*`)|~{3,})")


@dataclass
class Row:
    """A line, with the lines that continue it."""

    text: str
    gap: int = 0  # The blank lines above it.
    key: str | None = None  # None for a line that a person added.
    home: str = ""  # The key of the block that we put it in; a person may have moved it.
    edited: bool = False

    @property
    def is_item(self) -> bool:
        return bool(_ITEM.match(self.text))

    @property
    def level(self) -> int:
        return len(match[1]) if (match := _HEADING.match(self.text)) else NO_HEADING


class Written(NamedTuple):
    key: str
    checksum: int
    home: str
    edited: bool


@dataclass
class Page:
    before: str  # The text above our section.
    after: str = ""
    rows: list[Row] = field(default_factory=list)
    deleted: set[str] = field(default_factory=set)  # Keys that must not come back.
    folded: set[str] = field(default_factory=set)  # The blocks whose lists we folded.
    proposed_tag: str | None = None  # The server's last choice, in a draft that it keeps.
    lacks_record: bool = False  # Then every row is a person's, until `recognized` says otherwise.

    def text(self) -> str:
        """Return the section without its hidden comments, and the text around it."""
        return f"{self.before}{_join(self.rows)}{self.after}".strip() + "\n"

    def body(self) -> str:
        record = {
            "format": RECORD_FORMAT,
            "rows": _written(self.rows),
            "deleted": sorted(self.deleted),
            "folded": sorted(self.folded),
            "proposed_tag": self.proposed_tag,
        }
        end = marker(f"notes-end {pack(record)}")
        return f"{self.before}{START}\n\n{_join(self.rows)}\n\n{end}{self.after}"


def read_page(body: str) -> Page:
    """A body that has no section of ours gets an empty one at its end."""
    start = _START.search(body.replace("\r", " "))
    end = _END.search(body, start.end() if start else 0)
    if not (start or end):
        return Page(f"{body.rstrip()}\n\n", lacks_record=True) if body.strip() else Page("")
    section = body[start.end() if start else 0 : end.start() if end else None]
    before, after = body[: start.start()] if start else "", body[end.end() :] if end else ""
    try:
        record = unpack(end[1] or "" if end else "")
        if record["format"] != RECORD_FORMAT:
            raise UsageError("A newer labelbot wrote this draft. Upgrade to update it.")
        written = [Written(str(a), int(b), str(c), bool(d)) for a, b, c, d in record["rows"]]
        deleted, folded = set(map(str, record["deleted"])), set(record["folded"])
        page = Page(before, after, _split(section), deleted, folded, record["proposed_tag"])
    except (ValueError, LookupError, TypeError):
        return Page(before, after, _split(section), lacks_record=True)
    page.deleted |= _claim_rows(page.rows, written)
    return page


def recognized(page: Page, original: Page) -> Page | None:
    """Take a page that lacks its record for an edited `original`, if it has an entry of that."""
    is_marked = bool(page.rows)
    rows = [replace(row) for row in page.rows] if is_marked else _split(page.before)
    deleted = _claim_rows(rows, _written(original.rows))
    if not (is_marked or any(row.key and row.is_item and not row.edited for row in rows)):
        return None
    before = page.before if is_marked else ""
    return Page(before, page.after, rows, deleted, original.folded, page.proposed_tag)


def _written(rows: list[Row]) -> list[Written]:
    return [Written(row.key, _checksum(row), row.home, row.edited) for row in rows if row.key]


def _claim_rows(rows: list[Row], written: list[Written]) -> set[str]:
    """Give the rows that were ours their keys, and return the keys that no row has any more."""
    missing = _claim_unchanged(rows, written)
    _claim_reworded_entries(rows, missing)
    _claim_reworded_headings(rows, missing)
    return set(missing)


def _claim_unchanged(rows: list[Row], written: list[Written]) -> dict[str, Written]:
    """Return what was written and is not there as it was."""
    missing = {each.key: each for each in written}
    sums = list(map(_checksum, rows))
    # Subheadings repeat, so lines are first matched in order, and only then wherever they moved.
    matcher = SequenceMatcher(None, [each.checksum for each in written], sums, autojunk=False)
    for old, new, size in matcher.get_matching_blocks():
        for each, row in zip(written[old : old + size], rows[new : new + size], strict=True):
            _claim(row, each, each.edited)
            missing.pop(each.key, None)
    moved = {each.checksum: each for each in missing.values()}
    for row, checksum in zip(rows, sums, strict=True):
        if not row.key and (found := moved.pop(checksum, None)):
            _claim(row, missing.pop(found.key), found.edited)
    return missing


def _claim_reworded_entries(rows: list[Row], missing: dict[str, Written]) -> None:
    """An entry is known by its PR's number. Without that, it is simply a person's own line."""
    for row in rows:
        if not row.key and row.is_item:
            numbers = reversed(re.findall(r"#(\d+)\b", row.text))
            keys = (key for n in numbers for key in missing if re.split("[.!]", key)[0] == n)
            if key := next(keys, None):
                _claim(row, missing.pop(key), edited=True)


def _claim_reworded_headings(rows: list[Row], missing: dict[str, Written]) -> None:
    """A heading is known by having under it just what one of ours had."""
    below: list[Row] = []
    for row in reversed(rows):
        homes = set()
        while below and below[-1].level > row.level:
            child = below.pop()
            homes |= {child.home} if child.key and child.home else set()
        if not row.key and len(homes) == 1 and (found := missing.pop(homes.pop(), None)):
            _claim(row, found, edited=True)
        below.append(row)


def _claim(row: Row, written: Written, edited: bool) -> None:
    row.key, row.home, row.edited = written.key, written.home, edited


def _checksum(row: Row) -> int:
    return zlib.crc32(row.text.rstrip().encode(errors="replace"))


def _split(section: str) -> list[Row]:
    rows: list[Row] = []
    gap, fence = 0, ""
    for line in section.replace("\r\n", "\n").split("\n"):
        if not (line.strip() or fence):
            gap += 1
            continue
        row = Row(line, gap if rows else 0)
        if fence or (rows and rows[-1].is_item and _continues(row)):
            rows[-1].text += "\n" * (gap + 1) + line
        else:
            rows.append(row)
        if ticks := _FENCE.match(line):
            fence = "" if fence and ticks[1].startswith(fence) else fence or ticks[1]
        gap = 0
    return rows


def _continues(row: Row) -> bool:
    starts_a_block = row.is_item or row.level < NO_HEADING or row.text.startswith("<")
    return row.text[0].isspace() or not (row.gap or starts_a_block)


def _join(rows: Iterable[Row]) -> str:
    pieces = []
    previous = None
    for row in rows:
        if previous:
            gap = row.gap
            if row.key or previous.key:
                gap = 0 if row.is_item and previous.is_item else max(gap, 1)
            pieces.append("\n" * (gap + 1))
        pieces.append(row.text)
        previous = row
    return "".join(pieces)
