"""Finding the release that first held a commit or a PR, anywhere in a clone."""

from contextlib import closing

from labelbot.git.clone import Clone
from labelbot.git.history import CloneHistory
from labelbot.history.landing import Reader
from labelbot.tags.series import first_of
from labelbot.text.versions import version_of


def first_release(
    clone: Clone, subject: int | str, repo: str | None, prefix: str = ""
) -> str | None:
    """Return the earliest release tag that holds this commit, or one that lands or carries this PR.

    Only tags with the prefix count. Raises UsageError if the clone has no such commit.
    """
    with closing(CloneHistory(clone, offline=True, say=lambda _: None)) as history:
        if isinstance(subject, str):
            shas = [history.resolve(subject)]
        else:
            landings = map(Reader(repo, ()).landing, history.commits_naming([subject]))
            shas = [e.commit.sha for e in landings if subject in (e.number, *e.carried())]
        tags = history.tags_holding(shas) if shas else []
        return first_of(tag for tag in tags if (v := version_of(tag)) and prefix in ("", v.lead))
