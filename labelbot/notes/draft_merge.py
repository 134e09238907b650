"""Bringing a draft's rows up to date, while leaving what people wrote, moved and deleted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from labelbot.notes.draft_page import NO_HEADING, Page, Row
from labelbot.notes.markdown import FOLD_END, FOOTER, Block, fold_start

_FOLD_START = re.compile(fold_start(0).replace("0", r"\d+"))


@dataclass
class _Passage:
    """A heading, ours or a person's, and the rows up to the next one."""

    head: Row | None
    rows: list[Row] = field(default_factory=list)

    @property
    def key(self) -> str | None:
        return self.head.key if self.head else ""

    @property
    def level(self) -> int:
        if self.key == FOOTER:
            return 1
        return self.head.level if self.head else NO_HEADING


def merged(page: Page, blocks: Sequence[Block]) -> Page:
    """Return the page with the lines of `blocks`, except those that a person took over."""
    deleted = set(page.deleted)
    passages = _passages(page.rows)
    for passage in passages:
        if passage.key in page.folded and not _unfold(passage):
            deleted.add(f"fold {passage.key}")
    displaced = _update(passages, blocks)
    _add(passages, blocks, displaced, deleted)
    passages = _without_empty(passages, keep_footer=any(b.key == FOOTER for b in blocks))
    limits = {b.key: b.fold_after for b in blocks if f"fold {b.key}" not in deleted}
    folded = {p.key for p in passages if p.key and _fold(p, limits.get(p.key, 0))}
    rows = [row for passage in passages for row in (passage.head, *passage.rows) if row]
    deleted -= {row.key for row in rows if row.key}
    return replace(page, rows=rows, deleted=deleted, folded=folded)


def _passages(rows: list[Row]) -> list[_Passage]:
    passages = [_Passage(None)]
    for row in map(replace, rows):
        if row.level < NO_HEADING or row.key == FOOTER:
            passages.append(_Passage(row))
        else:
            passages[-1].rows.append(row)
    return passages


def _update(passages: list[_Passage], blocks: Sequence[Block]) -> dict[str, Row]:
    """Reword and drop rows of ours. Take out, and return, those that now belong elsewhere."""
    headings = {block.key: block.heading for block in blocks}
    wanted = {line.key: (line.text, block.key) for block in blocks for line in block.lines}
    displaced = {}
    for passage in passages:
        if (head := passage.head) and head.key in headings and not head.edited:
            head.text = headings[head.key]
        rows, passage.rows = passage.rows, []
        for row in rows:
            if row.key and row.key in wanted:
                text, home = wanted[row.key]
                row.text = row.text if row.edited else text
                if home != row.home:
                    displaced[row.key] = replace(row, home=home, gap=0)
                    continue
            elif row.key and not row.edited:
                continue
            passage.rows.append(row)
    return displaced


def _add(
    passages: list[_Passage], blocks: Sequence[Block], displaced: dict[str, Row], deleted: set[str]
) -> None:
    """Put each new line after the one that precedes it in its block."""
    present = {row.key for passage in passages for row in passage.rows}
    for index, block in enumerate(blocks):
        if block.key == FOOTER and FOOTER not in deleted:
            _passage_for(passages, blocks, index)
        if all(line.key in present or line.key in deleted for line in block.lines):
            continue
        rows = _passage_for(passages, blocks, index).rows
        following: dict[str | None, list[Row]] = {}
        anchor, here = None, {row.key for row in rows}
        for line in block.lines:
            if line.key in here:
                anchor = line.key
            elif line.key not in present and line.key not in deleted:
                row = displaced.get(line.key) or Row(line.text, 0, line.key, block.key)
                following.setdefault(anchor, []).append(row)
        rows[:] = _interleave(rows, following)


def _interleave(rows: list[Row], following: dict[str | None, list[Row]]) -> Iterator[Row]:
    """What follows nothing goes above our first row, and so below a person's introduction."""
    for row in rows:
        if row.key:
            yield from following.pop(None, ())
        yield row
        if row.key:
            yield from following.get(row.key, ())
    yield from following.pop(None, ())


def _passage_for(passages: list[_Passage], blocks: Sequence[Block], index: int) -> _Passage:
    """Find the block's passage, or start it after that of the nearest block before it."""
    block = blocks[index]
    if found := next((passage for passage in passages if passage.key == block.key), None):
        return found
    if block.parent:
        _passage_for(passages, blocks, [each.key for each in blocks].index(block.parent))
    new = _Passage(Row(block.heading, 1, block.key, block.parent))
    places = {passage.key: place for place, passage in enumerate(passages)}
    earlier = [b.key for b in blocks[:index] if b.parent == block.parent or b.key == block.parent]
    before = next((key for key in reversed(earlier) if key and key in places), None)
    if before:
        place = places[before] + 1
        while place < len(passages) and passages[place].level > new.level:
            place += 1
    else:
        place = next((place for place, p in enumerate(passages) if p.key), len(passages))
    passages.insert(place, new)
    return new


def _without_empty(passages: list[_Passage], keep_footer: bool) -> list[_Passage]:
    kept: list[_Passage] = []
    for passage in reversed(passages):
        ours = passage.head and passage.head.key and not passage.head.edited
        is_footer = passage.key == FOOTER
        has_subsections = not is_footer and kept and kept[-1].level > passage.level
        if not ours or passage.rows or has_subsections or (is_footer and keep_footer):
            kept.append(passage)
    return kept[::-1]


def _unfold(passage: _Passage) -> bool:
    """Take out our fold, which is made anew. Return False if a person changed it."""
    starts = [row for row in passage.rows if _FOLD_START.fullmatch(row.text.rstrip())]
    ends = [row for row in passage.rows if row.text.rstrip() == FOLD_END]
    if not (starts and ends):
        return False
    passage.rows = [row for row in passage.rows if row is not starts[0] and row is not ends[-1]]
    return True


def _fold(passage: _Passage, after: int) -> bool:
    rows = passage.rows
    items = [index for index, row in enumerate(rows) if row.is_item]
    if not 0 < after < len(items) or any("<details" in r.text for r in rows if not r.is_item):
        return False
    for row in (rows[items[0]], *rows[items[-1] + 1 :][:1]):
        row.gap = max(row.gap, 1)
    rows.insert(items[-1] + 1, Row(FOLD_END, 1))
    rows.insert(items[0], Row(fold_start(len(items)), 1))
    return True
