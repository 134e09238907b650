"""Planning and making a write to a changelog file, and remembering what was written."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from difflib import unified_diff
from pathlib import Path

from labelbot.changelog.memory import Memory
from labelbot.config.root import Config
from labelbot.git.clone import Clone
from labelbot.git.edits import edits_of
from labelbot.model.change import Release
from labelbot.model.errors import UsageError
from labelbot.model.stored import dump, load
from labelbot.notes.changelog import Update, with_section, with_version
from labelbot.notes.changelog_authors import Edits
from labelbot.tags.manifests import changelog_among
from labelbot.tasks.files import check_writable, read_text, write_text
from labelbot.text.digest import digest

_OTHER_FORMATS = (
    *(".adoc", ".asciidoc", ".html", ".htm", ".xml", ".org", ".tex", ".rdoc", ".pod", ".textile"),
    *(".json", ".yml", ".yaml", ".toml", ".csv"),
)


@dataclass(frozen=True)
class ChangelogWrite:
    """A write that has been checked, and not yet made."""

    path: Path
    old: str
    new: str
    remarks: tuple[str, ...]  # What was left as a person had it, in plain sentences.
    memory: Memory

    @property
    def changes(self) -> bool:
        return self.new != self.old

    def difference(self) -> str:
        """Return a unified diff, which is empty if the file is up to date."""
        old, new = (text.splitlines(keepends=True) for text in (self.old, self.new))
        lines = unified_diff(old, new, str(self.path), str(self.path))
        return "".join(
            line if line.endswith(("\n", "\r")) else f"{line}\n\\ No newline at end of file\n"
            for line in lines
        )

    def write(self) -> tuple[str, ...]:
        """Make the write, and return what to tell the user."""
        if not self.changes:
            return (f"{self.path} is up to date.", *self.remarks)
        if _read(self.path) != self.old:
            raise UsageError(f"{self.path} was changed meanwhile, so nothing was written to it.")
        write_text(self.path, self.new)
        with suppress(UsageError):  # Without a memory, later runs only keep more.
            write_text(_memory_of(self.path), json.dumps(dump(self.memory)))
        return (f"Updated {self.path}.", *self.remarks)


def plan_changelog(
    path: Path, release: Release, config: Config, earlier_tag: str | None = None
) -> ChangelogWrite:
    """Work out the file's new text, or raise UsageError. Nothing is written.

    `earlier_tag` is a name that the release had before, and never was tagged with. A section for
    that is renamed.
    """
    if path.suffix.lower() in _OTHER_FORMATS:
        raise UsageError(
            f"{path} is neither Markdown nor reStructuredText. For another format, give "
            "--template and -o."
        )
    check_writable(path)
    old, today = _read(path), datetime.now(UTC).date()
    first = Update(old, _recall(path))
    if earlier_tag and earlier_tag != release.new:
        first = with_version(old, str(path), release, earlier_tag, first.memory, today)
    edits = _edits(path.resolve(), release) if old else {}
    update = with_section(first.text, str(path), release, config, first.memory, today, edits)
    remarks = (*first.remarks, *update.remarks)
    if update.has_deletions:
        remarks += (f"To have deleted entries written again, remove {_memory_of(path)}.",)
    return ChangelogWrite(path, old, update.text, remarks, update.memory)


def own_changelog(directory: Path | None, release: Release) -> Path:
    """Return the path of the package's changelog, or else of the project's."""
    clone = Clone.find(directory or Path.cwd())
    top = Path(os.path.relpath(clone.directory)) if clone and not clone.bare else Path()
    if release.package:
        return top / release.package.changelog
    names = [path.name for path in top.iterdir() if path.is_file()]
    return top / (changelog_among(names) or "CHANGELOG.md")


def _edits(path: Path, release: Release) -> Edits:
    clone = Clone.find(path.parent)
    if not clone or clone.bare:
        return {}
    commits = [sha for change in release.changes for sha in change.commits]
    return edits_of(clone, path.relative_to(clone.directory).as_posix(), commits)


def _read(path: Path) -> str:
    if path.exists() and not path.is_file():
        raise UsageError(f"{path} is not a file. To see the changelog's new lines, use --dry-run.")
    return read_text(path, "utf-8") if path.exists() else ""


def _memory_of(path: Path) -> Path:
    state = os.environ.get("XDG_STATE_HOME") or Path("~/.local/state").expanduser()
    return Path(state, "labelbot", "changelogs", f"{digest(str(path.resolve()))}.json")


def _recall(path: Path) -> Memory:
    try:
        return load(Memory, json.loads(_memory_of(path).read_bytes())) or Memory()
    except (OSError, ValueError):
        return Memory()
