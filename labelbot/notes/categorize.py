"""Placing each shipped change of a release, and merging entries as overrides ask."""

import re
from dataclasses import replace
from functools import cache

from labelbot.config.root import Config
from labelbot.model.change import Change, Note, Release
from labelbot.model.override import Override, Overrides
from labelbot.notes.overrides import Keys
from labelbot.notes.rule_labels import RuleLabels
from labelbot.notes.sections import DEPENDENCIES, REVERTS
from labelbot.notes.verdict import Case, Judge
from labelbot.text.noteblock import opts_out, read_notes
from labelbot.text.titles import conventional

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
        self._release = release
        self._rules = RuleLabels(config)
        self._verdict = cache(Judge(config).verdict)
        # Only an exclusion cares who the author is, and without one far more cases are alike.
        exclusions = (config.notes.exclude, *(section.exclude for section in config.notes.sections))
        self._by_author = any(exclusion.authors for exclusion in exclusions)
        self._decided: list[Override | None] = [None] * len(release.changes)
        self._placed = list(release.changes)

    def apply(self, overrides: Overrides) -> Release:
        keys, read = Keys(overrides), self._release.changes
        decided = [overrides.get(keys.of(change) or "") for change in read]
        for index, given in enumerate(decided):
            override = given or _NO_OVERRIDE
            if override is not self._decided[index] and read[index].status.shipped:
                self._placed[index] = self._place(read[index], given)
                self._decided[index] = override
        changes = self._placed.copy()
        _merge(changes, decided)
        return replace(self._release, changes=tuple(changes))

    def _place(self, change: Change, override: Override | None) -> Change:
        own = override.labels if override and override.labels is not None else change.labels
        rule_labels = self._rules.labels(change, own)
        author = change.author or change.author_name
        notes = _notes(change, override)
        prefix = conventional(change.title) if ":" in change.title else None
        case = Case(
            own,
            rule_labels,
            f"{prefix.type}{'!' * prefix.breaking}: ..." if prefix else "",
            _implied(change.title, author, own),
            author if self._by_author else None,
            not notes and opts_out(change.body),
            bool(notes) and all(note.topic for note in notes),
        )
        return change.but(
            notes=notes, rule_labels=rule_labels, merged_into=None, **self._verdict(case, override)
        )


def _implied(title: str, author: str | None, labels: tuple[str, ...]) -> str | None:
    """The topic of changes that nobody labels, because tools make them."""
    if _REVERT.match(title):
        return REVERTS
    is_bot = author and author.removesuffix("[bot]") in _DEPENDENCY_BOTS
    return DEPENDENCIES if is_bot or DEPENDENCIES in labels else None


def _notes(change: Change, override: Override | None) -> tuple[Note, ...]:
    if override and override.text is not None:
        return override.text
    notes = change.notes or read_notes(change.body)
    return tuple(Note(note.text) for note in notes) if override and override.topics else notes


def _merge(changes: list[Change], decided: list[Override | None]) -> None:
    """Point each merged change at the entry that stands for it, if the notes have that entry."""
    wishes = {
        index: override.merge_into
        for index, override in enumerate(decided)
        if override and override.merge_into and not override.hide and changes[index].status.shipped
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
