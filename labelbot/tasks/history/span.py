"""Opening a repository's history at the two ends of a release.

This module imports little, so that git is at work while the rest is imported.
"""

import posixpath
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, NamedTuple

from labelbot.git.clone import Clone
from labelbot.git.history import CloneHistory
from labelbot.history.source import Source
from labelbot.model.errors import GitError, UsageError
from labelbot.tasks.history.ends import End, choose_range

if TYPE_CHECKING:
    from labelbot.github.client import Client
    from labelbot.github.history_pulls import PullReader

_GITHUB = "https://github.com"


def _ignore(*_: object) -> None:
    pass


class ReleaseRequest(NamedTuple):
    range: str | None = None  # `OLD..NEW`, `OLD..`, `NEW`, or nothing.
    clone: Clone | None = None  # Without one, everything is read through `client`.
    repo: str | None = None  # `OWNER/NAME`; by default, the clone's remote.
    tag: str | None = None  # The name of a release that is not tagged yet.
    paths: tuple[str, ...] = ()
    client: "Client | None" = None  # Without one, no request is made.
    progress: Callable[[str, int, int], None] = _ignore  # What is being read, done, total.
    say: Callable[[str], None] = _ignore  # A sentence for the user, such as the baseline chosen.


class Span(NamedTuple):
    """A release's range, and what it is read from."""

    source: Source
    pulls: "PullReader | None"
    repo: str | None
    web_url: str
    old: End | None
    new: End
    paths: list[str]  # From the top of the repository. Empty for all of it.
    say: Callable[[str], None]


@contextmanager
def open_span(request: ReleaseRequest) -> Iterator[Span]:
    remote = request.clone.remote() if request.clone else None
    repo = request.repo or (remote.full_name if remote else None)
    web_url = remote.web_url if remote else _web_url(request.client)
    paths = [posixpath.normpath(path.replace("\\", "/")).strip("/") for path in request.paths]
    paths = [] if "." in paths else paths
    source, pulls = _open(request, repo)
    with closing(source):
        old, new = choose_range(source, request.range, request.tag, paths, request.say)
        source.expect(old and old.sha, new.sha)
        yield Span(source, pulls, repo, web_url, old, new, paths, request.say)


def _open(request: ReleaseRequest, repo: str | None) -> "tuple[Source, PullReader | None]":
    pulls = None
    if request.client and repo:
        from labelbot.github.client import Repo
        from labelbot.github.history import ApiHistory
        from labelbot.github.history_pulls import PullReader

        on_github = Repo(request.client, repo)
        pulls = PullReader(on_github, request.progress, with_files=not request.clone)
        if not request.clone:
            request.say(
                "With no clone, file contents are not compared, so a revert or a cherry-pick "
                "that only its patch gives away is missed."
            )
            return ApiHistory(on_github, pulls, request.progress, request.say), pulls
    if not request.clone:
        raise UsageError("Give a clone, or a repository's name and a token.")
    if request.clone.shallow:
        raise GitError(
            "This clone is shallow, so it lacks the history that a release is judged by. Run "
            "`git fetch --unshallow --tags`; with actions/checkout, set `fetch-depth: 0`."
        )
    return CloneHistory(request.clone, offline=not request.client, say=request.say), pulls


def _web_url(client: "Client | None") -> str:
    if not client:
        return _GITHUB
    return client.api_url.removesuffix("/api/v3").replace("://api.", "://", 1)
