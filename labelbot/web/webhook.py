"""`POST /webhook`: verify a delivery, store its jobs, and only then acknowledge it."""

import hmac
import json
from collections.abc import Iterable
from typing import Any
from urllib.parse import parse_qs

import structlog
from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue

from labelbot.jobs.metrics import DELIVERIES
from labelbot.model.errors import UsageError
from labelbot.web.body import read_body
from labelbot.web.context import current_service
from labelbot.web.events import jobs_for

log = structlog.get_logger()
blueprint = Blueprint("webhook", __name__)

MAX_BODY_BYTES = 25 * 2**20  # GitHub sends nothing larger.
_OUTCOMES = {
    200: "ignored",
    202: "queued",
    400: "malformed",
    401: "unsigned",
    413: "too_large",
    503: "not_stored",
}
_LONGEST_HEADER = 100


@blueprint.post("/webhook")
def receive() -> ResponseReturnValue:
    service = current_service()
    event, delivery = _header("X-GitHub-Event"), _header("X-GitHub-Delivery")
    structlog.contextvars.bind_contextvars(delivery=delivery, github_event=event)
    body = read_body(MAX_BODY_BYTES)
    if not is_signed(body, _header("X-Hub-Signature-256"), service.settings.webhook_secrets):
        abort(401, "X-Hub-Signature-256 is missing, or was made with another webhook secret.")
    if not event:
        raise UsageError("The X-GitHub-Event header is missing.")
    jobs = jobs_for(event, _payload(body), service.app.known_identity)
    if jobs and jobs[0].repo:
        where = {"repository": jobs[0].repo.full_name, "pull": jobs[0].number or None}
        structlog.contextvars.bind_contextvars(**where)
    queued = service.enqueue(jobs, delivery)
    return {"queued": queued}, 202 if queued else 200


@blueprint.after_request
def record(response: Response) -> Response:
    outcome = _OUTCOMES.get(response.status_code, "failed")
    current_service().metrics.count(DELIVERIES, outcome)
    if response.status_code < 400:
        log.info("delivery", outcome=outcome)
    else:
        log.warning("delivery", outcome=outcome, error=(response.json or {}).get("error"))
    return response


def is_signed(body: bytes, signature: str, secrets: Iterable[str]) -> bool:
    keys = (secret.encode(errors="surrogateescape") for secret in secrets)
    digests = (hmac.digest(key, body, "sha256").hex() for key in keys)
    return any(
        hmac.compare_digest(f"sha256={each}".encode(), signature.encode()) for each in digests
    )


def _header(name: str) -> str:
    return request.headers.get(name, "")[:_LONGEST_HEADER]


def _payload(body: bytes) -> Any:
    try:
        if request.mimetype == "application/x-www-form-urlencoded":
            return json.loads(parse_qs(body.decode()).get("payload", [""])[0])
        return json.loads(body)
    except (ValueError, RecursionError):
        raise UsageError("The body must be JSON, or a form with JSON in `payload`.") from None
