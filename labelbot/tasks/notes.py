"""Gathering a release once, with its config and overrides, for everything that shows it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from labelbot.config.root import Config
from labelbot.config.sources import File, ReadFile, assemble, find
from labelbot.git.clone import Clone
from labelbot.model.change import Release
from labelbot.model.errors import GitError, GitHubError, UsageError
from labelbot.model.override import Overrides
from labelbot.notes.categorize import Categorizer
from labelbot.notes.summary import counted, named
from labelbot.tasks.notes_files import OVERRIDES_PATH, OverridesFile, read_saved, read_text

if TYPE_CHECKING:
    from labelbot.github.client import Client, Repo
    from labelbot.notes.csv_edits import Sheet


@dataclass(frozen=True, kw_only=True)
class NotesRequest:
    """The options of `labelbot notes` that say which release is meant."""

    say: Callable[[str], None]
    progress: Callable[[str, int, int], None]  # What is being read, done, total.
    range: str | None = None
    repo: str | None = None
    clone: Path | None = None
    load: tuple[Path, ...] = ()
    tag: str | None = None
    paths: tuple[str, ...] = ()
    config: Path | None = None
    overrides: Path | None = None
    suggest: bool = False
    client: "Client | None" = None  # Without one, no request is made.


class Notes:
    """A release as it was read, and `release`: the same after labels, rules and overrides."""

    def __init__(
        self, read: Release, config: Config, file: OverridesFile, repo: "Repo | None" = None
    ) -> None:
        self.read, self.config, self.file, self.repo = read, config, file, repo
        self._categorizer = Categorizer(read, config)
        self.release = self._categorizer.apply(file.overrides)

    def decide(self, decisions: Overrides) -> None:
        """Save these overrides, each in place of its key's, and bring `release` up to date."""
        self.file.save(decisions)
        self.release = self._categorizer.apply(self.file.overrides)


def gather(request: NotesRequest) -> Notes:
    sheet = _load(request) if request.load else None
    name = request.repo or (sheet.release.repository if sheet else None)
    clone = _clone(request, name)
    if not name and clone and (request.client or sheet or clone.bare):
        name = remote.full_name if (remote := clone.remote()) else None
    repo = _repo(request.client, name)
    read = clone.read_file if clone else _remote_reader(repo)
    config = _config(request, read, clone, repo)
    file = _overrides(request, read, clone, name)
    if sheet:
        notes = Notes(replace(sheet.release, repository=name), config, file, repo)
        _take_edits(sheet, notes, request.say)
    else:
        notes = Notes(_read_history(request, config, clone, repo), config, file, repo)
    return _with_suggestions(notes, request.say) if request.suggest else notes


def _load(request: NotesRequest) -> "Sheet":
    from labelbot.notes.loading import load

    if request.paths:
        raise UsageError("--path limits what is read from history, so it cannot go with --load.")
    sheet = load({str(path): read_saved(path) for path in request.load})
    old, _, new = (request.range or "").rpartition("..")
    saved = sheet.release
    sheet.release = replace(saved, old=old.rstrip(".") or saved.old, new=new or saved.new)
    if request.tag:
        sheet.release = replace(sheet.release, new=request.tag, tagged=True)
    for warning in sheet.warnings:
        request.say(f"Warning: {warning}")
    return sheet


def _take_edits(sheet: "Sheet", notes: Notes, say: Callable[[str], None]) -> None:
    from labelbot.notes.csv_decisions import as_overrides, overruled

    path = notes.file.path
    if decisions := as_overrides(sheet, notes.file.overrides, notes.config):
        notes.decide(decisions)
        say(f"Saved the edits to {counted(len(decisions), 'change')} in {path}.")
    if changes := overruled(sheet, notes.release, notes.file.overrides):
        say(
            f"Warning: {path} has newer decisions than the spreadsheet for {named(changes)}, "
            "and they stand. To undo one, delete it there, or edit a fresh export."
        )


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
    # A fork has another owner, so only another name shows that this is another project.
    remote = clone.remote() if clone and name and can_do_without else None
    return None if remote and _project(remote.full_name) != _project(name) else clone


def _project(name: str | None) -> str:
    return (name or "labelbot").rpartition("/")[2].lower()


def _repo(client: "Client | None", name: str | None) -> "Repo | None":
    if not (client and name):
        return None
    from labelbot.github.client import Repo

    return Repo(client, name)


def _remote_reader(repo: "Repo | None") -> ReadFile:
    if not repo:
        return lambda path: None
    from labelbot.github.contents import read_file

    return lambda path: read_file(repo, path)


def _config(
    request: NotesRequest, read: ReadFile, clone: Clone | None, repo: "Repo | None"
) -> Config:
    if request.config:
        own: File | None = File(str(request.config), read_text(request.config))
    else:
        own = find(read) if clone else None
    if repo and not own:
        from labelbot.tasks.configuration import find_remote_config

        own = find_remote_config(repo)
    assembled = assemble(own, read)
    for warning in assembled.warnings:
        request.say(f"Warning: {warning}")
    if path := assembled.config.notes.release_file:
        request.say(f"Sections follow {path}.")
    return assembled.config


def _overrides(
    request: NotesRequest, read: ReadFile, clone: Clone | None, name: str | None
) -> OverridesFile:
    if request.overrides:
        if not request.overrides.exists():
            request.say(f"{request.overrides} does not exist yet, so it holds no decisions.")
        return OverridesFile(request.overrides)
    if clone and not clone.bare:
        return OverridesFile(clone.directory / OVERRIDES_PATH)
    # With no work tree, decisions go to a copy, named so that two projects never share one.
    local = Path(f"{_project(name)}-overrides.toml")
    if local.exists():
        request.say(f"Overrides come from {local}. To share them, commit it as {OVERRIDES_PATH}.")
        return OverridesFile(local)
    return OverridesFile(local, read(OVERRIDES_PATH))


def _read_history(
    request: NotesRequest, config: Config, clone: Clone | None, repo: "Repo | None"
) -> Release:
    from labelbot.tasks.history import ReleaseRequest, read_release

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
        client=repo.client if repo else None,
        progress=request.progress,
        say=request.say,
    )
    return read_release(wanted, config)


def _with_suggestions(notes: Notes, say: Callable[[str], None]) -> Notes:
    from labelbot.labels.suggest import MIN_EXAMPLES, fill_suggestions

    earlier = []
    if notes.repo:
        from labelbot.github.training import merged_pulls

        try:
            earlier = list(merged_pulls(notes.repo))
        except GitHubError as error:
            say(f"Warning: suggestions are learned from this release alone. {error}")
    filled = fill_suggestions(notes.release, notes.config, earlier).changes
    lacking = any(c.status.shown and not (c.areas and c.topics) for c in filled)
    if lacking and not any(change.suggestions for change in filled):
        say(f"No suggestions. They need at least {MIN_EXAMPLES} labelled changes to learn from.")
    changes = tuple(
        replace(change, suggestions=found.suggestions) if found.suggestions else change
        for change, found in zip(notes.read.changes, filled, strict=True)
    )
    return Notes(replace(notes.read, changes=changes), notes.config, notes.file, notes.repo)
