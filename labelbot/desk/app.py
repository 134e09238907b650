"""The desk's Flask app: one page, and the JSON behind it."""

import mimetypes
from collections.abc import Sequence
from pathlib import Path

from flask import Blueprint, Flask, abort, render_template, request
from werkzeug.exceptions import HTTPException

from labelbot.desk import forms, views
from labelbot.desk.guard import protect
from labelbot.desk.label_writer import LabelWriter
from labelbot.desk.labelling import label_routes
from labelbot.desk.publishing import OFFLINE, notes_routes, write_routes
from labelbot.desk.session import Session
from labelbot.desk.snapshot import Snapshot
from labelbot.desk.tags import Tags
from labelbot.desk.views import Json
from labelbot.git.clone import Clone
from labelbot.labels.suggest import MIN_EXAMPLES
from labelbot.model.errors import ConfigError, GitHubError, LabelbotError

MAX_REQUEST_BYTES = 5_000_000

# Windows' registry may say text/plain, and then no browser would run the modules.
mimetypes.add_type("text/javascript", ".js")


def create_app(
    session: Session,
    secret: str,
    changelog: Path,
    writer: LabelWriter | None = None,
    labels: Sequence[str] = (),
    clone: Clone | None = None,
) -> Flask:
    """`labels` are the repository's, which offer areas and topics that no change has yet."""
    app = Flask(__name__, static_url_path=f"/{secret}/static")
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    protect(app, secret)

    api = _triage_routes(session, labels)
    tags = Tags(clone, session.repo)
    api.register_blueprint(notes_routes(session, tags))
    api.register_blueprint(write_routes(session, tags, changelog))
    if writer:
        api.register_blueprint(label_routes(session, writer))
    app.register_blueprint(api, url_prefix=f"/{secret}/api")
    release = session.current().release

    @app.get(f"/{secret}/")
    def page() -> str:
        return render_template(
            "desk.html",
            release=release,
            overrides=session.path,
            changelog=changelog,
            offline=None if session.repo else OFFLINE,
            max_wording=forms.MAX_WORDING,
            max_name=forms.MAX_NAME,
        )

    @app.errorhandler(LabelbotError)
    def expected(error: LabelbotError) -> tuple[str, int, dict[str, str]]:
        status = 502 if isinstance(error, GitHubError) else 400
        if isinstance(error, ConfigError):  # The page shows it until the file has been mended.
            status = 409
        return str(error), status, {"Content-Type": "text/plain; charset=utf-8"}

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[str, int, dict[str, str]]:
        return error.name, error.code or 500, {"Content-Type": "text/plain; charset=utf-8"}

    return app


def _triage_routes(session: Session, labels: Sequence[str]) -> Blueprint:
    routes = Blueprint("api", __name__)

    def answer(before: Snapshot, after: Snapshot) -> Json:
        """A page that missed a revision, as one in a second tab does, is sent every row."""
        is_current = request.args.get("revision", type=int) == before.revision
        changed = after.changed_since(before)
        ids = changed if is_current else range(len(after.release.changes))
        return views.update(after, ids, labels) | session.last_steps(tab()) | {"changed": changed}

    def tab() -> str:
        return request.args.get("tab", "")

    @routes.get("/release")
    def release() -> Json:
        snapshot = session.current()
        return answer(snapshot, snapshot)

    @routes.get("/changes/<int:index>")
    def details(index: int) -> Json:
        snapshot = session.current()
        if index >= len(snapshot.release.changes):
            abort(404)
        return views.details(snapshot, index)

    @routes.get("/preview")
    def preview() -> Json:
        return views.preview(session.current())

    @routes.post("/decide")
    def decide() -> Json:
        edits, summary = forms.read_decision(request.get_json())
        return answer(
            *session.decide(edits, summary, tab(), request.args.get("revision", type=int))
        )

    @routes.post("/learn")
    def learn() -> Json:
        return answer(*session.learn()) | {"examplesNeeded": MIN_EXAMPLES}

    @routes.post("/<any(undo, redo):direction>")
    def step(direction: str) -> Json:
        before, after, taken, kept = (session.undo if direction == "undo" else session.redo)(tab())
        return answer(before, after) | {"taken": taken, "kept": list(kept.items())}

    return routes
