"""Which section takes a change, what kind each section is, and their order."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from labelbot.config.notes import ANYTHING, Exclusion, NotesConfig, Section
from labelbot.labels.kinds import kinds_of, part_of, whole_kinds_of
from labelbot.model.kinds import TopicKind
from labelbot.text.patterns import name_matches


def _default(kind: TopicKind, title: str, *spellings: str) -> Section:
    return Section(title, (kind.topic, *spellings), kind=kind)


# Each has the spellings that are common, so that `topic: bugfix` needs no config.
_DEFAULTS = (
    _default(TopicKind.BREAKING, "Breaking changes", "breaking", "breaking change"),
    _default(TopicKind.SECURITY, "Security fixes"),
    _default(TopicKind.DEPRECATION, "Deprecations", "deprecated"),
    _default(TopicKind.FEATURE, "New features", "new feature", "feature", "features"),
    _default(TopicKind.IMPROVEMENT, "Improvements", "improvement", "enhancement", "enhancements"),
    _default(
        TopicKind.FIX, "Bug fixes", "bug fix", "bugfix", "bugfixes", "bug", "bugs", "fix", "fixes"
    ),
    _default(TopicKind.PERFORMANCE, "Performance", "perf"),
    _default(TopicKind.DOCS, "Documentation", "doc"),
    _default(TopicKind.REVERT, "Reverts"),
    _default(TopicKind.DEPENDENCIES, "Dependencies", "deps"),
    _default(TopicKind.INTERNAL, "For developers", "for developer", "developers"),
)
_NOT_A_WORD = re.compile(r"[\W_]+")


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """Reduce a name to its words, so that `bc_breaking` and `BC-breaking` are the same."""
    return _NOT_A_WORD.sub(" ", name).strip().casefold() or name


def excluded_by(exclusion: Exclusion, labels: Iterable[str], author: str | None) -> str | None:
    """Return the words for what an exclusion objects to, or None."""
    for label in labels:
        if name_matches(exclusion.labels, label):
            return f"labelled {label}"
    if author and exclusion.has_author(author):
        return f"by {author}, who is excluded"
    return None


class Sections:
    def __init__(self, config: NotesConfig) -> None:
        self.follows_github = bool(config.release_file)
        self._all = _with_defaults(config.sections, add_missing=not self.follows_github)
        self._by_title = {section.title: section for section in reversed(self._all)}
        self._by_topic: dict[str, int] = {}
        for index, section in enumerate(self._all):
            for name in (*section.topics, section.title):
                self._by_topic.setdefault(plain(name), index)
        self._by_labels = [pair for pair in enumerate(self._all) if pair[1].labels]
        self.catch_alls = {s.title for s in config.sections if ANYTHING in s.labels}
        # A `release.yml` may have a category for each part of the project, and none for fixes.
        parts = [s for s in self._all if s.kind is TopicKind.OTHER and ANYTHING not in s.labels]
        has_kinds = self.for_kind(TopicKind.FEATURE) or self.for_kind(TopicKind.FIX)
        self.of_areas = parts if self.follows_github and len(parts) > 2 and not has_kinds else []

    def find(self, topics: Sequence[str], labels: Sequence[str], author: str | None) -> str | None:
        """Return the heading of the first section that takes these topics or labels."""
        taking = [self._by_topic[name] for name in map(plain, topics) if name in self._by_topic]
        taking += [
            index
            for index, section in self._by_labels
            if ANYTHING in section.labels or _named_label(section, labels)
        ]
        for index in sorted(taking):
            if not excluded_by(self._all[index].exclude, labels, author):
                return self._all[index].title
        return self.first_of(topics[:1]) if not self.follows_github else None

    def named_label(self, labels: Sequence[str], author: str | None) -> str | None:
        """Return a label for which some section asks by name, and not merely by `*`."""
        for _, section in self._by_labels:
            label = _named_label(section, labels)
            if label and not excluded_by(section.exclude, labels, author):
                return label
        return None

    def takes(self, topic: str) -> bool:
        """Whether some section is meant for this topic."""
        return plain(topic) in self._by_topic

    def is_topic(self, name: str) -> bool:
        """Whether a name, such as an area's, is really that of a topic."""
        return self.takes(name) or TopicKind.BREAKING in whole_kinds_of(name)

    def for_topic(self, topic: str) -> str:
        """Return a topic's heading. One that no section knows gets a section of its own."""
        index = self._by_topic.get(plain(topic))
        if index is not None:
            return self._all[index].title
        words = re.sub(r"\bapi\b", "API", topic.replace("_", " ").strip().lower())
        return words[:1].upper() + words[1:]

    def for_kind(self, kind: TopicKind) -> str | None:
        """Return the heading that takes a kind. GitHub's `release.yml` may have none."""
        return self.for_topic(kind.topic) if self.takes(kind.topic) else None

    def first_of(self, topics: Iterable[str]) -> str | None:
        """Return the earliest of these topics' sections."""
        return min(map(self.for_topic, topics), key=self.rank, default=None)

    def kind(self, heading: str | None) -> TopicKind:
        """Return a section's kind. One that a topic made for itself has that topic's."""
        if section := self._by_title.get(heading or ""):
            return section.kind or TopicKind.OTHER
        return next(iter(kinds_of(heading or "")), TopicKind.OTHER)

    def kinds(self, names: Iterable[str], heading: str | None) -> set[TopicKind]:
        """Return the kinds of a change with these topics or labels, under this heading."""
        own = {kind for name in names for kind in kinds_of(name)[:1]}
        section = self._by_title.get(heading or "")
        # Under "Breaking changes and deprecations", a deprecation breaks nothing.
        if section and own & set(kinds_of(section.title)[1:]):
            return own
        return (own | {self.kind(heading)}) - {TopicKind.OTHER}

    def names(self, heading: str) -> tuple[str, ...]:
        """Return the heading and the topics that it stands for."""
        topics = (topic for each in self._all if each.title == heading for topic in each.topics)
        kind = self.kind(heading)
        return (heading, *topics, *([kind.topic] if kind.urgent else []))

    def rank(self, heading: str) -> tuple[int, str]:
        for index, section in enumerate(self._all):
            if section.title == heading:
                return index, ""
        return (-1 if self.kind(heading).urgent else len(self._all)), heading.casefold()


def _named_label(section: Section, labels: Sequence[str]) -> str | None:
    named = [name for name in section.labels if name != ANYTHING]
    return next((label for label in labels if name_matches(named, label)), None)


@lru_cache(maxsize=256)  # Every look at a PR places it several times.
def _with_defaults(own: tuple[Section, ...], *, add_missing: bool) -> tuple[Section, ...]:
    """Give each default section's topics to the config's section that replaces it, if one does."""
    sections = [replace(each, kind=_kind(each), topics=each.topics + _parts(each)) for each in own]
    taken = {plain(topic) for section in own for topic in section.topics}
    before: list[Section] = []
    after: list[Section] = []
    for default in _DEFAULTS:
        names = {plain(name) for name in (*default.topics, default.title)}
        by_name = (i for i, s in enumerate(own) if names & set(map(plain, (*s.topics, s.title))))
        by_title = (i for i, s in enumerate(own) if default.kind in _takes(s, [s.title]))
        by_label = (i for i, s in enumerate(own) if default.kind in _takes(s, s.labels))
        if replacing := [*by_name, *by_title, *by_label]:
            section = sections[replacing[0]]
            topics = (*section.topics, *sorted(names - taken))
            sections[replacing[0]] = replace(section, topics=topics)
        elif add_missing:
            (before if default.kind and default.kind.urgent else after).append(default)
    return (*before, *sections, *after)


def _kind(section: Section) -> TopicKind:
    """Return the config's word, else the heading's kind, else the one that all its names have."""
    if found := section.kind or next(iter(kinds_of(section.title)), None):
        return found
    kinds = {kinds_of(name)[:1] for name in (*section.topics, *section.labels)}
    return next(iter(kinds.pop()), TopicKind.OTHER) if len(kinds) == 1 else TopicKind.OTHER


def _takes(section: Section, names: Iterable[str]) -> set[TopicKind]:
    return {section.kind} if section.kind else set().union(*map(whole_kinds_of, names))


def _parts(section: Section) -> tuple[str, ...]:
    """Return the title prefixes, such as `test`, that a section's heading or labels stand for."""
    return tuple(filter(None, map(part_of, (section.title, *section.labels))))
