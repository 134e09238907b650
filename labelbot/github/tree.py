"""Reading the files of one commit through GitHub's API."""

import json
from collections.abc import Callable, Sequence

from labelbot.github.client import Repo
from labelbot.github.contents import read_file
from labelbot.model.errors import NotFound

_BATCH_SIZE = 100


class ApiTree:
    def __init__(self, repo: Repo, sha: str, say: Callable[[str], None]) -> None:
        self._repo, self._sha, self._say = repo, sha, say

    def paths(self) -> list[str]:
        listing = self._repo.client.get(self._repo.path("git", "trees", self._sha), recursive=1)
        if listing["truncated"]:
            self._say(
                "Warning: GitHub lists only some of this repository's files, so a package may be "
                "missed. Run this in a clone, or list `packages` in the config."
            )
        return [entry["path"] for entry in listing["tree"] if entry["type"] == "blob"]

    def read(self, paths: Sequence[str]) -> dict[str, str]:
        texts: dict[str, str] = {}
        try:
            for start in range(0, len(paths), _BATCH_SIZE):
                texts |= self._read_batch(paths[start : start + _BATCH_SIZE])
        except NotFound:  # Emulators and some proxies serve only REST.
            return {path: read_file(self._repo, path, self._sha) or "" for path in paths}
        return texts

    def _read_batch(self, paths: Sequence[str]) -> dict[str, str]:
        owner, _, name = self._repo.full_name.partition("/")
        expressions = (json.dumps(f"{self._sha}:{path}", ensure_ascii=False) for path in paths)
        fields = " ".join(
            f"n{n}: object(expression: {expression}) {{ ... on Blob {{ text }} }}"
            for n, expression in enumerate(expressions)
        )
        query = (
            "query($owner: String!, $name: String!) {\n"
            f"repository(owner: $owner, name: $name) {{ {fields} }}\n}}"
        )
        blobs = self._repo.client.graphql(query, {"owner": owner, "name": name})["repository"] or {}
        return {p: (blobs.get(f"n{n}") or {}).get("text") or "" for n, p in enumerate(paths)}
