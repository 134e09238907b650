"""A part of a repository that is released under tags of its own."""

import posixpath
from typing import NamedTuple


class Package(NamedTuple):
    name: str
    folder: str = ""  # From the top of the repository. Empty for the package at the top.
    tag_prefix: str = "v"  # All that its tags have before the numbers.
    changelog: str = "CHANGELOG.md"  # From the top of the repository. It need not exist yet.
    without: tuple[str, ...] = ()  # The folders of other packages that lie within it.
    moved_from: str | None = None  # Its folder at the release before, if that was another.

    def holds(self, path: str) -> bool:
        folders = (self.folder, self.folder if self.moved_from is None else self.moved_from)
        inside = any(is_within(path, folder) for folder in folders)
        return inside and not any(is_within(path, folder) for folder in self.without)


def as_folder(path: str) -> str:
    """Spell a path as git does. The top of the repository is empty."""
    folder = posixpath.normpath(path.replace("\\", "/")).strip("/")
    return "" if folder == "." else folder


def is_within(path: str, folder: str) -> bool:
    """Whether a path is this folder or lies in it. Everything lies in the empty folder."""
    return not folder or f"{path}/".startswith(f"{folder}/")
