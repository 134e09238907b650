"""The task that performs each kind of job in a repository."""

from collections.abc import Callable

from labelbot.model.jobs import Job, JobKind
from labelbot.tasks.ci import summary
from labelbot.tasks.diffs import landing
from labelbot.tasks.drafts import kept
from labelbot.tasks.learning import suggestions
from labelbot.tasks.marks import queued
from labelbot.tasks.pulls import commits, repository
from labelbot.tasks.pulls.reconcile import follow_echo, reconcile
from labelbot.tasks.scope import Scope
from labelbot.tasks.upkeep import sweep

_TASKS: dict[str, Callable[[Scope, Job], list[Job]]] = {
    JobKind.RECONCILE: reconcile,
    JobKind.REMIND: reconcile,
    JobKind.RECHECK: reconcile,
    JobKind.CLOSED: reconcile,
    JobKind.COMMANDS: reconcile,
    JobKind.ECHO: follow_echo,
    JobKind.HEAD: commits.recheck_head,
    JobKind.MERGE_GROUP: commits.check_merge_group,
    JobKind.PUSH: repository.follow_push,
    JobKind.CONFIG_APPLIED: repository.record_config,
    JobKind.LABELS_CHANGED: repository.follow_labels,
    JobKind.LANDED: landing.record,
    JobKind.CI_EVENT: summary.route,
    JobKind.CI_SUMMARY: summary.summarize,
    JobKind.DRAFT: kept.refresh,
    JobKind.RELEASED: queued.follow_publication,
    JobKind.MARK: queued.mark_thread,
    JobKind.TRAIN: suggestions.train,
    JobKind.SWEEP: sweep.sweep,
}


def perform(job: Job, scope: Scope) -> list[Job]:
    """Do a job, and return those that follow from it. Doing it twice is harmless."""
    return _TASKS[job.kind](scope, job)
