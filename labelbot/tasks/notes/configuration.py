"""Finding the config and the other files that the notes of a repository follow."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from labelbot.config.root import Config
from labelbot.config.sources import File, ReadFile, assemble, find
from labelbot.git.clone import Clone
from labelbot.model.errors import UsageError
from labelbot.tasks.files import read_config

if TYPE_CHECKING:
    from labelbot.github.client import Repo


def file_reader(clone: Clone | None, repo: "Repo | None") -> ReadFile:
    """Return what reads a file of the clone, or else of the default branch on GitHub."""
    if clone:
        return clone.read_file
    if not repo:
        return lambda path: None
    from labelbot.github.contents import read_file

    return lambda path: read_file(repo, path)


def notes_config(
    given: Path | None, clone: Clone | None, repo: "Repo | None", say: Callable[[str], None]
) -> Config:
    """Return the config in the file given, else in the clone, else on GitHub."""
    read = file_reader(clone, repo)
    if given:
        own: File | None = read_config(given)
    else:
        own = find(read) if clone else None
    if repo and not own:
        from labelbot.tasks.configuration import find_remote_config

        own = find_remote_config(repo)
    assembled = assemble(own, read)
    if clone and not clone.bare and (template := assembled.config.notes.template):
        _refuse_link_out(clone.directory, template)
    for warning in assembled.warnings:
        say(f"Warning: {warning}")
    if path := assembled.config.notes.release_file:
        say(f"Sections follow {path}.")
    return assembled.config


def _refuse_link_out(top: Path, template: str) -> None:
    """A template's text is published, so a stranger's clone may not point it at a private file."""
    real, top = Path(os.path.realpath(top / template)), top.resolve()
    if not real.is_relative_to(top) or ".git" in real.relative_to(top).parts:
        raise UsageError(f"{template}: notes.template is a link that leads out of the work tree.")
