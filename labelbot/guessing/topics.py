"""Guessing a change's topic, from the shipped model and from the project's own habits."""

import re
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache, partial
from typing import TYPE_CHECKING

from labelbot.guessing.choice import choose, choose_by_habit
from labelbot.guessing.features import Look, Setting, look
from labelbot.guessing.lessons import QUIET
from labelbot.guessing.model import Odds, Weights, shipped
from labelbot.guessing.roles import Role
from labelbot.guessing.words import word_of
from labelbot.model.change import Change
from labelbot.model.guess import Guess, Habits, Lesson, Teacher, Unsorted
from labelbot.model.kinds import TopicKind
from labelbot.text.markdown import code

if TYPE_CHECKING:
    from labelbot.guessing.habits import HabitModel

MAX_LESSONS = 700  # Older ones add nothing.
_MIN_LESSONS, _MIN_SHARE = 15, 0.025  # Fewer speak only for the odd author who types prefixes.
_ENOUGH_LESSONS = 300  # With so many, a project is well known.
_GAP = 0.33  # For each change of the release, earlier lessons count as so much older.
_TELLING = 0.25  # The least weight for which a word is given as the reason.
# Such a commit often changes source files, where the version is kept.
_RELEASE = re.compile(
    r"\W*+(?:(?:add|update) (?=(?:the )?(?:changelog|release notes)))?"
    r"(?:(?:prepare|prep|bump|cut|publish|tag|release[ds]?|version|changelog|notes|for|to|the)"
    r"\W++)*+"
    r"v?\d+\.\d[\w.+-]*+(?: release)?\W*+",
    re.IGNORECASE,
)
_SURE = 0.98
_BY_HABIT = "the project has put changes like it there"
_IN_DOUBT = "it may concern users, though it looks like internal work"
_NOTHING = Habits()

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
    TopicKind.IMPROVEMENT: (4, -1),
    TopicKind.FEATURE: (4, 1),
}


def guess_topic(change: Change) -> Guess | None:
    """Guess for one change on its own, with nothing learned of its project."""
    return TopicGuesser().guess(change)


class TopicGuesser:
    """Guesses for the changes of one release."""

    def __init__(self, release: Habits = _NOTHING, earlier: Habits = _NOTHING) -> None:
        """`release` holds its changes and what they teach, and `earlier` those before it."""
        around = [*earlier.changes, *release.changes]
        self._setting = Setting(around)
        self._general = Weights(shipped())
        gap = _GAP * len(release.changes)
        lessons = [*_aged(earlier.lessons, gap), *_aged(release.lessons, 0)]
        telling = [each.teacher for each, _ in lessons if each.kind is not Unsorted.UNKNOWN]
        is_worth_it = len(telling) >= max(_MIN_LESSONS, _MIN_SHARE * len(around))
        self._lessons = lessons if is_worth_it else []
        taught = len(telling) - telling.count(Teacher.TITLE)
        self._doubt = max(0, 1 - taught / _ENOUGH_LESSONS)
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
        odds = self._general.odds(seen.features)
        usual, confidence = choose(odds, seen, announced)
        kind = usual
        if self._habits:
            chances = self._habits.chances(change, seen, odds)
            kind, confidence = choose_by_habit(chances, odds, seen, announced, self._doubt)
        reason = self._reason(kind, odds, seen) if kind is usual else _BY_HABIT
        return Guess(None, kind.topic, round(confidence, 2), reason)

    @cached_property
    def _habits(self) -> "HabitModel | None":
        if not self._lessons:
            return None
        from labelbot.guessing.habits import HabitModel  # Slow to import.

        return HabitModel(self._lessons, self._setting, self._general)

    def _reason(self, kind: TopicKind, odds: Odds, seen: Look) -> str:
        if kind is TopicKind.IMPROVEMENT and odds.quiet > 0:
            return _IN_DOUBT
        if kind in QUIET and 0 < len(seen.roles) <= 3 and Role.SOURCE not in seen.roles:
            return _only(seen.roles)
        support = self._support[kind]
        best = max(seen.words, key=support)
        return _says(best) if support(best) > _TELLING else "its title and files are typical"

    def _weight_of(self, question: int, sign: int, word: str) -> float:
        """Return how much a word speaks for one answer."""
        stem, sense = word_of(word)
        if not sense or stem.startswith("<"):
            return 0
        return sign * self._general.odds([stem, f"sense:{sense}", f"verb:{sense}"])[question]


def _aged(lessons: Sequence[Lesson], gap: float) -> list[tuple[Lesson, float]]:
    """Return the newest lessons, each with its age."""
    return [(each, gap + age) for age, each in enumerate(reversed(lessons[-MAX_LESSONS:]))]


@cache
def _only(roles: frozenset[Role]) -> str:
    return "it changes only " + " and ".join(_FILES[role] for role in sorted(roles))


@lru_cache(maxsize=4096)
def _says(word: str) -> str:
    return f"the title says {code(word)}"
