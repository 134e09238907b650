"""Reading which files each commit touches."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from labelbot.git.process import Process, Runner
from labelbot.history.commit import Commit

if TYPE_CHECKING:
    from labelbot.history.landing import Landing

DIFF_TREE = (
    *("diff-tree", "--stdin", "-r", "--root", "--always", "--format=%x00%H"),
    *("--no-renames", "--ignore-submodules=none"),
)
_COMMITS_EACH = 3000  # About what repays one more process.


class FileReader:
    def __init__(self, git: Runner) -> None:
        self._git = git
        self._running: list[Process] = []
        self.raw: dict[str, str] = {}  # What `diff-tree --raw -z` says of each commit.

    def look_ahead(self, commits: Sequence[Commit]) -> None:
        # What a merge of `main` into a feature branch changes is vast, and belongs to no change.
        lines = [request(each) for each in commits if len(each.parents) < 2 or "#" in each.subject]
        self._running += self._git.start_shared([*DIFF_TREE, "--raw", "-z"], lines, _COMMITS_EACH)

    def read_files(self, landings: "Sequence[Landing]") -> None:
        while self._running:
            for record in f"\0{self._running.pop(0).output()}".split("\0\0")[1:]:
                sha, _, edits = record.partition("\0")
                self.raw[sha] = edits
        for landing in landings:
            if landing.is_one_diff and (raw := self.raw.get(landing.commit.sha)) is not None:
                landing.files = tuple(raw.split("\0")[1::2])


def request(commit: Commit) -> str:
    """A merge is compared with its first parent."""
    return f"{commit.sha} {commit.parents[0]}" if len(commit.parents) > 1 else commit.sha
