"""gunicorn, supervising the processes that answer requests and one that works through jobs.

Jobs get a process of their own because Python runs one thread at a time: beside a backlog of them,
a delivery would wait seconds for its answer, and GitHub gives up after ten.
"""

import contextlib
import gc
import os
import select
import socket
import time
from typing import Any

import structlog
from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.glogging import Logger
from gunicorn.workers import base, gthread

from labelbot.config.settings import Settings
from labelbot.jobs import worker
from labelbot.jobs.schedule import repeat
from labelbot.jobs.service import Service
from labelbot.jobs.tickets import QueueName
from labelbot.model.errors import GitHubError, UsageError
from labelbot.store.database import OUTAGES, reason
from labelbot.web.app import create_app

log = structlog.get_logger()

GUNICORN = {
    "worker_class": "gthread",
    "threads": 16,
    # Longer than a router's (90 s on Heroku), so that we never close on its next request.
    "keepalive": 95,
    "graceful_timeout": 23,
    "control_socket_disable": True,
    "proc_name": "labelbot",
}
_QUEUES = tuple(QueueName)


def listen(settings: Settings) -> socket.socket:
    address = settings.host, settings.port
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server(address, family=family, backlog=2048)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
        where = f"{settings.host} port {settings.port}"
        raise UsageError(f"Cannot listen on {where}: {cause}. Set PORT or LABELBOT_HOST.") from None


class Bell:
    """A pipe on which web processes tell a job process which queue has a new job."""

    def __init__(self) -> None:
        self._hear, self._ring = os.pipe()
        os.set_blocking(self._ring, False)
        os.set_blocking(self._hear, False)

    def ring(self, queue: QueueName) -> None:
        with contextlib.suppress(BlockingIOError):  # The queues are polled as well.
            os.write(self._ring, bytes([_QUEUES.index(queue)]))

    def wait(self, seconds: float) -> set[QueueName]:
        select.select([self._hear], [], [], seconds)
        try:
            return {_QUEUES[index] for index in os.read(self._hear, 4096)}
        except BlockingIOError:  # Nobody rang, or another job process has heard it.
            return set()


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, listener: socket.socket) -> None:
        self.settings = settings
        self.bell = Bell()
        self._port = listener.getsockname()[1]
        self._descriptor = listener.detach()
        super().__init__()

    def load_config(self) -> None:
        options = GUNICORN | {
            "bind": f"fd://{self._descriptor}",
            "workers": self.settings.web_processes + self.settings.job_processes,
            "logger_class": _SharedLogs,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def run(self) -> None:
        host, processes = self.settings.host, self.settings.web_processes
        log.info("listening", host=host, port=self._port, web_processes=processes)
        gc.freeze()  # Searching the imported modules for garbage would pause an answer.
        _Supervisor(self).run()


class _Supervisor(Arbiter):  # type: ignore[misc]
    def spawn_worker(self) -> Any:
        # After SIGHUP the processes of the old config are about to be stopped.
        current = (each for each in self.WORKERS.values() if each.cfg is self.cfg)
        hands = sum(isinstance(each, _JobProcess) for each in current)
        has_hands = hands >= self.app.settings.job_processes
        self.worker_class = _WebProcess if has_hands else _JobProcess
        return super().spawn_worker()


class _WebProcess(gthread.ThreadWorker):  # type: ignore[misc]
    def load_wsgi(self) -> None:
        self._service = Service(self.app.settings, self.app.settings.web_connections)
        self._service.wake = self.app.bell.ring
        self.wsgi: Flask = create_app(self._service)

    def run(self) -> None:
        repeat(self._learn_identity, 30)
        repeat(self._service.metrics.flush, 2)
        super().run()
        with contextlib.suppress(*OUTAGES):
            self._service.metrics.flush()

    def _learn_identity(self) -> None:
        """The webhook never waits for GitHub, and needs this to drop the echoes of our writes."""
        try:
            self._service.app.identity()
        except GitHubError as error:
            log.warning("cannot sign in as the App", error=str(error))


class _JobProcess(base.Worker):  # type: ignore[misc]
    def load_wsgi(self) -> None:
        for listener in self.sockets:
            listener.close()

    def run(self) -> None:
        os.nice(5)  # A job can wait for the processor, and an answer cannot.
        hands = worker.Worker(Service(self.app.settings, self.app.settings.job_connections))
        try:
            hands.start()
        except OUTAGES as error:
            log.warning("the database is unavailable", error=reason(error))
            time.sleep(1)  # Then gunicorn starts another.
            return
        while self.alive and os.getppid() == self.ppid:
            self.notify()
            for queue in self.app.bell.wait(0.25):
                hands.wake(queue)
            time.sleep(0.02)  # In a flood, many rings are heard at once.
        hands.stop_and_exit()

    def handle_quit(self, sig: int, frame: object) -> None:
        """Ctrl-C hands back the running jobs, as SIGTERM does."""
        self.handle_exit(sig, frame)


class _SharedLogs(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        """Keep the handlers that `configure_logs` gave to gunicorn's logger."""
