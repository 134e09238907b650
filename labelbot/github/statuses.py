"""Our commit status, which stands for the check run where the token is a workflow's."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from labelbot.github.checks import numbers_in
from labelbot.github.client import Repo, with_query
from labelbot.model.github import CHECK_NAME, Check, Status
from labelbot.text.digest import digest
from labelbot.text.markdown import clip

MAX_DESCRIPTION = 140


def find_status(repo: Repo, sha: str) -> Status | None:
    latest = repo.client.pages(repo.path("commits", sha, "status"), "statuses")
    return next((_to_status(each) for each in latest if each["context"] == CHECK_NAME), None)


def set_status(repo: Repo, sha: str, check: Check, details_url: str) -> Status:
    """A status has no field for an id, so its link carries the PRs and the fingerprint."""
    status = status_of(check)
    carried = {"pulls": ",".join(map(str, status.numbers)), "verdict": status.fingerprint}
    body = {
        "context": CHECK_NAME,
        "state": "success" if status.passes else "failure",
        "description": clip(check.title, MAX_DESCRIPTION),
        "target_url": with_query(details_url, carried),
    }
    repo.client.send("POST", repo.path("statuses", sha), body)
    return status


def status_of(check: Check) -> Status:
    """A status cannot be neutral, so whatever satisfies a required check is a success."""
    return Status(check.passes, digest(f"{check.title}\n{check.summary}"), check.numbers)


def _to_status(data: Mapping[str, Any]) -> Status:
    carried = dict(parse_qsl(urlsplit(data.get("target_url") or "").query))
    numbers = numbers_in(carried.get("pulls"))
    return Status(data["state"] == "success", carried.get("verdict", ""), numbers)
