"""Events that can change the verdict on every open PR: a push of config, and changed labels."""

from labelbot.labels.vocabulary import Kind, Vocabulary
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import JUDGED_BY, ConfigArgs, LabelArgs
from labelbot.tasks.configuration import (
    forget_config,
    forget_labels,
    load_config,
    load_labels,
    unjudged_config,
)
from labelbot.tasks.drafts.kept import draft_job
from labelbot.tasks.scope import Scope

FIRST_AREAS = 10


def follow_push(scope: Scope, job: Job) -> list[Job]:
    """Something was pushed to the default branch."""
    forget_config(scope)
    jobs = _follow_config(scope)
    if load_config(scope).config.notes.keep_draft:
        jobs.append(draft_job(scope.ref))
    if scope.ref.full_name == f"{scope.ref.owner}/.github":
        others = (ref for ref in scope.store.repositories.all() if ref.id != scope.ref.id)
        jobs += [Job(JobKind.PUSH, ref) for ref in others if ref.owner == scope.ref.owner]
    return jobs


def record_config(scope: Scope, job: Job[ConfigArgs]) -> list[Job]:
    """This is stored with the jobs that apply a config, so a crash cannot come between the two."""
    scope.documents().put(JUDGED_BY, job.args.fingerprint)
    return _follow_config(scope)  # A push may have taken it back since.


def follow_labels(scope: Scope, job: Job[LabelArgs]) -> list[Job]:
    """Two changes to a repository's labels alter verdicts, with no event for any PR.

    A label that is renamed or deleted has `moved` on every PR, and a project's first areas turn
    advice into a gate. They are often made in one go, so "first" means one of the first few.
    """
    forget_labels(scope)
    kind = Vocabulary(load_config(scope).config).kind
    is_news = any(map(kind, job.args.moved))
    if kind(job.args.created) is Kind.AREA:
        is_news = sum(kind(label.name) is Kind.AREA for label in load_labels(scope)) <= FIRST_AREAS
    return _reconcile_open_pulls(scope) if is_news else []


def _follow_config(scope: Scope) -> list[Job]:
    if not (fingerprint := unjudged_config(scope)):
        return []
    record = Job(JobKind.CONFIG_APPLIED, scope.ref, args=ConfigArgs(fingerprint))
    return [*_reconcile_open_pulls(scope), record]


def _reconcile_open_pulls(scope: Scope) -> list[Job]:
    numbers = scope.store.pulls.open_numbers(scope.ref.id)
    return [Job(JobKind.RECONCILE, scope.ref, number, background=True) for number in numbers]
