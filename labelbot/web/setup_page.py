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
from labelbot.model.errors import GitHubError, NotFound, Rejected, UsageError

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
        self._ending: queue.Queue[list[str]] = queue.Queue()
        self._finishing = threading.Lock()
        self._app: CreatedApp | None = None
        self._saved: Path | None = None
        self._loose_end: str | None = None  # What giving up now would leave behind on GitHub.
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
            return self._ending.get(timeout=PATIENCE)
        except queue.Empty:
            message = self._loose_end or "No App was created within an hour. Run this again."
            raise UsageError(message) from None
        except KeyboardInterrupt:
            if self._loose_end:
                raise UsageError(self._loose_end) from None
            raise
        finally:
            server.shutdown()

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
        """Trade the code for the credentials and save them. After a failure, it can run again."""
        with self._finishing:
            if not self._app:
                if not (code := request.args.get("code", "")):
                    lines = ["Go back, and create the App again."]
                    return _page("GitHub sent no code", 400, lines=lines)
                try:
                    self._app = convert(self._manifest.api_url, code)
                except GitHubError as error:
                    return self._not_handed_over(error)
            try:
                self._saved = self._saved or env_file.save(self._variables(self._app))
            except UsageError as error:
                return self._not_saved(self._app, error)
        steps = list(self._next_steps(self._app, self._saved))
        install = {"Install the App": f"{self._app.url}/installations/new"}
        page = _page("The App is ready", lines=steps, links=install)
        page.call_on_close(lambda: self._ending.put(steps))
        return page

    def _not_handed_over(self, error: GitHubError) -> Response:
        """A code works once, so GitHub no longer knows one whose answer was lost."""
        is_spent = isinstance(error, NotFound | Rejected)
        self._loose_end = (
            "GitHub did not hand over the credentials, but the App may exist. "
            f"Look at {self._manifest.apps_url}."
        )
        lines = [
            str(error),
            "The App may exist all the same. GitHub hands over its credentials only once, and "
            + ("this link cannot fetch them any more." if is_spent else "the answer may be lost."),
            f"{'Look' if is_spent else 'If trying again fails, look'} for it among your Apps. "
            "Delete it there and start again, or keep it: generate a private key and set a "
            f"webhook secret on its page, and put them in `{env_file.ENV_FILE}` as "
            "`LABELBOT_PRIVATE_KEY` and `LABELBOT_WEBHOOK_SECRET`, with `LABELBOT_APP_ID`.",
        ]
        links = {} if is_spent else {"Try again": request.full_path}
        links |= {"See your Apps": self._manifest.apps_url, "Start again": self.url}
        return _page("GitHub did not hand over the App", 502, lines=lines, links=links)

    def _not_saved(self, app: CreatedApp, error: UsageError) -> Response:
        self._loose_end = (
            f"The credentials of the App {app.slug} were not saved. {error} "
            f"Delete the App at {self._manifest.apps_url}, and run this again."
        )
        lines = [
            str(error),
            f"The App {app.slug} exists, and `labelbot setup` holds its credentials for as long as "
            "it runs. Leave it running, mend the cause, and save again.",
        ]
        links = {"Save again": request.full_path}
        return _page("The credentials could not be saved", 500, lines=lines, links=links)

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
