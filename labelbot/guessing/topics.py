"""Guessing a change's topic, from the shipped model and from the project's own habits."""

import re
from collections.abc import Sequence

from labelbot.guessing.features import MAX_FILES, Setting, features, own_features, title_words
from labelbot.guessing.model import ANSWERS, Example, Odds, Weights, chance, fit, rows_of, shipped
from labelbot.guessing.roles import Role, role_of
from labelbot.model.change import Change
from labelbot.model.guess import Guess, Lesson, Teacher
from labelbot.model.kinds import TopicKind
from labelbot.text.markdown import code

MAX_LESSONS = 1500
# The worst error is to bury a fix, so a change to the code needs these odds to count as quiet.
_SURELY_QUIET = 1.3
_SURELY_NEW = 0.2
_LEFT_OUT = 0.15  # What such a lesson weighs. A changelog may cite the issue, and not the PR.
_TYPED = 0.5
_TYPED_BIAS = "bias:typed"  # People who type a prefix word the rest differently.
_OWN_BIAS = "bias:own"
_PASSES = 4
_TELLING = 0.25  # The least weight for which a word is given as the reason.

_BUMP = re.compile(r"\b(?:bump|upgrade|update|(?:un)?pin|downgrade|lock)", re.IGNORECASE)
_OWN_VERSION = re.compile(r"\b(?:bump|update)\w* (?:the )?version|release", re.IGNORECASE)
_FILES = {
    Role.TEST: "tests",
    Role.BENCHMARK: "benchmarks",
    Role.DOCS: "documentation",
    Role.EXAMPLE: "examples",
    Role.CHANGELOG: "the changelog",
    Role.PROJECT: "files for contributors",
    Role.CI: "CI files",
    Role.TOOL: "tooling",
    Role.BUILD: "build files",
    Role.DEPENDENCIES: "dependencies",
}
# The question that sets each kind apart, and the sign of the answer.
_DECIDED_BY = {
    TopicKind.INTERNAL: (0, 1),
    TopicKind.DEPENDENCIES: (0, 1),
    TopicKind.DOCS: (1, 1),
    TopicKind.PERFORMANCE: (2, 1),
    TopicKind.FIX: (3, 1),
    TopicKind.IMPROVEMENT: (3, -1),
    TopicKind.FEATURE: (3, -1),
}


def guess_topic(change: Change) -> Guess | None:
    """Guess for one change on its own, with nothing learned of its project."""
    return TopicGuesser().guess(change)


class TopicGuesser:
    """Guesses for the changes of one release, after learning from `lessons`, oldest first."""

    def __init__(self, around: Sequence[Change] = (), lessons: Sequence[Lesson] = ()) -> None:
        """`around` holds the release's changes, after any earlier ones that are known."""
        self._setting = Setting(around)
        self._general = self._weights = Weights(shipped())
        if lessons:
            self._weights = self._learn(lessons[-MAX_LESSONS:])

    def guess(self, change: Change, *, announced: bool = False) -> Guess | None:
        """Return None if nothing hints at a topic. An `announced` change is not internal work."""
        roles = {*map(role_of, change.files[:MAX_FILES])}
        if not roles and not any(sense for _, _, sense in title_words(change.title)):
            return None
        found = features(change, self._setting)
        kind, confidence = usual = _decide(self._general.odds(found), change, roles, announced)
        if self._weights is not self._general:
            odds = self._weights.odds([*found, *own_features(change), _OWN_BIAS])
            kind, confidence = _decide(odds, change, roles, announced)
        if kind is usual[0]:
            reason = self._reason(kind, change, roles)
        else:
            reason = "the project has put changes like it there"
        return Guess(None, kind.topic, round(confidence, 2), reason)

    def _learn(self, lessons: Sequence[Lesson]) -> Weights:
        examples = [self._example(lesson) for lesson in lessons]
        start = [self._general.odds(example.features) for example in examples]
        columns = [
            fit(examples, question, [odds[question] for odds in start], _leeway, _PASSES)
            for question in range(len(ANSWERS))
        ]
        return self._general.plus(rows_of(columns))

    def _example(self, lesson: Lesson) -> Example:
        change, kind, teacher = lesson
        is_typed = teacher is Teacher.TITLE
        found = [*features(change, self._setting), *own_features(change)]
        weight = _LEFT_OUT if kind is None else _TYPED if is_typed else 1
        return Example([*found, _TYPED_BIAS if is_typed else _OWN_BIAS], kind, weight)

    def _reason(self, kind: TopicKind, change: Change, roles: set[Role]) -> str:
        question, sign = _DECIDED_BY[kind]
        if question <= 1 and 0 < len(roles) <= 3 and Role.SOURCE not in roles:
            return "it changes only " + " and ".join(_FILES[role] for role in sorted(roles))
        best, most, weights = "", _TELLING, self._general
        for index, (word, stem, sense) in enumerate(title_words(change.title)):
            support = weights[stem][question] + weights[f"sense:{sense}"][question]
            support += 0 if index else weights[f"verb:{sense}"][question]
            if sign * support > most and stem[0] != "<" and (sense or len(word) > 3):
                best, most = word, sign * support
        return f"the title says {code(best)}" if best else "its title and files are typical of them"


def _leeway(feature: str) -> float:
    return 1.0 if feature.startswith("bias:") else 0.1


def _decide(
    odds: Odds, change: Change, roles: set[Role], announced: bool
) -> tuple[TopicKind, float]:
    """Return a kind, and the chance that it is right."""
    quiet, docs, performance, fix, new = map(chance, odds)
    may_be_code = Role.SOURCE in roles or not roles
    if odds.quiet > (_SURELY_QUIET if may_be_code else 0):
        if odds.docs > 0:
            return TopicKind.DOCS, quiet * docs
        if not announced:
            is_bump = not may_be_code and _is_bump(change.title, roles)
            return TopicKind.DEPENDENCIES if is_bump else TopicKind.INTERNAL, quiet * (1 - docs)
    rest = 1 if announced else 1 - quiet
    if odds.performance > 0:
        return TopicKind.PERFORMANCE, rest * performance
    rest *= 1 - performance
    if odds.fix > 0:
        return TopicKind.FIX, rest * fix
    # What is neither surely new nor surely for readers does least harm among the improvements.
    if odds.new > _SURELY_NEW and odds.quiet < 0:
        return TopicKind.FEATURE, rest * (1 - fix) * new
    return TopicKind.IMPROVEMENT, rest * (1 - fix) * (1 - new)


def _is_bump(title: str, roles: set[Role]) -> bool:
    touches = roles & {Role.DEPENDENCIES, Role.BUILD}
    return bool(touches and _BUMP.search(title) and not _OWN_VERSION.search(title))
