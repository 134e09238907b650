"""A database of each kind for one benchmark run, with a way to restart it."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from labelbot.store.database import PATIENCE
from tests.system.databases import outage

Running = tuple[str, Callable[[], None]]  # A database's URL, and the function that restarts it.


@contextmanager
def sqlite() -> Iterator[Running]:
    """A file cannot restart, so it is locked for longer than the server waits."""
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/labelbot.sqlite3"

        def restart() -> None:
            with outage(url):
                time.sleep(PATIENCE + 2)

        yield url, restart


@contextmanager
def postgresql() -> Iterator[Running]:
    """A server of our own, with its default settings. A restart is a crash and its recovery."""
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    pg_ctl = shutil.which("pg_ctl", path=os.pathsep.join([os.environ["PATH"], *debian]))
    if not pg_ctl:
        raise SystemExit("This needs PostgreSQL's pg_ctl, or else --database sqlite.")
    user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def control(*words: str) -> None:
            command = [pg_ctl, "--silent", "--pgdata", "data", *words]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        def start() -> None:
            control("start", "--log", "log", "--options", f"-h 127.0.0.1 -p {port} -k {folder}")

        def restart() -> None:
            control("stop", "--mode", "immediate")
            time.sleep(3)
            start()

        control("init", "--options", "--auth trust --username postgres --encoding UTF8")
        start()
        try:
            yield f"postgres://postgres@127.0.0.1:{port}/postgres", restart
        finally:
            control("stop", "--mode", "immediate")


DATABASES = {"sqlite": sqlite, "postgresql": postgresql}
