"""CI results on a commit, whoever reports them, and the commits that they are compared with."""

from collections.abc import Mapping
from typing import Any

from labelbot.github.answers import timestamp
from labelbot.github.checks import is_ours
from labelbot.github.client import PAGE_SIZE, Repo
from labelbot.model.ci import CiJob, Origin, Outcome, TrunkCommit, WorkflowRun
from labelbot.model.errors import NotFound, Rejected
from labelbot.model.github import Identity

ACTIONS_APP = "github-actions"

# A conclusion that GitHub adds later counts as a failure, so that it cannot go unseen.
_CONCLUSIONS = {
    "success": Outcome.PASSED,
    "neutral": Outcome.SKIPPED,
    "skipped": Outcome.SKIPPED,
    "cancelled": Outcome.CANCELLED,
    "stale": Outcome.CANCELLED,
}
_STATES = {"success": Outcome.PASSED, "pending": Outcome.PENDING}


def list_runs(repo: Repo, sha: str) -> list[WorkflowRun]:
    """By commit, because a fork's runs name no PR."""
    runs = repo.client.pages(repo.path("actions", "runs"), "workflow_runs", head_sha=sha)
    return [
        WorkflowRun(
            id=run["id"],
            workflow_id=run["workflow_id"],
            name=run.get("name") or run.get("path") or "workflow",
            event=run["event"],
            suite_id=run.get("check_suite_id") or 0,
            attempt=run.get("run_attempt") or 1,
            outcome=_outcome(run, Origin.WORKFLOW),
            url=run["html_url"],
            started_at=timestamp(run.get("run_started_at") or run.get("created_at")),
        )
        for run in runs
    ]


def list_jobs(repo: Repo, run: WorkflowRun, *, every_attempt: bool = False) -> list[CiJob]:
    path = repo.path("actions", "runs", run.id, "jobs")
    jobs = repo.client.pages(path, "jobs", filter="all" if every_attempt else "latest")
    return [
        _to_job(job, Origin.ACTIONS, suite_id=run.suite_id, attempt=job.get("run_attempt") or 1)
        for job in jobs
    ]


def list_checks(repo: Repo, sha: str, identity: Identity) -> tuple[list[CiJob], CiJob | None]:
    """Return the latest check runs, Actions jobs among them, and apart from them our own."""
    others, own = [], []
    for run in repo.client.pages(repo.path("commits", sha, "check-runs"), "check_runs"):
        if is_ours(run, identity):
            own.append(_to_job(run, Origin.CHECK, message=_output(run, "title")))
        else:
            others.append(_to_check(run))
    return others, max(own, key=lambda job: job.id, default=None)


def list_checks_named(repo: Repo, sha: str, name: str) -> list[CiJob]:
    """Every attempt of one check."""
    path = repo.path("commits", sha, "check-runs")
    return [*map(_to_check, repo.client.pages(path, "check_runs", check_name=name, filter="all"))]


def list_statuses(repo: Repo, sha: str) -> list[CiJob]:
    """The latest status of each context."""
    return [
        CiJob(
            id=status["id"],
            origin=Origin.STATUS,
            name=status["context"],
            outcome=_STATES.get(status["state"], Outcome.FAILED),
            url=status.get("target_url") or "",
            message=status.get("description") or "",
        )
        for status in repo.client.pages(repo.path("commits", sha, "status"), "statuses")
    ]


def list_annotations(repo: Repo, job: CiJob) -> tuple[list[str], bool]:
    """A check's errors, each written as a compiler would, and whether that is all of them."""
    try:
        # An Actions job has the id of its check run.
        notes = repo.client.get(
            repo.path("check-runs", job.id, "annotations"), list, per_page=PAGE_SIZE
        )
    except NotFound:
        return [], False
    errors = [note for note in notes if note.get("annotation_level") == "failure"]
    texts = [_place(note) + (note.get("message") or note.get("title") or "") for note in errors]
    return texts, len(notes) < PAGE_SIZE


def find_merge_base(repo: Repo, branch: str, sha: str) -> str | None:
    """A commit that has been merged is its own merge base, which is nothing to compare with."""
    try:
        comparison = repo.client.get(repo.path("compare", f"{branch}...{sha}"), per_page=1)
    except (NotFound, Rejected):
        return None
    base = (comparison.get("merge_base_commit") or {}).get("sha")
    return None if base == sha else base


def list_mainline(repo: Repo, ref: str) -> list[TrunkCommit]:
    """A commit and its first parents, newest first, as far as one request reaches."""
    try:
        page = repo.client.get(repo.path("commits"), list, sha=ref, per_page=PAGE_SIZE)
    except NotFound:
        return []
    by_sha = {commit["sha"]: commit for commit in page}
    line, commit = [], next(iter(page), None)
    while commit:
        line.append(TrunkCommit(commit["sha"], commit["commit"]["message"]))
        commit = by_sha.get(commit["parents"][0]["sha"]) if commit["parents"] else None
    return line


def dispatch(repo: Repo, workflow: str, branch: str, inputs: Mapping[str, str]) -> None:
    """Start a run of the workflow with this file name."""
    path = repo.path("actions", "workflows", workflow, "dispatches")
    repo.client.send("POST", path, {"ref": branch, "inputs": dict(inputs)})


def _outcome(data: Mapping[str, Any], origin: Origin) -> Outcome:
    state = data.get("conclusion") or data.get("status")
    # From another app, `action_required` is a refusal, such as that of an unsigned agreement.
    if state == "waiting" or (state == "action_required" and origin is not Origin.CHECK):
        return Outcome.AWAITING_APPROVAL
    if not data.get("conclusion"):
        return Outcome.PENDING
    return _CONCLUSIONS.get(data["conclusion"], Outcome.FAILED)


def _to_job(data: Mapping[str, Any], origin: Origin, **more: Any) -> CiJob:
    return CiJob(
        id=data["id"],
        origin=origin,
        name=data["name"],
        outcome=_outcome(data, origin),
        url=data.get("html_url") or data.get("details_url") or "",
        started_at=timestamp(data.get("started_at")),
        ended_at=timestamp(data.get("completed_at")),
        **more,
    )


def _to_check(run: Mapping[str, Any]) -> CiJob:
    slug = (run.get("app") or {}).get("slug") or ""
    return _to_job(
        run,
        Origin.ACTIONS if slug == ACTIONS_APP else Origin.CHECK,
        family=slug,
        suite_id=(run.get("check_suite") or {}).get("id") or 0,
        message=_output(run, "text", "summary", "title"),
    )


def _output(run: Mapping[str, Any], *parts: str) -> str:
    return "\n".join(filter(None, map((run.get("output") or {}).get, parts)))


def _place(note: Mapping[str, Any]) -> str:
    """The runner files its own messages under `.github`."""
    path = note.get("path")
    return f"{path}:{note.get('start_line') or 1}: error: " if path and path != ".github" else ""
