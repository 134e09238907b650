"""Opening what the notes are made from: history, or saved files.

This module imports little, so that git is at work while the rest is imported.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from labelbot.git.clone import Clone
from labelbot.model.errors import GitError, UsageError
from labelbot.tasks.history.span import ReleaseRequest, Span, open_span

if TYPE_CHECKING:
    from labelbot.config.root import Config
    from labelbot.github.client import Client, Repo
    from labelbot.notes.csv_edits import Sheet


class NotesRequest(NamedTuple):
    """The options of `labelbot notes` that say which release is meant."""

    say: Callable[[str], None]
    progress: Callable[[str, int, int], None]  # What is being read, done, total.
    range: str | None = None
    repo: str | None = None
    clone: Path | None = None
    load: tuple[Path, ...] = ()
    tag: str | None = None
    paths: tuple[str, ...] = ()
    package: str | None = None
    config: Path | None = None
    overrides: Path | None = None
    suggest: bool = False
    guess: bool | None = None  # None leaves it to the config.
    client: "Client | None" = None  # Without one, no request is made.


class Origin(NamedTuple):
    clone: Clone | None
    name: str | None  # `OWNER/NAME`
    repo: "Repo | None"
    content: "Span | Sheet"
    config: "Config"


@contextmanager
def open_origin(request: NotesRequest) -> Iterator[Origin]:
    sheet = _load(request) if request.load else None
    name = request.repo or (sheet.release.repository if sheet else None)
    clone = _clone(request, name)
    if not name and clone and (request.client or sheet or clone.bare):
        name = remote.full_name if (remote := clone.remote()) else None
    with _repo(request.client, name) as repo, _open(request, sheet, clone, name, repo) as origin:
        yield origin


@contextmanager
def _open(
    request: NotesRequest,
    sheet: "Sheet | None",
    clone: Clone | None,
    name: str | None,
    repo: "Repo | None",
) -> Iterator[Origin]:
    @cache
    def config() -> "Config":
        from labelbot.tasks.notes.configuration import notes_config

        read = notes_config(request.config, clone, repo, request.say)
        if request.guess is None:
            return read
        return replace(read, notes=replace(read.notes, guess=request.guess))

    if sheet:
        yield Origin(clone, name, repo, sheet, config())
        return
    if request.client and not repo:
        request.say(
            "The clone has no GitHub remote, so labels are not read. Give --repo to read them."
        )
    wanted = ReleaseRequest(
        range=request.range,
        clone=clone,
        repo=request.repo,
        tag=request.tag,
        paths=request.paths,
        package=request.package,
        client=repo.client if repo else None,
        progress=request.progress,
        say=request.say,
    )
    with open_span(wanted, config) as span:
        yield Origin(clone, name, repo, span, config())


def _load(request: NotesRequest) -> "Sheet":
    from labelbot.notes.loading import load
    from labelbot.tasks.notes.files import read_saved

    if request.paths or request.package:
        flag = "--path" if request.paths else "--package"
        raise UsageError(f"{flag} limits what is read from history, so it cannot go with --load.")
    sheet = load({str(path): read_saved(path) for path in request.load})
    old, _, new = (request.range or "").rpartition("..")
    saved = sheet.release
    sheet.release = replace(saved, old=old.rstrip(".") or saved.old, new=new or saved.new)
    if request.tag:
        sheet.release = replace(sheet.release, new=request.tag, tagged=True)
    for warning in sheet.warnings:
        request.say(f"Warning: {warning}")
    return sheet


def _clone(request: NotesRequest, name: str | None) -> Clone | None:
    if request.clone:
        if not (clone := Clone.find(request.clone)):
            raise GitError(f"{request.clone} is not a git repository.")
        return clone
    can_do_without = bool(request.load or (name and request.client))
    try:
        clone = Clone.find(Path.cwd())
    except GitError:
        if can_do_without:
            return None
        raise
    if not clone and not can_do_without:
        raise UsageError(
            "This directory is not a git repository. Give --clone DIR, or --load FILE, "
            "or --repo OWNER/NAME with a token in GH_TOKEN."
        )
    remote = clone.remote() if clone and name and can_do_without else None
    return None if remote and project_of(remote.full_name) != project_of(name) else clone


def project_of(name: str | None) -> str:
    """A fork has another owner, so only another name shows that this is another project."""
    return (name or "labelbot").rpartition("/")[2].lower()


def _repo(client: "Client | None", name: str | None) -> "AbstractContextManager[Repo | None]":
    if not (client and name):
        return nullcontext()
    from labelbot.github.client import Repo
    from labelbot.tasks.notes.disk_cache import cached_on_disk

    return cached_on_disk(Repo(client, name))
