"""Headings for areas: the config's, else the area's name as the project itself spells it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from labelbot.config.notes import NotesConfig
from labelbot.model.change import Change
from labelbot.model.guess import FoundArea
from labelbot.notes.sections import plain
from labelbot.text.patterns import name_matches
from labelbot.text.spelling import Spelling

_SAMPLE = 4000  # Titles enough to learn how a name is spelt.


class Area(NamedTuple):
    rank: int
    order: str
    title: str
    names: tuple[str, ...]  # What a title's prefix may call it.


class Areas:
    def __init__(
        self, config: NotesConfig, changes: Sequence[Change], found: Sequence[FoundArea] = ()
    ) -> None:
        self._headings = config.areas
        self._spelling = Spelling(change.title for change in changes[-_SAMPLE:])
        self._found = found
        self.named = cache(lambda name: self._configured(name) or self._derived(name))

    def is_configured(self, name: str) -> bool:
        return self._configured(name) is not None

    def _configured(self, name: str) -> Area | None:
        for rank, heading in enumerate(self._headings):
            if name_matches(heading.areas, name) or plain(heading.title) == plain(name):
                # Where several areas share the heading, their names still tell them apart.
                own = (*heading.areas, *self._tags(name)) if len(heading.areas) <= 1 else ()
                return Area(rank, "", heading.title, (heading.title, *own, *heading.title_prefixes))
        return None

    def _derived(self, name: str) -> Area:
        found = [area for area in self._found if area.name == name]
        title = found[0].title if found else self._spelling.heading(name)
        return Area(len(self._headings), plain(name), title, (name, *self._tags(name)))

    def _tags(self, name: str) -> list[str]:
        return [tag for area in self._found if area.name == name for tag in area.tags]
