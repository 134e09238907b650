"""Placing each shipped change: an override beats a label, and a label beats a rule."""

import re
from dataclasses import replace

from labelbot.config.root import Config
from labelbot.labels.vocabulary import Kind, Placement, Vocabulary
from labelbot.model.change import Change, Note, Release, Status
from labelbot.model.override import Override, Overrides
from labelbot.notes.areas import Areas
from labelbot.notes.overrides import Keys
from labelbot.notes.rule_labels import RuleLabels
from labelbot.notes.sections import DEPENDENCIES, REVERTS, Sections, excluded_by
from labelbot.text.noteblock import opts_out, read_notes

_NO_OVERRIDE = Override()
_REVERT = re.compile(r"(?:Revert|Back out)\b")
_DEPENDENCY_BOTS = {"dependabot", "renovate", "pre-commit-ci"}


def categorize(release: Release, config: Config, overrides: Overrides | None = None) -> Release:
    """Give each change its areas, topics, section, status and reason.

    Pass the release as it was read, not an earlier result: an override's wording replaces the
    change's own. What history left out stays as it is, whatever an override says.
    """
    return Categorizer(release, config).apply(overrides or {})


class Categorizer:
    """Categorizes one release again and again, placing afresh only what an override changed."""

    def __init__(self, release: Release, config: Config) -> None:
        self._release, self._config = release, config
        self._vocabulary = Vocabulary(config)
        self._sections = Sections(config.notes)
        self._areas = Areas(config.notes, ())
        self._rules = RuleLabels(config)
        self._decided: list[Override | None] = [None] * len(release.changes)
        self._placed = list(release.changes)

    def apply(self, overrides: Overrides) -> Release:
        keys, read = Keys(overrides), self._release.changes
        decided = [overrides.get(keys.of(change) or "", _NO_OVERRIDE) for change in read]
        for index, override in enumerate(decided):
            if override is not self._decided[index] and read[index].status.shipped:
                self._placed[index] = self._place(read[index], override)
                self._decided[index] = override
        changes = self._placed.copy()
        _merge(changes, decided)
        return replace(self._release, changes=tuple(changes))

    def _place(self, change: Change, override: Override) -> Change:
        own = change.labels if override.labels is None else override.labels
        rule_labels = self._rules.labels(change, own)
        labels = (*own, *rule_labels)
        placement = self._vocabulary.place(labels, change.title)
        areas = self._names(override.areas, Kind.AREA, placement.areas)
        if areas[1:] and override.areas is None and self._vocabulary.place(own).areas:
            areas = tuple(sorted(areas, key=lambda area: self._areas.named(area).rank))
        topics = self._names(override.topics, Kind.TOPIC, placement.topics or _implied(change, own))
        notes = _notes(change, override)
        author = change.author or change.author_name
        if override.topics:
            section: str | None = min(
                map(self._sections.for_topic, topics), key=self._sections.rank
            )
        else:
            by_topic = () if self._sections.follows_github else topics
            section = self._sections.find(by_topic, labels, author)

        status, reason = Status.HIDDEN, self._why_hidden(change, override, labels, placement)
        if not reason:
            reason = self._why_listed(change, override, own, rule_labels, notes, topics)
            status = Status.LISTED if reason else Status.UNCATEGORIZED
        return replace(
            change,
            notes=notes,
            areas=areas,
            topics=topics,
            section=section,
            rule_labels=rule_labels,
            status=status,
            reason=reason or self._why_uncategorized(),
            highlight=bool(override.highlight) and status.shown,
            merged_into=None,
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

    def _why_hidden(
        self, change: Change, override: Override, labels: tuple[str, ...], placement: Placement
    ) -> str | None:
        if override.hide:
            return "hidden by an override"
        if override.hide is False or override.highlight:
            return None
        if placement.skips:
            skip = placement.skips[0]
            if not self._vocabulary.place(override.labels or change.labels).skips:
                return f"a rule gives {skip}"
            return f"an override gives {skip}" if override.labels else f"labelled {skip}"
        author = change.author or change.author_name
        if excluded := excluded_by(self._config.notes.exclude, labels, author):
            return excluded
        if not override.text and opts_out(change.body):
            return "its release-note block says none"
        return None

    def _why_listed(
        self,
        change: Change,
        override: Override,
        own: tuple[str, ...],
        rule_labels: tuple[str, ...],
        notes: tuple[Note, ...],
        topics: tuple[str, ...],
    ) -> str | None:
        by_github = self._sections.follows_github
        if override.topics or override.highlight or (override.areas and not by_github):
            return "placed by an override"
        author = change.author or change.author_name
        given = "labelled" if override.labels is None else "an override gives"
        for labels, cause in ((own, given), (rule_labels, "a rule gives")):
            if placing := self._placing(labels, override, author):
                return f"{cause} {', '.join(placing)}"
        if topics and not by_github:
            return f"its title or author gives the topic {topics[0]}"
        if notes and all(note.topic for note in notes):
            return "its notes name their topics"
        return "shown by an override" if override.hide is False else None

    def _placing(
        self, labels: tuple[str, ...], override: Override, author: str | None
    ) -> list[str]:
        if not labels:
            return []
        named = self._sections.named_label(labels, author)
        kinds = [] if self._sections.follows_github else [Kind.AREA, Kind.TOPIC]
        for kind, decided in ((Kind.AREA, override.areas), (Kind.TOPIC, override.topics)):
            if decided is not None and kind in kinds:
                kinds.remove(kind)
        return [each for each in labels if each == named or self._vocabulary.kind(each) in kinds]

    def _why_uncategorized(self) -> str:
        if path := self._config.notes.release_file:
            return f"no category of {path} names its labels"
        return "no label or rule places it"


def _implied(change: Change, labels: tuple[str, ...]) -> tuple[str, ...]:
    """The topic of changes that nobody labels, because tools make them."""
    if _REVERT.match(change.title):
        return (REVERTS,)
    author = (change.author or change.author_name or "").removesuffix("[bot]")
    return (DEPENDENCIES,) if author in _DEPENDENCY_BOTS or DEPENDENCIES in labels else ()


def _notes(change: Change, override: Override) -> tuple[Note, ...]:
    if override.text is not None:
        return override.text
    notes = change.notes or read_notes(change.body)
    return tuple(Note(note.text) for note in notes) if override.topics else notes


def _merge(changes: list[Change], decided: list[Override]) -> None:
    """Point each merged change at the entry that stands for it, if the notes have that entry."""
    wishes = {
        index: override.merge_into
        for index, override in enumerate(decided)
        if override.merge_into and not override.hide and changes[index].status.shipped
    }
    if not wishes:
        return
    keys = Keys(wishes.values())
    places = {keys.of(c): index for index, c in enumerate(changes) if c.status.shipped}
    for index in wishes:
        seen, end = set(), index
        while end in wishes and wishes[end] in places and end not in seen:
            seen.add(end)
            end = places[wishes[end]]
        target = changes[end]
        if end not in seen and end != index and target.status.shown:
            reason = f"merged into the entry of {target.name} by an override"
            changes[index] = replace(
                changes[index], status=target.status, reason=reason, merged_into=target.key
            )
