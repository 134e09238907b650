"""The model of topics: a logistic regression for each of five questions, and how it learns.

The shipped weights and a project's own habits are learned in the same way. Habits start from the
shipped weights, so a few lessons move the answers little, and a thousand move them far.
"""

import math
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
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
_NOTHING = (0.0,) * len(ANSWERS)

Row = tuple[float, ...]


class Example(NamedTuple):
    features: Sequence[str]
    kind: K | None
    weight: float


class Weights(dict[str, Row]):
    """A row for each feature. A release needs few of the file's, so each is parsed on first use."""

    def __init__(self, lines: Mapping[str, str]) -> None:
        self._lines = lines

    def __missing__(self, feature: str) -> Row:
        line = self._lines.get(feature)
        row = tuple([int(each) / _UNIT for each in line.split("\t")]) if line else _NOTHING
        self[feature] = row
        return row

    def odds(self, features: Iterable[str]) -> Odds:
        rows = map(self.__getitem__, features)
        return Odds._make(map(sum, zip(self[BIAS], *rows, strict=False)))

    def plus(self, learned: Mapping[str, Row]) -> "Weights":
        added = Weights(self._lines)
        for feature, row in learned.items():
            added[feature] = tuple(map(sum, zip(self[feature], row, strict=True)))
        return added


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
    feature's weight. The order of steps is random, and the same on every run.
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
    duals, order = [0.0] * len(asked), list(range(len(asked)))
    shuffle = random.Random(0).shuffle
    for _ in range(passes):
        shuffle(order)
        for index in order:
            (features, kind, weight), odds = asked[index]
            error = (kind in yes) - chance(odds + sum(map(weights.__getitem__, features)))
            step = (weight * error - duals[index]) / curvatures[index]
            duals[index] += step
            for name in features:
                weights[name] += step * leeways[name]
    return weights


def rows_of(columns: Sequence[Mapping[str, float]]) -> dict[str, Row]:
    """Join what `fit` gave for each question."""
    names = {name for column in columns for name in column}
    return {name: tuple([column.get(name, 0.0) for column in columns]) for name in names}
