"""Which labels to add and remove, so that each PR says what the overrides say."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from labelbot.desk.choices import HIDE, Choice, Matter
from labelbot.desk.snapshot import UNDECIDED, Snapshot
from labelbot.labels.catalog import Catalog
from labelbot.model.change import Change
from labelbot.model.override import GUESSABLE, Override

Labels = Mapping[int, tuple[str, ...]]  # By a PR's number.


class Relabel(NamedTuple):
    number: int
    title: str
    add: tuple[str, ...]
    remove: tuple[str, ...]
    guessed: bool = False  # Whether some of it comes from a guess that was accepted in bulk.


class Plan:
    """What would make the PRs, which have `labels` now, agree with the decisions.

    Guesses that were accepted in bulk are left out unless asked for: as labels, they would pass
    for a person's choice, and later suggestions would learn from them.
    """

    def __init__(
        self, snapshot: Snapshot, catalog: Catalog, labels: Labels, with_guesses: bool = False
    ) -> None:
        self.catalog, self._with_guesses = catalog, with_guesses
        self._decided, self._planner = decided_pulls(snapshot), Planner(snapshot, catalog)
        found = {number: labels[number] for number in self._decided if number in labels}
        whole = [self._relabel(*each, with_guesses=True) for each in found.items()]
        self.guessed = sum(each.guessed for each in whole)  # The PRs that guesses would change.
        self._planner.unlabelled.clear()
        wanted = (self.relabel(*each) for each in found.items())
        self.relabels = [each for each in wanted if each.add or each.remove]
        added = {label for each in self.relabels for label in each.add}
        self.created = sorted(label for label in added if not catalog.exists(label))
        self.unlabelled = sorted(self._planner.unlabelled)  # Areas and topics that have no label.
        self.missing = sorted(self._decided.keys() - labels.keys())  # Numbers that are no PR's.

    def relabel(self, number: int, own: tuple[str, ...]) -> Relabel:
        """Return what a decided PR needs if it has these labels."""
        return self._relabel(number, own, self._with_guesses)

    def _relabel(self, number: int, own: tuple[str, ...], with_guesses: bool) -> Relabel:
        change, override = self._decided[number]
        chosen = self._planner.labels(
            change, own, override.taking(UNDECIDED, override.guessed or ())
        )
        wanted = self._planner.labels(change, own, override) if with_guesses else chosen
        add, remove = without(wanted, own), without(own, wanted)
        return Relabel(number, change.title, add, remove, set(wanted) != set(chosen))


def decided_pulls(snapshot: Snapshot) -> dict[int, tuple[Change, Override]]:
    """Return the PRs that have a decision which a label could say, by number."""
    return {
        change.number: (change, override)
        for change, override in zip(snapshot.release.changes, snapshot.decided, strict=True)
        if change.number and change.status.shipped
        if {"labels", *GUESSABLE}.intersection(override.differences(UNDECIDED))
    }


def without(labels: tuple[str, ...], others: tuple[str, ...]) -> tuple[str, ...]:
    """GitHub ignores the case of a label's name."""
    folded = {label.casefold() for label in others}
    return tuple(dict.fromkeys(label for label in labels if label.casefold() not in folded))


class Planner:
    def __init__(self, snapshot: Snapshot, catalog: Catalog) -> None:
        self.unlabelled: set[str] = set()
        self._choices, self._catalog = snapshot.choices, catalog
        uses = Counter(label for change in snapshot.release.changes for label in change.labels)
        names = sorted((label.name for label in catalog.labels), key=lambda name: -uses[name])
        self._meanings = {name: each for name in names if (each := self._choices.of_label(name))}

    def labels(self, change: Change, own: tuple[str, ...], override: Override) -> tuple[str, ...]:
        """A label that has no bearing on the notes always stays."""
        choices, labels = self._choices, own
        if override.labels is not None:
            given = list(filter(choices.of_label, override.labels))
            found = [label.name for label in map(self._catalog.find, given) if label]
            self.unlabelled.update(name for name in given if not self._catalog.find(name))
            if len(found) == len(given):
                labels = (*(label for label in own if not choices.of_label(label)), *found)
        if override.areas is not None and choices.has_areas:
            labels = self._swap(labels, Matter.AREA, list(map(choices.area, change.areas)))
        if override.topics is not None:
            labels = self._swap(labels, Matter.TOPIC, list(map(choices.topic, change.topics)))
        if override.hide is not None:
            labels = self._swap(labels, Matter.HIDE, [HIDE] if override.hide else [])
        return labels

    def _swap(
        self, labels: tuple[str, ...], matter: Matter, wanted: list[Choice]
    ) -> tuple[str, ...]:
        """Nothing is taken off unless all that replaces it can be put on."""
        held = {
            label: choice
            for label in labels
            if (choice := self._choices.of_label(label)) and choice.matter is matter
        }
        found = {each: _label(each, held) or _label(each, self._meanings) for each in wanted}
        if lacking := [choice.title for choice, label in found.items() if not label]:
            self.unlabelled.update(lacking)
            return labels
        return (*(label for label in labels if label not in held), *filter(None, found.values()))


def _label(choice: Choice, meanings: Mapping[str, Choice]) -> str | None:
    """Areas may share a heading and still differ. Topics under one heading mean the same."""
    alike = [
        label
        for label, meaning in meanings.items()
        if (meaning.matter, meaning.title) == (choice.matter, choice.title)
    ]
    if choice.matter is Matter.AREA:
        alike = [label for label in alike if meanings[label].value == choice.value]
    return next(iter(alike), None)
