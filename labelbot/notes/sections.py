"""Which section takes a change, and the order of the sections."""

import re
from collections.abc import Iterable, Sequence

from labelbot.config.labels import BREAKING
from labelbot.config.notes import ANYTHING, Exclusion, NotesConfig, Section
from labelbot.model.change import Change
from labelbot.text.patterns import name_matches

FEATURES = "new features"
DEPRECATION = "deprecation"
DEPENDENCIES = "dependencies"
REVERTS = "reverts"

# Each has the spellings that are common, so that `topic: bugfix` needs no config.
_URGENT = (
    Section("Breaking changes", (BREAKING, "breaking", "breaking change")),
    Section("Security fixes", ("security",)),
    Section("Deprecations", (DEPRECATION, "deprecated")),
)

_ORDINARY = (
    Section("New features", (FEATURES, "new feature", "feature", "features")),
    Section("Improvements", ("improvement", "enhancement", "enhancements")),
    Section("Bug fixes", ("bug fix", "bugfix", "bugfixes", "bug", "bugs", "fix", "fixes")),
    Section("Performance", ("perf",)),
    Section("Documentation", ("docs", "doc")),
    Section("Reverts", (REVERTS,)),
    Section("Dependencies", (DEPENDENCIES, "deps")),
    Section("For developers", ("devs", "for developer", "developers")),
)
_URGENT_WORDS = re.compile(r"(?<!non-)(?<!non )breaking|security|deprecat", re.IGNORECASE)
_BREAKING_WORDS = re.compile(r"(?<!non-)(?<!non )breaking", re.IGNORECASE)
_FEATURE_WORDS = re.compile("feature|deprecat", re.IGNORECASE)
_NOT_A_WORD = re.compile(r"[\W_]+")


def plain(name: str) -> str:
    """Reduce a name to its words, so that `bc_breaking` and `BC-breaking` are the same."""
    return _NOT_A_WORD.sub(" ", name).strip().casefold() or name


def is_urgent(*names: str | None) -> bool:
    """Whether a topic or heading announces breaking changes, security fixes or deprecations."""
    return any(name and _URGENT_WORDS.search(name) for name in names)


def is_breaking(change: Change) -> bool:
    return any(map(_BREAKING_WORDS.search, subjects(change)))


def is_feature(change: Change) -> bool:
    return any(map(_FEATURE_WORDS.search, subjects(change)))


def subjects(change: Change) -> list[str]:
    """Every topic and heading that the change has, its notes' included."""
    names = (*change.topics, change.section, *(note.topic for note in change.notes))
    return [name for name in names if name]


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
        own = config.sections
        self._all = own if self.follows_github else _with_defaults(own)
        self._by_topic: dict[str, int] = {}
        for index, section in enumerate(self._all):
            for name in (*section.topics, section.title):
                self._by_topic.setdefault(plain(name), index)
        self._by_labels = [pair for pair in enumerate(self._all) if pair[1].labels]
        self.catch_alls = {s.title for s in own if ANYTHING in s.labels}

    def find(self, topics: Sequence[str], labels: Sequence[str], author: str | None) -> str | None:
        """Return the heading of the first section that takes these topics or labels."""
        taking = [self._by_topic[name] for name in map(plain, topics) if name in self._by_topic]
        taking += [
            index
            for index, section in self._by_labels
            if ANYTHING in section.labels or _names(section, labels)
        ]
        for index in sorted(taking):
            if not excluded_by(self._all[index].exclude, labels, author):
                return self._all[index].title
        return self.for_topic(topics[0]) if topics else None

    def named_label(self, labels: Sequence[str], author: str | None) -> str | None:
        """Return a label for which some section asks by name, and not merely by `*`."""
        for _, section in self._by_labels:
            label = _names(section, labels)
            if label and not excluded_by(section.exclude, labels, author):
                return label
        return None

    def is_topic(self, name: str) -> bool:
        return plain(name) in self._by_topic or bool(_BREAKING_WORDS.search(name))

    def for_topic(self, topic: str) -> str:
        """Return a topic's heading. One that no section knows gets a section of its own."""
        index = self._by_topic.get(plain(topic))
        if index is not None:
            return self._all[index].title
        words = re.sub(r"\bapi\b", "API", topic.replace("_", " ").strip().lower())
        return words[:1].upper() + words[1:]

    def first_of(self, topics: Iterable[str]) -> str | None:
        """Return the earliest of these topics' sections."""
        return min(map(self.for_topic, topics), key=self.rank, default=None)

    def names(self, heading: str) -> tuple[str, ...]:
        """Return the heading and the topics that it stands for."""
        return (heading, *(t for s in self._all if s.title == heading for t in s.topics))

    def rank(self, heading: str) -> tuple[int, str]:
        for index, section in enumerate(self._all):
            if section.title == heading:
                return index, ""
        return (-1 if is_urgent(heading) else len(self._all)), heading.casefold()


def _names(section: Section, labels: Sequence[str]) -> str | None:
    named = [name for name in section.labels if name != ANYTHING]
    return next((label for label in labels if name_matches(named, label)), None)


def _with_defaults(own: tuple[Section, ...]) -> tuple[Section, ...]:
    """Surround the config's sections with the default ones that they do not replace."""
    sections = list(own)
    before: list[Section] = []
    after: list[Section] = []
    for default in (*_URGENT, *_ORDINARY):
        names = {plain(name) for name in (*default.topics, default.title)}
        for index, section in enumerate(own):
            if names & {plain(name) for name in (*section.topics, section.title)}:
                taken = {plain(topic) for other in own for topic in other.topics}
                topics = (*sections[index].topics, *sorted(names - taken))
                sections[index] = Section(section.title, topics, section.labels, section.exclude)
                break
        else:
            (before if default in _URGENT else after).append(default)
    return (*before, *sections, *after)
