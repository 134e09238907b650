"""Wording and placing each shipped change of a release, and merging entries as overrides ask."""

from dataclasses import replace
from itertools import zip_longest
from typing import TYPE_CHECKING

from labelbot.config.root import Config
from labelbot.model.change import Change, Release, Status
from labelbot.model.guess import Guess
from labelbot.model.override import NO_OVERRIDE, Override, Overrides
from labelbot.notes.merging import merge
from labelbot.notes.overrides import Keys
from labelbot.notes.placement import Placer
from labelbot.notes.rule_labels import RuleLabels
from labelbot.notes.wording import word

if TYPE_CHECKING:
    from labelbot.notes.guesses import Guesser


def categorize(
    release: Release, config: Config, overrides: Overrides | None = None, *, guess: bool = False
) -> Release:
    """Give each change its areas, topics, section, status and reason, and with `guess` its guess.

    Pass the release as it was read, not an earlier result: an override's wording replaces the
    change's own. What history left out stays as it is, whatever an override says.
    """
    return Categorizer(release, config, guess=guess).apply(overrides or {})


def _is_unplaced(change: Change) -> bool:
    is_open = change.status is Status.UNCATEGORIZED and not change.overridden
    return is_open and not (change.guess or change.files)


class Categorizer:
    """Categorizes one release again and again, placing afresh only what an override changed."""

    def __init__(self, release: Release, config: Config, *, guess: bool = False) -> None:
        self._release = release
        self._rules = RuleLabels(config, release.changes)
        self._wording = config.wording
        self._placer = Placer(config)
        self.decided: tuple[Override, ...] = ()  # Each change's override, as last applied.
        self._placed = list(release.changes)
        self._guesser: Guesser | None = None
        self._lent: dict[str, Guess] = {}  # By title.
        if guess:
            from labelbot.notes import guesses  # Slow to import.

            self._guesser = guesses.Guesser(self.apply({}), config)
            for index, change in enumerate(self._placed):
                self._placed[index] = self._guesser.guessed(change)
            self._lend_guesses()
            areas = self._guesser.areas
            self._release = replace(release, found_areas=areas.found, by_found_areas=areas.lead)

    def apply(self, overrides: Overrides) -> Release:
        keys, read = Keys(overrides), self._release.changes
        decided = tuple([overrides.get(keys.of(change) or "", NO_OVERRIDE) for change in read])
        for index, (override, old) in enumerate(zip_longest(decided, self.decided)):
            if override is not old and override != old and read[index].status.shipped:
                placed = self._categorized(read[index], override)
                self._placed[index] = self._guessed(placed)
        self.decided = decided
        changes = self._placed.copy()
        merge(changes, decided)
        return replace(self._release, changes=tuple(changes))

    def shows(self, index: int, override: Override) -> bool:
        """Whether the change at `index`, merged with no other, is shown under this override."""
        return self._categorized(self._release.changes[index], override).status.shown

    def _lend_guesses(self) -> None:
        """Give a change that has nothing to guess from the guess for another of the same title."""
        left = {i: c for i, c in enumerate(self._placed) if _is_unplaced(c)}
        titles = {change.title for change in left.values()}
        for other in (c for c in self._placed if c.title in titles):
            if other.guess and other.guess.topic:
                reason = f"{other.name or 'another change'} has the same title"
                self._lent.setdefault(other.title, other.guess._replace(reason=reason))
        for index, change in left.items():
            self._placed[index] = self._guessed(change)

    def _guessed(self, placed: Change) -> Change:
        change = self._guesser.guessed(placed) if self._guesser else placed
        lent = self._lent.get(change.title)
        return change.but(guess=lent) if lent and _is_unplaced(change) else change

    def _categorized(self, change: Change, override: Override) -> Change:
        wording = word(change, self._wording, override)
        labels, lacking = self._rules.apply(change, override.labels_of(change))
        placement = self._placer.place(change, wording, override, labels)
        reason = placement.reason
        if lacking:
            reason += f"; a rule could not be applied without its {' or '.join(lacking)}"
        return change.but(
            areas=placement.areas,
            topics=placement.topics,
            kinds=placement.kinds,
            section=placement.section,
            section_is_inferred=placement.section_is_inferred,
            status=placement.status,
            reason=reason,
            highlight=placement.highlight,
            notes=placement.notes,
            withheld=placement.withheld,
            says_none=wording.says_none,
            rule_labels=labels,
            rules_lack=lacking,
            overridden=override.keys_set,
            merged_into=None,
        )
