"""What a draft would say if nobody had edited it: the default layout, or a template's text."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

from labelbot.config.root import Config
from labelbot.drafts.references import cited, mentioned, reference_to
from labelbot.drafts.rows import NO_HEADING, Row, split_rows
from labelbot.model.change import Release
from labelbot.notes.markdown import Writer
from labelbot.notes.outline import Entry, Part, outline

_NOTE_LENGTH = 80  # Enough to tell a PR's notes apart, in a record that counts towards the limit.


@dataclass(frozen=True)
class DraftLine:
    """An entry or a line of prose. By its key, a draft knows it from one update to the next."""

    key: str
    text: str
    home: str  # When this changes, the line moves, wherever a person had put it.
    optional: bool = False  # Whether it may be left out when there is no room.
    note: str | None = None  # What tells it from its siblings when their order changes.
    absorbed: tuple[str, ...] = ()  # The keys of the changes that were merged into it.
    gap: int | None = None  # The blank lines that a template has above it.


@dataclass(frozen=True)
class DraftSection:
    """A heading, and the lines between it and the next one."""

    key: str
    heading: str  # Empty for what precedes the first heading.
    lines: list[DraftLine] = field(default_factory=list)
    parent: str = ""  # The key of the section that this one lies in.
    fold_after: int = 0


def draft_content(release: Release, config: Config, rendered: str | None) -> list[DraftSection]:
    """Return the draft's sections. `rendered` is the text of the project's template, if any."""
    parts = outline(release, config)
    if rendered is None:
        sections = _default_layout(release, config, parts)
    else:
        sections = _read_template(split_rows(rendered), parts)
    entries = {entry.key: entry for part in parts for entry in _entries(part)}
    return [
        replace(section, lines=[_described(line, entries.get(line.key)) for line in section.lines])
        for section in sections
    ]


def _entries(part: Part) -> list[Entry]:
    return [entry for group in part.groups for entry in group.entries]


def _described(line: DraftLine, entry: Entry | None) -> DraftLine:
    if not entry:
        return line
    own, *absorbed = entry.changes
    note = entry.text[:_NOTE_LENGTH] if own.notes else None
    return replace(line, note=note, absorbed=tuple(change.key for change in absorbed))


def _default_layout(release: Release, config: Config, parts: list[Part]) -> list[DraftSection]:
    return [
        DraftSection(
            block.key,
            block.heading,
            [DraftLine(line.key, line.text, block.key, line.optional) for line in block.lines],
            block.parent,
            block.fold_after,
        )
        for block in Writer(release, config, on_github=True).blocks(parts)
    ]


def _read_template(rows: list[Row], parts: list[Part]) -> list[DraftSection]:
    """Know a heading by its words, an entry by the PR that it cites, and prose by its text."""
    urgent = {entry.key for part in parts if part.urgent for entry in _entries(part)}
    unplaced = defaultdict(list)
    for entry in (entry for part in parts for entry in _entries(part)):
        unplaced[reference_to(entry.key)].append(entry)
    sections, path = [DraftSection("", "")], [(0, "")]
    prose, used = "", Counter[str]()
    for row in rows:
        if row.level < NO_HEADING:
            path = [(level, key) for level, key in path if level < row.level]
            parent = path[-1][1]
            key = _unique(f"{parent}/{_words(row)}" if parent else f"#{_words(row)}", used)
            sections.append(DraftSection(key, row.text, parent=parent))
            path, prose = [*path, (row.level, key)], ""
            continue
        section = sections[-1]
        if key := _take_entry(row, unplaced):
            line = DraftLine(key, row.text, section.key + prose, key not in urgent, gap=row.gap)
        else:
            note = row.text[:_NOTE_LENGTH]
            line = DraftLine(_unique("prose", used), row.text, section.key, note=note, gap=row.gap)
            # A line such as `**Fixes:** 3` or `<summary>` groups the entries below it.
            prose = f"\n{_words(row)}" if row.text.startswith(("**", "__", "<")) else prose
        section.lines.append(line)
    return sections


def _take_entry(row: Row, unplaced: dict[str, list[Entry]]) -> str:
    """Return the key of the entry that a row shows, or nothing if it shows none."""
    references: Sequence[str] = (*cited(row.text), *mentioned(row.text))
    entries = next((unplaced[each] for each in references if unplaced.get(each)), None)
    if not entries:
        return ""
    if len(entries) > 1:
        entries.sort(key=lambda entry: -SequenceMatcher(None, entry.text, row.text).ratio())
    return entries.pop(0).key


def _words(row: Row) -> str:
    """Return its words without numbers, so that a heading outlasts a new version or count."""
    return " ".join(re.findall(r"[^\W\d_]+", row.text.casefold()))[:_NOTE_LENGTH]


def _unique(name: str, used: Counter[str]) -> str:
    used[name] += 1
    return name if used[name] == 1 else f"{name}.{used[name]}"
