"""The routes that list the labels to write to the PRs, and write them."""

from dataclasses import asdict

from flask import Blueprint, request

from labelbot.desk.label_plan import Plan, decided_pulls
from labelbot.desk.label_writer import LabelWriter
from labelbot.desk.session import Session
from labelbot.desk.views import Json
from labelbot.github.history_pulls import PullReader
from labelbot.github.issues import list_labels
from labelbot.labels.catalog import Catalog
from labelbot.text.digest import digest


def label_routes(session: Session, writer: LabelWriter) -> Blueprint:
    routes = Blueprint("labels", __name__, url_prefix="/labels")

    def planned() -> Plan:
        """Read the decided PRs' labels afresh, for the page as well as for the plan."""
        reader = PullReader(writer.repo, lambda *_: None, with_files=False)
        reader.read(decided_pulls(session.current()))
        labels = {number: pull.labels for number, pull in reader.known.items() if pull}
        session.take_labels(labels)
        snapshot = session.current()
        catalog = Catalog(snapshot.config, list_labels(writer.repo))
        return Plan(snapshot, catalog, labels, with_guesses=request.args.get("guesses") == "true")

    @routes.get("/plan")
    def show() -> Json:
        return _shown(planned())

    @routes.get("/progress")
    def progress() -> Json:
        return asdict(writer.progress)

    @routes.post("/write")
    def write() -> Json:
        """Start on the plan that was reviewed. If it would now be another, answer with that one."""
        plan = planned()
        if (shown := _shown(plan))["fingerprint"] != request.args.get("fingerprint"):
            return {"instead": shown}
        writer.start(plan, session.take_labels)
        return progress()

    @routes.post("/stop")
    def stop() -> Json:
        writer.stop()
        return progress()

    return routes


def _shown(plan: Plan) -> Json:
    return {
        "relabels": [relabel._asdict() for relabel in plan.relabels],
        "created": plan.created,
        "unlabelled": plan.unlabelled,
        "missing": plan.missing,
        "guessed": plan.guessed,
        "fingerprint": digest(repr((plan.relabels, plan.created))),
    }
