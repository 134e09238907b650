"""Reading the files of one commit through GitHub's API."""

import json
from collections.abc import Callable, Sequence
from functools import partial

from labelbot.github.cached_files import Listing, paths_at, texts_of
from labelbot.github.client import Repo
from labelbot.github.contents import read_file
from labelbot.github.repository_query import query_repository
from labelbot.model.errors import ConfigError, NotFound

_BATCH_SIZE = 100


class ApiTree:
    def __init__(self, repo: Repo, sha: str, say: Callable[[str], None]) -> None:
        self._repo, self._sha, self._say = repo, sha, say

    def paths(self) -> list[str]:
        paths, is_whole = paths_at(self._repo, self._sha, self._listing)
        if not is_whole:
            self._say(
                "Warning: GitHub lists only some of this repository's files, so a package may be "
                "missed. Run this in a clone, or list `packages` in the config."
            )
        return paths

    def read(self, paths: Sequence[str]) -> dict[str, str]:
        texts = read_files(self._repo, [(self._sha, path) for path in paths])
        return {path: texts.get((self._sha, path), "") for path in paths}

    def _listing(self) -> Listing:
        listing = self._repo.client.get(self._repo.path("git", "trees", self._sha), recursive=1)
        paths = [entry["path"] for entry in listing["tree"] if entry["type"] == "blob"]
        return paths, not listing["truncated"]


def read_files(repo: Repo, files: Sequence[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """Return the text of each file that exists, given as a commit's id and a path."""
    texts = texts_of(repo, files, partial(_fetch, repo), "blob")
    return {file: text for file, text in zip(files, texts, strict=True) if text is not None}


def _fetch(repo: Repo, files: Sequence[tuple[str, str]]) -> list[str | None]:
    starts = range(0, len(files), _BATCH_SIZE)
    try:
        return [text for n in starts for text in _read_batch(repo, files[n : n + _BATCH_SIZE])]
    except NotFound:  # Emulators and some proxies serve only REST.
        return [_read_by_rest(repo, sha, path) for sha, path in files]


def _read_batch(repo: Repo, files: Sequence[tuple[str, str]]) -> list[str | None]:
    expressions = (json.dumps(f"{sha}:{path}", ensure_ascii=False) for sha, path in files)
    fields = (
        f"n{n}: object(expression: {expression}) {{ ... on Blob {{ text }} }}"
        for n, expression in enumerate(expressions)
    )
    blobs = query_repository(repo, fields, retry=True)
    return [(blobs.get(f"n{n}") or {}).get("text") for n in range(len(files))]


def _read_by_rest(repo: Repo, sha: str, path: str) -> str | None:
    try:
        return read_file(repo, path, sha)
    except ConfigError:  # It is too large, or no text.
        return None
