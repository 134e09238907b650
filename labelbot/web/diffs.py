"""The endpoint through which an internal review system reports on its diffs, and looks them up."""

import json
from typing import Any

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from labelbot.config.tokens import find_token
from labelbot.diffs.findings import findings_json
from labelbot.diffs.reports import read_report
from labelbot.model.diff import MAX_NUMBER
from labelbot.model.errors import GitHubError
from labelbot.model.github import RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.tasks.diffs.lookup import from_github, from_store
from labelbot.web.body import read_body
from labelbot.web.context import current_service

MAX_BODY_BYTES = 65_536
_PULL = f"/pulls/<int(min=1,max={MAX_NUMBER}):number>/diff"

blueprint = Blueprint("diffs", __name__, url_prefix="/api/v1/repos/<owner>/<name>")


@blueprint.put(_PULL)
def record(owner: str, name: str, number: int) -> ResponseReturnValue:
    service, ref = current_service(), _repository(owner, name)
    report = read_report(_json_object())
    if isinstance(report, dict):
        return {"error": f"These fields are wrong: {', '.join(report)}.", "fields": report}, 422
    standing = service.store.diffs.put_report(ref.id, number, report)
    if standing != report.version:
        problem = {"version": f"Version {standing} is already recorded."}
        return {"error": "The version is stale, so nothing was changed.", "fields": problem}, 409
    service.enqueue([Job(JobKind.RECONCILE, ref, number)])
    return {"id": report.id, "version": report.version, "status": report.status}, 202


@blueprint.get(_PULL)
@blueprint.get("/diffs/<path:diff_id>")
def look_up(
    owner: str, name: str, number: int | None = None, diff_id: str | None = None
) -> ResponseReturnValue:
    service, ref = current_service(), _repository(owner, name)
    findings = from_store(service.store, ref.id, number, diff_id)
    if not findings:
        abort(404, f"Nothing is recorded about that {'PR' if number else 'diff'}.")
    warnings = []
    try:
        findings = from_github(service.app.repo(ref), findings)
    except GitHubError as error:
        warnings.append(f"Releases are unknown, and labels may be old. {error}")
    return findings_json(ref.full_name, findings, warnings)


def _repository(owner: str, name: str) -> RepoRef:
    """The token is judged first, so that no one else learns which repositories we serve."""
    service, full_name = current_service(), f"{owner}/{name}"
    if not service.settings.diff_tokens:
        abort(404, "This endpoint is off until LABELBOT_DIFF_TOKENS is set.")
    scheme, _, presented = request.headers.get("Authorization", "").partition(" ")
    token = find_token(service.settings.diff_tokens, presented.strip())
    if not token or scheme.lower() != "bearer":
        advice = "Send a valid token, as `Authorization: Bearer TOKEN`."
        raise Unauthorized(advice, www_authenticate=WWWAuthenticate("bearer"))
    if not token.reaches(full_name):
        abort(403, "This token is not for that repository.")
    is_served = full_name.isprintable() and service.settings.serves(owner)
    if not (is_served and (ref := service.store.repositories.named(full_name))):
        abort(404, "labelbot is not installed on that repository.")
    return ref


def _json_object() -> dict[str, Any]:
    try:
        data = json.loads(read_body(MAX_BODY_BYTES))
    except (ValueError, RecursionError) as error:
        abort(400, f"The body is not JSON: {error}.")
    if not isinstance(data, dict):
        abort(400, "The body must be a JSON object.")
    return data
