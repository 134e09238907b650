"""Working out the marks that a release's threads lack, and writing one."""

from collections.abc import Iterable
from dataclasses import dataclass

from labelbot.config.released import ReleasedConfig
from labelbot.github import issues
from labelbot.github.client import Repo
from labelbot.github.marks import ThreadReader
from labelbot.marks.audience import Audience, audiences
from labelbot.marks.mark import is_marked, mark_for
from labelbot.model.change import Release
from labelbot.model.errors import Forbidden
from labelbot.model.marks import Mark, Publication, Thread


@dataclass(frozen=True)
class Marking:
    """A release's threads as they were read: those that lack a mark, and the rest."""

    publication: Publication
    config: ReleasedConfig
    due: tuple[Mark, ...]
    done: tuple[Thread, ...]
    locked: tuple[Thread, ...]


def plan_marks(
    reader: ThreadReader, release: Release, publication: Publication, config: ReleasedConfig
) -> Marking:
    """Return the marks that the release's threads lack.

    A change that an earlier line shipped too is marked only if it has that line's mark. Otherwise
    the comment would suggest that this release was the first to have it.
    """
    new, again = (_threads(reader, each, config) for each in audiences(release))
    told = {n: each for n, each in again.items() if is_marked(each, config)}
    marks = [mark_for(each, publication, config) for each in (new | told).values()]
    return Marking(
        publication,
        config,
        due=tuple(each for each in marks if each.writes and not each.thread.locked),
        done=tuple(each.thread for each in marks if not each.writes),
        locked=tuple(each.thread for each in marks if each.writes and each.thread.locked),
    )


def write_mark(repo: Repo, mark: Mark) -> bool:
    """Write it, and return False if the thread is locked.

    A doubled comment is deleted last, once its tags are in the first one.
    """
    thread = mark.thread
    if thread.locked:
        return False
    try:
        if mark.text and thread.marks:
            issues.edit_comment(repo, thread.marks[0].id, mark.text)
        elif mark.text:
            issues.post_comment(repo, thread.number, mark.text)
    except Forbidden as error:
        if "is locked" in str(error):
            return False
        raise
    if mark.add_label:
        issues.add_labels(repo, thread.number, [mark.add_label])
    for label in mark.stale_labels:
        issues.remove_label(repo, thread.number, label)
    for double in mark.doubles:
        issues.delete_comment(repo, double.id)
    return True


def _threads(reader: ThreadReader, audience: Audience, config: ReleasedConfig) -> dict[int, Thread]:
    pulls = _by_number(each for each in reader.read(audience.pulls) if each.is_pull)
    if not config.issues:
        return pulls
    named = {*audience.issues, *(number for each in pulls.values() for number in each.closes)}
    return pulls | _by_number(e for e in reader.read(sorted(named - pulls.keys())) if e.is_solved)


def _by_number(threads: Iterable[Thread]) -> dict[int, Thread]:
    return {each.number: each for each in threads}
