"""The event that started a GitHub Actions workflow, read as the webhook delivery that it is."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from labelbot.model.errors import UsageError
from labelbot.model.github import Identity
from labelbot.model.jobs import Job
from labelbot.tasks.files import read_text
from labelbot.web.events import jobs_for

_VARIABLES = ("GITHUB_EVENT_NAME", "GITHUB_EVENT_PATH")
_REVIEWS = ("pull_request_review", "pull_request_review_comment")


@dataclass(frozen=True)
class WorkflowEvent:
    name: str
    payload: Any

    def jobs(self, identity: Identity) -> list[Job]:
        delivered_as = "pull_request" if self.name == "pull_request_target" else self.name
        return jobs_for(delivered_as, self.payload, identity)

    @property
    def is_review_of_fork(self) -> bool:
        if self.name not in _REVIEWS:
            return False
        own, head = self.payload["repository"], self.payload["pull_request"].get("head") or {}
        source = head.get("repo", own)  # It is null once a fork has been deleted.
        return not source or source.get("id") != own["id"]


def read_event(variables: Mapping[str, str]) -> WorkflowEvent:
    name, path = values = [variables.get(each, "").strip() for each in _VARIABLES]
    if unset := [each for each, value in zip(_VARIABLES, values, strict=True) if not value]:
        raise UsageError(
            f"`labelbot run` is a step of a GitHub Actions workflow, and needs "
            f"{' and '.join(unset)}. To try a PR from here, use `labelbot check OWNER/REPO#N`."
        )
    try:
        return WorkflowEvent(name, json.loads(read_text(Path(path))))
    except (ValueError, RecursionError) as error:
        raise UsageError(f"GITHUB_EVENT_PATH names {path}, which is not JSON: {error}.") from None
