"""Reading the files of one commit from a clone."""

from collections.abc import Sequence

from labelbot.git.clone import Clone
from labelbot.git.process import Process
from labelbot.model.errors import GitError


class CloneTree:
    def __init__(self, clone: Clone, sha: str, offline: bool) -> None:
        self._clone, self._sha, self._offline = clone, sha, offline

    def paths(self) -> list[str]:
        listing = ["ls-tree", "-r", "-z", "--name-only", "--full-tree", self._sha]
        return Process(self._clone.directory, listing, "", self._offline).output().split("\0")[:-1]

    def read(self, paths: Sequence[str]) -> dict[str, str]:
        """Return the text of each file. A partial clone may lack them, and then gives none."""
        try:
            texts = read_files(self._clone, self._offline, [(self._sha, path) for path in paths])
        except GitError:
            if self._clone.promisor():
                return {}
            raise
        return {path: text for (_, path), text in texts.items()}


def read_files(
    clone: Clone, offline: bool, files: Sequence[tuple[str, str]]
) -> dict[tuple[str, str], str]:
    """Return the text of each file that exists, given as a commit's id and a path."""
    files = [(sha, path) for sha, path in files if path.isprintable()]
    asked = "".join(f"{sha}:{path}\n" for sha, path in files)
    output = Process(clone.directory, ["cat-file", "--batch"], asked, offline).raw_output()
    texts, start = {}, 0
    for file in files:
        end = output.index(b"\n", start)
        (*_, kind, size), start = output[start:end].split(), end + 1
        if size.isdigit():
            if kind == b"blob":
                texts[file] = output[start : start + int(size)].decode(errors="replace")
            start += int(size) + 1
    return texts
