"""Marking a release on the server: a job that plans it, and one for each thread, at its turn."""

from dataclasses import replace

import structlog

from labelbot.github.marks import ThreadReader, find_publication
from labelbot.marks.mark import mark_for
from labelbot.model.acts import Cause, LabelAct
from labelbot.model.errors import Unavailable
from labelbot.model.github import RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.model.marks import Mark
from labelbot.model.stored import ReleaseArgs
from labelbot.tasks.configuration import load_config
from labelbot.tasks.marks.pace import MARKS
from labelbot.tasks.marks.plan import plan_marks, write_mark
from labelbot.tasks.marks.unasked import read_if_news
from labelbot.tasks.scope import Scope

log = structlog.get_logger()

DELAY = 5  # One publication is announced by two events, and one job answers both.
LATE_WRITE = 60  # A write that timed out may take this long to show.


def released_job(ref: RepoRef, tag: str) -> Job:
    return Job(JobKind.RELEASED, ref, args=ReleaseArgs(tag), delay=DELAY, background=True)


def follow_publication(scope: Scope, job: Job[ReleaseArgs]) -> list[Job]:
    config, tag = load_config(scope).config, job.args.tag
    if not config.released.on_publish:
        return []
    if not (publication := find_publication(scope.repo, tag)):
        return [again] if (again := job.after_miss()) else []
    release = read_if_news(scope.repo, publication, config, scope.now())
    if isinstance(release, str):
        log.info("release not marked", tag=tag, reason=release)
        return []
    marking = plan_marks(ThreadReader(scope.repo), release, publication, config.released)
    log.info("marking a release", tag=tag, threads=len(marking.due), locked=len(marking.locked))
    return [
        Job(JobKind.MARK, scope.ref, each.thread.number, job.args, _book(scope, each), True)
        for each in marking.due
    ]


def mark_thread(scope: Scope, job: Job[ReleaseArgs]) -> list[Job]:
    """Its turn may come hours later, when the release is withdrawn or the config has changed."""
    config = load_config(scope).config.released
    if config.on_publish and (publication := find_publication(scope.repo, job.args.tag)):
        for thread in ThreadReader(scope.repo).read([job.number]):
            try:
                if write_mark(scope.repo, mark := mark_for(thread, publication, config)):
                    _note_labels(scope, mark)
            except Unavailable:
                if not (again := job.after_miss()):
                    raise
                return [replace(again, delay=LATE_WRITE)]
    return []


def _book(scope: Scope, mark: Mark) -> float:
    """Take the installation's next turns, and return how far off the last is."""
    paces, installation = scope.store.paces, scope.ref.installation_id or 0
    return max(paces.reserve(installation, pace) for pace in MARKS * mark.writes)


def _note_labels(scope: Scope, mark: Mark) -> None:
    """Record them as ours, so that their events start no reconcile."""
    for label in filter(None, (mark.add_label, *mark.stale_labels)):
        act = LabelAct(label, label == mark.add_label, Cause.RELEASE, at=scope.now())
        scope.store.pulls.record(scope.ref.id, mark.thread.number, act)
