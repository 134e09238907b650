"""The labels that can be put on a PR: the repository's own, and those that we may create."""

from collections.abc import Iterable
from functools import cached_property

from labelbot.config.labels import DeclaredLabel
from labelbot.config.root import Config
from labelbot.labels.vocabulary import Kind, Vocabulary
from labelbot.model.github import Label

_SKIP_DESCRIPTION = "Left out of the release notes"
_NEEDS_DESCRIPTION, _NEEDS_COLOR = "Still needs a release-notes label", "fbca04"


class Catalog:
    def __init__(self, config: Config, existing: Iterable[Label]) -> None:
        self.vocabulary = Vocabulary(config)
        self._existing = {label.name.casefold(): label for label in existing}
        usual = [DeclaredLabel(name, _SKIP_DESCRIPTION) for name in config.labels.skip]
        if marker := config.gate.needs_label:
            usual.append(DeclaredLabel(marker, _NEEDS_DESCRIPTION, _NEEDS_COLOR))
        self._creatable = {
            label.name.casefold(): label
            for label in (*usual, *config.labels.declared)
            if label.name.casefold() not in self._existing
        }
        self._all = self._existing | {
            key: Label(label.name, label.description) for key, label in self._creatable.items()
        }

    @property
    def labels(self) -> Iterable[Label]:
        """Those that exist come first."""
        return self._all.values()

    @cached_property
    def has_areas(self) -> bool:
        return any(self.vocabulary.kind(label.name) is Kind.AREA for label in self.labels)

    def find(self, name: str) -> Label | None:
        return self._all.get(name.casefold())

    def exists(self, name: str) -> bool:
        return name.casefold() in self._existing

    def to_create(self, name: str) -> DeclaredLabel | None:
        """Describe a label that the repository lacks."""
        if self.exists(name):
            return None
        return self._creatable.get(name.casefold()) or DeclaredLabel(name)
