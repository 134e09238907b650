"""An upgrade at the worst moment: an earlier server accepts events and is killed.

    python -m benchmarks.upgrade [REVISION]

The earlier server is taken from git's history, and runs on the libraries that are installed. It
dies with jobs running, queued and delayed, and the present server must finish them all. PostgreSQL
is tried too if LABELBOT_TEST_POSTGRES_URL is set. Exits with 1 if anything is left undone.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from tests.conftest import LABELS
from tests.fake_github import FakeGitHub
from tests.system.databases import POSTGRES, postgres_database
from tests.system.server import Server, eventually

ROOT = Path(__file__).parents[1]
CUDA = "release notes: cuda"
PULLS = 30


def upgrade(earlier, folder, hub, **settings):
    """Return what the earlier server left behind, and what the present one left undone."""
    repo, thaw = hub.create_repo(labels=LABELS), threading.Event()
    server = Server.for_hub(folder, hub, PYTHONPATH=earlier, LABELBOT_WORKER_TIMEOUT=4, **settings)
    where = [sys.executable, "-c", "import labelbot; print(labelbot.__file__)"]
    assert earlier in subprocess.check_output(where, cwd=folder, env=server.environment, text=True)
    with server:
        unlabelled = repo.open_pull()  # Its reminder waits out the grace.
        hub.send_deliveries(server.webhook_url)
        eventually(lambda: server.metric("labelbot_queue_depth", state="delayed"))
        hub.faults.before("POST */check-runs", thaw.wait, times=PULLS)
        pulls = [repo.open_pull() for _ in range(PULLS)]
        commands = [pull.comment("@labelbot label cuda") for pull in pulls]
        answers = hub.send_deliveries(server.webhook_url)
        assert answers.count(202) >= 2 * PULLS, answers
        eventually(lambda: server.metric("labelbot_queue_depth", state="running"))
        states = ("ready", "running", "delayed")
        left = {state: int(server.metric("labelbot_queue_depth", state=state)) for state in states}
        server.web.kill()
        hub.faults.clear()
        thaw.set()

        server.environment["PYTHONPATH"] = str(ROOT)
        server.start().settle()
        undone = {
            "labels": sum(pull.labels != {CUDA} for pull in pulls),
            "checks": sum(not pull.check or pull.check.conclusion != "success" for pull in pulls),
            "reactions": sum(command.reactions != ["+1"] for command in commands),
            "reminders": abs(len(unlabelled.bot_comments) - 1),
            "set aside": int(server.metric("labelbot_queue_depth", state="set_aside")),
        }
    return left, undone


def main(revision="c27af29"):
    is_whole = True
    with tempfile.TemporaryDirectory() as earlier:
        archive = subprocess.check_output(["git", "archive", revision, "labelbot"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", earlier], input=archive, check=True)
        for name in ("SQLite", "PostgreSQL") if os.environ.get(POSTGRES) else ("SQLite",):
            with contextlib.ExitStack() as stack:
                settings = {}
                if name == "PostgreSQL":
                    url = stack.enter_context(postgres_database(os.environ[POSTGRES]))
                    settings["DATABASE_URL"] = url
                folder = stack.enter_context(tempfile.TemporaryDirectory())
                hub = stack.enter_context(FakeGitHub())
                left, undone = upgrade(earlier, folder, hub, **settings)
            print(f"{name}: {revision} was killed with {left}. Undone afterwards: {undone}.")
            is_whole &= not any(undone.values())
    return 0 if is_whole else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
