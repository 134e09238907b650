"""Finding the release that first held a commit or a PR, anywhere in a clone."""

from contextlib import closing

from labelbot.git.clone import Clone
from labelbot.git.history import CloneHistory
from labelbot.history.baseline import first_of
from labelbot.history.landing import Reader


def first_release(clone: Clone, subject: int | str, repo: str | None) -> str | None:
    """Return the earliest release tag that holds this commit, or one that lands or carries this PR.

    Raises UsageError if the clone has no such commit.
    """
    with closing(CloneHistory(clone, offline=True, say=lambda _: None)) as history:
        if isinstance(subject, str):
            return first_of(history.tags_holding([history.resolve(subject)]))
        landings = map(Reader(repo, ()).landing, history.commits_naming([subject]))
        shas = [each.commit.sha for each in landings if subject in (each.number, *each.carried())]
        return first_of(history.tags_holding(shas)) if shas else None
