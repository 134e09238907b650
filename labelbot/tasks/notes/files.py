"""The local files that the notes read and write."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from labelbot.model.errors import UsageError
from labelbot.model.override import Override, Overrides
from labelbot.notes.overrides import parse_overrides
from labelbot.tasks.files import check_writable, read_bytes, read_text, write_text
from labelbot.text.counts import counted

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


class OverridesFile:
    """The overrides at `path`. Until that exists, `committed` is the repository's own text."""

    def __init__(self, path: Path, committed: str | None = None) -> None:
        self.path = path
        self.overrides: Overrides = {}
        self.staged: Overrides = {}  # Decisions that are in force, but not yet in the file.
        self._committed = committed or ""
        self._makes_folder = path.parent.name == Path(OVERRIDES_PATH).parent.name
        self._saved: Overrides = {}
        self._text = ""
        self._editor: OverridesEditor | None = None
        self.reload()

    def reload(self) -> None:
        exists = self.path.exists()
        text = read_text(self.path) if exists else self._committed
        if text != self._text:
            self.overrides = parse_overrides(text, str(self.path) if exists else OVERRIDES_PATH)
            self._text, self._editor = text, None

    def stage(self, decisions: Overrides) -> None:
        """Put decisions in force, and leave saving them until all else has been checked."""
        check_writable(self.path, self._makes_folder)
        self.staged, self._saved = decisions, self.overrides
        self.overrides = _with(self.overrides, decisions)

    def save_staged(self, say: Callable[[str], None]) -> None:
        if decisions := self.staged:
            self.staged, self.overrides = {}, self._saved
            self.save(decisions)
            say(f"Saved the edits to {counted(len(decisions), 'change')} in {self.path}.")

    def save(self, decisions: Overrides) -> None:
        """Give each key its override; an empty one removes it. The rest of the file stays."""
        from labelbot.notes.overrides_edit import OverridesEditor

        self.reload()  # Someone may have it open in an editor too.
        editor = self._editor or OverridesEditor(self._text, str(self.path))
        self._editor = None  # After a failure it would hold decisions that the file lacks.
        text = editor.edit(self.overrides, decisions)
        check_writable(self.path, self._makes_folder)
        write_text(self.path, text)
        self.overrides = _with(self.overrides, decisions)
        self._text, self._editor = text, editor


def _with(overrides: Overrides, decisions: Overrides) -> Overrides:
    return {key: each for key, each in {**overrides, **decisions}.items() if each != Override()}
