"""Arranging a categorized release into parts, groups and entries, ready for any renderer."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from labelbot.config.notes import Layout, NotesConfig
from labelbot.config.root import Config
from labelbot.model.change import Change, Note, Release, Status
from labelbot.model.kinds import TopicKind
from labelbot.notes.areas import Area, Areas
from labelbot.notes.merging import by_entry
from labelbot.notes.sections import Sections, plain
from labelbot.notes.titles import Titles, spellings, tag_of
from labelbot.text.markdown import escape, one_line
from labelbot.text.safe_markdown import safe_markdown
from labelbot.text.titles import telling

HIGHLIGHTS = "Highlights"
OTHER = "Other changes"
GENERAL = "General"
UNCATEGORIZED = "Uncategorized"

# A guessed area gets a subheading only in a section this long, and for this many entries.
_LONG_SECTION, _FEW = 10, 2


class Entry(NamedTuple):
    key: str  # The same from one run to the next, wherever the entry moves.
    text: str  # One line, not escaped: the title, or the note as it was typed.
    changes: tuple[Change, ...]  # Its own change, then those merged into it.
    note: str = ""  # The note with its lines, unless the entry is a title.
    title: str = ""

    @property
    def markdown(self) -> str:
        """Its words as safe Markdown, not indented. The first line is a whole paragraph."""
        return safe_markdown(self.note, self.title) if self.note else escape(self.text)


@dataclass
class Group:
    title: str | None
    entries: list[Entry] = field(default_factory=list)


@dataclass
class Part:
    title: str
    urgent: bool  # Never folded, and never dropped to save room.
    groups: list[Group] = field(default_factory=list)
    kind: TopicKind = TopicKind.OTHER

    @property
    def size(self) -> int:
        return sum(len(group.entries) for group in self.groups)


class _Heading(NamedTuple):
    order: tuple[int, int, str]
    title: str | None
    names: tuple[str, ...] = ()
    urgent: bool = False
    kind: TopicKind = TopicKind.OTHER


class _EntryList(NamedTuple):
    """The entries under one pair of headings."""

    names: frozenset[str]  # What a title need not repeat there.
    entries: list[Entry]


_NO_HEADING = _Heading((0, 0, ""), None)
_HIGHLIGHTS = _Heading((0, 0, ""), HIGHLIGHTS, urgent=True)
_GENERAL = _Heading((4, 0, ""), GENERAL)
_OTHER = _Heading((5, 0, ""), OTHER)
_USUAL = Sections(NotesConfig())  # For a guess that `release.yml` has no category for.
_UNCATEGORIZED = _Heading((6, 0, ""), UNCATEGORIZED)


def outline(release: Release, config: Config) -> list[Part]:
    """Return the sections in order. Every change that is shown ends up in some entry."""
    shown = [change for change in release.changes if change.status.shown]
    sections = Sections(config.notes)
    entries = by_entry(shown, sections)
    arranger = _Arranger(config, sections, release, [change for change, _ in entries])
    titles = Titles(config, release.repository, (area.title for area in release.found_areas))
    keys: dict[str, int] = {}
    for change, changes in entries:
        key = change.key
        keys[key] = count = keys.get(key, 0) + 1
        if count > 1 or not key:  # Saved changes may lack a number, or share one.
            key = f"{key}!{count}"
        for suffix, note, target in arranger.entries(change):
            title = titles.clean(telling(change.title, change.body), target.names)
            words = note.text if note else ""
            text = (words and one_line(words)) or title
            target.entries.append(Entry(key + suffix, text, changes, words, title))
    return _parts({at: each.entries for at, each in arranger.lists.items() if each.entries})


def _parts(found: dict[tuple[_Heading, _Heading], list[Entry]]) -> list[Part]:
    parts: dict[str, Part] = {}
    for (outer, inner), entries in sorted(found.items(), key=lambda p: [h.order for h in p[0]]):
        title = outer.title or OTHER
        part = parts.setdefault(plain(title), Part(title, outer.urgent, kind=outer.kind))
        # Entries with no subheading must come before the first one, or they would fall under it.
        alone = inner.title is None or plain(inner.title) == plain(title)
        subtitle = None if alone or (inner is _OTHER and not part.groups) else inner.title
        group = next((group for group in part.groups if group.title == subtitle), None)
        if not group:
            group = Group(subtitle)
            part.groups.insert(len(part.groups) if subtitle else 0, group)
        group.entries += sorted(entries, key=lambda entry: tag_of(entry.text))
    return list(parts.values())


def _has_topic(change: Change) -> bool:
    guessed = change.guess and change.guess.topic
    return bool(change.topics or change.section or guessed or any(n.topic for n in change.notes))


class _Arranger:
    def __init__(
        self, config: Config, sections: Sections, release: Release, with_entry: list[Change]
    ) -> None:
        self._sections = sections
        self._areas = Areas(config.notes, release.changes, release.found_areas)
        self.lists: dict[tuple[_Heading, _Heading], _EntryList] = {}
        self._list_for = cache(self._find_list)
        # Where few changes have a topic, most areas would be buried under "Other changes".
        listed = [change for change in with_entry if change.status is Status.LISTED]
        with_topic = sum(1 for change in listed if _has_topic(change))
        layout = config.notes.group_by or (Layout.AREA if release.by_found_areas else Layout.TOPIC)
        self._by_area = layout is Layout.AREA and not self._sections.follows_github
        self._areas_on_top = with_topic * 2 < len(listed)
        self._heading_of = cache(
            lambda topic: (sections if sections.takes(topic) else _USUAL).for_topic(topic)
        )
        self._in_area = Counter(map(self._place, with_entry))
        self._in_section = Counter(section for section, _ in self._in_area.elements())

    def entries(self, change: Change) -> list[tuple[str, Note | None, _EntryList]]:
        """Return the end of each entry's key, its wording if it has any, and where it goes."""
        section, area = place = self._place(change)
        is_sparse = self._in_area[place] < _FEW or self._in_section[section] < _LONG_SECTION
        kind = self._sections.kind
        if section and not change.areas and is_sparse:
            is_subheading = kind(section).urgent or not (self._by_area or self._areas_on_top)
            area = None if is_subheading else area
        if area and change.section_is_inferred and self._areas_on_top and not kind(section).urgent:
            section = None  # A stray `fix:` should not take it away from the rest of its area.
        status = Status.LISTED if change.guess else change.status
        found: list[tuple[str, Note | None, _EntryList]] = []
        for index, note in enumerate(change.notes or (None,)):
            title = self._sections.for_topic(note.topic) if note and note.topic else section
            if change.highlight and not index:
                urgent = kind(title).urgent
                found.append(("!" * urgent, note, self._list(_HIGHLIGHTS, _NO_HEADING)))
                if not urgent:
                    continue
            target = self._in_category(change, title) or self._list_for(title, area, status)
            found.append((f".{index}" if index else "", note, target))
        return found

    def _place(self, change: Change) -> tuple[str | None, str | None]:
        """Return its section and its one area. A guess fills in what is not decided."""
        section, area = change.section, change.areas[0] if change.areas else None
        if not (guess := change.guess):
            return section, area
        if guess.topic and self._is_open(section) and not (section and self._sections.of_areas):
            section = self._heading_of(guess.topic)
        return section, area or guess.area

    def _is_open(self, section: str | None) -> bool:
        return not section or section in self._sections.catch_alls

    def _in_category(self, change: Change, section: str | None) -> _EntryList | None:
        """Where `release.yml` goes by area, put a guess in its category, under its topic."""
        guess, sections = change.guess, self._sections
        if not (guess and sections.of_areas and self._is_open(change.section)):
            return None
        topic = guess.topic or next(iter(change.topics), None)
        inner = self._topic(_USUAL.for_topic(topic)) if topic else _NO_HEADING
        if sections.kind(section).urgent:
            return None
        if not guess.area:
            return self._list(self._topic(change.section), inner) if change.section else None
        area = self._areas.named(guess.area)
        order = self._topic(area.title).order
        return self._list(_Heading(order, area.title, area.names), inner)

    def _find_list(self, section: str | None, area: str | None, status: Status) -> _EntryList:
        named = self._areas.named(area) if area and not self._sections.follows_github else None
        topic = self._topic(section) if section else None
        own = area and not self._areas.is_configured(area) and self._sections.for_topic(area)
        if topic and own == section:  # The area is itself a kind of change.
            return self._list(topic, _NO_HEADING)
        return self._list(*self._headings(topic, named, status))

    def _list(self, outer: _Heading, inner: _Heading) -> _EntryList:
        empty = _EntryList(spellings((*outer.names, *inner.names)), [])
        return self.lists.setdefault((outer, inner), empty)

    def _headings(
        self, topic: _Heading | None, area: Area | None, status: Status
    ) -> tuple[_Heading, _Heading]:
        if not area:
            if not topic:
                return (_OTHER if status is Status.LISTED else _UNCATEGORIZED), _NO_HEADING
            if self._by_area and not topic.urgent and status is Status.LISTED:
                return _GENERAL, topic
            return topic, _NO_HEADING
        heading = _Heading((3, area.rank, area.order), area.title, area.names)
        if topic and (topic.urgent or not self._by_area):
            return topic, heading
        if self._by_area:
            return heading, topic or _OTHER
        return (heading, _NO_HEADING) if self._areas_on_top else (_OTHER, heading)

    def _topic(self, title: str) -> _Heading:
        kind = self._sections.kind(title)
        tier = 1 if kind.urgent and self._by_area else 2
        if title in self._sections.catch_alls and (
            self._sections.of_areas or not self._sections.follows_github
        ):
            tier = 5
        (rank, name), names = self._sections.rank(title), self._sections.names(title)
        if _USUAL.takes(title) and not self._sections.takes(title) and not kind.urgent:
            rank, names = rank + _USUAL.rank(title)[0], _USUAL.names(title)
        order = (tier, rank, name)
        return _Heading(order, title, names, kind.urgent, kind)
