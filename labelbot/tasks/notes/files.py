"""The local files that the notes read and write."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from labelbot.model.errors import UsageError
from labelbot.model.override import NO_OVERRIDE, Overrides
from labelbot.notes.overrides import parse_overrides
from labelbot.tasks.files import check_writable, is_stream, read_bytes, read_text, write_text
from labelbot.text.counts import counted

if TYPE_CHECKING:
    from labelbot.notes.overrides_edit import OverridesEditor

OVERRIDES_PATH = ".github/labelbot-overrides.toml"
LOCK_SECONDS = 30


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
        """Save the fields in which each override differs from what was last read of its key.

        Every other field stays as the file has it now, whoever has changed it since.
        """
        known = self.overrides
        with self.editing() as write:
            if self.overrides is not known:
                decisions = {
                    key: self.overrides.get(key, NO_OVERRIDE).taking(
                        new, new.differences(known.get(key, NO_OVERRIDE))
                    )
                    for key, new in decisions.items()
                }
            write(decisions)

    @contextmanager
    def editing(self) -> Iterator[Callable[[Overrides], None]]:
        """Lock the file and read it afresh. Yield a function that gives keys their overrides."""
        from filelock import SoftFileLock, Timeout  # This kind leaves no file in the work tree.

        check_writable(self.path, self._makes_folder)
        target = self.path.resolve()
        lock = target.with_name(f".{target.name}.lock")
        with ExitStack() as stack:
            try:
                if not is_stream(self.path):
                    stack.enter_context(SoftFileLock(lock, timeout=LOCK_SECONDS))
            except Timeout:
                raise UsageError(
                    f"Another command is saving {self.path}. If none is, delete {lock}."
                ) from None
            except OSError as error:
                raise UsageError(f"Could not write {lock}: {error.strerror}.") from None
            self.reload()
            yield self._write

    def _write(self, decisions: Overrides) -> None:
        from labelbot.notes.overrides_edit import OverridesEditor

        editor = self._editor or OverridesEditor(self._text)
        self._editor = None  # After a failure it would hold decisions that the file lacks.
        text = editor.edit(self.overrides, decisions)
        write_text(self.path, text)
        self.overrides = _with(self.overrides, decisions)
        self._text, self._editor = text, editor


def _with(overrides: Overrides, decisions: Overrides) -> Overrides:
    found = {**overrides, **decisions}
    for key in (key for key, each in decisions.items() if each == NO_OVERRIDE):
        del found[key]
    return found
