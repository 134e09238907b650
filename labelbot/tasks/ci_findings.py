"""Reads how CI stands on a PR's head, and gives each failure a verdict."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

import structlog

from labelbot.ci import latest
from labelbot.ci.signatures import fingerprint
from labelbot.ci.verdicts import doubt_repeats, judge, unjudged
from labelbot.config.ci import CiConfig
from labelbot.github import actions
from labelbot.model.ci import CiJob, Excerpt, Finding, Origin, Outcome, Results, Verdict
from labelbot.model.errors import Forbidden, NotFound, RateLimited, Unavailable
from labelbot.model.github import Pull
from labelbot.tasks.ci_budget import RoundOver, for_one_round
from labelbot.tasks.ci_logs import LIFETIME, Logs
from labelbot.tasks.ci_memory import DAY, Memory
from labelbot.tasks.ci_trunk import StoredTrunk
from labelbot.tasks.scope import Scope

# More cancellations than this have one cause outside the jobs, and their logs do not tell it.
MOST_CANCELLED_LOGS = 10

log = structlog.get_logger()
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
        jobs += latest.jobs_of(run, found)
    in_runs = {run.suite_id for run in runs}
    jobs += latest.newest_of_each(check for check in checks if check.suite_id not in in_runs)
    return Results(tuple(jobs), own_check, tuple(lacking))


@dataclass
class Judged:
    findings: list[Finding] = field(default_factory=list)
    # Whether another round can be expected to tell more.
    unfinished: bool = False


def judge_all(
    scope: Scope, pull: Pull, merge_base: str | None, jobs: Sequence[CiJob], config: CiConfig
) -> Judged:
    """Verdicts are kept, so that a refresh pays only for what is new and none changes by itself."""
    memory, basis = Memory(scope, pull.number), fingerprint(f"{merge_base} {config}")
    kept = memory.get("verdicts") or {}
    verdicts = {}
    limited = for_one_round(scope)
    logs = Logs(limited, config)
    trunk = StoredTrunk(limited, pull, merge_base, logs)
    failed = [job for job in jobs if job.outcome is Outcome.FAILED]
    cancelled = [job for job in jobs if job.outcome is Outcome.CANCELLED]
    judged = Judged()
    if len(cancelled) > MOST_CANCELLED_LOGS:
        judged.findings = [unjudged(job, Excerpt(), "", config) for job in cancelled]
        cancelled = []
    for job in (*failed, *cancelled):
        key, excerpt = fingerprint(f"{basis} {job}"), Excerpt()
        try:
            excerpt = logs.excerpt(job)
            if key in kept:
                verdict, evidence, url, by_likeness = kept[key]
                finding = Finding(job, excerpt, Verdict(verdict), evidence, url, by_likeness)
            else:
                finding = judge(job, excerpt, trunk, config)
        except (RoundOver, Unavailable):
            finding, judged.unfinished = unjudged(job, excerpt, "not examined yet", config), True
        except RateLimited:
            raise
        except Exception:
            log.exception("ci_verdict_failed", ci_job=job.id)
            finding = unjudged(job, excerpt, "could not be examined", config)
        else:
            if not finding.awaits and not logs.expected:
                verdicts[key] = _to_json(finding)
        judged.findings.append(finding)
    if verdicts != kept:
        memory.put("verdicts", verdicts, LIFETIME)
    for sha in {sha for finding in judged.findings for sha in finding.awaits}:
        Memory(scope).put(f"awaits:{sha}:{pull.number}", pull.number, DAY)
    return Judged(doubt_repeats(judged.findings), judged.unfinished or bool(logs.expected))


def forget_verdicts(scope: Scope, number: int) -> None:
    Memory(scope, number).take("verdicts")


def pulls_awaiting(scope: Scope, sha: str) -> list[int]:
    """The PRs with a verdict that this trunk commit's results may change. Each is told once."""
    return Memory(scope).take(f"awaits:{sha}:")


def _to_json(finding: Finding) -> list[object]:
    return [finding.verdict.value, finding.evidence, finding.evidence_url, finding.by_likeness]
