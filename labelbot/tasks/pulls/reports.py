"""Reading and writing the `release-notes` verdict of a commit: a check run, a status, or both.

GitHub files a check run that a workflow's token makes under an earlier workflow run, and hides it
when that workflow runs again. So such a token reports by a status, if it may.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from labelbot.github import checks, pulls, statuses
from labelbot.model.errors import Forbidden, GitHubError, NotFound
from labelbot.model.github import ACTIONS_SLUG, Check, CheckRun, Conclusion, Status
from labelbot.tasks.scope import Scope, Workflow

Found = TypeVar("Found")


@dataclass(frozen=True)
class Reports:
    runs: tuple[CheckRun, ...] = ()
    status: Status | None = None
    attached: tuple[int, ...] = ()  # The open PRs that the commit heads, where no run says so.

    @property
    def numbers(self) -> set[int]:
        """The PRs that the commit may head."""
        of_runs = (number for run in self.runs for number in (*run.numbers, *run.attached))
        return {*of_runs, *(self.status.numbers if self.status else ()), *self.attached}


def read_reports(scope: Scope, sha: str) -> Reports:
    """The server writes no statuses, and so reads none."""
    if not scope.workflow:
        return Reports(checks.list_own_runs(scope.repo, sha, scope.identity))
    repo, hidden = scope.repo, scope.workflow.unreadable
    runs = _if_allowed(hidden, "check run", lambda: checks.list_own_runs(repo, sha, scope.identity))
    status = _if_allowed(hidden, "status", lambda: statuses.find_status(repo, sha))
    return Reports(runs or (), status, () if runs else pulls.numbers_at(repo, sha))


def write_reports(scope: Scope, sha: str, shown: Reports, check: Check, create: bool) -> Reports:
    """Make all that the commit shows say `check`. If it shows nothing, `create` adds a report."""
    if not (workflow := scope.workflow):
        return replace(shown, runs=_write_runs(scope, sha, shown.runs, check, create))
    workflow.verdicts[sha] = check
    wants_status = shown.status or (create and scope.identity.slug == ACTIONS_SLUG)
    if wants_status:
        shown = replace(shown, status=_write_status(scope, workflow, sha, shown.status, check))
    has_status = shown.status == statuses.status_of(check)
    by_status = has_status and scope.identity.slug == ACTIONS_SLUG
    try:
        runs = _write_runs(scope, sha, shown.runs, check, create and not by_status)
    except Forbidden as refusal:
        if not by_status:
            raise
        if any((run.conclusion != Conclusion.FAILURE) != check.passes for run in shown.runs):
            workflow.outdated["check run"] = refusal
        return shown
    workflow.check_may_be_hidden |= create and scope.identity.slug == ACTIONS_SLUG and not by_status
    return replace(shown, runs=runs)


def _write_runs(
    scope: Scope, sha: str, runs: tuple[CheckRun, ...], check: Check, create: bool
) -> tuple[CheckRun, ...]:
    """Make every run of ours say `check`, since a run that a race doubled cannot be deleted."""
    if not runs:
        return (checks.create_run(scope.repo, sha, check),) if create else ()
    return tuple(r if r.says(check) else checks.update_run(scope.repo, r.id, check) for r in runs)


def _write_status(
    scope: Scope, workflow: Workflow, sha: str, status: Status | None, check: Check
) -> Status | None:
    """Return the commit's status, which stays as it was if the token may not write one."""
    if status == statuses.status_of(check) or "status" in workflow.unreadable:
        return status
    if not workflow.status_refusal:
        try:
            return statuses.set_status(scope.repo, sha, check, workflow.url)
        except (Forbidden, NotFound) as refusal:
            workflow.status_refusal = refusal
    if status and status.passes != check.passes:
        workflow.outdated["status"] = workflow.status_refusal
    return status


def _if_allowed(
    hidden: dict[str, GitHubError], what: str, read: Callable[[], Found]
) -> Found | None:
    if what not in hidden:
        try:
            return read()
        except (Forbidden, NotFound) as refusal:
            hidden[what] = refusal
    return None
