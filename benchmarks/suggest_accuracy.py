"""Score area suggestions on saved changes: learn from the older ones, and predict the newer.

Usage: python benchmarks/suggest_accuracy.py [--learn SHARE] FILE...
Each FILE is the output of `labelbot notes --format json`.
"""

import argparse
import json
from bisect import bisect_right
from collections import defaultdict
from pathlib import Path
from statistics import mean

from labelbot.config.root import Config
from labelbot.labels.suggest import Question, learn
from labelbot.labels.vocabulary import Kind, Vocabulary
from labelbot.model.change import Change

BANDS = (0, 0.3, 0.5, 0.7, 0.8, 0.9)

Outcome = tuple[float, list[bool]]  # The first choice's confidence, and which choices were right.


def outcomes(path: Path, share: float) -> list[Outcome]:
    kind = Vocabulary(Config()).kind
    saved = json.loads(path.read_text(encoding="utf-8"))["changes"]
    changes = [
        Change(
            row["number"],
            row["title"],
            author=row.get("author"),
            files=tuple(row.get("files", ())),
            labels=areas,
        )
        for row in sorted(saved, key=lambda row: row["number"] or 0)
        if (areas := tuple(label for label in row["labels"] if kind(label) is Kind.AREA))
    ]
    split = int(len(changes) * share)
    model = learn(changes[:split], kind, [Question.AREA])[Question.AREA]
    ranked = ((model.rank(change), change.labels) for change in changes[split:])
    return [(found[0].confidence, [s.label in labels for s in found]) for found, labels in ranked]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--learn", type=float, default=0.7, help="the share to learn from")
    arguments = parser.parse_args()
    bands: dict[float, list[Outcome]] = defaultdict(list)
    for path in arguments.files:
        results = outcomes(path, arguments.learn)
        sure = [hits[0] for confidence, hits in results if confidence >= BANDS[-1]]
        print(
            f"{path.stem}: first {mean(hits[0] for _, hits in results):.3f}, "
            f"within three {mean(any(hits) for _, hits in results):.3f}, "
            f"at {BANDS[-1]} or more {sum(sure)} right of {len(sure)}, out of {len(results)}"
        )
        for result in results:
            bands[BANDS[bisect_right(BANDS, result[0]) - 1]].append(result)
    for low, band in sorted(bands.items()):
        said, right = mean(confidence for confidence, _ in band), mean(hits[0] for _, hits in band)
        print(f"confidence from {low:.1f}: {len(band)} said {said:.2f}, and {right:.2f} were right")


if __name__ == "__main__":
    main()
