"""Serving the desk on loopback, at an address that nobody can guess."""

import secrets
import socket
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from labelbot.desk.app import create_app
from labelbot.desk.label_writer import SECONDS_BETWEEN_WRITES, LabelWriter
from labelbot.desk.session import Session
from labelbot.git.clone import Clone
from labelbot.github.issues import list_labels
from labelbot.github.training import merged_pulls
from labelbot.model.change import Change
from labelbot.model.errors import GitHubError
from labelbot.tasks.notes.gather import Notes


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


def open_desk(
    notes: Notes,
    listener: socket.socket,
    changelog: Path,
    say: Callable[[str], None],
    pause: float = SECONDS_BETWEEN_WRITES,
    clone: Clone | None = None,
    version: str | None = None,
) -> Desk:
    labels: list[str] = []
    earlier: list[Change] = []
    writer = None
    if notes.repo:
        writer = LabelWriter(notes.repo, pause)
        try:
            labels = [label.name for label in list_labels(notes.repo)]
            earlier = list(merged_pulls(notes.repo))
        except GitHubError as error:
            say(f"Warning: suggestions are learned from this release alone. {error}")
    session = Session(notes, earlier)
    session.name(version)
    session.learn()
    for module in ("filelock", "labelbot.notes.overrides_edit"):
        import_module(module)  # Or the first decision would wait for them.
    secret = secrets.token_urlsafe(24)
    host, port = listener.getsockname()
    app = create_app(session, secret, changelog, writer, labels, clone)
    server = make_server(host, port, app, True, request_handler=_Unlogged, fd=listener.fileno())
    return Desk(f"http://{host}:{port}/{secret}/", server)
