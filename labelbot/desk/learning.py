"""Suggestions that follow the manager's decisions, as well as the labels that PRs have."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from labelbot.desk.label_plan import Planner
from labelbot.desk.snapshot import UNDECIDED, Snapshot
from labelbot.labels.catalog import Catalog
from labelbot.labels.suggest import fill_suggestions
from labelbot.model.change import Change, Suggestion
from labelbot.model.github import Label
from labelbot.model.override import Override


def suggest(snapshot: Snapshot, earlier: Sequence[Change]) -> list[tuple[Suggestion, ...]]:
    """Return each change's suggestions. A decision counts as the labels that would say it.

    What was accepted in bulk does not count: a wrong suggestion would only confirm itself.
    """
    config, release = snapshot.config, snapshot.release
    names = dict.fromkeys(_label_names(snapshot, earlier))
    planner = Planner(snapshot, Catalog(config, map(Label, names)))
    taught = tuple(
        replace(change, labels=planner.labels(change, change.labels, _chosen(override)))
        for change, override in zip(release.changes, snapshot.decided, strict=True)
    )
    filled = fill_suggestions(replace(release, changes=taught), config, earlier)
    return [change.suggestions for change in filled.changes]


def _chosen(override: Override) -> Override:
    return override.taking(UNDECIDED, override.guessed) if override.guessed else override


def _label_names(snapshot: Snapshot, earlier: Sequence[Change]) -> Iterator[str]:
    """Labels in use come first. The last stand in for areas and topics that have no label."""
    config, changes = snapshot.config, snapshot.release.changes
    labels = config.labels
    yield from (label for change in (*changes, *earlier) for label in change.labels)
    yield from (*config.notes.placing_labels, *labels.areas, *labels.topics)
    for change in changes:
        yield from (prefix + area for prefix in labels.area_prefixes for area in change.areas)
        yield from (prefix + topic for prefix in labels.topic_prefixes for topic in change.topics)
