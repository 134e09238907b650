"""Writing `./.env` so that only its owner can read it, and never over another."""

import json
import os
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

from labelbot.model.errors import UsageError

ENV_FILE = Path(".env")
_HEADING = "# The GitHub App's credentials. Keep this file secret, and out of git."


def require_room() -> None:
    """GitHub hands out credentials once, so find out beforehand that they can be saved."""
    if os.path.lexists(ENV_FILE):
        raise UsageError(
            f"There is a {ENV_FILE} here already. Check it with `labelbot doctor`, or move it "
            "away to create another App."
        )
    if not os.access(".", os.W_OK):
        raise UsageError(f"{ENV_FILE} cannot be written here. Go to a directory of your own.")


def save(variables: Mapping[str, str]) -> Path:
    """Return the file, which has a longer name if a `.env` has appeared meanwhile.

    A failure leaves no file, since part of one would stand in the way of the next try.
    """
    lines = [_HEADING, *(f"{name}={_quoted(value)}" for name, value in variables.items())]
    path = ENV_FILE
    try:
        try:
            descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        except FileExistsError:
            descriptor, name = tempfile.mkstemp(prefix=f"{ENV_FILE}.", dir=".")
            path = Path(Path(name).name)
        try:
            with os.fdopen(descriptor, "w", encoding="utf-8") as file:
                file.write("\n".join(lines) + "\n")
                file.flush()
                os.fsync(descriptor)
        except OSError:
            path.unlink()
            raise
    except OSError as error:
        raise UsageError(f"Could not write {path}: {error.strerror}.") from None
    return path


def _quoted(value: str) -> str:
    """Each value keeps to one line, and has no needless quotes, for `docker --env-file`."""
    return value if re.fullmatch(r"[\w./:-]+", value) else json.dumps(value, ensure_ascii=False)
