"""Score area suggestions on saved changes: learn from the older ones, and predict the newer.

Usage: python benchmarks/suggest_accuracy.py [--learn SHARE] [--baseline] FILE...
Each FILE is the output of `labelbot notes --format json`, or of suggest_data.py.
--baseline also scores a plain TF-IDF linear SVM, and needs scikit-learn.
"""

import argparse
import json
from bisect import bisect_right
from collections import defaultdict
from itertools import accumulate
from pathlib import Path
from statistics import mean

from labelbot.config.root import Config
from labelbot.labels.suggest import Question, learn
from labelbot.labels.vocabulary import Kind, Vocabulary
from labelbot.model.change import Change

BANDS = (0, 0.3, 0.5, 0.7, 0.8, 0.9)

Outcome = tuple[float, list[bool]]  # The first choice's confidence, and which choices were right.


def labelled(path: Path) -> list[Change]:
    kind = Vocabulary(Config()).kind
    saved = json.loads(path.read_text(encoding="utf-8"))["changes"]
    return [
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


def outcomes(changes: list[Change], split: int) -> list[Outcome]:
    model = learn(changes[:split], Vocabulary(Config()).kind, [Question.AREA])[Question.AREA]
    ranked = ((model.rank(change), change.labels) for change in changes[split:])
    return [(found[0].confidence, [s.label in labels for s in found]) for found, labels in ranked]


def baseline(changes: list[Change], split: int) -> str:
    from scipy.sparse import hstack
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.svm import LinearSVC

    def places(change: Change) -> list[str]:
        nested = (accumulate(path.split("/"), "{}/{}".format) for path in change.files)
        return [f"@{change.author}", *{name for names in nested for name in names}]

    titles = [change.title for change in changes]
    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, token_pattern=r"\w+|[^\w\s]")
    pairs = ((words, titles), (TfidfVectorizer(analyzer=places), changes))
    rows = hstack([each.fit(data[:split]).transform(data) for each, data in pairs]).tocsr()
    machine = LinearSVC(C=0.5, random_state=0)
    machine.fit(rows[:split], [change.labels[0] for change in changes[:split]])
    best = machine.classes_[(-machine.decision_function(rows[split:])).argsort()[:, :3]]
    hits = [[n in c.labels for n in names] for names, c in zip(best, changes[split:], strict=True)]
    return f"first {mean(each[0] for each in hits):.3f}, within three {mean(map(any, hits)):.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--learn", type=float, default=0.7, help="the share to learn from")
    parser.add_argument("--baseline", action="store_true")
    arguments = parser.parse_args()
    bands: dict[float, list[Outcome]] = defaultdict(list)
    for path in arguments.files:
        changes = labelled(path)
        split = int(len(changes) * arguments.learn)
        results = outcomes(changes, split)
        sure = [hits[0] for confidence, hits in results if confidence >= BANDS[-1]]
        print(
            f"{path.stem}: first {mean(hits[0] for _, hits in results):.3f}, "
            f"within three {mean(any(hits) for _, hits in results):.3f}, "
            f"at {BANDS[-1]} or more {sum(sure)} right of {len(sure)}, out of {len(results)}"
        )
        if arguments.baseline:
            print(f"  baseline: {baseline(changes, split)}")
        for result in results:
            bands[BANDS[bisect_right(BANDS, result[0]) - 1]].append(result)
    for low, band in sorted(bands.items()):
        said, right = mean(confidence for confidence, _ in band), mean(hits[0] for _, hits in band)
        print(f"confidence from {low:.1f}: {len(band)} said {said:.2f}, and {right:.2f} were right")


if __name__ == "__main__":
    main()
