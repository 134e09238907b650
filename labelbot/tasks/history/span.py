"""Opening a repository's history at the two ends of a release.

This module imports little, so that git is at work while the rest is imported.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from labelbot.git.clone import Clone
from labelbot.git.history import CloneHistory
from labelbot.git.tree import CloneTree, read_files
from labelbot.history.source import Source
from labelbot.model.errors import GitError, UsageError
from labelbot.model.package import Package, as_folder
from labelbot.tasks.history.ends import End, given_ends
from labelbot.tasks.history.log import Log, read_log

if TYPE_CHECKING:
    from labelbot.config.root import Config
    from labelbot.github.client import Client
    from labelbot.github.history_pulls import PullReader
    from labelbot.model.change import Change
    from labelbot.tags.manifests import Tree
    from labelbot.tasks.history.tags import Tags

_GITHUB = "https://github.com"

# Returns the text of each file that exists, given as a commit's id and a path.
ReadFiles = Callable[[Sequence[tuple[str, str]]], dict[tuple[str, str], str]]


def _ignore(*_: object) -> None:
    pass


class ReleaseRequest(NamedTuple):
    range: str | None = None  # `OLD..NEW`, `OLD..`, `NEW`, or nothing.
    clone: Clone | None = None  # Without one, everything is read through `client`.
    repo: str | None = None  # `OWNER/NAME`; by default, the clone's remote.
    tag: str | None = None  # The name of a release that is not tagged yet.
    paths: tuple[str, ...] = ()
    package: str | None = None  # By default, the one that the tags of the two ends belong to.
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
    log: Log
    paths: list[str]  # From the top of the repository, which is itself empty.
    package: Package | None  # None if the project has only one.
    say: Callable[[str], None]
    read_files: ReadFiles

    @property
    def is_partial(self) -> bool:
        """Whether a change counts only if it touches certain files."""
        if self.paths:
            return all(self.paths)
        return bool(self.package and (self.package.folder or self.package.without))

    @property
    def parts(self) -> list[Package]:
        """The paths, or else the package."""
        return [Package(path, path) for path in self.paths] or [*filter(None, [self.package])]

    def ending_at(self, new: End) -> "Span":
        """Return the span from the same start to another end."""
        is_same = new.sha == self.new.sha
        log = self.log if is_same else read_log(self.source, self.old and self.old.sha, new.sha)
        return self._replace(new=new, log=log)

    def select(self, changes: "tuple[Change, ...]") -> "tuple[Change, ...]":
        """Return the changes that touch the paths, or else the package."""
        if not self.is_partial:
            return changes
        parts = self.parts
        kept = tuple(
            change
            for change in changes
            # A change with no files belongs to the top.
            if any(part.holds(file) for file in change.files or ("",) for part in parts)
        )
        if changes and not kept and self.paths:
            folders = ", ".join(self.paths)
            self.say(f"Warning: no change touches {folders}, from the repository's top.")
        return kept


@contextmanager
def open_span(request: ReleaseRequest, config: "Callable[[], Config]") -> Iterator[Span]:
    """`config` is called as late as may be, since reading it is slow and git can work meanwhile."""
    remote = request.clone.remote() if request.clone else None
    repo = request.repo or (remote.full_name if remote else None)
    web_url = remote.web_url if remote else _web_url(request.client)
    paths = [as_folder(path) for path in request.paths]
    source, pulls = open_source(request, repo)
    with closing(source):
        existing = source.tags()
        given, new = given_ends(source, existing, request.range, request.tag)
        if given:
            source.expect(given.sha, new.sha)
        tags = read_tags(request, repo, source, existing, new, config())
        old, new, package = tags.ends(given, request.package, paths)
        if not given:
            source.expect(old and old.sha, new.sha)
            request.say(
                f"Comparing {new.name} with {old.name}, the release before it."
                if old
                else f"No release comes before {new.name}, so all of its history counts."
            )
        log, files = read_log(source, old and old.sha, new.sha), _file_reader(request, pulls)
        span = Span(source, pulls, repo, web_url, old, new, log, paths, package, request.say, files)
        if package and span.is_partial and not paths:
            request.say(f"{_extent(package)} `--path .` keeps every change.")
        yield span


def read_tags(
    request: ReleaseRequest,
    repo: str | None,
    source: Source,
    existing: dict[str, str],
    new: End,
    config: "Config",
) -> "Tags":
    from labelbot.tasks.history.tags import Tags

    tree_at: Callable[[str], Tree]
    if clone := request.clone:
        tree_at = partial(CloneTree, clone, offline=not request.client)
        repo = repo or clone.directory.name.removesuffix(".git")
    else:
        from labelbot.github.client import Repo
        from labelbot.github.tree import ApiTree

        assert request.client
        assert repo
        tree_at = partial(ApiTree, Repo(request.client, repo), say=request.say)
    return Tags(source, existing, tree_at, new, repo.rpartition("/")[2], config.packages)


def _file_reader(request: ReleaseRequest, pulls: "PullReader | None") -> ReadFiles:
    if request.clone:
        return partial(read_files, request.clone, not request.client)
    from labelbot.github import tree

    assert pulls
    return partial(tree.read_files, pulls.repo)


def _extent(package: Package) -> str:
    where = f"is in {package.folder}/" if package.folder else "is at the top"
    if package.moved_from is not None:
        where += (
            f" and was in {package.moved_from}/" if package.moved_from else " and was at the top"
        )
    others = ", ".join(f"{folder}/" for folder in package.without)
    return f"The package {package.name} {where}{f', without {others}' if others else ''}."


def open_source(request: ReleaseRequest, repo: str | None) -> "tuple[Source, PullReader | None]":
    pulls = None
    if request.client and repo:
        from labelbot.github.client import Repo
        from labelbot.github.history import ApiHistory
        from labelbot.github.history_pulls import PullReader

        on_github = Repo(request.client, repo)
        pulls = PullReader(
            on_github, request.progress, with_files=not request.clone, say=request.say
        )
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
