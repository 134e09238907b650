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
        return self._git(listing).output().split("\0")[:-1]

    def read(self, paths: Sequence[str]) -> dict[str, str]:
        """Return the text of each file. A partial clone may lack them, and then gives none."""
        paths = [path for path in paths if path.isprintable()]
        asked = "".join(f"{self._sha}:{path}\n" for path in paths)
        try:
            output = self._git(["cat-file", "--batch"], asked).raw_output()
        except GitError:
            if self._clone.promisor():
                return {}
            raise
        texts, start = {}, 0
        for path in paths:
            end = output.index(b"\n", start)
            size, start = output[start:end].split()[-1], end + 1
            if size.isdigit():
                texts[path] = output[start : start + int(size)].decode(errors="replace")
                start += int(size) + 1
        return texts

    def _git(self, arguments: Sequence[str], stdin: str = "") -> Process:
        return Process(self._clone.directory, arguments, stdin, self._offline)
