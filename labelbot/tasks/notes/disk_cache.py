"""Keeping a repository's cache between runs of the command line."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from labelbot.github.cache_check import open_cache
from labelbot.github.client import Repo
from labelbot.text.digest import digest


@contextmanager
def cached_on_disk(repo: Repo) -> Iterator[Repo]:
    """Give `repo` with its cache, and save that afterwards. One that cannot be kept is no error."""
    path = _folder() / digest(f"{repo.client.api_url} {repo.full_name.lower()}")
    packed = None
    with suppress(OSError):
        packed = path.read_bytes()
    cached = open_cache(repo, packed, time.time())
    yield cached
    if cached is not repo:
        with suppress(OSError):
            _save(path, cached.cache.packed())


def _folder() -> Path:
    given = os.environ.get("XDG_CACHE_HOME", "")
    return Path(given if Path(given).is_absolute() else os.path.expanduser("~/.cache"), "labelbot")  # noqa: PTH111


def _save(path: Path, packed: bytes) -> None:
    """It may hold a private repository's PRs, so only its owner may read it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(packed)
    Path(file.name).replace(path)
