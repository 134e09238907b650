"""What a change can be given: an area, a topic, or no place at all. A label stands for one."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from labelbot.config.labels import BREAKING
from labelbot.config.notes import ANYTHING
from labelbot.config.root import Config
from labelbot.labels.vocabulary import Kind, Vocabulary
from labelbot.model.change import Change, Release
from labelbot.notes.areas import Areas
from labelbot.notes.sections import Sections


class Matter(StrEnum):
    AREA = "area"
    TOPIC = "topic"
    HIDE = "hide"


class Choice(NamedTuple):
    matter: Matter
    value: str  # What the overrides file says.
    title: str  # What the notes say.


HIDE = Choice(Matter.HIDE, "", "Hide")


class Choices:
    def __init__(self, config: Config, release: Release) -> None:
        self._config, self._release = config, release
        self._vocabulary = Vocabulary(config)
        self._sections = Sections(config.notes)
        self._areas = Areas(config.notes, release.changes, release.found_areas)
        self.has_areas = not self._sections.follows_github
        self._offered = cache(self._find_offered)

    def area(self, name: str) -> Choice:
        return Choice(Matter.AREA, name, self._areas.named(name).title)

    def topic(self, name: str) -> Choice:
        return Choice(Matter.TOPIC, name, self._sections.for_topic(name))

    def of_label(self, label: str) -> Choice | None:
        """Return None for a label that would not move a change."""
        meaning = self._vocabulary.meaning(label)
        if not meaning:
            return None
        if meaning.kind is Kind.SKIP:
            return HIDE
        if self.has_areas and meaning.kind is Kind.AREA:
            return self.area(meaning.name)
        if self.has_areas and meaning.kind is Kind.TOPIC:
            return self.topic(meaning.name)
        heading = self._vocabulary.places(label) and self._sections.find((), [label], None)
        return self.topic(heading) if heading else None

    def of_guess(self, change: Change) -> list[Choice]:
        """Return what the notes take from a change's guess."""
        if not (change.guess and change.status.shown):
            return []
        area, topic = change.guess.area, change.guess.topic
        found = [self.area(area)] if area and self.has_areas and not change.areas else []
        if topic and (not change.section or change.section in self._sections.catch_alls):
            found.append(self.topic(topic))
        return found

    def offered(self, labels: Iterable[str]) -> list[Choice]:
        """Return the areas and topics that the release, these labels or the config know."""
        return self._offered(tuple(labels))

    def _find_offered(self, labels: tuple[str, ...]) -> list[Choice]:
        changes = self._release.changes
        used = Counter(label for change in changes for label in change.labels)
        suggested = {each.label for change in changes for each in change.suggestions}
        names = (*(label for label, _ in used.most_common()), *sorted(suggested), *labels)
        found = [*filter(None, map(self.of_label, names)), *self._configured()]
        found += map(self.topic, sorted({change.section for change in changes if change.section}))
        if self.has_areas:
            found += map(self.area, sorted({area for change in changes for area in change.areas}))
            found += (self.area(area.name) for area in self._release.found_areas)
        # Topics under one heading are one choice. Areas stay apart, for their labels' sake.
        distinct: dict[tuple[Matter, str], Choice] = {}
        for choice in found:
            name = choice.value if choice.matter is Matter.AREA else choice.title
            distinct.setdefault((choice.matter, name), choice)
        return sorted(
            (choice for choice in distinct.values() if choice is not HIDE),
            key=lambda c: self._sections.rank(c.title if c.matter is Matter.TOPIC else ""),
        )

    def _configured(self) -> Iterable[Choice]:
        labels, notes = self._config.labels, self._config.notes
        yield from filter(None, (self.of_label(label.name) for label in labels.declared))
        if self.has_areas:
            usual = (BREAKING, *labels.topics.values(), *labels.title_prefixes.values())
            yield from map(self.topic, usual)
            named = (name for heading in notes.areas for name in heading.areas or [heading.title])
            for name in (*labels.areas.values(), *named):
                if ANYTHING not in name:
                    yield self.area(name.lower())
        yield from (self.topic(section.title) for section in notes.sections)
