"""Wording and placing each shipped change of a release, and merging entries as overrides ask."""

from dataclasses import replace

from labelbot.config.root import Config
from labelbot.model.change import Change, Note, Release
from labelbot.model.override import NO_OVERRIDE, Override, Overrides
from labelbot.notes.overrides import Keys
from labelbot.notes.placement import Placer
from labelbot.notes.rule_labels import RuleLabels
from labelbot.notes.wording import word


def categorize(release: Release, config: Config, overrides: Overrides | None = None) -> Release:
    """Give each change its areas, topics, section, status and reason.

    Pass the release as it was read, not an earlier result: an override's wording replaces the
    change's own. What history left out stays as it is, whatever an override says.
    """
    return Categorizer(release, config).apply(overrides or {})


class Categorizer:
    """Categorizes one release again and again, placing afresh only what an override changed."""

    def __init__(self, release: Release, config: Config) -> None:
        self._release = release
        self._rules = RuleLabels(config)
        self._placer = Placer(config)
        self._decided: list[Override | None] = [None] * len(release.changes)
        self._placed = list(release.changes)

    def apply(self, overrides: Overrides) -> Release:
        keys, read = Keys(overrides), self._release.changes
        decided = [overrides.get(keys.of(change) or "", NO_OVERRIDE) for change in read]
        for index, override in enumerate(decided):
            if override is not self._decided[index] and read[index].status.shipped:
                self._placed[index] = self._categorized(read[index], override)
                self._decided[index] = override
        changes = self._placed.copy()
        _merge(changes, decided)
        return replace(self._release, changes=tuple(changes))

    def _categorized(self, change: Change, override: Override) -> Change:
        wording = word(change, override)
        if override.topics and not override.text:  # It moves the author's notes too.
            wording = wording._replace(notes=tuple(Note(note.text) for note in wording.notes))
        rules = self._rules.labels(change, override.labels_of(change))
        placement = self._placer.place(change, wording, override, rules)
        fields = wording._asdict() | placement._asdict()
        return change.but(rule_labels=rules, merged_into=None, **fields)


def _merge(changes: list[Change], decided: list[Override]) -> None:
    """Point each merged change at the entry that stands for it, if the notes have that entry."""
    wishes = {
        index: override.merge_into
        for index, override in enumerate(decided)
        if override.merge_into and not override.hide and changes[index].status.shipped
    }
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
