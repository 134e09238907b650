"""Bringing a draft's rows up to date, while leaving what people wrote, moved and deleted."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from labelbot.drafts.content import DraftLine, DraftSection
from labelbot.drafts.page import Page
from labelbot.drafts.rows import NO_HEADING, Row
from labelbot.notes.markdown import FOLD_END, FOOTER, fold_start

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


def lines_of(sections: Sequence[DraftSection]) -> dict[str, DraftLine]:
    return {line.key: line for section in sections for line in section.lines}


def merged(page: Page, sections: Sequence[DraftSection]) -> Page:
    """Return the page with the lines of `sections`, except those that a person took over."""
    deleted = set(page.deleted)
    passages = _passages(page.rows)
    for passage in passages:
        if passage.key in page.folded and not _unfold(passage):
            deleted.add(f"fold {passage.key}")
    _update_headings(passages, sections)
    displaced = _update_lines(passages, lines_of(sections))
    # A section with nothing in it, such as the compare link, is there for its own sake.
    bare = {s.key for s in sections if not s.lines} - {s.parent for s in sections} - {""}
    for index, section in enumerate(sections):
        if section.key in bare - deleted:
            _passage_for(passages, sections, index)
    _add(passages, sections, displaced, page.keys | deleted)
    passages = _without_empty(passages, bare)
    limits = {s.key: s.fold_after for s in sections if f"fold {s.key}" not in deleted}
    folded = {p.key for p in passages if p.key and _fold(p, limits.get(p.key, 0))}
    rows = [row for passage in passages for row in (passage.head, *passage.rows) if row]
    deleted -= {key for row in rows for key in row.homes}
    return replace(page, rows=rows, deleted=deleted, folded=folded)


def _passages(rows: list[Row]) -> list[_Passage]:
    passages = [_Passage(None)]
    for row in map(Row.copy, rows):
        if row.level < NO_HEADING or row.key == FOOTER:
            passages.append(_Passage(row))
        else:
            passages[-1].rows.append(row)
    return passages


def _update_headings(passages: list[_Passage], sections: Sequence[DraftSection]) -> None:
    headings = {section.key: section.heading for section in sections}
    for head in (passage.head for passage in passages):
        if head and head.key in headings and not head.edited:
            head.text = headings[head.key]


def _update_lines(passages: list[_Passage], lines: Mapping[str, DraftLine]) -> dict[str, Row]:
    """Reword and drop rows of ours. Take out, and return, those that now belong elsewhere.

    A row that was joined from several entries goes where the first of them in the notes would.
    """
    order = {key: index for index, key in enumerate(lines)}
    displaced = {}
    for passage in passages:
        rows, passage.rows = passage.rows, []
        for row in rows:
            own = [lines[key] for key in sorted(row.homes.keys() & order, key=order.__getitem__)]
            if own:
                _take_wording(row, own[0])
            if any(line.home != row.homes[line.key] for line in own):
                row.homes |= {line.key: line.home for line in own}
                displaced[own[0].key] = replace(row, gap=own[0].gap or 0)
            elif own or row.edited or not row.homes:
                passage.rows.append(row)
    return displaced


def _take_wording(row: Row, line: DraftLine) -> None:
    """Give an unedited row the line's text. One that a person has changed back is ours again."""
    if not row.edited or (row.text == line.text and len(row.homes) == 1):
        row.text, row.edited = line.text, False
    if line.gap is not None:
        row.gap, row.keeps_gap = line.gap, True


def _add(
    passages: list[_Passage],
    sections: Sequence[DraftSection],
    displaced: dict[str, Row],
    known: set[str],
) -> None:
    """Put each new or displaced line after the one that precedes it in its section."""
    for index, section in enumerate(sections):
        if all(line.key in known and line.key not in displaced for line in section.lines):
            continue
        rows = _passage_for(passages, sections, index).rows
        here = {key: row.key for row in rows for key in row.homes}
        following: dict[str | None, list[Row]] = {}
        anchor = None
        for line in section.lines:
            if line.key in here:
                anchor = here[line.key]
            elif line.key in displaced or line.key not in known:
                row = displaced.get(line.key) or Row("", 0, {line.key: line.home})
                _take_wording(row, line)
                following.setdefault(anchor, []).append(row)
        rows[:] = _interleave(rows, following)


def _interleave(rows: list[Row], following: dict[str | None, list[Row]]) -> Iterator[Row]:
    """Yield the rows with what follows each. What follows None goes above the first of ours."""
    for row in rows:
        if row.key:
            yield from following.pop(None, ())
        yield row
        if row.key:
            yield from following.get(row.key, ())
    yield from following.pop(None, ())


def _passage_for(
    passages: list[_Passage], sections: Sequence[DraftSection], index: int
) -> _Passage:
    """Find the section's passage, or start it after that of the nearest section before it."""
    section = sections[index]
    if found := next((passage for passage in passages if passage.key == section.key), None):
        return found
    if section.parent:
        _passage_for(passages, sections, [each.key for each in sections].index(section.parent))
    new = _Passage(Row(section.heading, 1, {section.key: section.parent}))
    places = {passage.key: place for place, passage in enumerate(passages)}
    earlier = [s.key for s in sections[:index] if section.parent in (s.parent, s.key)]
    before = next((key for key in reversed(earlier) if key and key in places), None)
    if section.key == FOOTER:
        place = len(passages)
    elif before:
        place = places[before] + 1
        while place < len(passages) and passages[place].level > new.level:
            place += 1
    else:
        place = next((place for place, p in enumerate(passages) if p.key), len(passages))
    passages.insert(place, new)
    return new


def _without_empty(passages: list[_Passage], bare: set[str]) -> list[_Passage]:
    kept: list[_Passage] = []
    for passage in reversed(passages):
        ours = passage.head and passage.head.key and not passage.head.edited
        has_subsections = passage.key != FOOTER and kept and kept[-1].level > passage.level
        if not ours or passage.rows or has_subsections or passage.key in bare:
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
