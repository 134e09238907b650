"""Reading the files that commits touch, and their patches."""

import sys
from collections.abc import Callable, Sequence

from labelbot.git.patches import blobs_in, patch_of
from labelbot.git.process import Process, Runner
from labelbot.history.commit import Commit, Patch
from labelbot.model.errors import GitError

_DIFF_TREE = (
    *("diff-tree", "--stdin", "-r", "--root", "--always", "--format=%x00%H"),
    *("--no-renames", "--ignore-submodules=none"),
)
_AS_NAMES = (*_DIFF_TREE, "--name-only", "-z")
_AS_RAW = (*_DIFF_TREE, "--raw")  # The modes and ids of the files, which needs no contents.
_AS_PATCH = (*_AS_RAW, "--unified=1", "--full-index", "--no-indent-heuristic")
_COMMITS_EACH, _PATCHES_EACH = 750, 30  # About what repays one more process.
_MAY_MISS = "so a revert or a cherry-pick that only its patch gives away may be missed."
_FETCH = (
    *("-c", "fetch.negotiationAlgorithm=noop", "fetch", "--stdin", "--filter=blob:none"),
    *("--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--recurse-submodules=no", "--"),
)


class DiffReader:
    def __init__(self, git: Runner, promisor: str | None, say: Callable[[str], None]) -> None:
        self._git, self._promisor, self._say = git, promisor, say
        self._files: dict[str, tuple[str, ...]] = {}
        self._texts: dict[str, str] = {}  # Each commit's diff. It is empty until git has answered.
        self._reading_files: list[Process] = []
        self._reading_patches: list[Process] = []

    def start_files(self, commits: Sequence[Commit]) -> None:
        """Set git to work on the files of commits."""
        lines = [_request(each) for each in commits if each.sha not in self._files]
        self._reading_files += self._git.start_shared(_AS_NAMES, lines, _COMMITS_EACH)

    def files(self, commits: Sequence[Commit]) -> dict[str, tuple[str, ...]]:
        self._wait_for_files()
        self.start_files(commits)
        self._wait_for_files()
        return {each.sha: self._files[each.sha] for each in commits}

    def start_patches(self, commits: Sequence[Commit]) -> None:
        """Set git to work on the patches of commits whose files have been read."""
        wanted = [each for each in commits if each.sha not in self._texts]
        # Git stores a file as changes to its other versions, so it reads those fastest together.
        wanted.sort(key=lambda each: self._files[each.sha])
        self._texts.update((each.sha, "") for each in wanted)
        if wanted and self._has_contents(wanted):
            lines = list(map(_request, wanted))
            self._reading_patches += self._git.start_shared(_AS_PATCH, lines, _PATCHES_EACH)

    def patches(self, commits: Sequence[Commit]) -> dict[str, Patch]:
        self.start_patches(commits)
        try:
            while self._reading_patches:
                self._texts |= _by_commit(self._reading_patches.pop())
        except GitError as error:  # The clone lacks a file's contents.
            self._say(f"Warning: not every patch could be read, {_MAY_MISS} {error}")
        if unread := [each for each in commits if not self._texts[each.sha]]:
            self._texts |= self._raw(unread)
        return {c.sha: patch_of(self._files[c.sha], self._texts[c.sha]) for c in commits}

    def _wait_for_files(self) -> None:
        while self._reading_files:
            for record in self._reading_files.pop().output()[1:-1].split("\0\0"):
                sha, _, paths = record.partition("\0\n")
                self._files[sha] = tuple(map(sys.intern, paths.split("\0"))) if paths else ()

    def _raw(self, commits: Sequence[Commit]) -> dict[str, str]:
        return _by_commit(self._git.start(_AS_RAW, map(_request, commits)))

    def _has_contents(self, commits: Sequence[Commit]) -> bool:
        """Fetch what a partial clone lacks at once, since git would fetch each blob by itself."""
        if not self._promisor:
            return True
        blobs = {blob for raw in self._raw(commits).values() for blob in blobs_in(raw)}
        try:
            self._git.start([*_FETCH, self._promisor], blobs).output()
        except GitError:
            self._say(f"Warning: this partial clone could not fetch file contents, {_MAY_MISS}")
            return False
        return True


def _request(commit: Commit) -> str:
    """Return the line that asks for a commit's diff. A merge is compared with its first parent."""
    return f"{commit.sha} {commit.parents[0]}" if len(commit.parents) > 1 else commit.sha


def _by_commit(diffs: Process) -> dict[str, str]:
    records = diffs.output()[1:].split("\n\0")
    return dict(record.partition("\n")[::2] for record in records)
