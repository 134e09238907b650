"""Learning in a process of its own, which reads lessons and prints models as JSON.

In the server, numpy and the solver's arrays would hold 45 MB for good, and the arithmetic would
take the interpreter from webhooks for seconds.
"""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from labelbot.labels.suggest import MIN_EXAMPLES, learn
from labelbot.labels.vocabulary import Kind
from labelbot.model.change import Change

TIMEOUT = 600
_NICENESS = 10

_one_at_a_time = threading.Lock()


def lesson(change: Change, kinds: Mapping[str, Kind]) -> str:
    """Return one line of the learner's input. `kinds` has the labels to learn from the change."""
    return json.dumps([change.number, change.title, change.author, change.files, kinds]) + "\n"


def learn_apart(lessons: str) -> dict[str, Any]:
    """Return each question's model, in its stored form."""
    if lessons.count("\n") < MIN_EXAMPLES:
        return {}
    with _one_at_a_time:
        printed = subprocess.check_output(
            [sys.executable, "-m", __name__],
            input=lessons.encode(),
            cwd=Path(__file__).parents[3],  # So that it is this very labelbot, installed or not.
            timeout=TIMEOUT,
        )
    models: dict[str, Any] = json.loads(printed)
    return models


def _main() -> None:
    os.nice(_NICENESS)
    rows = {row[0]: row for row in map(json.loads, sys.stdin)}
    kinds = {label: Kind(kind) for row in rows.values() for label, kind in row[-1].items()}
    changes = (
        Change(number, title, author=author, files=tuple(files), labels=tuple(labels))
        for number, title, author, files, labels in map(rows.pop, sorted(rows))
    )
    models = learn(changes, kinds.get)
    json.dump({question: model.to_json() for question, model in models.items()}, sys.stdout)


if __name__ == "__main__":
    _main()
