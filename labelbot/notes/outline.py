"""Arranging a categorized release into parts, groups and entries, ready for any renderer."""

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from labelbot.config.notes import Layout
from labelbot.config.root import Config
from labelbot.model.change import Change, Note, Release, Status
from labelbot.notes.areas import Area, Areas
from labelbot.notes.sections import Sections, is_urgent, plain, subjects
from labelbot.notes.titles import Titles, spellings, tag_of

HIGHLIGHTS = "Highlights"
OTHER = "Other changes"
GENERAL = "General"
UNCATEGORIZED = "Uncategorized"


class Entry(NamedTuple):
    key: str  # The same from one run to the next, wherever the entry moves.
    text: str  # Plain text, still to be escaped.
    changes: tuple[Change, ...]  # Its own change, then those merged into it.


@dataclass
class Group:
    title: str | None
    entries: list[Entry] = field(default_factory=list)


@dataclass
class Part:
    title: str
    urgent: bool  # Never folded, and never dropped to save room.
    groups: list[Group] = field(default_factory=list)

    @property
    def size(self) -> int:
        return sum(len(group.entries) for group in self.groups)


class _Heading(NamedTuple):
    order: tuple[int, int, str]
    title: str | None
    names: tuple[str, ...] = ()
    urgent: bool = False


class _EntryList(NamedTuple):
    """The entries under one pair of headings."""

    names: frozenset[str]  # What a title need not repeat there.
    entries: list[Entry]


_NO_HEADING = _Heading((0, 0, ""), None)
_HIGHLIGHTS = _Heading((0, 0, ""), HIGHLIGHTS, urgent=True)
_GENERAL = _Heading((4, 0, ""), GENERAL)
_OTHER = _Heading((5, 0, ""), OTHER)
_UNCATEGORIZED = _Heading((6, 0, ""), UNCATEGORIZED)


def outline(release: Release, config: Config) -> list[Part]:
    """Return the sections in order. Every change that is shown ends up in some entry."""
    shown = [change for change in release.changes if change.status.shown]
    merged: dict[str, list[Change]] = {}
    for change in shown:
        if change.merged_into:
            merged.setdefault(change.merged_into, []).append(change)
    # In one area's share, the entry that a change was merged into may be missing.
    targets = merged.keys() & {change.key for change in shown} if merged else ()
    with_entry = [change for change in shown if change.merged_into not in targets]
    arranger = _Arranger(config, release, with_entry)
    titles = Titles(config, release.repository)
    keys: dict[str, int] = {}
    for change in with_entry:
        key = change.key
        changes = (change, *merged.pop(key, ()))
        keys[key] = count = keys.get(key, 0) + 1
        if count > 1 or not key:  # Saved changes may lack a number, or share one.
            key = f"{key}!{count}"
        for suffix, note, target in arranger.entries(changes):
            text = note.text if note else titles.clean(change.title, target.names)
            target.entries.append(Entry(key + suffix, text, changes))
    return _parts({at: each.entries for at, each in arranger.lists.items() if each.entries})


def _parts(found: dict[tuple[_Heading, _Heading], list[Entry]]) -> list[Part]:
    parts: dict[str, Part] = {}
    for (outer, inner), entries in sorted(found.items(), key=lambda p: [h.order for h in p[0]]):
        title = outer.title or OTHER
        part = parts.setdefault(plain(title), Part(title, outer.urgent))
        # Entries with no subheading must come before the first one, or they would fall under it.
        alone = inner.title is None or plain(inner.title) == plain(title)
        subtitle = None if alone or (inner is _OTHER and not part.groups) else inner.title
        group = next((group for group in part.groups if group.title == subtitle), None)
        if not group:
            group = Group(subtitle)
            part.groups.insert(len(part.groups) if subtitle else 0, group)
        group.entries += sorted(entries, key=lambda entry: tag_of(entry.text))
    return list(parts.values())


class _Arranger:
    def __init__(self, config: Config, release: Release, with_entry: list[Change]) -> None:
        self._sections = Sections(config.notes)
        self._areas = Areas(config.notes, release.changes)
        self.lists: dict[tuple[_Heading, _Heading], _EntryList] = {}
        self._list_for = cache(self._find_list)
        # Where few changes have a topic, most areas would be buried under "Other changes".
        listed = [change for change in with_entry if change.status is Status.LISTED]
        with_topic = sum(1 for change in listed if subjects(change))
        self._by_area = config.notes.group_by is Layout.AREA and not self._sections.follows_github
        self._areas_on_top = with_topic * 2 < len(listed)

    def entries(self, changes: tuple[Change, ...]) -> list[tuple[str, Note | None, _EntryList]]:
        """Return the end of each entry's key, its wording if it has any, and where it goes."""
        change = changes[0]
        area = change.areas[0] if change.areas else None  # A change is shown once.
        section = change.section
        if area and change.section_is_inferred and self._areas_on_top and not is_urgent(section):
            section = None  # A stray `fix:` should not take it away from the rest of its area.
        for other in changes[1:]:  # Merging must not bury a breaking change.
            if is_urgent(other.section) and not is_urgent(section):
                section = other.section
        found: list[tuple[str, Note | None, _EntryList]] = []
        for index, note in enumerate(change.notes or (None,)):
            title = self._sections.for_topic(note.topic) if note and note.topic else section
            if change.highlight and not index:
                found.append(("!" * is_urgent(title), note, self._list(_HIGHLIGHTS, _NO_HEADING)))
                if not is_urgent(title):
                    continue
            target = self._list_for(title, area, change.status)
            found.append((f".{index}" if index else "", note, target))
        return found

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
        urgent = is_urgent(title)
        tier = 1 if urgent and self._by_area else 2
        if title in self._sections.catch_alls and not self._sections.follows_github:
            tier = 5
        order = (tier, *self._sections.rank(title))
        return _Heading(order, title, self._sections.names(title), urgent)
