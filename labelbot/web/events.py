"""Reducing a webhook delivery to small jobs. An event only says where to look.

Commands are the exception: the job carries their lines, since only the event knows who wrote them.
"""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from labelbot.commands.parse import addressed_lines
from labelbot.github.answers import is_bot, login
from labelbot.github.checks import numbers_in
from labelbot.model.errors import UsageError
from labelbot.model.github import CHECK_NAME, Identity, RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import Args, CommandArgs, CommitArgs, EchoArgs, LabelArgs, UpkeepArgs
from labelbot.model.utterance import Place, Utterance
from labelbot.tasks.diffs.landing import jobs_for_push
from labelbot.tasks.drafts.kept import draft_job
from labelbot.tasks.marks.queued import released_job
from labelbot.text.markers import is_marked
from labelbot.web.payloads import load_payload

_QUEUED_PULL = re.compile(r"/pr-([0-9]{1,9})-[^/]*\Z")
_WRITTEN = ("opened", "created", "submitted", "edited")


@dataclass(frozen=True)
class _Event:
    data: dict[str, Any]
    identity: Identity | None

    @property
    def action(self) -> str | None:
        action: str | None = self.data["action"]
        return action

    @property
    def repo(self) -> RepoRef:
        repository, installation = self.data["repository"], self.data["installation"] or {}
        return RepoRef(repository["id"], repository["full_name"], installation.get("id"))

    @property
    def has_our_name(self) -> bool:
        """Whether we may have caused it. Other programs can act under the same App."""
        return self._is_us(self.data["sender"])

    def is_ours(self, writing: dict[str, Any]) -> bool:
        return self._is_us(writing["user"]) and is_marked(writing["body"] or "")

    def _is_us(self, user: dict[str, Any] | None) -> bool:
        return bool(self.identity and self.identity.is_us(login(user)))

    def job(self, kind: JobKind, number: int = 0, args: Args | None = None) -> list[Job]:
        return [Job(kind, self.repo, number, args or Args())]

    def said(self, place: Place, writing: dict[str, Any], own_id: int) -> Utterance | None:
        """Return the lines that this event added to a text and that start with a mention."""
        change = (self.data["changes"] or {}).get("body")
        is_edit = self.action == "edited"
        if self.action not in _WRITTEN or (is_edit and not change) or self.is_ours(writing):
            return None
        writer = self.data["sender"] if is_edit else writing["user"] or self.data["sender"]
        lines = addressed_lines(writing["body"] or "", (change or {}).get("was") or "")
        if not lines or not (actor := login(writer)):
            return None
        moment = writing["updated_at"] or (None if is_edit else writing["submitted_at"])
        at = moment.timestamp() if moment else int(time.time())
        node_id = writing["node_id"] or ""
        return Utterance(place, own_id, actor, at, lines, is_bot(writer), node_id, is_edit=is_edit)


def jobs_for(event: str, payload: Any, identity: Identity | None) -> list[Job]:
    """Raises UsageError, naming the fields, for a payload that we act on and cannot read."""
    actions, read = _READERS.get(event, ((), None))
    if not isinstance(payload, dict):
        raise UsageError("The payload is not a JSON object.")
    action = payload.get("action")
    if read is None or (actions and isinstance(action, str) and action not in actions):
        return []
    if event == "label" and "repository" not in payload:  # An organisation's default label.
        return []
    delivery = _Event(load_payload(event, payload), identity)
    writing = delivery.data.get("comment") or delivery.data.get("review")
    return [] if delivery.has_our_name and writing and delivery.is_ours(writing) else read(delivery)


def _pull(event: _Event) -> list[Job]:
    pull = event.data["pull_request"]
    if event.action == "closed":
        return event.job(JobKind.CLOSED, pull["number"])
    if event.has_our_name and (label := (event.data["label"] or {}).get("name")):
        echo = EchoArgs(label, event.action == "labeled")
        return event.job(JobKind.ECHO, pull["number"], echo)
    if event.has_our_name and (event.data["changes"] or {}).get("body"):
        # Most likely our own note or cc line, which must bring an old PR no reminder.
        return [Job(JobKind.RECONCILE, event.repo, pull["number"], background=True)]
    if said := event.said(Place.DESCRIPTION, pull, pull["number"]):
        return _look(event, pull["number"], said)
    return [Job(JobKind.RECONCILE, event.repo, pull["number"], if_changed=True)]


def _issue(event: _Event) -> list[Job]:
    issue = event.data["issue"]
    return _look_at_thread(event, event.said(Place.DESCRIPTION, issue, issue["number"]))


def _comment(event: _Event) -> list[Job]:
    comment = event.data["comment"]
    return _look_at_thread(event, event.said(Place.COMMENT, comment, comment["id"]))


def _review(event: _Event) -> list[Job]:
    review, number = event.data["review"], event.data["pull_request"]["number"]
    return _look(event, number, event.said(Place.REVIEW, review, review["id"]))


def _line_comment(event: _Event) -> list[Job]:
    comment, number = event.data["comment"], event.data["pull_request"]["number"]
    said = event.said(Place.LINE_COMMENT, comment, comment["id"])
    return _look(event, number, said) if said else []


def _look_at_thread(event: _Event, said: Utterance | None) -> list[Job]:
    issue = event.data["issue"]
    if issue["pull_request"] is not None:
        return _look(event, issue["number"], said)
    if said is None:
        return []
    return event.job(JobKind.COMMANDS, issue["number"], CommandArgs(said, on_issue=True))


def _look(event: _Event, number: int, said: Utterance | None) -> list[Job]:
    if said:
        return event.job(JobKind.COMMANDS, number, CommandArgs(said))
    return event.job(JobKind.RECONCILE, number)


def _check_run(event: _Event) -> list[Job]:
    run, sender = event.data["check_run"], event.data["sender"]
    numbers = numbers_in(run["external_id"])
    if run["name"] != CHECK_NAME:
        branch = (run["check_suite"] or {}).get("head_branch")
        return _ci(event, run["head_sha"], branch) if event.action == "completed" else []
    button = (event.data["requested_action"] or {}).get("identifier")
    if event.action == "requested_action" and button and numbers and (actor := login(sender)):
        press = Utterance(
            Place.BUTTON, run["id"], actor, int(time.time()), (), is_bot(sender), "", button
        )
        return _look(event, numbers[0], press)
    head = CommitArgs(run["head_sha"])
    return event.job(JobKind.HEAD, args=head) if event.action == "rerequested" else []


def _check_suite(event: _Event) -> list[Job]:
    return event.job(JobKind.HEAD, args=CommitArgs(event.data["check_suite"]["head_sha"]))


def _merge_group(event: _Event) -> list[Job]:
    group = event.data["merge_group"]
    queued = _QUEUED_PULL.search(group["head_ref"])
    number = int(queued[1]) if queued else 0
    return event.job(JobKind.MERGE_GROUP, number, CommitArgs(group["head_sha"]))


def _push(event: _Event) -> list[Job]:
    branch = event.data["ref"].removeprefix("refs/heads/")
    if branch == event.data["ref"]:
        return [draft_job(event.repo)]  # A tag ends one draft, and begins the next.
    default = event.data["repository"]["default_branch"] or branch
    commits = [(commit["id"], commit["message"]) for commit in event.data["commits"] or ()]
    own = event.job(JobKind.PUSH) if branch == default else [draft_job(event.repo, branch)]
    return own + jobs_for_push(event.repo, branch, default, commits)


def _release(event: _Event) -> list[Job]:
    return [released_job(event.repo, event.data["release"]["tag_name"])]


def _label(event: _Event) -> list[Job]:
    renamed = (event.data["changes"] or {}).get("name") or {}
    names = [event.data["label"]["name"], renamed.get("was")]
    if event.action == "created":
        return event.job(
            JobKind.LABELS_CHANGED, args=LabelArgs(created=event.data["label"]["name"])
        )
    moved = tuple(filter(None, names)) if event.action == "deleted" or renamed else ()
    return event.job(JobKind.LABELS_CHANGED, args=LabelArgs(moved=moved))


def _workflow_run(event: _Event) -> list[Job]:
    run = event.data["workflow_run"]
    owner = login((run["head_repository"] or {}).get("owner"))
    return _ci(event, run["head_sha"], run["head_branch"], owner)


def _workflow_job(event: _Event) -> list[Job]:
    job = event.data["workflow_job"]
    return _ci(event, job["head_sha"], job["head_branch"])


def _status(event: _Event) -> list[Job]:
    return _ci(event, event.data["sha"])


def _ci(event: _Event, sha: str, branch: str | None = None, owner: str | None = None) -> list[Job]:
    return event.job(JobKind.CI_EVENT, args=CommitArgs(sha, branch, owner))


def _installation(event: _Event) -> list[Job]:
    installation = event.data["installation"]
    account = installation["account"] or {}
    args = UpkeepArgs(
        installation_id=installation["id"],
        owner=account.get("login") or account.get("slug"),
        action=event.action,
        removed=tuple(repo["id"] for repo in event.data.get("repositories_removed") or ()),
    )
    return [Job(JobKind.INSTALLATION, None, args=args)]


_PULL_ACTIONS = (
    *("opened", "reopened", "closed", "synchronize", "edited"),
    *("labeled", "unlabeled", "ready_for_review", "converted_to_draft", "stacked"),
)
# Each event with the actions that matter, or with none if all do.
_READERS: dict[str, tuple[tuple[str, ...], Callable[[_Event], list[Job]]]] = {
    "pull_request": (_PULL_ACTIONS, _pull),
    "issues": (("opened", "edited", "labeled", "unlabeled"), _issue),
    "issue_comment": (("created", "edited", "deleted"), _comment),
    "pull_request_review": (("submitted", "edited"), _review),
    "pull_request_review_comment": (("created", "edited"), _line_comment),
    "check_run": (("completed", "rerequested", "requested_action"), _check_run),
    "check_suite": (("rerequested",), _check_suite),
    "merge_group": (("checks_requested",), _merge_group),
    "push": ((), _push),
    "release": (("published", "released"), _release),  # The second also ends a prerelease.
    "label": (("created", "edited", "deleted"), _label),
    "workflow_run": (("requested", "in_progress", "completed"), _workflow_run),
    "workflow_job": (("completed",), _workflow_job),
    "status": ((), _status),
    "installation": ((), _installation),
    "installation_repositories": ((), _installation),
}
