"""Time training and suggesting on a made-up repository, in a process that has a server's imports.

Usage: python benchmarks/suggest_speed.py [PULLS]
"""

import importlib
import json
import random
import resource
import statistics
import sys
import time
from itertools import accumulate
from string import ascii_lowercase

from labelbot.config.root import Config
from labelbot.labels.model import Model
from labelbot.labels.suggest import Question, learn, suggestions
from labelbot.model.change import Change

SERVER_IMPORTS = ("flask", "dbos", "github", "marshmallow", "markdown_it", "re2", "ruamel.yaml")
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


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main(count: int = 5000) -> None:
    for name in SERVER_IMPORTS:
        importlib.import_module(name)
    before = peak_megabytes()
    history = made_up_history(count + ASKED)

    wall, cpu = time.perf_counter(), time.process_time()
    models = learn(history[:count], Config())
    stored = json.dumps({question: model.to_json() for question, model in models.items()})
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    print(f"training both models on {count:,} PRs: {wall:.2f} s ({cpu:.2f} s of CPU)")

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
    print(f"peak memory: {peak_megabytes():.0f} MB, from {before:.0f} MB before training")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
