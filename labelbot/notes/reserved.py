"""Keeping an author's words from doing what a reserved label would.

A title, a note or any other text that names a topic, or declines an entry, needs the same right as
the label that says so. Every such text reaches placing as a `Wording` or a `Convention`, so this
one filter covers them all.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from labelbot.config.root import Config
from labelbot.labels.conventions import Convention
from labelbot.labels.kinds import kinds_of
from labelbot.labels.vocabulary import Kind, Vocabulary
from labelbot.model.change import Change
from labelbot.model.kinds import TopicKind
from labelbot.notes.sections import Sections, plain
from labelbot.notes.wording import Wording
from labelbot.text.patterns import name_matches


class Allowed(NamedTuple):
    wording: Wording
    convention: Convention
    withheld: tuple[str, ...] = ()  # The reserved labels that the words asked for in vain.


class Reserved:
    def __init__(self, config: Config) -> None:
        self._config, self._patterns = config, config.commands.reserved_labels
        self._vocabulary, self._sections = Vocabulary(config), Sections(config.notes)
        self._label_for = cache(self._find_label)

    def allowed(
        self, change: Change, labels: Sequence[str], wording: Wording, convention: Convention
    ) -> Allowed:
        """Return what a change's words may say, given that it has these labels."""
        if not self._patterns or change.by_writer:
            return Allowed(wording, convention)
        topics = [*convention.topics, *(note.topic for note in wording.notes if note.topic)]
        if (change.author or change.author_name or "").endswith("[bot]"):
            # That a bot raised a dependency is a fact, and nobody's claim.
            topics = [topic for topic in topics if self._kind(topic) is not TopicKind.DEPENDENCIES]
        refused = {
            topic: label
            for topic in topics
            if (label := self._label_for(topic))
            if not any(self._stands_for(own, topic) for own in labels)
        }
        notes = tuple(replace(n, topic=None) if n.topic in refused else n for n in wording.notes)
        kept = tuple(topic for topic in convention.topics if topic not in refused)
        skip = self._reserved_skip(labels) if wording.says_none else None
        return Allowed(
            wording._replace(notes=notes, says_none=wording.says_none and not skip),
            convention._replace(topics=kept),
            tuple(dict.fromkeys(filter(None, (*refused.values(), skip)))),
        )

    def _reserved_skip(self, labels: Sequence[str]) -> str | None:
        """Return a skip label if all of them are reserved, and the change has none."""
        skips = self._config.labels.skip
        all_reserved = skips and all(name_matches(self._patterns, label) for label in skips)
        return skips[0] if all_reserved and not self._vocabulary.read(labels).skips else None

    def _find_label(self, topic: str) -> str | None:
        """Return a reserved label that stands for a topic."""
        reserved = (name for name in self._candidates(topic) if name_matches(self._patterns, name))
        return next((label for label in reserved if self._stands_for(label, topic)), None)

    def _candidates(self, topic: str) -> Iterator[str]:
        """Yield the labels that the config names, and those that a wildcard may be meant for."""
        labels = self._config.labels
        yield from (pattern for pattern in self._patterns if "*" not in pattern)
        for name in (topic, *self._sections.names(self._sections.for_topic(topic))):
            for prefix in labels.topic_prefixes:
                yield from (f"{prefix} {name.lower()}", f"{prefix}{name.lower()}")
        yield from (*labels.topics, *self._config.notes.placing_labels)
        yield from (label.name for label in labels.declared)

    def _stands_for(self, label: str, topic: str) -> bool:
        """Whether naming this topic would file a change as this label does."""
        if not (own := self._topic_of(label)):
            return False
        heading, kind = self._sections.for_topic(topic), self._kind(own)
        if kind.urgent:  # Readers take any heading of that kind, or with its words, for this one.
            has_words = f" {plain(own)} " in f" {plain(topic)} " and not plain(topic).startswith(
                "non"
            )
            return has_words or kind in {*kinds_of(topic), *self._sections.kinds([topic], heading)}
        return self._sections.for_topic(own) == heading and kind is self._kind(topic)

    def _topic_of(self, label: str) -> str | None:
        """Return the topic that a label gives, or else the heading of the section that names it."""
        meaning = self._vocabulary.meaning(label)
        if meaning is None or meaning.kind is Kind.SKIP:
            return None
        if meaning.kind is Kind.TOPIC or self._sections.is_topic(meaning.name):
            return meaning.name
        return self._sections.find((), [label], None) if self._vocabulary.places(label) else None

    def _kind(self, topic: str) -> TopicKind:
        return next(iter(kinds_of(topic)), self._sections.kind(self._sections.for_topic(topic)))
