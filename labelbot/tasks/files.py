"""Reading and writing local files, with failures that a user can act on."""

import os
from contextlib import suppress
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


def check_writable(path: Path, makes_folder: bool = False) -> None:
    """Refuse a path that cannot be written, so that a command can check all before it writes any.

    A missing folder in a path that someone typed is likelier a slip than a wish for a new one.
    """
    try:
        found = path.stat()
    except FileNotFoundError:
        found = None
    except OSError as error:
        raise UsageError(f"Could not write {path}: {error.strerror}.") from None
    if is_stream(path):
        return
    folder = path.resolve().parent
    while makes_folder and not folder.exists():
        folder = folder.parent
    if not folder.is_dir():
        raise UsageError(f"Could not write {path}: there is no folder {folder}.")
    # The mode is asked too, because the system lets its administrator write anything.
    if found and not (found.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise UsageError(f"Could not write {path}: it is read-only.")
    if not os.access(folder, os.W_OK):
        raise UsageError(f"Could not write {path}: its folder is read-only.")


def is_stream(path: Path) -> bool:
    """Whether writing adds to what the path names, as with a pipe or `/dev/stdout`."""
    return path.exists() and (not path.is_file() or _descriptor(path) is not None)


def is_same_file(one: Path, other: Path) -> bool:
    """Whether two paths name one file, which need not exist yet."""
    if one.exists() and other.exists():
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


def write_text(path: Path, text: str) -> None:
    """Replace a file in one step, so that a crash leaves either the old one or the new."""
    check_writable(path, makes_folder=True)
    data = text.encode(errors="replace")
    try:
        if is_stream(path):
            number = _descriptor(path)
            with path.open("ab") if number is None else open(number, "wb", closefd=False) as stream:
                stream.write(data)
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        raise UsageError(f"Could not write {path}: {error.strerror}.") from None


def _replace(target: Path, data: bytes) -> None:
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


def _descriptor(path: Path) -> int | None:
    """Return our own open descriptor that a path stands for. The shell may have it appending."""
    named = [int(path.name)] if path.name.isdecimal() and path.parent.name == "fd" else []
    for number in (*named, 1, 2):
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(number)):
                return number
    return None
