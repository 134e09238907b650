"""Events that can change the verdict on every open PR: a push of config, and changed labels."""

from labelbot.labels.vocabulary import Vocabulary
from labelbot.model.jobs import Job, JobKind
from labelbot.tasks.configuration import forget_labels, load_config, reload_config
from labelbot.tasks.scope import Scope

DRAFT_DELAY = 30  # GitHub takes a moment to tie a new commit to its PR, and merges come in bursts.


def follow_push(scope: Scope, job: Job) -> list[Job]:
    """Something was pushed to the default branch."""
    jobs = _reconcile_open_pulls(scope) if reload_config(scope) else []
    if load_config(scope).config.notes.keep_draft:
        jobs.append(Job(JobKind.DRAFT, scope.ref, delay=DRAFT_DELAY, background=True))
    if scope.ref.full_name == f"{scope.ref.owner}/.github":
        others = (ref for ref in scope.store.repositories.all() if ref.id != scope.ref.id)
        jobs += [Job(JobKind.PUSH, ref) for ref in others if ref.owner == scope.ref.owner]
    return jobs


def follow_labels(scope: Scope, job: Job) -> list[Job]:
    """Renaming or deleting a label changes every PR that has it, with no event for any of them."""
    forget_labels(scope)
    names = job.args.get("names", ())
    if names and any(map(Vocabulary(load_config(scope).config).kind, names)):
        return _reconcile_open_pulls(scope)
    return []


def _reconcile_open_pulls(scope: Scope) -> list[Job]:
    numbers = scope.store.pulls.open_numbers(scope.ref.id)
    return [Job(JobKind.RECONCILE, scope.ref, number, background=True) for number in numbers]
