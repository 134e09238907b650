"""The shipped model of topics: a logistic regression for each of five questions."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from labelbot.guessing.packing import Packing

SHIPPED = Path(__file__).with_name("weights.tsv")
BIAS = "bias:"
_UNIT = 100  # The file holds hundredths.

# Features that many changes have together come as a group, whose weights are summed only once.
Feature = str | tuple[str, ...]


class Odds(NamedTuple):
    """The log-odds of "yes" to each question. Each but the first presumes an earlier answer."""

    quiet: float  # Is it of no interest to those who use the project?
    docs: float  # If so, is it documentation?
    performance: float  # If not, is it a speed-up?
    fix: float  # If not that either, is it a fix?
    new: float  # If not, is it something new, and not a change to something old?


_PACKING = Packing(len(Odds._fields))


class Weights(dict[Feature, int]):
    """Each feature's packed weights. A release needs few, so each is parsed on first use."""

    def __init__(self, lines: Mapping[str, str]) -> None:
        self._lines = lines

    def __missing__(self, feature: Feature) -> int:
        if isinstance(feature, tuple):
            packed = sum(map(self.__getitem__, feature))
        elif line := self._lines.get(feature):
            packed = _PACKING.pack(map(int, line.split("\t")))
        else:
            packed = 0
        self[feature] = packed
        return packed

    def odds(self, features: Iterable[Feature]) -> Odds:
        a, b, c, d, e = _PACKING.unpack(sum(map(self.__getitem__, features)))
        return Odds(a / _UNIT, b / _UNIT, c / _UNIT, d / _UNIT, e / _UNIT)


@cache
def shipped() -> Mapping[str, str]:
    return lines_of(SHIPPED.read_text(encoding="utf-8"))


def lines_of(text: str) -> dict[str, str]:
    """Return the rest of each feature's line."""
    return dict(line.split("\t", 1) for line in text.splitlines())


def as_text(rows: Mapping[str, Sequence[float]]) -> str:
    """Return what `lines_of` reads."""
    cells = ((name, *(str(round(w * _UNIT)) for w in rows[name])) for name in sorted(rows))
    return "".join("\t".join(line) + "\n" for line in cells)


def chance(odds: float) -> float:
    return (1 + math.tanh(odds / 2)) / 2
