"""The Flask application: its routes, and how every failure is answered."""

from functools import cache

import structlog
from flask import Flask, Response, abort
from flask.typing import ResponseReturnValue
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from werkzeug.exceptions import HTTPException

from labelbot.jobs.service import Service
from labelbot.jobs.tickets import QueueName
from labelbot.model.errors import UsageError
from labelbot.store.damage import RECOVERY, DamageWatch
from labelbot.store.database import OUTAGES, reason
from labelbot.web import diffs, webhook
from labelbot.web.context import EXTENSION

log = structlog.get_logger()

STALL = 300


def create_app(service: Service) -> Flask:
    app = Flask("labelbot", static_folder=None)
    app.extensions[EXTENSION] = service
    app.before_request(structlog.contextvars.clear_contextvars)
    app.register_blueprint(webhook.blueprint)
    app.register_blueprint(diffs.blueprint)
    app.register_error_handler(HTTPException, _refused)
    app.register_error_handler(UsageError, lambda error: ({"error": str(error)}, 400))
    for outage in OUTAGES:
        app.register_error_handler(outage, _database_down)

    watch_of = cache(DamageWatch)

    @app.get("/healthz")
    def healthz() -> ResponseReturnValue:
        return {"status": "ok"}

    @app.get("/readyz")
    def readyz() -> ResponseReturnValue:
        file = service.store.database.file
        if file and (damage := watch_of(file).latest()):
            abort(503, f"The SQLite file is damaged ({damage}). {RECOVERY}")
        if not service.store.workers.alive():
            abort(503, "No worker is alive.")
        gate = {
            each.state: each
            for each in service.queue.backlog.depths()
            if each.queue == QueueName.GATE
        }
        if "ready" in gate and "running" not in gate and gate["ready"].waited > STALL:
            abort(503, f"A check has waited over {STALL} s, and no worker is on any.")
        return {"status": "ok"}

    @app.get("/metrics")
    def metrics() -> ResponseReturnValue:
        return Response(generate_latest(service.metrics), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    return app


def _refused(error: HTTPException) -> ResponseReturnValue:
    headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
    return {"error": error.description}, error.code or 500, headers


def _database_down(error: Exception) -> ResponseReturnValue:
    log.warning("the database is unavailable", error=reason(error))
    return {"error": "The database is unavailable. Try again."}, 503
