"""The App as a whole: what it asks for, where it is installed, and how its deliveries went."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from labelbot.github.answers import timestamp
from labelbot.github.auth import App
from labelbot.model.errors import NotFound
from labelbot.model.github import RepoRef


@dataclass(frozen=True)
class Permission:
    level: str
    purpose: str


PERMISSIONS = {
    "actions": Permission("read", "reading the jobs and logs of failed workflows"),
    "checks": Permission("write", "the release-notes check"),
    "contents": Permission("read", "reading config and history"),
    "issues": Permission("write", "commands, labels, comments and reactions"),
    "merge_queues": Permission("read", "the check on a merge queue's commits"),
    "metadata": Permission("read", "a commenter's role, and renames"),
    "pull_requests": Permission("write", "reading pull requests; their labels and notes"),
    "statuses": Permission("read", "the results of CI that runs outside Actions"),
}
DRAFT_PERMISSIONS = {"contents": Permission("write", "keeping a release draft")}
RELEASE_EVENT = "release"  # Only `released.on_publish` needs it, and earlier Apps lack it.
# GitHub always sends `installation` and `installation_repositories`, and refuses them here.
EVENTS = (
    "check_run",
    "check_suite",
    "issue_comment",
    "issues",
    "label",
    "merge_group",
    "pull_request",
    "pull_request_review",
    "pull_request_review_comment",
    "push",
    RELEASE_EVENT,
    "status",
    "workflow_job",
    "workflow_run",
)


@dataclass(frozen=True)
class Installation:
    id: int
    owner: str
    suspended: bool


@dataclass(frozen=True)
class Attempt:
    """One try at delivering an event. Every try at the same event has the same `guid`."""

    id: int
    guid: str
    at: float
    status: int  # 0 when no answer came.

    @property
    def succeeded(self) -> bool:
        return 200 <= self.status < 300


def list_installations(app: App) -> list[Installation]:
    return [_to_installation(each) for each in app.client.pages("/app/installations")]


def find_installation(app: App, installation_id: int) -> Installation | None:
    try:
        return _to_installation(app.client.get(f"/app/installations/{installation_id}"))
    except NotFound:
        return None


def list_repositories(app: App, installation_id: int) -> dict[RepoRef, bool]:
    """Return each repository that an installation covers, and whether it can be written to."""
    listed = app.installation(installation_id).pages("/installation/repositories", "repositories")
    return {
        RepoRef(each["id"], each["full_name"], installation_id): not (
            each.get("archived") or each.get("disabled")
        )
        for each in listed
    }


def list_attempts(app: App) -> Iterator[Attempt]:
    """Yield the newest first, fetching pages as they are used."""
    for each in app.client.pages("/app/hook/deliveries"):
        at = timestamp(each["delivered_at"])
        yield Attempt(each["id"], each["guid"], at, each["status_code"] or 0)


def redeliver(app: App, attempt_id: int) -> None:
    app.client.send("POST", f"/app/hook/deliveries/{attempt_id}/attempts")


def _to_installation(data: Mapping[str, Any]) -> Installation:
    account = data.get("account") or {}
    owner = account.get("login") or account.get("slug") or ""  # An enterprise has only a slug.
    return Installation(data["id"], owner, bool(data.get("suspended_at")))
