"""The labels that the config's rules would have given a change, had they run on its PR."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from labelbot.config.root import Config
from labelbot.config.rules import Condition, RulesConfig, Test
from labelbot.labels.rules import Facts, fits, labels_by_rule
from labelbot.labels.vocabulary import Kind, Vocabulary
from labelbot.model.change import Change
from labelbot.notes.contributors import logins_by_name
from labelbot.text.patterns import search

_MAX_FILES_WEIGHED = 500


class _Name(NamedTuple):
    """Something that rules ask of a PR, and that git alone may not know."""

    words: str
    fact: str  # The field of Facts.
    condition: str  # The field of Rule.
    test: Test | None  # The labeler's condition.


_NAMES = (
    _Name("author's login", "author", "author", None),
    _Name("branch", "head_branch", "branch", Test.HEAD_BRANCH),
    _Name("base branch", "base_branch", "base_branch", Test.BASE_BRANCH),
)


class Ruling(NamedTuple):
    labels: tuple[str, ...] = ()  # The area that the change is mostly about is first.
    lacking: tuple[str, ...] = ()  # What is unknown, and might have made a rule add another.


_NONE = Ruling()


class RuleLabels:
    def __init__(self, config: Config, changes: Sequence[Change]) -> None:
        self._config = config
        self._vocabulary = Vocabulary(config)
        self._has_rules = config.rules != RulesConfig()
        # Git knows a login only from a private address, which people use for some of their commits.
        self._logins = logins_by_name(changes)
        lenient = ((name, _without(name, config.rules)) for name in _NAMES)
        self._lenient = {n: replace(config, rules=r) for n, r in lenient if r != config.rules}

    def apply(self, change: Change, own: tuple[str, ...]) -> Ruling:
        """Return the labels that the rules add to `own`."""
        if change.rule_labels and not change.files and own == change.labels:
            return Ruling(change.rule_labels)  # A spreadsheet has what they said, but no paths.
        if not self._has_rules:
            return _NONE
        if self._config.notes.release_file and any(map(self._vocabulary.places, own)):
            return _NONE  # The first category wins, so a rule's label could beat the PR's own.
        login = change.author or self._logins.get(change.author_name or "")
        known = Facts(
            change.title, login, change.head_branch, change.branch, change.files, labels=own
        )
        facts = known if login else replace(known, author=change.author_name)
        labels = self._labels(self._config, facts)
        areas = [label for label in labels if self._vocabulary.kind(label) is Kind.AREA]
        if len(areas) > 1:
            areas.sort(key=lambda label: -self._weight(label, change))
        lacking = tuple(self._lacking(known, labels))
        return Ruling(tuple(dict.fromkeys([*areas, *labels])), lacking)

    def _labels(self, config: Config, facts: Facts) -> list[str]:
        return [found.label for found in labels_by_rule(config, facts, self._vocabulary)]

    def _lacking(self, facts: Facts, labels: list[str]) -> Iterator[str]:
        """Yield each unknown name that alone keeps a rule from adding a label."""
        for name, config in self._lenient.items():
            if getattr(facts, name.fact) is None:
                assumed: dict[str, Any] = {name.fact: "unknown"}
                if set(self._labels(config, replace(facts, **assumed))) - set(labels):
                    yield name.words

    def _weight(self, label: str, change: Change) -> int:
        """Count the files that speak for a label. A title that does counts for more than all."""
        rules = [rule for rule in self._config.rules.add if rule.label == label]
        if any(rule.title and search(rule.title, change.title) for rule in rules):
            return _MAX_FILES_WEIGHED + 1
        tests = [fits(globs) for rule in rules if (globs := rule.any_file or rule.all_files)]
        return len({p for test in tests for p in filter(test, change.files[:_MAX_FILES_WEIGHED])})


def _without(name: _Name, rules: RulesConfig) -> RulesConfig:
    """Return the rules with each condition on this name made to hold for any."""

    def loosened(condition: Condition) -> Condition:
        pattern = "." if condition.test is name.test else condition.pattern
        return replace(condition, pattern=pattern, parts=tuple(map(loosened, condition.parts)))

    anything: dict[str, Any] = {name.condition: ("*",)}
    add = tuple(replace(r, **anything) if getattr(r, name.condition) else r for r in rules.add)
    labeler = tuple((label, loosened(condition)) for label, condition in rules.from_labeler)
    same = (add, labeler) == (rules.add, rules.from_labeler)
    return rules if same else replace(rules, add=add, from_labeler=labeler)
