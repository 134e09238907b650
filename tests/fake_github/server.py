"""A small threaded HTTP server that starts and stops in a millisecond."""

import contextlib
import json
import socket
import threading
from dataclasses import dataclass, field
from functools import cached_property
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: object = field(repr=False)
    body: bytes = field(repr=False)
    status: int | None = None

    # Filled in while the request is routed.
    hub = route = caller = repo = response = None
    is_upload = False

    @cached_property
    def json(self):
        return json.loads(self.body) if self.body else {}

    @property
    def is_write(self):
        if self.path == "/graphql":
            return self.json.get("query", "").lstrip().startswith("mutation")
        return self.method != "GET"


@dataclass
class Response:
    status: int = 200
    data: object = None  # bytes are sent as they are, anything else as JSON
    headers: dict = field(default_factory=dict)

    @cached_property
    def body(self):
        if self.data is None or isinstance(self.data, bytes):
            return self.data or b""
        return json.dumps(self.data).encode()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = 1 << 16

    def answer(self):
        target = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        query = dict(parse_qsl(target.query))
        response = self.server.app(Request(self.command, target.path, query, self.headers, body))
        headers = {"Content-Type": "application/json; charset=utf-8", **response.headers}
        self.send_response(response.status)
        for name, value in {**headers, "Content-Length": len(response.body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(response.body)

    do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = answer  # noqa: N815

    def log_message(self, *args):
        pass


class Server:
    """Serves `app`, a function from Request to Response, on a free loopback port."""

    def __init__(self, app):
        self.app = app
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=256)
        self._connections = set()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._acceptor = threading.Thread(target=self._accept, daemon=True)
        self._acceptor.start()

    def _accept(self):
        with contextlib.suppress(OSError), self._listener:
            while True:
                connection, address = self._listener.accept()
                self._connections.add(connection)
                threading.Thread(
                    target=self._serve, args=(connection, address), daemon=True
                ).start()

    def _serve(self, connection, address):
        with contextlib.suppress(OSError), connection:
            Handler(connection, address, self)
        self._connections.discard(connection)

    def close(self):
        for each in [self._listener, *self._connections]:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
        self._listener.close()
