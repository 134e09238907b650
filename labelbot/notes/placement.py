"""Where a change belongs, and why. The check and everything that shows notes ask `Placer.place`."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, TypeVar

from labelbot.config.labels import BREAKING
from labelbot.config.root import Config
from labelbot.labels.vocabulary import Kind, Vocabulary
from labelbot.model.change import Change, Status
from labelbot.model.override import NO_OVERRIDE, Override
from labelbot.notes.areas import Areas
from labelbot.notes.sections import DEPENDENCIES, REVERTS, Sections, excluded_by, is_urgent
from labelbot.notes.wording import Wording

Names = tuple[str, ...]
Answer = TypeVar("Answer")

_REVERT = re.compile(r"(?:Revert|Back out)\b")
_DEPENDENCY_BOTS = {"dependabot", "renovate", "pre-commit-ci"}


class Placement(NamedTuple):
    """The fields of a Change that placing decides."""

    areas: Names
    topics: Names
    section: str | None
    section_is_inferred: bool
    status: Status
    reason: str
    highlight: bool


class _Facts(NamedTuple):
    """All that placing reads of a change. Thousands of changes have a few hundred sets of them."""

    labels: Names  # The PR's own, or an override's in their place.
    rule_labels: Names
    note_topics: Names  # Empty unless every note names one.
    says_none: bool
    title_topic: str | None
    author: str | None  # Only where the config excludes some author.


class _Claim(NamedTuple):
    """What one source says about a change. None leaves that question to the next source."""

    areas: Names | None = None
    topics: Names | None = None
    section: str | None = None
    listed: str | None = None  # Why this is enough to list the change.
    hidden: str | None = None  # Why it is hidden. Empty forbids the later sources to hide it.


class Placer:
    def __init__(self, config: Config) -> None:
        self._notes = notes = config.notes
        self._vocabulary = Vocabulary(config)
        self._sections = Sections(notes)
        self._areas = Areas(notes, ())
        self._by_author = notes.exclude.authors or any(s.exclude.authors for s in notes.sections)
        self._unplaced = "no label or rule places it"
        if notes.release_file:
            self._unplaced = f"no category of {notes.release_file} names its labels"
        self._cached = cache(self._place)

    def place(
        self, change: Change, wording: Wording, override: Override = NO_OVERRIDE, rules: Names = ()
    ) -> Placement:
        """Place a change. `rules` holds the labels that the config's rules would add to it."""
        author, labels = change.author or change.author_name, override.labels_of(change)
        topics = tuple(note.topic.lower() for note in wording.notes if note.topic)
        facts = _Facts(
            labels,
            rules,
            topics if len(topics) == len(wording.notes) else (),
            wording.says_none,
            self._vocabulary.title_topic(change.title) or _tool_topic(change.title, author, labels),
            author if self._by_author else None,
        )
        return self._cached(facts, override)

    def _place(self, facts: _Facts, override: Override) -> Placement:
        """Each question is answered by the first source that speaks on it."""
        claims = [
            self._by_override(facts, override),
            self._by_labels(facts, override),
            self._by_notes(facts),
            self._by_labels(facts, override, by_rule=True),
            by_title := self._by_title(facts, override),
        ]
        if facts.title_topic == BREAKING:  # No label may bury what its author calls breaking.
            claims.insert(1, by_title._replace(listed=None))
        areas = _first(claim.areas for claim in claims) or ()
        placing = next((claim for claim in claims if claim.section), _Claim())
        rest = self._section((), facts)  # The section for `*`, if there is one.
        section, inferred = placing.section or rest, placing is by_title and placing.section != rest
        if not section or (inferred and not is_urgent(section)):
            named = self._section_of_area(areas)
            section, inferred = named or section, inferred and not named
        hidden = _first(claim.hidden for claim in claims)
        listed = _first(claim.listed for claim in claims)
        listed = listed or ("shown by an override" if override.hide is False else None)
        return Placement(
            areas=areas,
            topics=_first(claim.topics for claim in claims) or (),
            section=section,
            section_is_inferred=inferred,
            status=Status.HIDDEN if hidden else Status.LISTED if listed else Status.UNCATEGORIZED,
            reason=hidden or listed or self._unplaced,
            highlight=bool(override.highlight) and not hidden,
        )

    def _by_override(self, facts: _Facts, override: Override) -> _Claim:
        areas = self._names(override.areas, Kind.AREA)
        topics = self._names(override.topics, Kind.TOPIC)
        section, moved = self._sections.first_of(topics or ()), areas
        if areas and self._sections.follows_github:
            # That file knows only labels, so an area means its label.
            read, named = self._vocabulary.read, self._notes.placing_labels
            moved = tuple(label for label in named if set(areas) & set(read([label]).areas))
            section = section or (self._sections.find((), moved, facts.author) if moved else None)
        listed = "placed by an override" if topics or moved or override.highlight else None
        shown = "" if override.hide is False or override.highlight else None
        hidden = "hidden by an override" if override.hide else shown
        return _Claim(areas, topics, section, listed, hidden)

    def _by_labels(self, facts: _Facts, override: Override, *, by_rule: bool = False) -> _Claim:
        own = "labelled" if override.labels is None else "an override gives"
        labels, cause = (facts.rule_labels, "a rule gives") if by_rule else (facts.labels, own)
        read = self._vocabulary.read(labels)
        decided = {Kind.AREA: override.areas, Kind.TOPIC: override.topics}
        by_github = self._sections.follows_github
        kinds = [kind for kind, names in decided.items() if names is None and not by_github]
        named = self._sections.named_label(labels, facts.author)
        placing = [each for each in labels if each == named or self._vocabulary.kind(each) in kinds]
        areas = read.areas
        if not by_rule:  # Rules give theirs in order of weight.
            areas = tuple(sorted(areas, key=lambda area: self._areas.named(area).rank))
        topics: Names = ()
        if read.topics and override.topics is None:  # With the topics that these labels imply.
            topics = self._vocabulary.read(labels + facts.rule_labels).topics
        excluded = excluded_by(self._notes.exclude, labels, facts.author)
        return _Claim(
            areas=areas or None,
            topics=topics or None,
            section=self._section(topics, facts) if topics or named else None,
            listed=f"{cause} {', '.join(placing)}" if placing else None,
            hidden=f"{cause} {read.skips[0]}" if read.skips else excluded,
        )

    def _by_notes(self, facts: _Facts) -> _Claim:
        if facts.says_none:
            return _Claim(hidden="its release-note block says none")
        if not facts.note_topics:
            return _Claim()
        topics, listed = tuple(dict.fromkeys(facts.note_topics)), "its notes name their topics"
        return _Claim(topics=topics, section=self._sections.first_of(topics), listed=listed)

    def _by_title(self, facts: _Facts, override: Override) -> _Claim:
        if not facts.title_topic or override.topics is not None:
            return _Claim()
        topics: Names = (facts.title_topic,)
        if facts.title_topic == BREAKING:
            labelled = self._vocabulary.read(facts.labels + facts.rule_labels).topics
            topics = tuple(dict.fromkeys(topics + labelled))
        if self._sections.follows_github:
            return _Claim(topics=topics)
        listed = f"its title or author gives the topic {topics[0]}"
        return _Claim(topics=topics, section=self._section(topics, facts), listed=listed)

    def _names(self, decided: Names | None, kind: Kind) -> Names | None:
        """Return an override's areas or topics, each of which it may have named by its label."""
        if decided is None:
            return None
        meanings = ((name, self._vocabulary.meaning(name)) for name in decided)
        names = (m.name if m and m.kind is kind else name.lower() for name, m in meanings)
        return tuple(dict.fromkeys(names))

    def _section(self, topics: Names, facts: _Facts) -> str | None:
        topics = () if self._sections.follows_github else topics
        return self._sections.find(topics, facts.labels + facts.rule_labels, facts.author)

    def _section_of_area(self, areas: Names) -> str | None:
        """Return the section of an area that is really a topic, as `release notes: fixes` is."""
        own = (area for area in areas if not self._areas.is_configured(area))
        topics = () if self._sections.follows_github else filter(self._sections.is_topic, own)
        return self._sections.first_of(topics)


def _first(answers: Iterable[Answer | None]) -> Answer | None:
    return next((answer for answer in answers if answer is not None), None)


def _tool_topic(title: str, author: str | None, labels: Names) -> str | None:
    """Return the topic of the changes that nobody labels, because tools make them."""
    if _REVERT.match(title):
        return REVERTS
    is_bot = author and author.removesuffix("[bot]") in _DEPENDENCY_BOTS
    return DEPENDENCIES if is_bot or DEPENDENCIES in labels else None
