"""The routes by which a release leaves the desk: files, the draft release and the PRs' labels."""

import threading
from dataclasses import asdict
from pathlib import Path

from flask import Blueprint, Response, request

from labelbot.desk.forms import named
from labelbot.desk.label_plan import Plan, plan_labels
from labelbot.desk.label_writer import LabelWriter
from labelbot.desk.session import Session
from labelbot.desk.snapshot import Snapshot
from labelbot.desk.views import Json
from labelbot.github.issues import list_labels
from labelbot.labels.catalog import Catalog
from labelbot.model.change import Release
from labelbot.model.errors import UsageError
from labelbot.notes.csv_format import render_csv
from labelbot.notes.json_format import render_json
from labelbot.notes.markdown import render
from labelbot.notes.template import templated
from labelbot.tasks.drafts.asked import plan_draft
from labelbot.tasks.notes.changelog import plan_changelog

OFFLINE = "This needs the repository's name, a token in GH_TOKEN, and no --offline."


def notes_routes(session: Session, changelog: Path) -> Blueprint:
    routes = Blueprint("notes", __name__)
    one_at_a_time = threading.Lock()  # Two requests at once could create two drafts.

    @routes.get("/notes.<any(md, json, csv):form>")
    def download(form: str) -> Response:
        snapshot = session.current()
        release = _named(snapshot)
        if form == "csv":  # Without the mark, Excel reads UTF-8 as its own code page.
            text = f"\ufeff{render_csv(release, release)}"
        elif form == "json":
            text = render_json(release, snapshot.config)
        else:
            text = templated(release, snapshot.config) or render(release, snapshot.config)
        return Response(text.encode(errors="replace"), mimetype="text/plain")

    @routes.post("/changelog")
    def write() -> Json:
        with one_at_a_time:
            snapshot = session.current()
            messages = plan_changelog(changelog, _named(snapshot), snapshot.config).write()
        return {"message": " ".join(messages)}

    @routes.post("/draft")
    def draft() -> Json:
        if not session.repo:
            raise UsageError(OFFLINE)
        if not (tag := request.args.get("version", "").strip()):
            raise UsageError("A draft release needs a version. Type one above.")
        with one_at_a_time:
            snapshot = session.current()
            write = plan_draft(session.repo, tag, _named(snapshot), snapshot.config)
            url, messages = write.write(session.repo)
        return {"message": " ".join(messages).replace(f": {url}", "."), "url": url}

    return routes


def _named(snapshot: Snapshot) -> Release:
    return named(snapshot.release, request.args.get("version", ""))


def label_routes(session: Session, writer: LabelWriter) -> Blueprint:
    routes = Blueprint("labels", __name__, url_prefix="/labels")

    def planned(snapshot: Snapshot) -> tuple[Plan, Catalog]:
        catalog = Catalog(snapshot.config, list_labels(writer.repo))
        return plan_labels(snapshot, catalog, writer.known), catalog

    @routes.get("/plan")
    def plan() -> Json:
        snapshot = session.current()
        (relabels, unlabelled), _ = planned(snapshot)
        shown = [relabel._asdict() for relabel in relabels]
        return {"revision": snapshot.revision, "relabels": shown, "unlabelled": unlabelled}

    @routes.get("/progress")
    def progress() -> Json:
        return asdict(writer.progress)

    @routes.post("/write")
    def write() -> Json:
        snapshot = session.current()
        if request.args.get("revision", type=int) != snapshot.revision:
            raise UsageError("The decisions have changed since this list was made. Check it again.")
        (relabels, _), catalog = planned(snapshot)
        writer.start(relabels, catalog)
        return progress()

    @routes.post("/stop")
    def stop() -> Json:
        writer.stop()
        return progress()

    return routes
