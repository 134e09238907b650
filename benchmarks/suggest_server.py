"""Install the real server on a fake repository with a long history, and report what training cost.

Usage: python -m benchmarks.suggest_server [PULLS]     (from the project's root, on Linux)
"""

import re
import sys
import tempfile
from pathlib import Path

from benchmarks.suggest_speed import made_up_history
from tests.fake_github import FakeGitHub
from tests.system.server import Server, eventually


def worker_peak(server: Server) -> str:
    master = server.web.popen.pid
    workers = Path(f"/proc/{master}/task/{master}/children").read_text().split()
    statuses = "".join(Path(f"/proc/{pid}/status").read_text() for pid in workers)
    kilobytes = max(map(int, re.findall(r"VmHWM:\s+(\d+)", statuses)))
    return f"{kilobytes / 1024:.0f} MB"


def main(count: int = 5000) -> None:
    *history, newest = made_up_history(count + 1)
    labels = sorted({label for change in history for label in change.labels})
    with FakeGitHub() as hub, tempfile.TemporaryDirectory() as folder:
        repo = hub.create_repo("octo/widgets", labels=[*labels, "Merged"], installed=False)
        for old in history:
            landed = [*old.labels, "Merged"]
            repo.open_pull(old.author, old.title, labels=landed, files=list(old.files)).close()
        hub.take_deliveries()
        with Server.for_hub(folder, hub) as server:
            print(f"the server's worker at rest: {worker_peak(server)}")
            hub.install(repo)
            hub.send_deliveries(server.webhook_url)
            eventually(lambda: any(request.path == "/graphql" for request in hub.requests))
            server.settle(timeout=600)
            queries = sum(request.path == "/graphql" for request in hub.requests)

            pull = repo.open_pull(newest.author, newest.title, files=list(newest.files))
            hub.send_deliveries(server.webhook_url)
            eventually(lambda: pull.check and pull.check.actions)
            print(f"its peak, having trained on {count:,} PRs and suggested: {worker_peak(server)}")
            print(f"GraphQL requests: {queries}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
