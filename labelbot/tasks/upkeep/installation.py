"""Work on the App and its installations: following what is installed, and catching up.

An event is only a hint here too: what an installation covers is asked of GitHub.
"""

from collections.abc import Callable

from labelbot.github import app as github
from labelbot.github.auth import App
from labelbot.model.errors import NotFound
from labelbot.model.github import RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import SWEPT_UNTIL, TRAINING_SCHEDULED, UpkeepArgs
from labelbot.store.store import Store
from labelbot.tasks.upkeep import deliveries

# After these, pull requests that have not changed may still lack their check.
_REGAINED_ACCESS = ("new_permissions_accepted", "unsuspend")


def catch_up() -> list[Job]:
    """Return the jobs that find whatever was missed.

    They are not background jobs, or they would wait behind hours of paced redeliveries.
    """
    return [Job(JobKind.SWEEP, None, args=UpkeepArgs(of)) for of in ("deliveries", "installations")]


def perform(
    job: Job[UpkeepArgs], app: App, store: Store, forget_jobs: Callable[[int], None]
) -> list[Job]:
    """Do a job that belongs to no repository, and return those that follow from it."""
    if job.args.of == "deliveries":
        return deliveries.perform(job, app, store)
    if job.args.of == "installations":
        return _every_installation(app, store)
    covered = _coverage(job, app, store)
    if covered is None:
        return []
    covered_ids = {ref.id for ref in covered}
    for ref in _stored(store, job.args.installation_id):
        if ref.id not in covered_ids and _is_gone(ref, job, app):
            forget_jobs(ref.id)
            store.repositories.forget(ref.id)
    return [each for ref, open_ in covered.items() if open_ for each in _tend(ref, job, store)]


def _every_installation(app: App, store: Store) -> list[Job]:
    """Include those that we have stored, since we may have missed their removal."""
    owners = {ref.installation_id: ref.owner for ref in store.repositories.all()}
    owners |= {each.id: each.owner for each in github.list_installations(app)}
    sweeps = (UpkeepArgs(installation_id=each, owner=owners[each]) for each in owners if each)
    return [Job(JobKind.SWEEP, None, args=args, background=True) for args in sweeps]


def _coverage(job: Job[UpkeepArgs], app: App, store: Store) -> dict[RepoRef, bool] | None:
    """Return None while the installation is suspended, when nothing can be learned."""
    installation_id = job.args.installation_id
    deleted = job.args.action == "deleted"
    installation = None if deleted else github.find_installation(app, installation_id)
    if installation is None:
        return {}
    if installation.suspended:
        return None
    try:
        return github.list_repositories(app, installation_id)
    except NotFound:
        removed = job.args.removed
        return {ref: True for ref in _stored(store, installation_id) if ref.id not in removed}


def _stored(store: Store, installation_id: int) -> list[RepoRef]:
    return [ref for ref in store.repositories.all() if ref.installation_id == installation_id]


def _is_gone(ref: RepoRef, job: Job[UpkeepArgs], app: App) -> bool:
    """Ask once more before deleting, because a list that changes as it is paged can skip one."""
    if job.args.action == "deleted" or ref.id in job.args.removed:
        return True
    try:
        return app.installation_of(ref.full_name) != ref.installation_id
    except NotFound:
        return True


def _tend(ref: RepoRef, job: Job[UpkeepArgs], store: Store) -> list[Job]:
    store.repositories.remember(ref)
    documents = store.documents(ref.id)
    if job.args.action in _REGAINED_ACCESS:
        documents.delete(SWEPT_UNTIL)
    jobs = [Job(JobKind.SWEEP, ref, background=True)]
    if not documents.get(TRAINING_SCHEDULED):
        documents.put(TRAINING_SCHEDULED, True)
        jobs.append(Job(JobKind.TRAIN, ref, background=True))
    return jobs
