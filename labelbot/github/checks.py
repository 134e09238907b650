"""Our own check run."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from labelbot.github.client import Repo
from labelbot.model.github import CHECK_NAME, Check, CheckRun, Identity

# A fork's check events name no PR, so `external_id` carries the numbers, joined by commas.
_NUMBERS = re.compile(r"[0-9]{1,10}(?:,[0-9]{1,10})*")


def list_own_runs(repo: Repo, sha: str, identity: Identity) -> tuple[CheckRun, ...]:
    path = repo.path("commits", sha, "check-runs")
    runs = repo.client.pages(path, "check_runs", check_name=CHECK_NAME, filter="all")
    return tuple(_to_run(run) for run in runs if is_ours(run, identity))


def create_run(repo: Repo, sha: str, check: Check) -> CheckRun:
    body = {"name": CHECK_NAME, "head_sha": sha, **_body(check)}
    return _to_run(repo.client.send("POST", repo.path("check-runs"), body))


def update_run(repo: Repo, run_id: int, check: Check) -> CheckRun:
    return _to_run(repo.client.send("PATCH", repo.path("check-runs", run_id), _body(check)))


def is_ours(run: Mapping[str, Any], identity: Identity) -> bool:
    # Inside Actions a workflow's own jobs have our app, too, but never an id of our form.
    slug = (run.get("app") or {}).get("slug") or identity.slug
    foreign_id = run.get("external_id") and not numbers_in(run["external_id"])
    return run["name"] == CHECK_NAME and slug == identity.slug and not foreign_id


def numbers_in(external_id: str | None) -> tuple[int, ...]:
    if not external_id or not _NUMBERS.fullmatch(external_id):
        return ()
    return tuple(map(int, external_id.split(",")))


def _body(check: Check) -> dict[str, Any]:
    return {
        "status": "completed",
        "conclusion": check.conclusion.value,
        "external_id": ",".join(map(str, check.numbers)),
        "output": {"title": check.title, "summary": check.summary},
        "actions": [asdict(button) for button in check.buttons],
    }


def _to_run(data: Mapping[str, Any]) -> CheckRun:
    output = data.get("output") or {}
    return CheckRun(
        id=data["id"],
        conclusion=data.get("conclusion"),
        title=output.get("title") or "",
        summary=output.get("summary") or "",
        numbers=numbers_in(data.get("external_id")),
        attached=tuple(pull["number"] for pull in data.get("pull_requests") or ()),
    )
