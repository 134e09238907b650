"""GitHub Actions: workflow runs, their attempts and jobs, and the jobs' logs."""

import uuid
import zlib

from tests.fake_github.apps import ACTIONS
from tests.fake_github.checks import CheckRun, annotation, pulls_at
from tests.fake_github.routing import ApiError, action, found, paged, route, stamp

READ = "actions=read"
FILTERED_RUNS_LIMIT = 1000
UNFINISHED = ("queued", "in_progress", "waiting")
WORST_FIRST = ("failure", "timed_out", "cancelled", "success")


class Job(CheckRun):
    """A job is also a check run, with the same id."""

    def __init__(self, run, name, step, runner):
        super().__init__(run.repo, ACTIONS, name, run.head_sha, suite_id=run.suite_id)
        self.run, self.attempt, self.step, self.runner = run, run.attempt, step, runner
        self.external_id = str(uuid.UUID(int=self.id))
        self.log = None  # text, bytes or a function for them; None once it has expired

    @property
    def html_url(self):
        return f"{self.run.html_url}/job/{self.id}"

    @action
    def finish(self, conclusion="success", log="", annotations=()):
        self.log, self.annotations = log, [annotation(each) for each in annotations]
        self.update({"conclusion": conclusion})
        self.announce()

    def announce(self):
        self.repo.emit("workflow_job", self.run.actor, action=self.status, workflow_job=self.job())

    def job(self):
        state = {"status": self.status, "conclusion": self.conclusion}
        times = {"started_at": stamp(self.started_at), "completed_at": stamp(self.completed_at)}
        return {
            "id": self.id,
            "name": self.name,
            "run_id": self.run.id,
            "run_attempt": self.attempt,
            "run_url": self.run.url,
            "workflow_name": self.run.name,
            "head_sha": self.head_sha,
            "head_branch": self.run.branch,
            "url": f"{self.repo.url}/actions/jobs/{self.id}",
            "html_url": self.html_url,
            "check_run_url": f"{self.repo.url}/check-runs/{self.id}",
            "created_at": times["started_at"],
            "labels": [self.runner],
            "runner_name": f"{self.runner} {self.id}",
            "steps": [{"name": self.step, "number": 1, **state, **times}],
            **state,
            **times,
        }


class Run:
    def __init__(self, repo, name, head_sha, branch, event, pull=None):
        self.hub, self.repo, self.id = repo.hub, repo, repo.hub.next_id()
        self.name, self.head_sha, self.branch, self.event = name, head_sha, branch, event
        self.pull, self.actor = pull, pull.author if pull else "maintainer"
        self.path = f".github/workflows/{name.lower().replace(' ', '-')}.yml"
        self.workflow_id, self.suite_id = zlib.crc32(self.path.encode()), self.hub.next_id()
        self.attempt, self.status, self.conclusion = 1, "in_progress", None
        self.created_at = self.started_at = self.updated_at = self.hub.now()
        self.all_jobs, self.earlier_attempts = [], {}
        repo.runs[self.id] = self
        self._emit("requested")

    @property
    def jobs(self):
        """The latest attempt's jobs by name."""
        return {job.name: job for job in self.all_jobs if job.attempt == self.attempt}

    @property
    def url(self):
        return f"{self.repo.url}/actions/runs/{self.id}"

    @property
    def html_url(self):
        return f"{self.repo.html_url}/actions/runs/{self.id}"

    @action
    def job(self, name, state="success", log="", annotations=(), step="Run", runner="ubuntu-24.04"):
        """Add a job. `state` is its conclusion, or "queued", "in_progress" or "waiting"."""
        job = Job(self, name, step, runner)
        self.all_jobs.append(job)
        self.updated_at = self.hub.now()
        if state in UNFINISHED:
            job.status = state
            job.announce()
        else:
            job.finish(state, log, annotations)
        return job

    @action
    def finish(self, conclusion=None):
        """End the run as its worst job did, or with "action_required", "startup_failure"..."""
        seen = {job.conclusion for job in self.jobs.values()}
        worst = next((each for each in WORST_FIRST if each in seen), "success")
        self.status, self.conclusion = "completed", conclusion or worst
        self._emit("completed")
        return self

    @action
    def rerun(self):
        """Re-run the failed jobs. GitHub copies the others into the new attempt, with new ids."""
        earlier, self.earlier_attempts[self.attempt] = self.jobs.values(), self.json()
        self.attempt, self.status, self.conclusion = self.attempt + 1, "in_progress", None
        self.started_at = self.hub.now()
        self._emit("in_progress")
        for job in earlier:
            state = job.conclusion if job.conclusion in ("success", "skipped") else "queued"
            self.job(job.name, state, job.log, step=job.step, runner=job.runner)
        return self

    def _emit(self, change):
        self.updated_at = self.hub.now()
        more = {"workflow_run": self.json(), "workflow": self.workflow_json()}
        self.repo.emit("workflow_run", self.actor, action=change, **more)

    def workflow_json(self):
        return {"id": self.workflow_id, "name": self.name, "path": self.path, "state": "active"}

    def json(self):
        home = self.pull.head_repo_json() if self.pull else self.repo.json()
        return {
            "id": self.id,
            "name": self.name,
            "path": self.path,
            "workflow_id": self.workflow_id,
            "check_suite_id": self.suite_id,
            "run_number": self.id,
            "run_attempt": self.attempt,
            "event": self.event,
            "status": self.status,
            "conclusion": self.conclusion,
            "head_sha": self.head_sha,
            "head_branch": self.branch,
            "actor": self.hub.user(self.actor or "ghost"),
            "pull_requests": pulls_at(self.repo, self.head_sha),
            "repository": _brief(self.repo.json()),
            "head_repository": home and _brief(home),
            "created_at": stamp(self.created_at),
            "updated_at": stamp(self.updated_at),
            "run_started_at": stamp(self.started_at),
            "url": self.url,
            "html_url": self.html_url,
            "jobs_url": f"{self.url}/jobs",
        }


def _brief(repository):
    return {key: repository[key] for key in repository if key not in ("archived", "default_branch")}


def _run_of(request, run_id):
    return found(request.repo.runs.get(int(run_id)))


def _job_of(request, job_id):
    job = request.repo.check_runs.get(int(job_id))
    return found(job if isinstance(job, Job) else None)


def _matches(run, query):
    values = {
        "head_sha": [run.head_sha],
        "branch": [run.branch],
        "event": [run.event],
        "status": [run.status, run.conclusion],
        "check_suite_id": [str(run.suite_id)],
    }
    is_recent = stamp(run.created_at) >= query.get("created", "").lstrip(">=")
    return is_recent and all(query[name] in values[name] for name in values.keys() & query.keys())


def _list_runs(request, runs):
    runs = [run for run in reversed(runs) if _matches(run, request.query)]
    return paged(request, runs[:FILTERED_RUNS_LIMIT], key="workflow_runs")


@route("GET ~/actions/runs", READ)
def list_runs(request):
    return _list_runs(request, request.repo.runs.values())


@route("GET ~/actions/workflows/{workflow_id}/runs", READ)
def list_workflow_runs(request, workflow_id):
    runs = request.repo.runs.values()
    return _list_runs(request, [run for run in runs if run.workflow_id == int(workflow_id)])


@route("POST ~/actions/workflows/{workflow_id}/dispatches", "actions=write")
def dispatch(request, name):
    repo, path = request.repo, f".github/workflows/{name}"
    found(repo.git.tree(repo.resolve()).get(path))
    fields = {"ref": f"refs/heads/{request.json['ref']}", "inputs": request.json.get("inputs")}
    repo.emit("workflow_dispatch", request.caller.login, workflow=path, **fields)


@route("GET ~/actions/runs/{run_id}", READ)
def get_run(request, run_id):
    return _run_of(request, run_id).json()


@route("GET ~/actions/runs/{run_id}/attempts/{attempt_number}", READ)
def get_attempt(request, run_id, number):
    run = _run_of(request, run_id)
    return found((run.earlier_attempts | {run.attempt: run.json()}).get(int(number)))


@route("GET ~/actions/runs/{run_id}/jobs", READ)
def list_jobs(request, run_id):
    run, wants_all = _run_of(request, run_id), request.query.get("filter") == "all"
    jobs = [job for job in run.all_jobs if wants_all or job.attempt == run.attempt]
    return paged(request, jobs, Job.job, key="jobs")


@route("GET ~/actions/runs/{run_id}/attempts/{attempt_number}/jobs", READ)
def list_attempt_jobs(request, run_id, number):
    jobs = [job for job in _run_of(request, run_id).all_jobs if job.attempt == int(number)]
    return paged(request, jobs, Job.job, key="jobs")


@route("GET ~/actions/jobs/{job_id}", READ)
def get_job(request, job_id):
    return _job_of(request, job_id).job()


@route("GET ~/actions/jobs/{job_id}/logs", READ)
def download_log(request, job_id):
    job = _job_of(request, job_id)
    if job.status != "completed":
        raise ApiError(404, "Not Found")
    if job.log is None:
        raise ApiError(410, "Gone")
    return request.hub.storage.redirect(f"/storage/logs/{job.id}", job.log)
