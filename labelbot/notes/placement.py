"""Where a change belongs, and why. The check and everything that shows notes ask `Placer.place`."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, TypeVar

from labelbot.config.labels import BREAKING
from labelbot.config.root import Config
from labelbot.labels.conventions import Convention, Conventions
from labelbot.labels.kinds import part_of
from labelbot.labels.vocabulary import Kind, Vocabulary
from labelbot.model.change import Change, Note, Status
from labelbot.model.kinds import TopicKind
from labelbot.model.override import NO_OVERRIDE, Override
from labelbot.notes.areas import Areas
from labelbot.notes.reserved import Reserved
from labelbot.notes.sections import Sections, excluded_by
from labelbot.notes.wording import TITLE, Wording

Names = tuple[str, ...]
Answer = TypeVar("Answer")


class Placement(NamedTuple):
    """The fields of a Change that placing decides."""

    areas: Names
    topics: Names
    kinds: frozenset[TopicKind]
    section: str | None
    section_is_inferred: bool
    status: Status
    reason: str
    highlight: bool
    notes: tuple[Note, ...] = ()  # Without their own topics, where an earlier source beats those.
    withheld: Names = ()


class _Facts(NamedTuple):
    """All that placing reads of a change. Thousands of changes have a few hundred sets of them."""

    labels: Names  # The PR's own, or an override's in their place.
    rule_labels: Names
    note_topics: tuple[str | None, ...]  # One for each note.
    why_none: str | None  # Why its author wants no entry, if they do not.
    convention: Convention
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
        self._conventions = Conventions(config.labels)
        self._sections = Sections(notes)
        self._reserved = Reserved(config)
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
        convention = self._conventions.read(
            change if labels is change.labels else change.but(labels=labels)
        )
        authors = TITLE if override.text else wording  # An override's text is a maintainer's.
        authors, convention, withheld = self._reserved.allowed(
            change, labels + rules, authors, convention
        )
        wording = wording if override.text else authors
        notes = wording.notes
        if notes and not override.text and self._is_overruled(notes, labels, override):
            notes = tuple(Note(note.text) for note in notes)
        facts = _Facts(
            labels,
            rules,
            tuple(note.topic and note.topic.lower() for note in notes) if notes else (),
            wording.why_none if wording.says_none else None,
            convention,
            author if self._by_author else None,
        )
        placement = self._cached(facts, override)
        if withheld and override.topics is None and not override.hide:
            placement = placement._replace(withheld=withheld)
        return placement._replace(notes=notes) if notes else placement

    def _is_overruled(self, notes: tuple[Note, ...], labels: Names, override: Override) -> bool:
        """Whether an override or a label takes the place of the topic that the author's notes name.

        A label cannot speak for notes of several topics, and buries none that is urgent.
        """
        topic, *others = {note.topic for note in notes}
        if override.topics or others or not topic:
            return bool(override.topics)
        named = self._sections.follows_github and self._sections.named_label(labels, None)
        by_topic = not self._sections.follows_github and self._vocabulary.read(labels).topics
        kind = self._sections.kind(self._sections.for_topic(topic))
        return bool(named or by_topic) and not kind.urgent

    def _place(self, facts: _Facts, override: Override) -> Placement:
        """Each question is answered by the first source that speaks on it."""
        claims = [
            self._by_override(facts, override),
            self._by_breaking_title(facts, override),
            self._by_labels(facts, override),
            self._by_notes(facts),
            self._by_labels(facts, override, by_rule=True),
            by_title := self._by_title(facts, override),
        ]
        areas = _first(claim.areas for claim in claims) or ()
        placing = next((claim for claim in claims if claim.section), _Claim())
        rest = self._section((), facts)  # The section for `*`, if there is one.
        section, inferred = placing.section or rest, placing is by_title and placing.section != rest
        if not section or (inferred and not self._sections.kind(section).urgent):
            named = self._section_of_area(areas)
            section, inferred = named or section, inferred and not named
        hidden = _first(claim.hidden for claim in claims)
        listed = _first(claim.listed for claim in claims)
        listed = listed or ("shown by an override" if override.hide is False else None)
        topics = _first(claim.topics for claim in claims) or ()
        return Placement(
            areas=areas,
            topics=topics,
            kinds=self._kinds(topics, section, facts, override),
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
        speaks = named or (topics and not by_github)
        excluded = excluded_by(self._notes.exclude, labels, facts.author)
        return _Claim(
            areas=areas or None,
            topics=topics or None,
            section=self._section(() if by_github else topics, facts) if speaks else None,
            listed=f"{cause} {', '.join(placing)}" if placing else None,
            hidden=f"{cause} {read.skips[0]}" if read.skips else excluded,
        )

    def _by_notes(self, facts: _Facts) -> _Claim:
        if facts.why_none:
            return _Claim(hidden=facts.why_none)
        if not facts.note_topics or None in facts.note_topics:
            return _Claim()
        topics = tuple(dict.fromkeys(filter(None, facts.note_topics)))
        listed = "its notes name their topics"
        return _Claim(topics=topics, section=self._sections.first_of(topics), listed=listed)

    def _by_breaking_title(self, facts: _Facts, override: Override) -> _Claim:
        """No label may bury a change that its author calls breaking."""
        if BREAKING not in facts.convention.topics or override.topics is not None:
            return _Claim()
        labelled = self._vocabulary.read(facts.labels + facts.rule_labels).topics
        topics = tuple(dict.fromkeys((BREAKING, *labelled)))
        return _Claim(topics=topics, section=self._sections.for_kind(TopicKind.BREAKING))

    def _by_title(self, facts: _Facts, override: Override) -> _Claim:
        topics, prefix = facts.convention
        if not topics or override.topics is not None:
            return _Claim()
        # A section such as "Tests" is meant for one prefix, and takes it before its whole topic.
        narrow = (prefix,) if prefix and part_of(prefix) and len(topics) == 1 else ()
        wanted = [*filter(self._sections.takes, narrow), *topics]
        if self._sections.follows_github:
            # That file may have no category for a topic, and a title never beats a topic's label.
            labelled = self._vocabulary.read(facts.labels + facts.rule_labels).topics
            wanted = [] if labelled else list(filter(self._sections.takes, wanted))
        if not wanted:
            return _Claim(topics=topics[:1])
        listed = f"its title or author gives the topic {topics[0]}"
        return _Claim(topics=topics[:1], section=self._section((wanted[0],), facts), listed=listed)

    def _kinds(
        self, topics: Names, section: str | None, facts: _Facts, override: Override
    ) -> frozenset[TopicKind]:
        """Return the kinds of its topics, of the labels that sections name, and of its notes."""
        labels = facts.labels + facts.rule_labels if override.topics is None else ()
        named = [label for label in labels if self._sections.named_label([label], facts.author)]
        kinds = self._sections.kinds([*topics, *named], section)
        for topic in filter(None, (*topics, *facts.note_topics)):
            kinds |= self._sections.kinds([topic], self._sections.for_topic(topic))
        return frozenset(kinds)

    def _names(self, decided: Names | None, kind: Kind) -> Names | None:
        """Return an override's areas or topics, each of which it may have named by its label."""
        if decided is None:
            return None
        meanings = ((name, self._vocabulary.meaning(name)) for name in decided)
        names = (m.name if m and m.kind is kind else name.lower() for name, m in meanings)
        return tuple(dict.fromkeys(names))

    def _section(self, topics: Names, facts: _Facts) -> str | None:
        return self._sections.find(topics, facts.labels + facts.rule_labels, facts.author)

    def _section_of_area(self, areas: Names) -> str | None:
        """Return the section of an area that is really a topic, as `release notes: fixes` is."""
        own = (area for area in areas if not self._areas.is_configured(area))
        topics = () if self._sections.follows_github else filter(self._sections.is_topic, own)
        return self._sections.first_of(topics)


def _first(answers: Iterable[Answer | None]) -> Answer | None:
    return next((answer for answer in answers if answer is not None), None)
