"""What one reconcile costs at the usual size of a PR and its repository, and at ten times that.

Usage: python -m benchmarks.gate_growth
The time is the CPU time of the bot's thread, which leaves out the fake GitHub's.
"""

import time
import tracemalloc

from tests.fake_github import FakeGitHub
from tests.harness import Bot

CONFIG = """
rules:
  not_user_facing: {enabled: true}
  add: [{label: "module: kernels", any_file: "**/*.cu"}]
"""
USUAL = {"files": 300, "comments": 100, "labels": 200}


def reconcile_once(files: int, comments: int, labels: int, trace: bool) -> tuple[float, int, int]:
    """Return seconds, peak bytes and requests. A tenth of the comments are commands yet to run."""
    with FakeGitHub() as hub:
        bot = Bot(hub)
        names = [f"release notes: area {number}" for number in range(labels)]
        repo = hub.create_repo(labels=names, files={".github/labelbot.yml": CONFIG})
        bot.scope(repo)
        with hub.quietly():
            pull = repo.open_pull(files=[f"src/part{n % 30}/file{n}.py" for n in range(files)])
            for number in range(comments):
                command = f"@labelbot unlabel area {number}\n@labelbot recheck"
                pull.comment(command if number % 10 == 0 else "@someone, a word. " * 20)
        if trace:
            tracemalloc.start()
        started = time.thread_time()
        bot.reconcile(pull)
        seconds, peak = time.thread_time() - started, tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert pull.check.conclusion == "failure"
        return seconds, peak, len(hub.requests)


def main() -> None:
    reconcile_once(1, 1, 1, trace=False)  # Imports and first uses.
    for factor in (1, 10):
        size = {name: count * factor for name, count in USUAL.items()}
        seconds, _, requests = reconcile_once(**size, trace=False)
        _, peak, _ = reconcile_once(**size, trace=True)
        described = ", ".join(f"{count:,} {name}" for name, count in size.items())
        print(f"{described}: {seconds:.2f} s, {peak / 1e6:.1f} MB allocated, {requests} requests")


if __name__ == "__main__":
    main()
