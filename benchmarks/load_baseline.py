"""A bare Flask endpoint that only checks the signature, under the same gunicorn settings.

benchmarks/load.py starts it, with the descriptor of a listening socket and the webhook secret.
"""

import hmac
import sys

from flask import Flask, request
from gunicorn.app.base import BaseApplication

from labelbot.web.server import GUNICORN


class Baseline(BaseApplication):
    def load_config(self) -> None:
        options = GUNICORN | {"bind": f"fd://{sys.argv[1]}", "loglevel": "warning"}
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        app, secret = Flask("baseline"), sys.argv[2].encode()

        @app.post("/webhook")
        def receive() -> tuple[str, int]:
            expected = "sha256=" + hmac.digest(secret, request.get_data(), "sha256").hex()
            is_signed = hmac.compare_digest(expected, request.headers["X-Hub-Signature-256"])
            return "", 202 if is_signed else 401

        return app


if __name__ == "__main__":
    Baseline().run()
