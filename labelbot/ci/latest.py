"""Which of a commit's runs and jobs still count, now that some were repeated or replaced."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from labelbot.model.ci import CiJob, Origin, Outcome, WorkflowRun


def current_runs(runs: Iterable[WorkflowRun]) -> list[WorkflowRun]:
    """The newest run of each workflow and trigger. One that did nothing replaces none."""
    ranked = sorted(runs, key=lambda run: (run.outcome is not Outcome.SKIPPED, run.id))
    return list({(run.workflow_id, run.event): run for run in ranked}.values())


def newest_of_each(checks: Iterable[CiJob]) -> list[CiJob]:
    """Other apps repeat a check by making a new one, sometimes in a new suite."""
    ranked = sorted(checks, key=lambda check: check.id)
    return list({(check.family, check.name): check for check in ranked}.values())


def may_linger(run: WorkflowRun, checks: Iterable[CiJob]) -> bool:
    """Whether a check may be left from an earlier attempt, in which its job had another name."""
    return run.attempt > 1 and any(
        check.outcome.went_wrong and check.started_at <= run.started_at for check in checks
    )


def jobs_of(run: WorkflowRun, jobs: Sequence[CiJob]) -> list[CiJob]:
    """A run's jobs, and the run itself where none of them accounts for how it stands."""
    family = str(run.workflow_id)
    named = [replace(job, family=family, workflow=run.name) for job in jobs]
    if run.outcome.unfinished:
        explained = any(job.outcome.unfinished for job in jobs)
    else:
        explained = not run.outcome.went_wrong or any(job.outcome.went_wrong for job in jobs)
    if explained:
        return named
    return [*named, CiJob(run.id, Origin.WORKFLOW, run.name, run.outcome, run.url, family)]
