"""Guessing the places that no override, label, note, rule or title convention gives.

A guess only moves an entry in the outline. Status, topics and kinds stay as placing left them, so
it cannot hide a change, raise the version or satisfy `--strict`.
"""

import re
from collections.abc import Iterator, Sequence

from labelbot.config.notes import Layout
from labelbot.config.root import Config
from labelbot.guessing.areas import MIN_CHANGES
from labelbot.guessing.lessons import BY_TOOLS, QUIET, kind_named, untyped
from labelbot.guessing.topics import MAX_LESSONS, TopicGuesser
from labelbot.labels.conventions import Conventions
from labelbot.labels.vocabulary import Vocabulary
from labelbot.model.change import Change, Release, Status
from labelbot.model.guess import Guess, Habits, Lesson, Teacher
from labelbot.model.kinds import TopicKind
from labelbot.notes.area_guesses import AreaGuesser
from labelbot.notes.sections import Sections

_RELEASING = re.compile(r"\b(?:release|version|prepare)\b.*\d\.\d", re.IGNORECASE)
# Where `release.yml` has no category for a topic, the next of these will do.
_NEAREST = {
    TopicKind.FEATURE.topic: (TopicKind.IMPROVEMENT.topic,),
    TopicKind.IMPROVEMENT.topic: (TopicKind.FEATURE.topic,),
    TopicKind.PERFORMANCE.topic: (TopicKind.IMPROVEMENT.topic, TopicKind.FEATURE.topic),
    TopicKind.DEPENDENCIES.topic: (TopicKind.INTERNAL.topic,),
}
_QUIET_TOPICS = {kind.topic for kind in QUIET}


class Guesser:
    """Learns from a release as it is placed without overrides, so that none moves another guess."""

    def __init__(self, placed: Release, config: Config) -> None:
        self._config = config
        self._sections = Sections(config.notes)
        shown = [change for change in placed.changes if change.status.shown]
        only_area = sum(1 for change in shown if change.areas and self._lacks_topic(change))
        layout = config.notes.group_by
        # Where most changes have an area and no topic, the project's notes go by area alone.
        self._by_area_alone = only_area * 2 > len(shown) and not layout
        is_small = len(shown) < MIN_CHANGES and layout is not Layout.TOPIC
        self._area_suffices = self._by_area_alone or is_small
        self.areas = AreaGuesser(placed, self._sections)
        shipped = [change for change in placed.changes if change.status.shipped]
        taught = self._lessons([c for c in shipped if c.kinds or c.labels][-MAX_LESSONS:])
        self._topics = TopicGuesser(Habits(shipped, [*taught]), placed.habits)

    def guessed(self, change: Change) -> Change:
        """Return a placed change with its guess, if something is left to guess."""
        if not change.status.shown:
            return change
        area, topic = self.areas.guess(change), self._topic(change)
        topics = (topic.topic,) if topic else change.topics
        is_chore = TopicKind.INTERNAL.topic in topics and _RELEASING.search(change.title)
        if is_chore or (TopicKind.DEPENDENCIES.topic in topics and not self.areas.lead):
            area = None
        if area and topic and self._by_area_alone and topic.topic not in _QUIET_TOPICS:
            topic = None
        if area and topic:
            both = Guess(
                area.area, topic.topic, topic.confidence, f"{topic.reason}, and {area.reason}"
            )
            return change.but(guess=both)
        return change.but(guess=area or topic) if area or topic else change

    def _topic(self, change: Change) -> Guess | None:
        if change.topics and not change.section and not change.urgent_kind:
            # It has a topic, for which `release.yml` has no category.
            kind = next((kind for kind in TopicKind if kind in change.kinds), None)
            return self._fitted(Guess(None, kind.topic, 1, "it is marked so")) if kind else None
        if not self._lacks_topic(change):
            return None
        if change.areas and self._area_suffices:
            return None
        has_label = change.areas and not change.rule_labels
        announced = bool(has_label or change.notes or change.highlight)
        if change.status is Status.LISTED and not (change.areas or announced):
            return None
        guess = self._topics.guess(change, announced=announced)
        return guess and self._fitted(guess)

    def _fitted(self, guess: Guess) -> Guess | None:
        """Keep to the categories of `release.yml`. Without a catch-all, the outline adds one."""
        takes, has_rest = self._sections.takes, bool(self._sections.catch_alls)
        if not guess.topic or takes(guess.topic) or self._sections.of_areas:
            return guess
        nearest = next(filter(takes, _NEAREST.get(guess.topic, ())), None)
        if nearest and (has_rest or guess.topic == TopicKind.FEATURE.topic):
            return guess._replace(topic=nearest)
        return None if has_rest else guess

    def _lacks_topic(self, change: Change) -> bool:
        in_section = change.section and change.section not in self._sections.catch_alls
        by_notes = change.notes and all(note.topic for note in change.notes)
        return not (change.topics or in_section or by_notes or "topics" in change.overridden)

    def _lessons(self, changes: Sequence[Change]) -> Iterator[Lesson]:
        conventions, vocabulary = Conventions(self._config.labels), Vocabulary(self._config)
        for change in (change for change in changes if BY_TOOLS.isdisjoint(change.kinds)):
            # A breaking fix is still a fix.
            kind = kind_named(each.topic for each in reversed(TopicKind) if each in change.kinds)
            if vocabulary.read(change.labels).skips:
                kind = TopicKind.DOCS if kind is TopicKind.DOCS else TopicKind.INTERNAL
            if kind:
                teacher = Teacher.TITLE if change.section_is_inferred else Teacher.LABEL
                yield Lesson(change.but(title=untyped(change.title, conventions)), kind, teacher)
