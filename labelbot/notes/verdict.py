"""Where one change belongs, and why: an override beats a label, and a label beats a rule."""

from typing import NamedTuple, TypedDict

from labelbot.config.root import Config
from labelbot.labels.vocabulary import Kind, Vocabulary
from labelbot.model.change import Status
from labelbot.model.override import Override
from labelbot.notes.areas import Areas
from labelbot.notes.sections import Sections, excluded_by, is_urgent


class Case(NamedTuple):
    """All that a verdict depends on. Thousands of changes make only a few hundred cases."""

    labels: tuple[str, ...]  # The PR's own, or an override's in their place.
    rule_labels: tuple[str, ...]
    title: str  # As far as its conventional prefix.
    implied_topic: str | None
    author: str | None
    opts_out: bool
    notes_have_topics: bool

    @property
    def all_labels(self) -> tuple[str, ...]:
        return self.labels + self.rule_labels


class Verdict(TypedDict):
    """Fields of a Change."""

    areas: tuple[str, ...]
    topics: tuple[str, ...]
    section: str | None
    section_is_inferred: bool
    status: Status
    reason: str
    highlight: bool


class Judge:
    def __init__(self, config: Config) -> None:
        self._notes = config.notes
        self._vocabulary = Vocabulary(config)
        self._sections = Sections(config.notes)
        self._areas = Areas(config.notes, ())

    def verdict(self, case: Case, override: Override | None) -> Verdict:
        override = override or Override()
        placement = self._vocabulary.place(case.all_labels, case.title)
        labelled = self._vocabulary.place(case.all_labels)
        areas = self._names(override.areas, Kind.AREA, placement.areas)
        if override.areas is None and self._vocabulary.place(case.labels).areas:
            areas = tuple(sorted(areas, key=lambda area: self._areas.named(area).rank))
        implied = (case.implied_topic,) if case.implied_topic else ()
        topics = self._names(override.topics, Kind.TOPIC, placement.topics or implied)
        status, reason = Status.HIDDEN, self._why_hidden(case, override)
        if not reason:
            reason = self._why_listed(case, override, topics)
            status = Status.LISTED if reason else Status.UNCATEGORIZED
        section = self._section(case, override, topics)
        inferred = not override.topics and section != self._section(case, override, labelled.topics)
        if not section or (inferred and not is_urgent(section)):
            named = self._section_of_area(areas)
            section, inferred = named or section, inferred and not named
        return Verdict(
            areas=areas,
            topics=topics,
            section=section,
            section_is_inferred=inferred,
            status=status,
            reason=reason or self._why_uncategorized(),
            highlight=bool(override.highlight) and status.shown,
        )

    def _names(
        self, decided: tuple[str, ...] | None, kind: Kind, otherwise: tuple[str, ...]
    ) -> tuple[str, ...]:
        """An override may name an area or topic by itself or by its label."""
        if decided is None:
            return otherwise
        meanings = ((name, self._vocabulary.meaning(name)) for name in decided)
        names = (m.name if m and m.kind is kind else name.lower() for name, m in meanings)
        return tuple(dict.fromkeys(names))

    def _section(self, case: Case, override: Override, topics: tuple[str, ...]) -> str | None:
        if override.topics:
            return min(map(self._sections.for_topic, topics), key=self._sections.rank)
        if self._sections.follows_github:
            # That file knows only labels, so an area means its label.
            moved = self._area_labels(override)
            return self._sections.find((), moved or case.all_labels, case.author)
        return self._sections.find(topics, case.all_labels, case.author)

    def _section_of_area(self, areas: tuple[str, ...]) -> str | None:
        """Some projects' areas are kinds of change, as in `release notes: fixes`."""
        if self._sections.follows_github:
            return None
        own = (area for area in areas if not self._areas.is_configured(area))
        kinds = [area for area in own if self._sections.is_topic(area)]
        return min(map(self._sections.for_topic, kinds), key=self._sections.rank, default=None)

    def _area_labels(self, override: Override) -> list[str]:
        """Return the labels of the override's areas that some section names."""
        areas = set(self._names(override.areas, Kind.AREA, ()))
        named = self._notes.placing_labels if areas else ()
        return [label for label in named if areas & set(self._vocabulary.place([label]).areas)]

    def _why_hidden(self, case: Case, override: Override) -> str | None:
        if override.hide:
            return "hidden by an override"
        if override.hide is False or override.highlight:
            return None
        for labels, cause in _by_cause(case, override):
            if skips := self._vocabulary.place(labels).skips:
                return f"{cause} {skips[0]}"
        if excluded := excluded_by(self._notes.exclude, case.all_labels, case.author):
            return excluded
        return "its release-note block says none" if case.opts_out else None

    def _why_listed(self, case: Case, override: Override, topics: tuple[str, ...]) -> str | None:
        by_github = self._sections.follows_github
        moved = self._area_labels(override) if by_github else override.areas
        if override.topics or override.highlight or moved:
            return "placed by an override"
        decided = {Kind.AREA: override.areas, Kind.TOPIC: override.topics}
        kinds = [kind for kind, names in decided.items() if names is None and not by_github]
        for labels, cause in _by_cause(case, override):
            named = self._sections.named_label(labels, case.author)
            placing = [
                each for each in labels if each == named or self._vocabulary.kind(each) in kinds
            ]
            if placing:
                return f"{cause} {', '.join(placing)}"
        if topics and not by_github:
            return f"its title or author gives the topic {topics[0]}"
        if case.notes_have_topics:
            return "its notes name their topics"
        return "shown by an override" if override.hide is False else None

    def _why_uncategorized(self) -> str:
        if path := self._notes.release_file:
            return f"no category of {path} names its labels"
        return "no label or rule places it"


def _by_cause(case: Case, override: Override) -> list[tuple[tuple[str, ...], str]]:
    own = "labelled" if override.labels is None else "an override gives"
    return [(case.labels, own), (case.rule_labels, "a rule gives")]
