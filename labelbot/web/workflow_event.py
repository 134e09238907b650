"""The event that started a GitHub Actions workflow, read as the webhook delivery that it is.

A repository's runs share 1,000 requests an hour, so an event that cannot matter gives no job.
"""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from labelbot.commands.parse import may_hold_command
from labelbot.config.diffs import DiffsConfig
from labelbot.diffs.notices import is_notice
from labelbot.github.answers import is_bot, login
from labelbot.model.errors import UsageError
from labelbot.model.github import Identity, RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import CommandArgs
from labelbot.tasks.files import read_text
from labelbot.tasks.pulls.relay import Relay
from labelbot.text.markers import is_marked
from labelbot.web.events import jobs_for
from labelbot.web.payloads import load_payload, load_repository

_VARIABLES = ("GITHUB_EVENT_NAME", "GITHUB_EVENT_PATH")
_REVIEWS = ("pull_request_review", "pull_request_review_comment")
_TALK = ("issue_comment", *_REVIEWS)
_RELAYED = ("pull_request", "pull_request_target", *_REVIEWS)
# These only bring up to date what a server has stored.
_FOR_A_SERVER = (JobKind.CI_EVENT, JobKind.LABELS_CHANGED, JobKind.INSTALLATION)


@dataclass(frozen=True)
class WorkflowEvent:
    name: str
    payload: Any

    def jobs(self, identity: Identity) -> list[Job]:
        delivered_as = "pull_request" if self.name == "pull_request_target" else self.name
        jobs = [
            # A run has no ledger to tell its own changes by.
            Job(JobKind.RECONCILE, job.repo, job.number) if job.kind is JobKind.ECHO else job
            for job in jobs_for(delivered_as, self.payload, identity)
        ]
        return [job for job in jobs if self._matters(job, identity.handle)]

    def relay(self) -> Relay | None:
        """Return the run that has ended, if a PR had started it."""
        if self.name != "workflow_run":
            return None
        run = load_payload(self.name, self.payload)["workflow_run"]
        owner, branch = login((run["head_repository"] or {}).get("owner")), run["head_branch"]
        head = f"{owner}:{branch}" if owner and branch else None
        queued_at = run["created_at"].timestamp() if run["created_at"] else time.time()
        return Relay(run["head_sha"], head, queued_at) if run["event"] in _RELAYED else None

    @property
    def ref(self) -> RepoRef:
        repository = load_repository(self.payload)
        return RepoRef(repository["id"], repository["full_name"])

    @property
    def is_review_of_fork(self) -> bool:
        if self.name not in _REVIEWS:
            return False
        own, head = self.payload["repository"], self.payload["pull_request"].get("head") or {}
        source = head.get("repo", own)  # It is null once a fork has been deleted.
        return not source or source.get("id") != own["id"]

    def _matters(self, job: Job, handle: str) -> bool:
        if isinstance(job.args, CommandArgs) and may_hold_command(job.args.said.lines, handle):
            return not self._is_by_labelbot()
        if self.name in _TALK:
            if self.payload.get("action") == "deleted":
                return self._is_by_labelbot()
            return is_notice(self._writing.get("body") or "", DiffsConfig())
        return job.kind not in _FOR_A_SERVER and self.name != "issues"

    def _is_by_labelbot(self) -> bool:
        """Who we are takes a request to learn, but no other bot starts with our marker."""
        return is_bot(self._writing.get("user")) and is_marked(self._writing.get("body") or "")

    @property
    def _writing(self) -> Mapping[str, Any]:
        key = "review" if self.name == "pull_request_review" else "comment"
        writing: Mapping[str, Any] = self.payload[key] if self.name in _TALK else {}
        return writing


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
