"""The local files that the notes read and write."""

from pathlib import Path
from typing import TYPE_CHECKING

from labelbot.config.root import Config
from labelbot.model.change import Release
from labelbot.model.errors import UsageError
from labelbot.model.override import Override, Overrides
from labelbot.notes.overrides import parse_overrides
from labelbot.tasks.files import read_bytes, read_text, write_text

if TYPE_CHECKING:
    from labelbot.notes.overrides_edit import OverridesEditor

OVERRIDES_PATH = ".github/labelbot-overrides.toml"


def read_saved(path: Path) -> str:
    """Read a file for `--load`. A spreadsheet saves text in one of three encodings."""
    if path.suffix.lower() == ".json":
        return read_text(path)
    from bs4 import UnicodeDammit

    # A byte order mark decides, and then this order. Statistics take some UTF-8 for Windows-1252.
    text = UnicodeDammit(read_bytes(path), user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or text.startswith("PK\x03\x04"):
        raise UsageError(f"{path} is not text. Save it as CSV UTF-8.")
    return text


def write_changelog(path: Path, release: Release, config: Config) -> bool:
    """Add or replace the release's section. Return whether the file changed."""
    from labelbot.notes.changelog import with_section

    if path.suffix.lower() in (".rst", ".adoc"):
        raise UsageError(f"{path} is not Markdown. For another format, use --template.")
    old = read_text(path, "utf-8") if path.exists() else ""
    if (new := with_section(old, release, config)) != old:
        write_text(path, new)
    return new != old


class OverridesFile:
    """The overrides at `path`. Until that exists, `committed` is the repository's own text."""

    def __init__(self, path: Path, committed: str | None = None) -> None:
        self.path = path
        self.overrides: Overrides = {}
        self._committed = committed or ""
        self._text = ""
        self._editor: OverridesEditor | None = None
        self.reload()

    def reload(self) -> None:
        exists = self.path.exists()
        text = read_text(self.path) if exists else self._committed
        if text != self._text:
            self.overrides = parse_overrides(text, str(self.path) if exists else OVERRIDES_PATH)
            self._text, self._editor = text, None

    def save(self, decisions: Overrides) -> None:
        """Give each key its override; an empty one removes it. The rest of the file stays."""
        from labelbot.notes.overrides_edit import OverridesEditor

        self.reload()  # Someone may have it open in an editor too.
        editor = self._editor or OverridesEditor(self._text, str(self.path))
        self._editor = None  # After a failure it would hold decisions that the file lacks.
        text = editor.edit(self.overrides, decisions)
        write_text(self.path, text)
        overrides = {**self.overrides, **decisions}
        self.overrides = {key: each for key, each in overrides.items() if each != Override()}
        self._text, self._editor = text, editor
