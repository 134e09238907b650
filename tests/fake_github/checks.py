"""Check runs, the App's own and other apps', and the suites that hold them."""

import zlib

from tests.fake_github.apps import ACTIONS
from tests.fake_github.routing import (
    ApiError,
    action,
    found,
    invalid,
    limit,
    paged,
    required,
    route,
    stamp,
)
from tests.fake_github.server import Response

OUTPUT_LIMIT = 65_535
ANNOTATIONS_LIMIT = 50
ACTIONS_LIMIT = 3
ACTION_LIMITS = {"label": 20, "identifier": 20, "description": 40}
CONCLUSIONS = "action_required cancelled failure neutral success skipped timed_out"


class CheckRun:
    def __init__(self, repo, app, name, head_sha, ours=False, suite_id=None):
        self.hub, self.repo, self.id = repo.hub, repo, repo.hub.next_id()
        self.app, self.name, self.head_sha, self.ours = app, name, head_sha, ours
        self.suite_id = suite_id or zlib.crc32(f"{app['id']} {head_sha}".encode())
        self.status, self.external_id, self.started_at = "queued", "", self.hub.now()
        self.conclusion = self.completed_at = self.details_url = None
        self.title = self.summary = self.text = None
        self.actions, self.annotations = [], []
        repo.check_runs[self.id] = self

    def __repr__(self):
        return f"<CheckRun {self.name}: {self.conclusion or self.status}, {self.title!r}>"

    def update(self, fields):
        for name in ("name", "status", "external_id", "details_url", "actions"):
            setattr(self, name, fields.get(name, getattr(self, name)))
        if output := fields.get("output"):
            self.title, self.summary = output["title"], output["summary"]
            self.text = output.get("text")
            self.annotations += output.get("annotations", [])
        if fields.get("conclusion"):
            self.status, self.conclusion = "completed", fields["conclusion"]
            self.completed_at = self.hub.now()
            self.emit("completed")
        elif self.status != "completed":
            self.conclusion = self.completed_at = None

    def emit(self, change, by=None, **more):
        by = by or f"{self.app['slug']}[bot]"
        self.repo.emit("check_run", by, action=change, check_run=self.json(), **more)

    @action
    def finish(self, conclusion="success", title=None, summary="", annotations=()):
        notes = [annotation(each) for each in annotations]
        output = {"title": title, "summary": summary, "annotations": notes}
        self.update({"conclusion": conclusion, "output": output})

    @action
    def rerun(self, by="maintainer"):
        self.emit("rerequested", by)

    @action
    def rerun_suite(self, by="maintainer"):
        self.repo.emit("check_suite", by, action="rerequested", check_suite=self.suite_json())

    @action
    def press(self, identifier, by="maintainer"):
        assert identifier in [each["identifier"] for each in self.actions], self.actions
        self.emit("requested_action", by, requested_action={"identifier": identifier})

    @property
    def html_url(self):
        return f"{self.repo.html_url}/runs/{self.id}"

    def suite_json(self):
        pulls = pulls_at(self.repo, self.head_sha)
        return {
            "id": self.suite_id,
            "head_sha": self.head_sha,
            "head_branch": pulls[0]["head"]["ref"] if pulls else None,
            "status": self.status,
            "conclusion": self.conclusion,
            "app": self.app,
            "pull_requests": pulls,
        }

    def json(self):
        output = {"title": self.title, "summary": self.summary, "text": self.text}
        return {
            "id": self.id,
            "name": self.name,
            "head_sha": self.head_sha,
            "external_id": self.external_id,
            "status": self.status,
            "conclusion": self.conclusion,
            "started_at": stamp(self.started_at),
            "completed_at": stamp(self.completed_at),
            "url": f"{self.repo.url}/check-runs/{self.id}",
            "html_url": self.html_url,
            "details_url": self.details_url or self.html_url,
            "output": output | {"annotations_count": len(self.annotations)},
            "check_suite": {"id": self.suite_id},
            "app": self.app,
            "pull_requests": pulls_at(self.repo, self.head_sha),
        }


def annotation(given):
    """An annotation from its message, or from a dict of the fields that matter."""
    place = {"path": ".github", "start_line": 1, "end_line": 1}
    usual = place | {"annotation_level": "failure", "title": ""}
    return usual | ({"message": given} if isinstance(given, str) else given)


def pulls_at(repo, sha):
    """The open pull requests that a commit heads. GitHub leaves out those from forks."""
    home = {"id": repo.id, "name": repo.name, "url": repo.url}
    return [
        {
            "id": pull.id,
            "number": pull.number,
            "head": {"ref": pull.branch, "sha": sha, "repo": home},
            "base": {"ref": pull.base, "sha": pull.base_commit.sha, "repo": home},
        }
        for pull in repo.pulls
        if pull.head_sha == sha and pull.state == "open" and not pull.fork
    ]


def runs_on(repo, sha):
    """A commit's check runs that have not expired, oldest first."""
    runs = (run for run in repo.check_runs.values() if run.head_sha == sha)
    return [run for run in runs if repo.retains(run.started_at)]


def shown_runs(repo, sha):
    """The check runs that the merge box shows: of each workflow, only the newest suite's."""
    workflow_runs = [run for run in repo.runs.values() if run.head_sha == sha]
    newest = {run.workflow_id: run.suite_id for run in workflow_runs}
    hidden = {run.suite_id for run in workflow_runs} - set(newest.values())
    return [run for run in runs_on(repo, sha) if run.suite_id not in hidden]


def commit_at(request, ref):
    if commit := request.repo.resolve(ref):
        return commit
    raise ApiError(422, f"No commit found for SHA: {ref}")


def _validate(fields):
    if output := fields.get("output"):
        if "title" not in output or "summary" not in output:
            raise invalid("output", "title and summary must be supplied")
        limit("summary", output["summary"].encode(), OUTPUT_LIMIT)
        limit("text", output.get("text"), OUTPUT_LIMIT)
        limit("annotations", output.get("annotations"), ANNOTATIONS_LIMIT)
    limit("actions", fields.get("actions"), ACTIONS_LIMIT)
    for button in fields.get("actions", []):
        for name, maximum in ACTION_LIMITS.items():
            if name not in button:
                raise invalid("actions", f"{name} must be supplied")
            limit(name, button[name], maximum)
    concluding = "conclusion" in fields or fields.get("status") == "completed"
    if concluding and fields.get("conclusion") not in CONCLUSIONS.split():
        raise invalid("conclusion", f"conclusion must be one of {CONCLUSIONS}")


def _run_of(request, run_id):
    return found(request.repo.check_runs.get(int(run_id)))


@route("POST ~/check-runs", "checks=write")
def create_run(request):
    name, commit = required(request, "name"), commit_at(request, required(request, "head_sha"))
    _validate(request.json)
    repo, app = request.repo, request.caller.app
    # A workflow's token cannot choose a suite. Its run joins the oldest one on the commit.
    suites = (run.suite_id for run in repo.runs.values() if run.head_sha == commit.sha)
    suite_id = next(suites, None) if app is ACTIONS else None
    run = CheckRun(repo, app, name, commit.sha, ours=True, suite_id=suite_id)
    run.external_id = request.json.get("external_id", "")
    run.emit("created")
    run.update(request.json)
    return Response(201, run.json())


@route("PATCH ~/check-runs/{check_run_id}", "checks=write")
def update_run(request, run_id):
    run = _run_of(request, run_id)
    if run.app["id"] != request.caller.app["id"]:
        raise ApiError(403, f"Invalid app_id `{request.caller.app['id']}` for this check run")
    _validate(request.json)
    run.update(request.json)
    return run.json()


@route("GET ~/check-runs/{check_run_id}", "checks=read")
def get_run(request, run_id):
    return _run_of(request, run_id).json()


@route("GET ~/check-runs/{check_run_id}/annotations", "checks=read")
def list_annotations(request, run_id):
    return paged(request, _run_of(request, run_id).annotations, dict)


def _runs_at(request, ref):
    sha, app_id = commit_at(request, ref).sha, request.query.get("app_id")
    return [run for run in runs_on(request.repo, sha) if app_id in (None, str(run.app["id"]))]


@route("GET ~/commits/{ref}/check-runs", "checks=read")
def list_runs(request, ref):
    name, status = request.query.get("check_name"), request.query.get("status")
    runs = [run for run in _runs_at(request, ref) if name in (None, run.name)]
    if request.query.get("filter", "latest") == "latest":
        runs = {(run.suite_id, run.name): run for run in runs}.values()
    runs = sorted((run for run in runs if status in (None, run.status)), key=lambda run: -run.id)
    return paged(request, runs, key="check_runs")


@route("GET ~/commits/{ref}/check-suites", "checks=read")
def list_suites(request, ref):
    latest = {run.suite_id: run for run in _runs_at(request, ref)}
    return paged(request, latest.values(), CheckRun.suite_json, key="check_suites")
