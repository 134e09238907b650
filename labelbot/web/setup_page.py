"""The loopback page of `labelbot setup`, which sends the browser to GitHub and receives it back."""

import hmac
import json
import logging
import queue
import secrets
import socket
import threading
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask, Response, make_response, render_template, request
from werkzeug.serving import make_server

from labelbot.config import env_file
from labelbot.github.client import DEFAULT_API_URL
from labelbot.github.manifest import CreatedApp, Manifest, convert
from labelbot.model.errors import GitHubError, UsageError

PATIENCE = 3600  # GitHub allows the whole exchange an hour.
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "strict-origin",
}


class SetupPage:
    def __init__(self, manifest: Manifest, listener: socket.socket) -> None:
        self._manifest, self._listener = manifest, listener
        self._origin = "http://{}:{}".format(*listener.getsockname())
        self._state = secrets.token_urlsafe(24)
        self._ending: queue.Queue[list[str] | UsageError] = queue.Queue()
        self.url = f"{self._origin}/?state={self._state}"

    def serve(self) -> list[str]:
        """Serve until the credentials are saved, and return what to tell the user."""
        app = Flask(__name__)
        app.before_request(self._refuse_strangers)
        app.get("/")(self._start)
        app.get("/created")(self._finish)
        logging.getLogger("werkzeug").setLevel(logging.ERROR)  # It would print the code.
        host, port = self._listener.getsockname()
        server = make_server(host, port, app, threaded=True, fd=self._listener.fileno())
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            ending = self._ending.get(timeout=PATIENCE)
        except queue.Empty:
            raise UsageError("No App was created within an hour. Run this again.") from None
        finally:
            server.shutdown()
        if isinstance(ending, UsageError):
            raise ending
        return ending

    def _refuse_strangers(self) -> Response | None:
        if hmac.compare_digest(request.args.get("state", "").encode(), self._state.encode()):
            return None
        advice = "Open the address that `labelbot setup` printed."
        return _page("This link is not from this setup", 403, lines=[advice])

    def _start(self) -> Response:
        manifest = self._manifest
        return _page(
            "Create the GitHub App",
            manifest=manifest,
            host=urlsplit(manifest.form_url).netloc,
            action=f"{manifest.form_url}?state={self._state}",
            posted=json.dumps(manifest.to_json(f"{self._origin}/created")),
        )

    def _finish(self) -> Response:
        code = request.args.get("code", "")
        if not code:
            return _page("GitHub sent no code", 400, lines=["Go back, and create the App again."])
        try:
            app = convert(self._manifest.api_url, code)
        except GitHubError as error:
            lines = [str(error), "Reload this page to try again."]
            return _page("GitHub did not hand over the App", 502, lines=lines)
        ending: list[str] | UsageError
        try:
            ending = list(self._next_steps(app, env_file.save(self._variables(app))))
            page = _page("The App is ready", lines=ending, install=f"{app.url}/installations/new")
        except UsageError as error:
            ending = UsageError(f"{error} Delete the App {app.slug} on GitHub, and start again.")
            page = _page("The credentials could not be saved", 500, lines=[str(ending)])
        page.call_on_close(lambda: self._ending.put(ending))
        return page

    def _variables(self, app: CreatedApp) -> dict[str, str]:
        api_url = self._manifest.api_url
        return {
            "LABELBOT_APP_ID": str(app.id),
            "LABELBOT_PRIVATE_KEY": app.private_key,
            "LABELBOT_WEBHOOK_SECRET": app.webhook_secret or secrets.token_hex(32),
            **({} if api_url == DEFAULT_API_URL else {"GITHUB_API_URL": api_url}),
        }

    def _next_steps(self, app: CreatedApp, saved: Path) -> Iterator[str]:
        yield f"Created the App {app.slug}, and saved its credentials in {saved}."
        if saved != env_file.ENV_FILE:
            yield f"Another {env_file.ENV_FILE} has appeared. Move the credentials into it."
        if not self._manifest.webhook_url:
            yield (
                "Its webhook is off, which suits GitHub Actions. For a server, set it to "
                "https://YOUR-HOST/webhook in the App's settings, and make it active."
            )
        if not app.webhook_secret:
            yield f"In the App's settings, set the webhook secret to the one in {saved}."
        yield "Start the server with `labelbot serve`."
        yield f"Install the App on your repositories: {app.url}/installations/new"
        yield "Then check it all with `labelbot doctor --repo OWNER/NAME`."


def _page(title: str, status: int = 200, **values: object) -> Response:
    return make_response(render_template("setup.html", title=title, **values), status, _HEADERS)
