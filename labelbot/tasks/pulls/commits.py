"""Events that name a commit and no PR: Re-run on a check, and a merge queue's request."""

from dataclasses import replace

from labelbot.config.gate import Mode
from labelbot.github import pulls
from labelbot.labels.catalog import Catalog
from labelbot.model.github import Check, Conclusion
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import CommitArgs
from labelbot.pulls.plan import plan
from labelbot.pulls.snapshot import Snapshot
from labelbot.tasks.configuration import load_config, load_labels
from labelbot.tasks.pulls.fragments import read_fragments
from labelbot.tasks.pulls.reports import read_reports, write_reports
from labelbot.tasks.pulls.revision import load_revision
from labelbot.tasks.pulls.roles import with_rights
from labelbot.tasks.scope import Scope

_UNKNOWN_GROUP = Check(
    Conclusion.NEUTRAL,
    "Not checked again",
    "labelbot could not tell which PR this merge group is for. "
    "Each PR was checked before it joined the queue.",
)


def recheck_head(scope: Scope, job: Job[CommitArgs]) -> list[Job]:
    sha = job.args.sha
    numbers = {
        *read_reports(scope, sha).numbers,
        *scope.store.pulls.open_numbers(scope.ref.id, sha),
    }
    if not numbers:  # A fork's PR that we have never seen.
        numbers = {pull.number for pull in pulls.list_pulls(scope.repo) if pull.head_sha == sha}
    jobs = [Job(JobKind.RECHECK, scope.ref, number) for number in sorted(numbers)]
    for number in sorted(numbers):
        head = scope.store.pulls.head(scope.ref.id, number)
        if head and head.sha != sha:  # The commit is a merge queue's.
            jobs.append(Job(JobKind.MERGE_GROUP, scope.ref, number, CommitArgs(sha)))
    return jobs


def check_merge_group(scope: Scope, job: Job[CommitArgs]) -> list[Job]:
    """Each PR of a queue gets a commit of its own, on which the queue waits for our check."""
    config, sha = load_config(scope).config, job.args.sha
    check = _UNKNOWN_GROUP
    pull = pulls.find_pull(scope.repo, job.number) if job.number else None
    if job.number and not pull and (again := job.after_miss()):
        return [again]
    if pull:
        catalog, handle = Catalog(config, load_labels(scope)), scope.identity.handle
        written = read_fragments(scope, config, pull, load_revision(scope, pull)[0])
        pull = with_rights(scope, config, replace(pull, fragments=written.fragments))
        snapshot = Snapshot(pull=pull, catalog=catalog, handle=handle, may_label=False)
        check = plan(snapshot, config, scope.now()).check
    write_reports(scope, sha, read_reports(scope, sha), check, config.gate.mode is not Mode.OFF)
    return []
