"""Logistic regression, which learns both the shipped weights and a project's own habits."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from operator import add
from typing import NamedTuple

from labelbot.guessing.packing import Packing

# Sums are kept in whole numbers, of so many to a step and to a leeway of one.
_STEP, _LEEWAY = 4000, 1000


class Example(NamedTuple):
    features: Sequence[str]
    start: Sequence[float]  # The score of each answer before anything is learned.
    answer: int
    weight: float


def chances(scores: Iterable[float]) -> list[float]:
    """Return the chance of each answer, given the logarithms of their relative chances."""
    relative = [math.exp(min(score, 100)) for score in scores]
    total = sum(relative)
    return [each / total for each in relative]


class Regression:
    """What each feature adds to the score of each answer, found by dual coordinate ascent.

    `leeway` gives the variance of the prior on a feature's weights. The order of steps is random,
    and the same on every run. The result is the mean of the later half of the steps, since each
    single step favours the example just seen.
    """

    def __init__(
        self, examples: Sequence[Example], leeway: Callable[[str], float], passes: int
    ) -> None:
        self._packing = Packing(len(examples[0].start))
        names = {name for each in examples for name in each.features}
        self._leeways = {name: round(leeway(name) * _LEEWAY) for name in names}
        self._weights = dict.fromkeys(names, 0)
        pulls = self._pulls(examples, passes)
        self._weights = dict.fromkeys(names, 0)
        for example, pull in zip(examples, pulls, strict=True):
            self._add(example.features, pull)

    def scores(self, features: Iterable[str]) -> list[float]:
        total = sum(map(self._weights.get, features, repeat(0)))
        return [each / (_STEP * _LEEWAY) for each in self._packing.unpack(total)]

    def _pulls(self, examples: Sequence[Example], passes: int) -> list[list[float]]:
        """Return how hard each example pulls on the weights of its features."""
        curvatures = [
            1 + each.weight * sum(map(self._leeways.__getitem__, each.features)) / _LEEWAY / 2
            for each in examples
        ]
        latest = [[0.0] * len(each.start) for each in examples]
        means, order = latest.copy(), list(range(len(examples)))
        shuffle, left = random.Random(0).shuffle, passes * len(examples)
        half = left / 2
        for _ in range(passes):
            shuffle(order)
            for at in order:
                features, start, answer, weight = examples[at]
                curvature, share = curvatures[at], min(left / half, 1)
                guessed = chances(map(add, start, self.scores(features)))
                guessed[answer] -= 1
                pairs = zip(guessed, latest[at], strict=True)
                step = [-(weight * error + pull) / curvature for error, pull in pairs]
                latest[at] = [*map(add, latest[at], step)]
                means[at] = [a + b * share for a, b in zip(means[at], step, strict=True)]
                self._add(features, step)
                left -= 1
        return means

    def _add(self, features: Sequence[str], step: Sequence[float]) -> None:
        packed = self._packing.pack([round(each * _STEP) for each in step])
        weights, leeways = self._weights, self._leeways
        for name in features:
            weights[name] += packed * leeways[name]
