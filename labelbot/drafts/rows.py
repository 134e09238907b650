"""Markdown as rows: a heading, a line of prose, or a list item with the lines that continue it."""

import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

_BOLD_HEADING = 7  # The level of a line that is all bold, which many use for a heading.
NO_HEADING = 8  # The level of every other row, which is below that of any heading.
_HEADING = re.compile(r"(#{1,6}) ")
_BOLD = re.compile(r"(?:\*\*[^*\n]+\*\*|__[^_\n]+__):? *")
_ITEM = re.compile(r"(?:[-*+]|\d+\.) ")
_FENCE = re.compile(r" {0,3}(`{3,}(?!.*`)|~{3,})")
_LINE = re.compile(r"^(?:<!--(?:(?!<!--|```)[\s\S])*?-->)?.*", re.MULTILINE)  # Or a whole comment.


@dataclass
class Row:
    """`homes` has the key of each line of ours that the row stands for, and where we put it.

    A row that a person added has none, and one that they joined from two entries has two.
    """

    text: str
    gap: int = 0  # The blank lines above it.
    homes: dict[str, str] = field(default_factory=dict)
    edited: bool = False
    keeps_gap: bool = False  # Whether a template chose `gap`.

    @property
    def key(self) -> str | None:
        return next(iter(self.homes), None)

    @property
    def is_item(self) -> bool:
        return bool(_ITEM.match(self.text))

    @property
    def level(self) -> int:
        if match := _HEADING.match(self.text):
            return len(match[1])
        return _BOLD_HEADING if _BOLD.fullmatch(self.text) else NO_HEADING

    def copy(self) -> "Row":
        return replace(self, homes=dict(self.homes))


def checksum(text: str) -> int:
    return zlib.crc32(text.rstrip().encode(errors="replace"))


def split_rows(text: str) -> list[Row]:
    """A code block or a comment is one row, so that nothing is put into it or moved out of it."""
    rows: list[Row] = []
    gap, fence = 0, ""
    for line in _LINE.findall(text.replace("\r\n", "\n").rstrip("\n")):
        if not (line.strip() or fence):
            gap += 1
            continue
        row = Row(line, gap if rows else 0)
        if fence or (rows and rows[-1].is_item and _continues(row)):
            rows[-1].text += "\n" * (gap + 1) + line
        else:
            rows.append(row)
        # A fence within an item ends with that item, whether it is closed or not.
        if (ticks := _FENCE.match(line)) and (fence or not line[0].isspace() or row is rows[-1]):
            fence = "" if fence and ticks[1].startswith(fence) else fence or ticks[1]
        gap = 0
    return rows


def join_rows(rows: Iterable[Row]) -> str:
    pieces = []
    previous = None
    for row in rows:
        if previous:
            pieces.append("\n" * (_gap(previous, row) + 1))
        pieces.append(row.text)
        previous = row
    return "".join(pieces)


def _continues(row: Row) -> bool:
    starts_a_block = row.is_item or row.level < NO_HEADING or row.text.startswith("<")
    return row.text[0].isspace() or not (row.gap or starts_a_block)


def _gap(above: Row, row: Row) -> int:
    """Beside a row of ours, lists are tight and all else stands apart."""
    if not (above.homes or row.homes):
        return row.gap
    if row.keeps_gap and (row.is_item or not above.is_item or not _continues(row)):
        return row.gap
    return 0 if row.is_item and above.is_item else max(row.gap, 1)
