"""A trained model: how it ranks labels for a change, and how it is stored.

Using one needs only the standard library, so the path of the check imports nothing for it.
"""

import math
import struct
import zlib
from array import array
from base64 import b64decode, b64encode
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from operator import mul
from typing import Any, NamedTuple

from labelbot.labels.features import GROUPS, Clue, features
from labelbot.model.change import Change, Suggestion
from labelbot.text.markdown import code

FORMAT = 1
CHOICES = 3
# People label alike changes differently, and habits drift, however sure the curve is.
_DOUBT = 0.04
# The weights of the groups of features, in a model that was stored without its own.
_FIRST_SCALES = (0.7, 0.4, 0.8, 0.3, 0.6, 0.5, 0.5, 0.5, 0.5, 0.3, 0.7, 0.4, 1.0, 0.5, 0.0, 0.0)


@dataclass(frozen=True)
class Calibration:
    """A logistic curve from a label's score, and its lead over the best other, to a probability."""

    per_score: float
    per_lead: float
    offset: float
    ceiling: float  # The most that the repository's history gives grounds for.

    def confidence(self, score: float, lead: float) -> float:
        odds = self.per_score * score + self.per_lead * lead + self.offset
        return min((1 - _DOUBT) * (1 + math.tanh(odds / 2)) / 2, self.ceiling)


class _Term(NamedTuple):
    row: int
    value: float
    clue: Clue | None


@dataclass(frozen=True)
class Model:
    """A linear scorer for each label that can answer one question, such as "which area?"."""

    labels: Sequence[str]
    uses: Sequence[int]  # How many earlier PRs had each.
    biases: Sequence[float]
    step: float  # What one unit of `weights` is worth.
    examples: int
    calibration: Calibration
    keys: Sequence[int]  # The hashes of the known features, in order.
    counts: Sequence[int]  # How many examples had each.
    weights: bytes  # Signed; a row for each feature, and in it a column for each label.
    scales: Sequence[float]  # The weight of each group of features.

    def rank(self, change: Change) -> list[Suggestion]:
        """Return the likeliest labels, best first."""
        terms, width = self._terms(change), len(self.labels)
        rows = [self.weights[term.row * width : (term.row + 1) * width] for term in terms]
        table, values = memoryview(b"".join(rows)).cast("b"), [term.value for term in terms]
        columns = [table[column::width].tolist() for column in range(width)]
        scores = [
            bias + sum(map(mul, values, column))
            for bias, column in zip(self.biases, columns, strict=True)
        ]
        order = sorted(range(width), key=lambda column: -scores[column])
        suggestions = []
        for column in order[:CHOICES]:
            rival = order[1] if column == order[0] else order[0]
            confidence = self.calibration.confidence(scores[column], scores[column] - scores[rival])
            reason = _best_clue(terms, columns[column]) or _by_use(self.uses[column])
            suggestions.append(Suggestion(self.labels[column], round(confidence, 3), reason))
        return suggestions

    def _terms(self, change: Change) -> list[_Term]:
        """Weigh features by TF-IDF. Unknown ones dilute the rest, which lowers the confidence."""
        known = []
        squares = [0.0] * GROUPS
        for key, clue in features(change).items():
            row = bisect_left(self.keys, key)
            is_known = row < len(self.keys) and self.keys[row] == key
            rarity = 1 + math.log(self.examples / (self.counts[row] if is_known else 1))
            squares[key % GROUPS] += rarity**2
            if is_known:
                known.append((row, rarity, key % GROUPS, clue))
        return [
            _Term(row, self.step * self.scales[group] * rarity / math.sqrt(squares[group]), clue)
            for row, rarity, group, clue in known
        ]

    def to_json(self) -> dict[str, Any]:
        numbers = struct.pack(f"<{2 * len(self.keys)}I", *self.keys, *self.counts)
        return {
            "labels": list(self.labels),
            "uses": list(self.uses),
            "biases": list(self.biases),
            "step": self.step,
            "examples": self.examples,
            "calibration": asdict(self.calibration),
            "features": _pack(numbers),
            "weights": _pack(self.weights),
            "scales": list(self.scales),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Model":
        packed = _unpack(data["features"])
        numbers = array("I", struct.unpack(f"<{len(packed) // 4}I", packed))
        return cls(
            labels=data["labels"],
            uses=data["uses"],
            biases=data["biases"],
            step=data["step"],
            examples=data["examples"],
            calibration=Calibration(**data["calibration"]),
            keys=numbers[: len(numbers) // 2],
            counts=numbers[len(numbers) // 2 :],
            weights=_unpack(data["weights"]),
            scales=data.get("scales", _FIRST_SCALES),
        )


def _best_clue(terms: list[_Term], weights: list[int]) -> str | None:
    """Name the word, path or author that speaks most for a label. It completes "because ..."."""
    support: dict[Clue, float] = defaultdict(float)
    for term, weight in zip(terms, weights, strict=True):
        if term.clue:
            support[term.clue] += term.value * weight
    best = max(support, key=support.__getitem__, default=None)
    if best is None or support[best] <= 0:
        return None
    source, text = best
    return f"{source} {code(text)}"


def _by_use(uses: int) -> str:
    return "an earlier PR has it" if uses == 1 else f"{uses:,} earlier PRs have it"


def _pack(data: bytes) -> str:
    return b64encode(zlib.compress(data)).decode()


def _unpack(text: str) -> bytes:
    return zlib.decompress(b64decode(text))
