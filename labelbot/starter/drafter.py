"""Release Drafter's file, in its older form and its `when:` form, as sections and exclusions."""

from dataclasses import dataclass, field
from typing import Any

from labelbot.config.document import Document, KeyPath
from labelbot.config.labels import BREAKING, LabelsConfig
from labelbot.config.notes import ANYTHING
from labelbot.model.errors import ConfigError
from labelbot.starter.drafter_rules import read_rules
from labelbot.starter.drafter_template import KEYS, Templates, read_templates
from labelbot.starter.values import listed, texts

_REASONS = {
    ("version-template", "version-resolver", "semver-increment"): (
        "labelbot proposes the next version from the topics, and `--tag` names another"
    ),
    ("include-labels", "pre-include"): "a change without such a label is listed as uncategorized",
    ("collapse-after",): "`notes.fold_after` folds every long list",
    ("_extends",): "the file that it names is not read",
}
_UNKNOWN = "labelbot has no such setting"
_READ = ("categories", "exclude-labels", "autolabeler", *KEYS)
_READ_IN_CATEGORY = ("title", "type", "when", "label", "labels", "exclusive")


@dataclass
class Drafter:
    sections: list[dict[str, Any]] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)
    rules: list[dict[str, Any]] = field(default_factory=list)
    title_prefixes: dict[str, str] = field(default_factory=dict)  # Beyond the default ones.
    templates: Templates = field(default_factory=Templates)
    left: list[str] = field(default_factory=list)

    @property
    def labels(self) -> list[str]:
        placing = (name for each in self.sections for name in each.get("labels", ()))
        return [*placing, *self.excluded, *(rule["label"] for rule in self.rules)]


def read_drafter(document: Document) -> Drafter:
    """Raises ConfigError for a file that is not Release Drafter's."""
    data = document.data or {}
    if not isinstance(data, dict):
        raise ConfigError(document.problem((), "must be a mapping of keys to values"))
    reader = _Reader(document, Drafter(excluded=texts(data.get("exclude-labels"))))
    reader.unused += [key for key in data if key not in _READ]
    for index, category in enumerate(listed(data.get("categories"))):
        reader.category(category, ("categories", index))
    found = reader.found
    # In Release Drafter a category without conditions takes the rest, wherever it stands.
    found.sections.sort(key=lambda section: section.get("labels") == [ANYTHING])
    found.rules = read_rules(document, found.left)
    found.templates = read_templates(document, [section["title"] for section in found.sections])
    by_reason: dict[str, dict[str, None]] = {}
    for key in reader.unused:
        reason = next((why for keys, why in _REASONS.items() if key in keys), _UNKNOWN)
        by_reason.setdefault(reason, {})[key] = None
    found.left += [f"{document.path}: {', '.join(keys)}: {why}" for why, keys in by_reason.items()]
    return found


@dataclass
class _Reader:
    document: Document
    found: Drafter
    unused: list[str] = field(default_factory=list)

    def category(self, category: Any, where: KeyPath) -> None:
        if not isinstance(category, dict):
            self._leave(where, "is not a category")
            return
        kind = category.get("type") or "changelog"
        if kind not in ("changelog", "pre-exclude"):
            self.unused.append(str(kind))
            return
        self.unused += [key for key in category if key not in _READ_IN_CATEGORY]
        older = {key: category[key] for key in ("label", "labels") if category.get(key)}
        conditions = [each for each in (older, *listed(category.get("when"))) if each]
        title = next(iter(texts(category.get("title"))), None)
        labels = [] if conditions or kind != "changelog" else [ANYTHING]
        topics: list[str] = []
        for condition in conditions:
            if named := _labels(condition):
                labels += named
            elif kind == "changelog" and (asked := self._topics(condition)):
                topics += asked
            else:
                what = f'"{title}"' if title else "this"
                self._leave(where, f"a condition of {what} asks for more than a label or a type")
        if kind == "pre-exclude":
            self.found.excluded += labels
        elif not title:
            self._leave(where, "has no title")
        elif labels or topics:
            lists = {"topics": list(dict.fromkeys(topics)), "labels": labels}
            self.found.sections.append({"title": title} | {k: v for k, v in lists.items() if v})

    def _topics(self, condition: Any) -> list[str]:
        """Return the topics that a condition on the conventional title comes to, if it does."""
        title = condition.get("conventional") if _has_only(condition, "conventional") else None
        if isinstance(title, dict) and _has_only(title, "breaking"):
            return [BREAKING] if str(title["breaking"]).lower() == "true" else []
        if isinstance(title, dict) and _has_only(title, "type", "types"):
            return [self._topic(name.lower()) for name in texts([*title.values()])]
        return []

    def _topic(self, prefix: str) -> str:
        """Prefixes that share a topic by default are parted, where two categories part them."""
        own = self.found.title_prefixes
        topic = own.get(prefix) or LabelsConfig().title_prefixes.get(prefix)
        if not topic or any(topic in each.get("topics", ()) for each in self.found.sections):
            topic = own.setdefault(prefix, prefix)
        return topic

    def _leave(self, where: KeyPath, reason: str) -> None:
        self.found.left.append(self.document.problem(where, reason))


def _labels(condition: Any) -> list[str]:
    """Return the labels of which any one meets the condition, if that is all that it asks."""
    if not _has_only(condition, "label", "labels", "labels-mode"):
        return []
    names = texts([condition.get("label"), condition.get("labels")])
    mode = condition.get("labels-mode") or "any"
    return names if mode == "any" or (mode == "all" and len(names) == 1) else []


def _has_only(mapping: Any, *keys: str) -> bool:
    return isinstance(mapping, dict) and bool(mapping) and mapping.keys() <= set(keys)
