"""Time training and suggesting on a made-up repository, as the server does them.

Usage: python benchmarks/suggest_speed.py [PULLS]
"""

import json
import random
import resource
import statistics
import sys
import time
from dataclasses import replace
from itertools import accumulate
from string import ascii_lowercase

from labelbot.config.root import Config
from labelbot.labels.features import MAX_FILES
from labelbot.labels.model import Model
from labelbot.labels.suggest import Question, suggestions
from labelbot.labels.vocabulary import Vocabulary
from labelbot.model.change import Change
from labelbot.tasks.learning.learner import learn_apart, lesson

AREAS, TOPICS, WORDS, FILES, AUTHORS = 60, 10, 8000, 12_000, 600
ASKED = 500


def made_up_history(count: int) -> list[Change]:
    """Every PR has an area and a topic, a title of ten words, and a long-tailed number of files."""
    rng = random.Random(0)
    words = ["".join(rng.choices(ascii_lowercase, k=rng.randint(3, 10))) for _ in range(WORDS)]
    zipf = list(accumulate(1 / rank for rank in range(1, WORDS + 1)))
    paths = [
        f"src/{words[index % AREAS]}/{words[index % 900]}/{'_'.join(rng.sample(words, 2))}.py"
        for index in range(FILES)
    ]
    history = []
    for number in range(1, count + 1):
        area, topic = rng.randrange(AREAS), rng.randrange(TOPICS)
        title = [f"[{words[area]}]", words[-topic], *rng.choices(words, cum_weights=zipf, k=8)]
        files = rng.choices(paths[area::AREAS], k=min(300, int(2 * rng.paretovariate(1.2))))
        history.append(
            Change(
                number,
                " ".join(title),
                author=f"user{rng.randrange(AUTHORS)}",
                files=tuple(files),
                labels=(f"release notes: area {area}", f"topic: topic {topic}"),
            )
        )
    return history


def main(count: int = 5000) -> None:
    history, kind_of = made_up_history(count + ASKED), Vocabulary(Config()).kind
    lessons = "".join(
        lesson(
            replace(change, files=change.files[:MAX_FILES]),
            {label: kind_of(label) for label in change.labels},
        )
        for change in history[:count]
    )

    start = time.perf_counter()
    stored = json.dumps(learn_apart(lessons))
    wall, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    print(
        f"training both models on {count:,} PRs, start-up included: {wall:.2f} s, "
        f"{used.ru_utime + used.ru_stime:.2f} s of CPU, {used.ru_maxrss / 1024:.0f} MB at its peak"
    )

    start = time.perf_counter()
    models = {Question(key): Model.from_json(data) for key, data in json.loads(stored).items()}
    print(f"loading {len(stored) / 1e6:.1f} MB: {(time.perf_counter() - start) * 1000:.0f} ms")

    times = []
    for change in history[count:]:
        start = time.perf_counter()
        suggestions(models, change, set(Question))
        times.append((time.perf_counter() - start) * 1000)
    cuts = statistics.quantiles(times, n=100)
    print(f"a suggestion: p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
