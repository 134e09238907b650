"""Finding damage in a SQLite file, which most queries pass by without noticing."""

import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

RECOVERY = (
    "Stop labelbot, and move the file away with its -wal and -shm files. Then put a backup in its "
    "place, or start with none: checks are rebuilt from GitHub. See Backup in docs/operating.md."
)
_REST = 50  # After a search, the file is left alone for this many times as long as it took.
_ANSWER_WITHIN = 1


def is_damage(error: BaseException) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def find_damage(file: Path) -> str | None:
    """Read every page, and return the first fault. Raises sqlite3.Error if it cannot look.

    It has a connection of its own, which has cached no page and keeps no query waiting.
    """
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=rw", uri=True)) as connection:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
        return str(error)
    return None if verdict == "ok" else str(verdict).splitlines()[-1]


class DamageWatch:
    """Answers a frequent probe quickly, however large the file is."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._searching = threading.Lock()
        self._due = 0.0
        self._found: str | None = None

    def latest(self) -> str | None:
        """Start a search if one is due, and return what the last one to finish has found."""
        if time.monotonic() >= self._due and self._searching.acquire(blocking=False):
            search = threading.Thread(target=self._search, daemon=True)
            search.start()
            search.join(_ANSWER_WITHIN)
        return self._found

    def _search(self) -> None:
        started = time.thread_time()
        try:
            with suppress(sqlite3.Error):  # A locked or missing file is no damaged one.
                self._found = find_damage(self._file)
        finally:
            self._due = time.monotonic() + _REST * (time.thread_time() - started)
            self._searching.release()
