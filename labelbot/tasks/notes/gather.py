"""Gathering a release once, with its config and overrides, for everything that shows it."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from labelbot.config.root import Config
from labelbot.git.clone import Clone
from labelbot.git.history import CloneHistory
from labelbot.model.change import Release
from labelbot.model.errors import GitHubError, UsageError
from labelbot.model.override import Overrides
from labelbot.notes.categorize import Categorizer
from labelbot.notes.summary import named
from labelbot.tasks.history.release import read_span
from labelbot.tasks.history.span import Span
from labelbot.tasks.notes.configuration import file_reader
from labelbot.tasks.notes.files import OVERRIDES_PATH, OverridesFile
from labelbot.tasks.notes.origin import NotesRequest, Origin, project_of

if TYPE_CHECKING:
    from labelbot.github.client import Repo
    from labelbot.notes.csv_edits import Sheet


class Notes:
    """A release as it was read, and `release`: the same after labels, rules and overrides."""

    def __init__(
        self, read: Release, config: Config, file: OverridesFile, repo: "Repo | None" = None
    ) -> None:
        self.read, self.config, self.file, self.repo = read, config, file, repo
        self.categorizer = Categorizer(read, config, guess=config.notes.guess)
        self.refresh()

    def refresh(self) -> None:
        """Bring `release` up to date with the overrides."""
        self.release = self.categorizer.apply(self.file.overrides)

    def stage(self, decisions: Overrides) -> None:
        """Put decisions in force. Nothing is saved until `file.save_staged` is called."""
        self.file.stage(decisions)
        self.refresh()


def gather(request: NotesRequest, origin: Origin) -> Notes:
    clone, name, repo, content, config = origin
    file = overrides_file(request, origin)
    if isinstance(content, Span):
        release = _with_habits(read_span(content, config), content.old and content.old.sha, origin)
        notes = Notes(release, config, file, repo)
    else:
        release = replace(content.release, repository=name)
        notes = Notes(_with_habits(release, _baseline(release, clone), origin), config, file, repo)
        _take_edits(content, notes, request.say)
    return _with_suggestions(notes, request.say) if request.suggest else notes


def _with_habits(release: Release, baseline: str | None, origin: Origin) -> Release:
    """Add what the clone's changelog says of the changes up to the baseline, a commit's id."""
    if not (origin.config.notes.guess and origin.clone and baseline):
        return release
    from labelbot.tasks.notes.habits import read_habits  # Slow to import.

    habits = read_habits(
        origin.clone, baseline, release.repository, origin.config, offline=not origin.repo
    )
    return replace(release, habits=habits)


def _baseline(saved: Release, clone: Clone | None) -> str | None:
    """Return the commit at which saved changes start, if they come from this clone."""
    if clone and saved.old and saved.head and saved.head.isalnum() and clone.has(saved.head):
        with closing(CloneHistory(clone, True, lambda _: None)) as history, suppress(UsageError):
            return history.resolve(saved.old)
    return None


def _take_edits(sheet: "Sheet", notes: Notes, say: Callable[[str], None]) -> None:
    from labelbot.notes.csv_decisions import as_overrides, overruled

    path = notes.file.path
    if decisions := as_overrides(sheet, notes.file.overrides, notes.config):
        notes.stage(decisions)
    if changes := overruled(sheet, notes.release, notes.file.overrides):
        say(
            f"Warning: {path} has newer decisions than the spreadsheet for {named(changes)}, "
            "and they stand. To undo one, delete it there, or edit a fresh export."
        )


def overrides_file(request: NotesRequest, origin: Origin) -> OverridesFile:
    clone = origin.clone
    if request.overrides:
        if not request.overrides.exists():
            request.say(f"{request.overrides} does not exist yet, so it holds no decisions.")
        return OverridesFile(request.overrides)
    if clone and not clone.bare:
        return OverridesFile(clone.directory / OVERRIDES_PATH)
    # With no work tree, decisions go to a copy, named so that two projects never share one.
    local = Path(f"{project_of(origin.name)}-overrides.toml")
    if local.exists():
        request.say(f"Overrides come from {local}. To share them, commit it as {OVERRIDES_PATH}.")
        return OverridesFile(local)
    return OverridesFile(local, file_reader(clone, origin.repo)(OVERRIDES_PATH))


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
