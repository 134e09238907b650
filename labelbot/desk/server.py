"""Serving the desk on loopback, at an address that nobody can guess."""

import os
import secrets
import socket
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from labelbot.desk.app import create_app
from labelbot.desk.guard import HOST
from labelbot.desk.label_writer import SECONDS_BETWEEN_WRITES, LabelWriter
from labelbot.desk.session import Session
from labelbot.github.issues import list_labels
from labelbot.model.errors import GitHubError, UsageError
from labelbot.tasks.notes import Notes


class Desk(NamedTuple):
    url: str
    server: BaseWSGIServer

    def serve(self) -> None:
        """Return at Ctrl+C."""
        # While another thread renders the notes, a decision waits this long after each system call.
        sys.setswitchinterval(0.0005)
        self.server.serve_forever()


class _Unlogged(WSGIRequestHandler):
    def log(self, type: str, message: str, *args: Any) -> None:
        """Every path holds the secret."""


def listen(port: int) -> socket.socket:
    """This is a step of its own, so that a busy port is reported before history is read."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise UsageError(f"Could not listen on port {port}: {cause}. Try another --port.") from None


def open_desk(
    notes: Notes,
    listener: socket.socket,
    changelog: Path,
    say: Callable[[str], None],
    pause: float = SECONDS_BETWEEN_WRITES,
) -> Desk:
    labels: list[str] = []
    try:
        labels = [label.name for label in list_labels(notes.repo)] if notes.repo else []
    except GitHubError as error:
        say(f"Warning: only this release's labels are on offer. {error}")
    secret, port = secrets.token_urlsafe(24), listener.getsockname()[1]
    writer = LabelWriter(notes.repo, pause) if notes.repo else None
    app = create_app(Session(notes), secret, changelog, writer, labels)
    server = make_server(HOST, port, app, True, request_handler=_Unlogged, fd=listener.fileno())
    return Desk(f"http://{HOST}:{port}/{secret}/", server)
