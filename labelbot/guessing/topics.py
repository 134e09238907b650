"""Guessing a change's topic, from the shipped model and from the project's own habits."""

import re
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache, partial

from labelbot.guessing.choice import Signs, choose
from labelbot.guessing.features import Look, Setting, look, own_features
from labelbot.guessing.model import ANSWERS, BIAS, Example, Weights, fit, odds_of, rows_of, shipped
from labelbot.guessing.roles import Role
from labelbot.guessing.words import word_of
from labelbot.model.change import Change
from labelbot.model.guess import Guess, Lesson, Teacher
from labelbot.model.kinds import TopicKind
from labelbot.text.markdown import code

MAX_LESSONS = 1500
_MIN_LESSONS, _MIN_SHARE = 15, 0.025  # Fewer speak only for the odd author who types prefixes.
_ENOUGH_LESSONS, _LEAST_CAUTION = 400, 0.5
_HALF_LIFE = 600  # Habits drift, so a lesson counts half as much for each so many after it.
_BOTH_SIDES = 0.15  # The least share of quiet lessons from which to learn what is quiet.
_LEEWAY = 0.2
_LEFT_OUT = 0.2  # What such a lesson weighs. A changelog may cite the issue, and not the PR.
_TYPED = 0.5
_TYPED_BIAS = "bias:typed"  # People who type a prefix word the rest differently.
_OWN_BIAS = "bias:own"
_PASSES = 4
_TELLING = 0.25  # The least weight for which a word is given as the reason.
# Such a commit often changes source files, where the version is kept.
_RELEASE = re.compile(
    r"\W*+(?:(?:prepare|prep|bump|cut|publish|tag|release[ds]?|version|for|to|the)\W++)*+"
    r"v?\d+\.\d[\w.+-]*+(?: release)?\W*+",
    re.IGNORECASE,
)
_SURE = 0.98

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
_QUIET = {TopicKind.INTERNAL, TopicKind.DEPENDENCIES, TopicKind.DOCS}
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
        self._general = Weights(shipped())
        self._bias = self._general.total([BIAS])
        is_worth_it = len(lessons) >= max(_MIN_LESSONS, _MIN_SHARE * len(around))
        self._lessons = lessons[-MAX_LESSONS:] if is_worth_it else ()
        kinds = [each.kind for each in lessons if each.teacher is not Teacher.TITLE]
        # A changelog whose quiet sections could not be read seems to announce everything.
        quiet = sum(kind in ANSWERS[0][0] for kind in kinds)
        self._is_one_sided = len(kinds) >= _MIN_LESSONS and quiet < _BOTH_SIDES * len(kinds)
        taught = 0 if self._is_one_sided else sum(map(bool, kinds))
        self._caution = max(_LEAST_CAUTION, 1 - taught / _ENOUGH_LESSONS)
        self._support = {
            kind: cache(partial(self._weight_of, *decided)) for kind, decided in _DECIDED_BY.items()
        }

    def guess(self, change: Change, *, announced: bool = False) -> Guess | None:
        """Return None if nothing hints at a topic. An `announced` change is not internal work."""
        if not announced and _RELEASE.fullmatch(change.title[:80]):
            return Guess(None, TopicKind.INTERNAL.topic, _SURE, "its title only names a release")
        seen = look(change, self._setting)
        if not (seen.roles or any(seen.senses)):
            return None
        signs = Signs(change.title, seen.roles, seen.senses, announced)
        general = self._bias + self._general.total(seen.features)
        own = (
            self._own.total([*seen.features, *own_features(change), _OWN_BIAS]) if self._own else 0
        )
        kind, confidence = choose(odds_of(general + own), signs, self._caution)
        if own and kind is not choose(odds_of(general), signs)[0]:
            reason = "the project has put changes like it there"
        else:
            reason = self._reason(kind, seen)
        return Guess(None, kind.topic, round(confidence, 2), reason)

    @cached_property
    def _own(self) -> Weights | None:
        """What the lessons add to the shipped weights."""
        if not (lessons := self._lessons):
            return None
        examples = [self._example(each, len(lessons) - at) for at, each in enumerate(lessons)]
        start = [odds_of(self._bias + self._general.total(each.features)) for each in examples]
        columns = [
            fit(examples, question, [odds[question] for odds in start], _leeway, _PASSES)
            for question in range(len(ANSWERS))
        ]
        return Weights.of(rows_of([{}, *columns[1:]] if self._is_one_sided else columns))

    def _example(self, lesson: Lesson, age: int) -> Example:
        change, kind, teacher = lesson
        is_typed = teacher is Teacher.TITLE
        bias = _TYPED_BIAS if is_typed else _OWN_BIAS
        found = dict.fromkeys([*look(change, self._setting).features, *own_features(change), bias])
        weight = _LEFT_OUT if kind is None else _TYPED if is_typed else 1
        return Example([*found], kind, weight * 0.5 ** (age / _HALF_LIFE))

    def _reason(self, kind: TopicKind, seen: Look) -> str:
        if kind in _QUIET and 0 < len(seen.roles) <= 3 and Role.SOURCE not in seen.roles:
            return _only(seen.roles)
        support = self._support[kind]
        best = max(seen.words, key=support)
        return _says(best) if support(best) > _TELLING else "its title and files are typical"

    def _weight_of(self, question: int, sign: int, word: str) -> float:
        """Return how much a word speaks for one answer."""
        stem, sense = word_of(word)
        if stem.startswith("<") or not (sense or len(word) > 3):
            return 0
        names = [stem, f"sense:{sense}", f"verb:{sense}"] if sense else [stem]
        return sign * odds_of(self._general.total(names))[question]


def _leeway(feature: str) -> float:
    return 1.0 if feature.startswith(BIAS) else _LEEWAY


@cache
def _only(roles: frozenset[Role]) -> str:
    return "it changes only " + " and ".join(_FILES[role] for role in sorted(roles))


@lru_cache(maxsize=4096)
def _says(word: str) -> str:
    return f"the title says {code(word)}"
