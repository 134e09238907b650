"""Making confidence mean what it says, from how a model fared on changes it had not yet seen."""

import numpy as np
from numpy.typing import NDArray

from labelbot.labels.model import CHOICES, Calibration

_PRIOR = 1.0  # Pulls the curve flat, which matters only while there are few forecasts.
_NEWTON_STEPS = 25
_Z = 1.645  # The ceiling is a one-sided 95% bound.

_Floats = NDArray[np.float64]


def calibrate(scores: _Floats, truth: NDArray[np.bool_]) -> Calibration:
    """Both arguments have a row for each change and a column for each label."""
    order = np.argsort(-scores, axis=1)[:, :CHOICES]
    best = np.take_along_axis(scores, order, axis=1)
    leads = best - best[:, :1]
    leads[:, 0] = best[:, 0] - best[:, 1]
    right = np.take_along_axis(truth, order, axis=1).ravel()
    inputs = np.column_stack([best.ravel(), leads.ravel(), np.ones(best.size)])

    curve = _logistic(inputs, right)
    # A negative slope would rank labels against their scores, so fit again without that input.
    while curve[:2].min() < 0:
        inputs[:, curve[:2].argmin()] = 0
        curve = _logistic(inputs, right)
    per_score, per_lead, offset = curve.tolist()
    surest_first = np.argsort(-(inputs @ curve), kind="stable")
    return Calibration(per_score, per_lead, offset, ceiling=_ceiling(right[surest_first]))


def _logistic(inputs: _Floats, right: NDArray[np.bool_]) -> _Floats:
    curve = np.zeros(inputs.shape[1])
    for _ in range(_NEWTON_STEPS):
        chance = (1 + np.tanh(inputs @ curve / 2)) / 2
        gradient = inputs.T @ (chance - right) + _PRIOR * curve
        hessian = (inputs.T * chance * (1 - chance)) @ inputs + _PRIOR * np.eye(len(curve))
        curve -= np.linalg.solve(hessian, gradient)
    return curve


def _ceiling(right: NDArray[np.bool_]) -> float:
    """The best accuracy that the surest forecasts prove, by Wilson's lower bound."""
    count, hits = np.arange(1, len(right) + 1), np.cumsum(right)
    spread = _Z * np.sqrt(hits * (count - hits) / count + _Z**2 / 4)
    return float(((hits + _Z**2 / 2 - spread) / (count + _Z**2)).max())
