"""Which labels to add and remove, so that each PR says what the overrides say."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from labelbot.desk.choices import HIDE, Choice, Matter
from labelbot.desk.snapshot import UNDECIDED, Snapshot
from labelbot.labels.catalog import Catalog
from labelbot.model.change import Change
from labelbot.model.override import Override


class Relabel(NamedTuple):
    number: int
    title: str
    add: tuple[str, ...]
    remove: tuple[str, ...]


class Plan(NamedTuple):
    relabels: list[Relabel]
    unlabelled: list[str]  # Areas, topics and labels that the repository has no label for.


def plan_labels(snapshot: Snapshot, catalog: Catalog, known: Mapping[int, tuple[str, ...]]) -> Plan:
    """`known` holds the labels of the PRs that were seen again after the release was read."""
    planner, relabels = Planner(snapshot, catalog), {}
    for change, override in zip(snapshot.release.changes, snapshot.decided, strict=True):
        if change.number and change.status.shipped and override != UNDECIDED:
            own = known.get(change.number, change.labels)
            wanted = planner.labels(change, own, override)
            add, remove = without(wanted, own), without(own, wanted)
            if add or remove:
                relabels[change.number] = Relabel(change.number, change.title, add, remove)
    return Plan(list(relabels.values()), sorted(planner.unlabelled))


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
