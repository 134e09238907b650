"""The labels that a config names and its repository lacks."""

from collections.abc import Sequence

from labelbot.config.labels import DeclaredLabel
from labelbot.config.root import Config
from labelbot.labels.catalog import Catalog
from labelbot.text.counts import first_few


def missing_labels(config: Config, catalog: Catalog) -> list[DeclaredLabel]:
    labels, rules, defaults = config.labels, config.rules, Config().labels
    named = [
        *labels.skip,
        *(label.name for label in labels.declared),
        *([config.gate.needs_label] if config.gate.needs_label else ()),
        *labels.areas,
        *(name for name in labels.topics if name not in defaults.topics),
        *config.notes.placing_labels,
        *config.notes.hiding_labels,
        *(rule.label for rule in rules.add),
        *(name for implied in rules.implies.values() for name in implied),
        *(name for name, _ in rules.from_labeler),
        *([rules.not_user_facing.label] if rules.not_user_facing.enabled else ()),
    ]
    once = {name.casefold(): name for name in named}
    return list(filter(None, map(catalog.to_create, once.values())))


def names_of(labels: Sequence[DeclaredLabel]) -> str:
    return first_few([f'"{label.name}"' for label in labels])
