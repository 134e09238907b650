"""The labels that the config's rules would have given a change, had they run on its PR."""

from labelbot.config.root import Config
from labelbot.config.rules import RulesConfig
from labelbot.labels.rules import Facts, fits, labels_by_rule
from labelbot.labels.vocabulary import Kind, Vocabulary
from labelbot.model.change import Change
from labelbot.text.patterns import search

_MAX_FILES_WEIGHED = 500


class RuleLabels:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._vocabulary = Vocabulary(config)
        self._has_rules = config.rules != RulesConfig()

    def labels(self, change: Change, own: tuple[str, ...]) -> tuple[str, ...]:
        """Return the labels to add to `own`. The area that the change is mostly about is first."""
        if change.rule_labels and not change.files and own == change.labels:
            return change.rule_labels  # A spreadsheet carries what the rules said, but no paths.
        if not self._has_rules:
            return ()
        if self._config.notes.release_file and any(map(self._vocabulary.places, own)):
            return ()  # The first category wins, so a rule's label could beat the PR's own.
        author = change.author or change.author_name
        facts = Facts(change.title, author, change.branch, files=change.files, labels=own)
        labels = [found.label for found in labels_by_rule(self._config, facts, self._vocabulary)]
        areas = [label for label in labels if self._vocabulary.kind(label) is Kind.AREA]
        if len(areas) > 1:
            areas.sort(key=lambda label: -self._weight(label, change))
        return tuple(dict.fromkeys([*areas, *labels]))

    def _weight(self, label: str, change: Change) -> int:
        """Count the files that speak for a label. A title that does counts for more than all."""
        rules = [rule for rule in self._config.rules.add if rule.label == label]
        if any(rule.title and search(rule.title, change.title) for rule in rules):
            return _MAX_FILES_WEIGHED + 1
        tests = [fits(globs) for rule in rules if (globs := rule.any_file or rule.all_files)]
        return len({p for test in tests for p in filter(test, change.files[:_MAX_FILES_WEIGHED])})
