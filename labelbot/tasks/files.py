"""Reading and writing local files, with failures that a user can act on."""

import os
from pathlib import Path

from labelbot.config.sources import File, ReadFile
from labelbot.model.errors import UsageError

MAX_FILE_BYTES = 200_000_000


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UsageError(f"{path} is larger than {MAX_FILE_BYTES // 1_000_000} MB.")
        return path.read_bytes()
    except OSError as error:
        raise UsageError(f"Could not read {path}: {error.strerror}.") from None


def read_text(path: Path, encoding: str = "utf-8-sig") -> str:
    try:
        return read_bytes(path).decode(encoding)
    except UnicodeDecodeError:
        raise UsageError(f"{path} is not UTF-8. Save it as UTF-8.") from None


def read_config(path: Path) -> File:
    return File(str(path), read_text(path))


def tree_reader(root: Path) -> ReadFile:
    """Read a repository's files from a folder, which need not be a clone."""
    return lambda path: read_text(root / path) if (root / path).is_file() else None


def write_text(path: Path, text: str) -> None:
    """Replace a file in one step, so that a crash leaves either the old one or the new."""
    data = text.encode(errors="replace")
    try:
        if path.exists() and not path.is_file():  # Such as /dev/stdout, or a pipe.
            path.write_bytes(data)
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        temporary = target.with_name(f".{target.name}.{os.urandom(4).hex()}")
        try:
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                temporary.chmod(target.stat().st_mode)
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise UsageError(f"Could not write {path}: {error.strerror}.") from None
