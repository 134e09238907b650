"""The model of topics: a logistic regression for each of five questions, and how it learns.

The shipped weights and a project's own habits are learned in the same way. Habits start from the
shipped weights, so a few lessons move the answers little, and a thousand move them far.
"""

import math
import random
import struct
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from operator import lshift
from pathlib import Path
from typing import NamedTuple

from labelbot.model.kinds import TopicKind as K

SHIPPED = Path(__file__).with_name("weights.tsv")
BIAS = "bias:"
_UNIT = 100  # The file holds hundredths.


class Odds(NamedTuple):
    """The log-odds of "yes" to each question. Each but the first presumes an earlier answer."""

    quiet: float  # Is it of no interest to those who use the project?
    docs: float  # If so, is it documentation?
    performance: float  # If not, is it a speed-up?
    fix: float  # If not that either, is it a fix?
    new: float  # If not, is it something new, and not a change to something old?


# The kinds that answer each question with yes, and with no. None is "left out of the changelog",
# and OTHER is "announced, but under a heading such as Changed".
_FOR_READERS = {K.FEATURE, K.IMPROVEMENT, K.FIX, K.PERFORMANCE, K.OTHER}
ANSWERS: tuple[tuple[set[K | None], set[K]], ...] = (
    ({K.DOCS, K.INTERNAL, None}, _FOR_READERS),
    ({K.DOCS}, {K.INTERNAL}),
    ({K.PERFORMANCE}, {K.FEATURE, K.IMPROVEMENT, K.FIX}),
    ({K.FIX}, {K.FEATURE, K.IMPROVEMENT}),
    ({K.FEATURE}, {K.IMPROVEMENT, K.OTHER}),
)
_LANES = struct.Struct("<5i")
_SHIFTS = range(0, 160, 32)
_SIGNS = sum(1 << shift + 31 for shift in _SHIFTS)  # Keeps a negative lane from borrowing.

Row = tuple[float, ...]


class Example(NamedTuple):
    features: Sequence[str]
    kind: K | None
    weight: float


class Weights(dict[str, int]):
    """Each feature's weights, packed into one integer so that one addition sums all five.

    A release needs few of the file's lines, so each is parsed on first use.
    """

    def __init__(self, lines: Mapping[str, str]) -> None:
        self._lines = lines
        self._known = lines.keys()

    @classmethod
    def of(cls, rows: Mapping[str, Row]) -> "Weights":
        weights = cls({})
        weights.update({name: _packed(round(w * _UNIT) for w in row) for name, row in rows.items()})
        weights._known = weights.keys()
        return weights

    def __missing__(self, feature: str) -> int:
        self[feature] = packed = _packed(map(int, self._lines[feature].split("\t")))
        return packed

    def total(self, features: Iterable[str]) -> int:
        """Return the packed sum over the known ones among `features`. Such sums may be added."""
        return sum(map(self.__getitem__, self._known & features))


def odds_of(total: int) -> Odds:
    a, b, c, d, e = _LANES.unpack(((total + _SIGNS) ^ _SIGNS).to_bytes(_LANES.size, "little"))
    return Odds(a / _UNIT, b / _UNIT, c / _UNIT, d / _UNIT, e / _UNIT)


def _packed(hundredths: Iterable[int]) -> int:
    return sum(map(lshift, hundredths, _SHIFTS))


@cache
def shipped() -> Mapping[str, str]:
    """Return the rest of each feature's line in the file."""
    return dict(line.split("\t", 1) for line in SHIPPED.read_text(encoding="utf-8").splitlines())


def as_text(rows: Mapping[str, Row]) -> str:
    """Return what `shipped` reads."""
    cells = ((name, *(str(round(w * _UNIT)) for w in rows[name])) for name in sorted(rows))
    return "".join("\t".join(line) + "\n" for line in cells)


def chance(odds: float) -> float:
    return (1 + math.tanh(odds / 2)) / 2


def fit(
    examples: Sequence[Example],
    question: int,
    start: Sequence[float],
    leeway: Callable[[str], float],
    passes: int,
) -> dict[str, float]:
    """Return what to add to each feature's weight, by dual coordinate ascent.

    `start` holds each example's log-odds so far, and `leeway` gives the variance of the prior on a
    feature's weight. The order of steps is random, and the same on every run. The result is the
    mean of the later half of the steps, since each single step favours the example just seen.
    """
    yes, no = ANSWERS[question]
    asked = [
        (example, odds)
        for example, odds in zip(examples, start, strict=True)
        if example.kind in yes or example.kind in no
    ]
    leeways = {name: leeway(name) for name in {n for each, _ in asked for n in each.features}}
    weights = dict.fromkeys(leeways, 0.0)
    curvatures = [
        1 + each.weight * sum(map(leeways.__getitem__, each.features)) / 4 for each, _ in asked
    ]
    duals, means, order = [0.0] * len(asked), [0.0] * len(asked), list(range(len(asked)))
    shuffle, left = random.Random(0).shuffle, passes * len(asked)
    half = left / 2
    for _ in range(passes):
        shuffle(order)
        for index in order:
            (features, kind, weight), odds = asked[index]
            error = (kind in yes) - chance(odds + sum(map(weights.__getitem__, features)))
            step = (weight * error - duals[index]) / curvatures[index]
            duals[index] += step
            means[index] += step * min(left / half, 1)
            left -= 1
            for name in features:
                weights[name] += step * leeways[name]
    weights = dict.fromkeys(leeways, 0.0)
    for (example, _), mean in zip(asked, means, strict=True):
        for name in example.features:
            weights[name] += mean * leeways[name]
    return weights


def rows_of(columns: Sequence[Mapping[str, float]]) -> dict[str, Row]:
    """Join what `fit` gave for each question."""
    names = {name for column in columns for name in column}
    return {name: tuple([column.get(name, 0.0) for column in columns]) for name in names}
