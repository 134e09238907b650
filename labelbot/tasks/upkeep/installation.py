"""Work on the App and its installations: following what is installed, and catching up.

An event is only a hint here too: what an installation covers is asked of GitHub.
"""

from collections.abc import Callable

from labelbot.github import app as github
from labelbot.github.auth import App
from labelbot.model.errors import NotFound
from labelbot.model.github import RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.store.documents import WHOLE_REPOSITORY
from labelbot.store.store import Store
from labelbot.tasks.upkeep import deliveries
from labelbot.tasks.upkeep.sweep import restart_sweeps

TRAINING_INTERVAL = 86400
_TRAINED = "training:scheduled"
# After these, pull requests that have not changed may still lack their check.
_REGAINED_ACCESS = ("new_permissions_accepted", "unsuspend")


def catch_up() -> list[Job]:
    """Return the jobs that find whatever was missed.

    They are not background jobs, or they would wait behind hours of paced redeliveries.
    """
    return [Job(JobKind.SWEEP, None, args={"of": part}) for part in ("deliveries", "installations")]


def perform(job: Job, app: App, store: Store, forget_jobs: Callable[[int], None]) -> list[Job]:
    """Do a job that belongs to no repository, and return those that follow from it."""
    if job.args.get("of") == "deliveries":
        return deliveries.perform(job, app, store)
    if job.args.get("of") == "installations":
        return _every_installation(app, store)
    covered = _coverage(job, app, store)
    if covered is None:
        return []
    covered_ids = {ref.id for ref in covered}
    for ref in _stored(store, job.args["installation_id"]):
        if ref.id not in covered_ids and _is_gone(ref, job, app):
            forget_jobs(ref.id)
            store.repositories.forget(ref.id)
    return [each for ref, open_ in covered.items() if open_ for each in _tend(ref, job, store)]


def _every_installation(app: App, store: Store) -> list[Job]:
    """Include those that we have stored, since we may have missed their removal."""
    owners = {ref.installation_id: ref.owner for ref in store.repositories.all()}
    owners |= {each.id: each.owner for each in github.list_installations(app)}
    return [
        Job(JobKind.SWEEP, None, args={"installation_id": each, "owner": owner}, background=True)
        for each, owner in owners.items()
        if each
    ]


def _coverage(job: Job, app: App, store: Store) -> dict[RepoRef, bool] | None:
    """Return None while the installation is suspended, when nothing can be learned."""
    installation_id = job.args["installation_id"]
    deleted = job.args.get("action") == "deleted"
    installation = None if deleted else github.find_installation(app, installation_id)
    if installation is None:
        return {}
    if installation.suspended:
        return None
    try:
        return github.list_repositories(app, installation_id)
    except NotFound:
        removed = job.args.get("removed", ())
        return {ref: True for ref in _stored(store, installation_id) if ref.id not in removed}


def _stored(store: Store, installation_id: int) -> list[RepoRef]:
    return [ref for ref in store.repositories.all() if ref.installation_id == installation_id]


def _is_gone(ref: RepoRef, job: Job, app: App) -> bool:
    """Ask once more before deleting, because a list that changes as it is paged can skip one."""
    if job.args.get("action") == "deleted" or ref.id in job.args.get("removed", ()):
        return True
    try:
        return app.installation_of(ref.full_name) != ref.installation_id
    except NotFound:
        return True


def _tend(ref: RepoRef, job: Job, store: Store) -> list[Job]:
    store.repositories.remember(ref)
    if job.args.get("action") in _REGAINED_ACCESS:
        restart_sweeps(store, ref)
    jobs = [Job(JobKind.SWEEP, ref, background=True)]
    if not store.documents.get(ref.id, WHOLE_REPOSITORY, _TRAINED):
        store.documents.put(ref.id, WHOLE_REPOSITORY, _TRAINED, True, TRAINING_INTERVAL)
        jobs.append(Job(JobKind.TRAIN, ref, background=True))
    return jobs
