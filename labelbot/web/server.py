"""Flask under gunicorn, with the queue's workers inside each of its processes."""

import os
import socket
from typing import Any

import structlog
from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from labelbot.config.settings import Settings
from labelbot.jobs.service import Service
from labelbot.jobs.worker import Worker
from labelbot.model.errors import UsageError
from labelbot.web.app import create_app

log = structlog.get_logger()

GUNICORN = {
    "worker_class": "gthread",
    "threads": 8,
    "keepalive": 75,  # Longer than a load balancer's, so that we never close on its request.
    "graceful_timeout": 23,
    "control_socket_disable": True,
    "proc_name": "labelbot",
}


def listen(settings: Settings) -> socket.socket:
    address = settings.host, settings.port
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server(address, family=family, backlog=2048)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
        where = f"{settings.host} port {settings.port}"
        raise UsageError(f"Cannot listen on {where}: {cause}. Set PORT or LABELBOT_HOST.") from None


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, listener: socket.socket) -> None:
        self._settings = settings
        self._port = listener.getsockname()[1]
        self._descriptor = listener.detach()
        self._worker: Worker | None = None
        super().__init__()

    def load_config(self) -> None:
        options = GUNICORN | {
            "bind": f"fd://{self._descriptor}",
            "workers": self._settings.web_processes,
            "logger_class": _SharedLogs,
            "when_ready": lambda _: log.info(
                "listening", host=self._settings.host, port=self._port
            ),
            "worker_exit": lambda _, process: self._stop(),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        """This runs after the fork, since threads and connections do not survive one."""
        service = Service(self._settings)
        worker = Worker(service)
        worker.start()
        self._worker = worker
        return create_app(service, worker.problem)

    def _stop(self) -> None:
        if self._worker:
            self._worker.stop()
            os._exit(0)  # Python would wait for the threads of the jobs that were handed back.


class _SharedLogs(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        """Keep the handlers that `configure_logs` gave to gunicorn's logger."""
