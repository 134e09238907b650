"""The labels that the config's rules give a PR or a change, and why."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from labelbot.config.root import Config
from labelbot.config.rules import Condition, Rule, RulesConfig, Test
from labelbot.labels.vocabulary import Kind, Vocabulary
from labelbot.text.globs import is_negated, matcher
from labelbot.text.markdown import code
from labelbot.text.patterns import name_matches, search

# Each glob is linear, but thousands of them on thousands of long paths would still hold a worker.
MAX_STEPS = 500_000_000

# A label beats a rule: no rule adds a kind on the left when a kind on the right was chosen.
_SETTLED_BY = {
    Kind.AREA: {Kind.AREA, Kind.SKIP},
    Kind.TOPIC: {Kind.TOPIC},
    Kind.SKIP: set(Kind),
}


@dataclass(frozen=True, slots=True)
class Facts:
    title: str = ""
    author: str | None = None
    head_branch: str | None = None
    base_branch: str | None = None
    files: tuple[str, ...] = ()
    files_complete: bool = True
    labels: tuple[str, ...] = ()  # The labels that are there, and that the rules must respect.
    refused: tuple[str, ...] = ()  # Labels that may not be added, and so imply nothing.

    @property
    def all_files_known(self) -> bool:
        return self.files_complete and bool(self.files)


class RuleLabel(NamedTuple):
    label: str
    reason: str  # Completes "because ...". Plain text with code spans.


def labels_by_rule(
    config: Config, facts: Facts, vocabulary: Vocabulary | None = None
) -> tuple[RuleLabel, ...]:
    """Return the labels to add to `facts.labels`, in the order of the rules.

    A caller that asks about many changes saves time by passing the config's vocabulary.
    """
    rules = config.rules
    matched = list(_matches(rules, _affordable(rules, facts)))
    if not matched and not (rules.implies and facts.labels):
        return ()
    additions = _Additions(config, facts, vocabulary or Vocabulary(config))
    # What follows from a chosen label goes first, since it is closer to a person's choice.
    additions.follow(list(facts.labels))
    for found in matched:
        if additions.offer(found):
            additions.follow([found.label])
    return tuple(additions.added)


class _Additions:
    """The labels accepted so far, and what stands in the way of another."""

    def __init__(self, config: Config, facts: Facts, vocabulary: Vocabulary) -> None:
        self.added: list[RuleLabel] = []
        self._implies = config.rules.implies
        self._kind = vocabulary.kind
        self._chosen = set(map(self._kind, facts.labels))
        self._seen = {label.casefold() for label in facts.labels + facts.refused}
        self._max_areas = config.gate.max_areas

    def offer(self, found: RuleLabel, *, implied: bool = False) -> bool:
        kind = self._kind(found.label)
        if found.label.casefold() in self._seen or (kind and not self._open(kind, implied)):
            return False
        self._seen.add(found.label.casefold())
        self.added.append(found)
        return True

    def follow(self, labels: list[str]) -> None:
        while labels:
            label = labels.pop(0)
            for wildcard, implied in self._implies.items():
                for name in implied if name_matches([wildcard], label) else ():
                    if self.offer(RuleLabel(name, f"{code(label)} implies it"), implied=True):
                        labels.append(name)

    def _open(self, kind: Kind, implied: bool) -> bool:
        if kind is not Kind.AREA and implied:
            return True
        if self._chosen & _SETTLED_BY.get(kind, set()):
            return False
        if kind is Kind.AREA and self._max_areas:  # A rule must not turn the check red.
            return sum(self._kind(label) is kind for label, _ in self.added) < self._max_areas
        return True


def _affordable(rules: RulesConfig, facts: Facts) -> Facts:
    """Treat the files that would cost too much like those that GitHub's cap hides."""
    if not rules.globs:
        return facts
    characters = MAX_STEPS // rules.steps_per_character
    count = sum(total <= characters for total in accumulate(map(len, facts.files)))
    if count == len(facts.files):
        return facts
    return replace(facts, files=facts.files[:count], files_complete=False)


def _matches(rules: RulesConfig, facts: Facts) -> Iterator[RuleLabel]:
    for rule in rules.add:
        if reason := _reason(rule, facts):
            yield RuleLabel(rule.label, reason)
    for label, condition in rules.from_labeler:
        if _holds(condition, facts):
            yield RuleLabel(
                label, f"it matches that label in {code(rules.labeler or 'labeler.yml')}"
            )
    internal = rules.not_user_facing
    if internal.enabled and _all_fit(internal.paths, facts):
        yield RuleLabel(internal.label, "it changes only tests, docs or CI")


def _reason(rule: Rule, facts: Facts) -> str | None:
    """Say how the rule's conditions hold, or return None if one does not."""
    reasons = []
    if rule.author or rule.branch or rule.base_branch:
        if not (reason := _reason_by_names(rule, facts)):
            return None
        reasons.append(reason)
    if rule.title:
        if not search(rule.title, facts.title):
            return None
        reasons.append(f"its title matches {code(rule.title)}")
    if rule.any_file:
        if not (path := next(filter(fits(rule.any_file), facts.files), None)):
            return None
        reasons.append(f"it changes {code(path)}")
    if rule.all_files:
        if not _all_fit(rule.all_files, facts):
            return None
        reasons.append(f"it changes only {', '.join(map(code, rule.all_files))}")
    return " and ".join(reasons)


def _reason_by_names(rule: Rule, facts: Facts) -> str | None:
    reasons = []
    for wildcards, name, wording in (
        (rule.author, facts.author, "its author is"),
        (rule.branch, facts.head_branch, "its branch is"),
        (rule.base_branch, facts.base_branch, "it targets"),
    ):
        if wildcards:
            if not name or not name_matches((w.removeprefix("@") for w in wildcards), name):
                return None
            reasons.append(f"{wording} {code(name)}")
    return " and ".join(reasons)


def _all_fit(globs: tuple[str, ...], facts: Facts) -> bool:
    return facts.all_files_known and all(map(fits(globs), facts.files))


@lru_cache(maxsize=1024)
def fits(globs: tuple[str, ...]) -> Callable[[str], object]:
    """A path fits a list when it matches one glob, and no `!` glob rules it out."""
    if len(globs) == 1:
        return matcher(globs[0])
    wanted = [matcher(glob) for glob in globs if not is_negated(glob)]
    allowed = [matcher(glob) for glob in globs if is_negated(glob)]

    def fit(path: str) -> bool:
        for test in wanted:  # A release asks this so often that a generator's cost shows.
            if test(path):
                break
        else:
            if wanted:
                return False
        return all(test(path) for test in allowed)

    return fit


def _holds(condition: Condition, facts: Facts) -> bool:
    tests, files = [matcher(glob) for glob in condition.globs], facts.files
    match condition.test:
        case Test.ANY:
            return any(_holds(part, facts) for part in condition.parts)
        case Test.ALL:
            return bool(condition.parts) and all(_holds(part, facts) for part in condition.parts)
        case Test.HEAD_BRANCH:
            return bool(facts.head_branch and search(condition.pattern, facts.head_branch))
        case Test.BASE_BRANCH:
            return bool(facts.base_branch and search(condition.pattern, facts.base_branch))
        case Test.ANY_GLOB_ANY_FILE:
            return any(any(map(test, files)) for test in tests)
        case Test.ALL_GLOBS_ANY_FILE:
            return any(all(test(path) for test in tests) for path in files)
        case Test.ANY_GLOB_ALL_FILES:
            return facts.all_files_known and any(all(map(test, files)) for test in tests)
        case Test.ALL_GLOBS_ALL_FILES:
            return facts.all_files_known and all(all(map(test, files)) for test in tests)
