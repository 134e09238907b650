"""Reads how CI stands on a commit: the latest result of every job, check and status."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from labelbot.ci import latest
from labelbot.github import actions
from labelbot.model.ci import Results
from labelbot.model.errors import Forbidden, NotFound
from labelbot.tasks.scope import Scope

Item = TypeVar("Item")


def read_results(scope: Scope, sha: str) -> Results:
    """The check runs hold the Actions jobs too, a hundred to a request whatever their workflow."""
    repo, lacking = scope.repo, []

    def if_permitted(permission: str, read: Callable[[], list[Item]]) -> list[Item]:
        try:
            return read()
        except Forbidden:
            lacking.append(permission)
        except NotFound:
            pass  # Actions can be turned off on an Enterprise Server.
        return []

    checks, own_check = actions.list_checks(repo, sha, scope.identity)
    runs = if_permitted("actions", lambda: actions.list_runs(repo, sha))
    jobs = if_permitted("statuses", lambda: actions.list_statuses(repo, sha))
    suites = defaultdict(list)
    for check in checks:
        suites[check.suite_id].append(check)
    for run in latest.current_runs(runs):
        found = suites[run.suite_id]
        if latest.may_linger(run, found):
            found = actions.list_jobs(repo, run)
        jobs += (replace(job, attempt=run.attempt) for job in latest.jobs_of(run, found))
    in_runs = {run.suite_id for run in runs}
    jobs += latest.newest_of_each(check for check in checks if check.suite_id not in in_runs)
    return Results(tuple(jobs), own_check, tuple(lacking))
