"""What a label means in one repository: an area, a topic, a section of the notes, or a skip."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from labelbot.config.root import Config


class Kind(StrEnum):
    AREA = "area"
    TOPIC = "topic"
    SECTION = "section"  # Named by a section of the notes, and neither an area nor a topic.
    SKIP = "skip"


class Meaning(NamedTuple):
    kind: Kind
    name: str  # The area or topic in lower case; for the other kinds, the label itself.


class Meanings(NamedTuple):  # A field for each Kind, in that order.
    areas: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    sections: tuple[str, ...] = ()
    skips: tuple[str, ...] = ()


class Vocabulary:
    def __init__(self, config: Config) -> None:
        labels = config.labels
        self._prefixes = [
            *((prefix.casefold(), Kind.AREA) for prefix in labels.area_prefixes),
            *((prefix.casefold(), Kind.TOPIC) for prefix in labels.topic_prefixes),
        ]
        self._sections = {label.casefold() for label in config.notes.placing_labels}
        named = [
            *((label, Meaning(Kind.TOPIC, name.lower())) for label, name in labels.topics.items()),
            *((label, Meaning(Kind.AREA, name.lower())) for label, name in labels.areas.items()),
            *((s, Meaning(Kind.SKIP, s)) for s in (*labels.skip, *config.notes.hiding_labels)),
        ]
        self._known: dict[str, Meaning | None] = {k.casefold(): meaning for k, meaning in named}
        if marker := config.gate.needs_label:  # It may well be called `release notes: needed`.
            self._known[marker.casefold()] = None

    def meaning(self, label: str) -> Meaning | None:
        """Return None for a label that has no bearing on the notes."""
        key = label.casefold()
        if key not in self._known:
            self._known[key] = self._derive(label)
        return self._known[key]

    def kind(self, label: str) -> Kind | None:
        meaning = self.meaning(label)
        return meaning.kind if meaning else None

    def places(self, label: str) -> bool:
        """Whether a section of the notes names this label, whatever else it means."""
        return label.casefold() in self._sections

    def read(self, labels: Iterable[str]) -> Meanings:
        """Sort labels by their meaning."""
        names: dict[Kind, dict[str, None]] = {}
        for label in labels:
            if meaning := self.meaning(label):
                names.setdefault(meaning.kind, {})[meaning.name] = None
        return Meanings(*(tuple(names.get(kind, ())) for kind in Kind))

    def _derive(self, label: str) -> Meaning | None:
        for prefix, kind in self._prefixes:
            if label.casefold().startswith(prefix) and (name := label[len(prefix) :].strip()):
                return Meaning(kind, name.lower())
        return Meaning(Kind.SECTION, label) if self.places(label) else None
