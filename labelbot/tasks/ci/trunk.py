"""Trunk's CI results, read as verdicts ask for them and shared by all of a repository's PRs."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from labelbot.ci.landings import without_own_landing
from labelbot.ci.latest import jobs_of
from labelbot.ci.signatures import fingerprint
from labelbot.github import actions
from labelbot.model import stored
from labelbot.model.ci import CiJob, Excerpt, Origin, Outcome, TrunkCommit, WorkflowRun
from labelbot.model.errors import Forbidden, NotFound
from labelbot.model.github import Pull
from labelbot.tasks.ci.logs import Logs
from labelbot.tasks.scope import Scope

TIP_LIFETIME = 15 * stored.MINUTE
MESSAGE_ENDS = 1000
# Other runs are filed under a trunk commit too, but may have tested somebody's PR.
_TRUNK_EVENTS = ("push", "schedule", "merge_group")
_GHSTACK_BASE = re.compile(r"gh/[^/]+/\d+/base")


def trunk_branch(pull: Pull) -> str:
    """ghstack's base branches are made up, and CI never runs on them."""
    stacked = _GHSTACK_BASE.fullmatch(pull.base_ref) and pull.default_branch
    return pull.default_branch if stacked else pull.base_ref


def find_merge_base(scope: Scope, pull: Pull) -> str | None:
    branch, head = trunk_branch(pull), pull.head_sha
    return scope.documents(pull.number).cached(
        stored.CI_MERGE_BASE.of(head, fingerprint(branch)),
        lambda: (actions.find_merge_base(scope.repo, branch, head),),
    )[0]


def forget_results(scope: Scope, sha: str) -> None:
    scope.documents().take(stored.CI_COMMIT_JOBS.of(sha))  # Its CI_COMMIT_RUNS go with them.


def note_event(scope: Scope, sha: str) -> list[int]:
    """CI has moved on a commit. Return the PRs that were waiting for that, and so no longer are."""
    scope.documents().put(stored.CI_LAST_EVENT.of(sha), scope.now())
    forget_results(scope, sha)
    return list(filter(None, scope.documents().take(stored.CI_AWAITS.of(sha))))


class StoredTrunk:
    """The `Trunk` of one PR, for one refresh."""

    def __init__(self, scope: Scope, pull: Pull, merge_base: str | None, logs: Logs) -> None:
        self.merge_base = merge_base
        self._scope, self._repo, self._pull, self._logs = scope, scope.repo, pull, logs
        self._documents = scope.documents()
        self._lines: dict[str, Sequence[TrunkCommit]] = {}
        self._runs: dict[str, list[WorkflowRun]] = {}
        self._jobs: dict[int, list[CiJob]] = {}
        self._began = scope.now()

    def ancestors(self) -> Sequence[TrunkCommit]:
        return self._mainline(self.merge_base, stored.DAY) if self.merge_base else ()

    def recent(self) -> Sequence[TrunkCommit]:
        return self._mainline(trunk_branch(self._pull), TIP_LIFETIME)

    def results(self, sha: str, like: CiJob) -> Sequence[CiJob]:
        if like.origin is Origin.ACTIONS:
            return [job for run in self._runs_like(sha, like) for job in self._jobs_of(sha, run)]
        name = "statuses" if like.origin is Origin.STATUS else f"check:{fingerprint(like.name)}"
        record = stored.CI_COMMIT_JOBS.of(sha, name)
        jobs = self._documents.cached(record, lambda: self._others(sha, like))
        return [job for job in jobs if job.name == like.name]

    def had_trouble(self, sha: str, like: CiJob) -> bool:
        runs = self._runs_like(sha, like)
        ended = (run for run in runs if not run.outcome.unfinished)
        return any(run.outcome is Outcome.FAILED or run.attempt > 1 for run in ended)

    def excerpt(self, job: CiJob) -> Excerpt:
        return self._logs.excerpt(job)

    def wait_for(self, shas: Iterable[str]) -> bool:
        """Ask to hear of these commits' next events. Return whether one came while we read."""
        overtaken, number = False, self._pull.number
        for sha in shas:
            self._documents.put(stored.CI_AWAITS.of(sha, number), number)
            if (self._documents.get(stored.CI_LAST_EVENT.of(sha)) or 0) > self._began:
                forget_results(self._scope, sha)
                overtaken = True
        return overtaken

    def _mainline(self, ref: str, lifetime: float) -> Sequence[TrunkCommit]:
        if ref not in self._lines:
            commits = self._documents.cached(
                stored.CI_MAINLINE.of(fingerprint(ref)).lasting(lifetime),
                lambda: list(map(_abridged, actions.list_mainline(self._repo, ref))),
            )
            self._lines[ref] = without_own_landing(commits, self._pull)
        return self._lines[ref]

    def _runs_like(self, sha: str, like: CiJob) -> list[WorkflowRun]:
        if sha not in self._runs:
            record = stored.CI_COMMIT_RUNS.of(sha)
            self._runs[sha] = self._documents.cached(record, lambda: self._fetch_runs(sha))
        return [run for run in self._runs[sha] if str(run.workflow_id) == like.family]

    def _fetch_runs(self, sha: str) -> list[WorkflowRun]:
        try:
            runs = actions.list_runs(self._repo, sha)
        except (Forbidden, NotFound):
            return []
        return [run for run in runs if run.event in _TRUNK_EVENTS]

    def _jobs_of(self, sha: str, run: WorkflowRun) -> list[CiJob]:
        def fetch() -> list[CiJob]:
            return actions.list_jobs(self._repo, run, every_attempt=True)

        if run.id not in self._jobs:
            record = stored.CI_RUN_JOBS.of(run.id, run.attempt)
            if run.outcome.unfinished:
                record = stored.CI_COMMIT_JOBS.of(sha, run.id)
            self._jobs[run.id] = jobs_of(run, self._documents.cached(record, fetch))
        return self._jobs[run.id]

    def _others(self, sha: str, like: CiJob) -> list[CiJob]:
        if like.origin is Origin.STATUS:
            return actions.list_statuses(self._repo, sha)
        return actions.list_checks_named(self._repo, sha, like.name)


def _abridged(commit: TrunkCommit) -> TrunkCommit:
    """Keep the subject and the trailers."""
    if len(text := commit.message) <= 2 * MESSAGE_ENDS:
        return commit
    return replace(commit, message=f"{text[:MESSAGE_ENDS]}\n{text[-MESSAGE_ENDS:]}")
