"""Fitting a model: a linear SVM for each label, by dual coordinate descent on numpy.

scikit-learn has the same solver, but importing it alone takes more memory than all of this,
and longer than learning from most repositories.

History is learned in order, a stretch at a time, and each stretch is predicted before it is
learned. Those predictions face what real ones will, drift included, so they set the confidence.
"""

import random
from array import array
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from labelbot.labels.calibration import calibrate
from labelbot.labels.features import GROUPS, WEIGHTS, Example
from labelbot.labels.model import Model
from labelbot.model.change import Change

MAX_FEATURES = 30_000
_STRETCHES = 6
_UNSCORED_STRETCHES = 2  # A model of so little history says nothing about the final one.
_REHEARSED = 1000  # How many examples are learned again after each stretch.
_FINAL_PASSES = 4
_COST = 0.4
_FOR_COMMON, _AGAINST_DISUSED = 0.4, 2.0
_LONG_UNUSED = 1000  # Examples since a label's last use.
_SCALES = [WEIGHTS.get(group, 0.0) for group in range(GROUPS)]
# Habits drift, so an example counts half as much for each so many after it, down to a floor.
_HALF_LIFE, _FLOOR = 250, 0.1

_Floats = NDArray[np.float32]
_Vector = tuple[NDArray[np.intp], _Floats]


def fit(examples: Sequence[Example], labels: Sequence[str]) -> Model:
    """Learn at least two `labels` from `examples`, which are oldest first."""
    names = list(map(_name_as_example, labels))
    changes = [*names, *examples]
    keys, counts, vectors = _vectorize(changes)
    truth = np.array([[label in change.labels for label in labels] for change in changes])

    lately = np.append(np.ones(len(names)), 0.5 ** (np.arange(len(examples))[::-1] / _HALF_LIFE))
    costs = _FLOOR + (1 - _FLOOR) * lately
    costs /= costs[-_HALF_LIFE:].mean()
    # Changes with no known files make shorter vectors, and should be fitted as closely.
    costs /= max(1.0, float(np.mean([values @ values for _, values in vectors])) - 1)
    machine = _Machine(vectors, truth, costs.tolist(), width=len(keys) + 1)
    ends = np.linspace(len(names), len(changes), _STRETCHES + 1).astype(int).tolist()
    forecasts: list[_Floats] = []
    for start, end in pairwise(ends):
        if start >= ends[_UNSCORED_STRETCHES]:
            forecasts += map(machine.scores, range(start, end))
        machine.learn(range(start, end))
        machine.learn(range(end), limit=_REHEARSED)
    for _ in range(_FINAL_PASSES):
        machine.learn(range(len(changes)))

    prior = _prior(truth, lately)
    weights, biases = machine.weights[:-1], machine.weights[-1] + prior
    step = max(float(weights.max()), -float(weights.min())) / 127 or 1.0
    weights /= step
    return Model(
        labels=list(labels),
        uses=truth[len(names) :].sum(axis=0).tolist(),
        biases=biases.tolist(),
        step=step,
        examples=len(changes),
        calibration=calibrate(np.array(forecasts) + prior, truth[-len(forecasts) :]),
        keys=array("I", keys.tolist()),
        counts=array("I", counts.tolist()),
        weights=weights.round(out=weights).astype(np.int8).tobytes(),
        scales=_SCALES,
    )


def _name_as_example(label: str) -> Example:
    """Even a rare `release notes: mps` should answer the tag `[MPS]` and the folder `mps/`."""
    name = label.rpartition(":")[2].strip()
    return Example.of(Change(None, f"[{name}]", files=(f"{name}/",), labels=(label,)))


def _prior(truth: NDArray[np.bool_], lately: NDArray[np.float64]) -> NDArray[np.float64]:
    """Among few labels the scores are close: the commoner should win, and a disused one lose.

    Being very rare costs little more than being rare, since such a label may be the next habit.
    """
    count = truth.shape[1]
    common = np.log(np.average(truth, axis=0, weights=lately) + 1 / count)
    disused = np.log1p(truth[::-1].argmax(axis=0) / _LONG_UNUSED)
    prior: NDArray[np.float64] = (_FOR_COMMON * common - _AGAINST_DISUSED * disused) / count
    return prior


def _vectorize(
    changes: Sequence[Example],
) -> tuple[NDArray[np.uint32], NDArray[np.intp], list[_Vector]]:
    """Return the commonest features, their counts, and each change as `Model` would weigh it.

    A vector holds rows of the weights and a value for each. It ends in the row of the biases.
    """
    seen = [np.asarray(change.features, np.uint32) for change in changes]
    keys, counts = np.unique(np.concatenate(seen), return_counts=True)
    kept = np.sort(np.argsort(-counts, kind="stable")[:MAX_FEATURES])
    keys, counts = keys[kept], counts[kept]
    group_weights = np.array(_SCALES)
    vectors = []
    for own in seen:
        groups = own % GROUPS
        rows = keys.searchsorted(own) % len(keys)
        known = keys[rows] == own
        rarity = 1 + np.log(len(changes) / np.where(known, counts[rows], 1))
        values = group_weights[groups] * rarity / np.sqrt(np.bincount(groups, rarity**2))[groups]
        rows, values = np.append(rows[known], len(keys)), np.append(values[known], 1)
        vectors.append((rows, values.astype(np.float32)))
    return keys, counts, vectors


class _Machine:
    """All labels' SVMs with squared hinge loss, stepped together (Hsieh et al., ICML 2008)."""

    def __init__(
        self, vectors: list[_Vector], truth: NDArray[np.bool_], costs: list[float], width: int
    ) -> None:
        self._vectors = vectors
        self._signs = np.where(truth, np.float32(1), np.float32(-1))
        self._duals = np.zeros_like(self._signs)
        # The more labels there are, the fewer examples each has, and the more each must count.
        self._slacks = [1 / (2 * _COST * cost * truth.shape[1] ** 0.5) for cost in costs]
        self._curvatures = [
            float(values @ values) + slack
            for (_, values), slack in zip(vectors, self._slacks, strict=True)
        ]
        self._random = random.Random(0)
        self.weights = np.zeros((width, truth.shape[1]), np.float32)

    def scores(self, example: int) -> _Floats:
        rows, values = self._vectors[example]
        return values @ self.weights[rows]

    def learn(self, examples: range, limit: int | None = None) -> None:
        """Step once for each example, in a random order that is the same on every run."""
        for example in self._random.sample(examples, len(examples))[:limit]:
            rows, values = self._vectors[example]
            signs, duals = self._signs[example], self._duals[example]
            weights = self.weights.take(rows, axis=0)
            shortfall = 1 - signs * (values @ weights) - self._slacks[example] * duals
            change = np.maximum(shortfall / self._curvatures[example], -duals)
            duals += change
            weights += np.dot(values[:, None], (change * signs)[None])  # Faster than broadcasting.
            self.weights[rows] = weights
