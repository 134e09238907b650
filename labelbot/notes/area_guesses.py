"""Guessing a change's area, under the name that the project's labels or `release.yml` give it."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from labelbot.config.notes import Section
from labelbot.guessing.area_map import AreaMap
from labelbot.guessing.areas import find_areas
from labelbot.guessing.folders import key_of
from labelbot.guessing.lessons import BY_TOOLS
from labelbot.model.change import Change, Release, Status
from labelbot.model.guess import FoundArea, Guess, Teacher
from labelbot.model.kinds import TopicKind
from labelbot.notes.sections import Sections
from labelbot.text.spelling import Spelling

_LABELLED_ALIKE = 0.6  # The share of a found area's labelled changes that must agree on a label.


class AreaGuesser:
    """`lead` says whether the notes had better have a section for each area than for each topic."""

    def __init__(self, placed: Release, sections: Sections) -> None:
        shown = [change for change in placed.changes if change.status.shown]
        self._map = AreaMap({}, {})
        if sections.of_areas or not sections.follows_github:
            own = [change for change in shown if BY_TOOLS.isdisjoint(change.kinds)]
            self._map = find_areas(own, placed.repository)
        self._areas = (
            _as_categories(self._map, sections.of_areas)
            if sections.of_areas
            else _as_labelled(self._map, shown)
        )
        # Labels, prefixes or a changelog's headings show that a project thinks in topics.
        unplaced = sum(change.status is Status.UNCATEGORIZED for change in shown)
        has_headings = any(each.teacher is Teacher.CHANGELOG for each in placed.habits.lessons)
        self.lead = self._map.is_mostly_backends and unplaced * 2 > len(shown) and not has_headings

    @property
    def found(self) -> tuple[FoundArea, ...]:
        return tuple(self._areas.values())

    def guess(self, change: Change) -> Guess | None:
        by_tool = TopicKind.DEPENDENCIES in change.kinds or (
            TopicKind.REVERT in change.kinds and not self.lead
        )
        if change.areas or "areas" in change.overridden or by_tool:
            return None
        located = self._map.locate(change) if self._areas else None
        area = self._areas.get(located.key) if located else None
        return Guess(area.name, None, located.share, located.reason) if located and area else None


def _as_labelled(found: AreaMap, shown: Sequence[Change]) -> dict[str, FoundArea]:
    """Give each found area the name of the label that its changes have, where they have one.

    Where most changes have an area, the project's list of areas is taken to be complete.
    """
    labelled = [change for change in shown if change.areas] if found.by_key else []
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for change in labelled:
        if located := found.locate(change):
            votes[located.key][change.areas[0]] += 1
    known, areas = {area for change in labelled for area in change.areas}, {}
    spelling = Spelling(change.title for change in labelled)
    for key, area in found.by_key.items():
        name, count = max(votes[key].items(), key=lambda pair: pair[1], default=("", 0))
        if area.name not in known and count >= max(2, _LABELLED_ALIKE * votes[key].total()):
            areas[key] = area._replace(name=name, title=spelling.heading(name))
        elif area.name in known or len(labelled) * 2 <= len(shown):
            areas[key] = area
    return areas


def _as_categories(found: AreaMap, categories: Sequence[Section]) -> dict[str, FoundArea]:
    """Give each area the heading of the category that names it, or a folder that it lies in."""
    titles = {
        key_of(re.split("[:/]", name)[-1]): category.title
        for category in reversed(categories)
        for name in (category.title, *category.labels)
    }
    areas = {}
    for key, area in found.by_key.items():
        own = filter(None, map(titles.get, map(key_of, (area.name, *area.tags))))
        above = (name for folder in area.folders for name in reversed(folder.split("/")))
        title = next(own, None) or next(filter(None, map(titles.get, map(key_of, above))), None)
        areas[key] = area._replace(title=title or area.title)
    return areas
