"""Learning where one project puts its changes.

Learning starts from the shipped model's answer, so a few lessons move it little, and a thousand
move it far. What the changelog leaves out, and what it files under "Changed" or under a heading
that names no kind, are places of their own. Otherwise they would blur the kinds.
"""

import math
from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from labelbot.guessing.features import OWN, Look, Setting, look, own_features, singly
from labelbot.guessing.learning import Example, Regression, chances
from labelbot.guessing.model import BIAS, Odds, Weights, chance
from labelbot.model.change import Change
from labelbot.model.guess import Lesson, Teacher, Unsorted

_HALF_LIFE = 200  # Habits drift, so a lesson counts half as much for each so many after it.
_OWN_BIAS = f"{BIAS}own"
_TYPED_BIAS = f"{BIAS}typed"  # People who type a prefix word the rest differently.
_BIAS_LEEWAY, _OWN_LEEWAY, _LEEWAY = 2.0, 0.2, 0.06
_PASSES = 3
_TRUST = 0.85  # Scales the shipped odds, which are too sure of a project that they never saw.
# Until lessons say otherwise, such shares of the changes for readers are expected in these places.
_OTHER, _LEFT_OUT, _UNKNOWN = 0.15, 0.15, 0.1
_UNKNOWN_AS_USUAL = 0.5  # How far the shipped model speaks for changes under unknown headings.


class Chances(NamedTuple):
    """The chance that the project puts a change in each place."""

    feature: float
    improvement: float
    fix: float
    performance: float
    docs: float
    internal: float
    other: float
    left_out: float


_PLACES = {name: index for index, name in enumerate((*Chances._fields, Unsorted.UNKNOWN))}


class HabitModel:
    def __init__(
        self, lessons: Sequence[tuple[Lesson, float]], setting: Setting, general: Weights
    ) -> None:
        """Each lesson comes with its age, counted in lessons."""
        examples = []
        for (change, kind, teacher), age in lessons:
            seen, is_typed = look(change, setting), teacher is Teacher.TITLE
            features = [*singly(seen.features), *own_features(change)]
            features.append(_TYPED_BIAS if is_typed else _OWN_BIAS)
            start = _scores(_expected(general.odds(seen.features)))
            examples.append(Example(features, start, _PLACES[kind], 0.5 ** (age / _HALF_LIFE)))
        self._regression = Regression(examples, _leeway, _PASSES)

    def chances(self, change: Change, seen: Look, general: Odds) -> Chances:
        own = self._regression.scores([*singly(seen.features), *own_features(change), _OWN_BIAS])
        usual = _expected(general)
        *known, unknown = chances(map(add, _scores(usual), own))
        share = _UNKNOWN_AS_USUAL * unknown
        mixed = [a + b * share for a, b in zip(known, usual, strict=True)]
        total = sum(mixed)
        return Chances(*[each / total for each in mixed])


def _expected(odds: Odds) -> Chances:
    """Spread the shipped model's answer over the places. Half of what is quiet is left out."""
    quiet, docs, performance, fix, new = [chance(_TRUST * each) for each in odds]
    loud = 1 - quiet
    rest = loud * (1 - performance) * (1 - fix)
    changed = rest * (1 - new) / 2
    return Chances(
        feature=rest * new,
        improvement=changed,
        fix=loud * (1 - performance) * fix,
        performance=loud * performance,
        docs=quiet * docs / 2,
        internal=quiet * (1 - docs) / 2,
        other=changed + loud * _OTHER,
        left_out=quiet / 2 + loud * _LEFT_OUT,
    )


def _scores(expected: Chances) -> list[float]:
    return [math.log(each + 1e-6) for each in (*expected, _UNKNOWN)]


def _leeway(feature: str) -> float:
    if feature.startswith(OWN):
        return _OWN_LEEWAY
    return _BIAS_LEEWAY if feature in (_OWN_BIAS, _TYPED_BIAS) else _LEEWAY
