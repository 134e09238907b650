"""Reading history from a clone. git does the bulk of the work, in a few processes at once."""

import os
from collections.abc import Callable, Collection, Sequence
from functools import cached_property

from labelbot.git.clone import Clone
from labelbot.git.patches import DIFF_TREE, PatchReader, diff_request
from labelbot.git.process import Process
from labelbot.model.errors import GitError, UsageError
from labelbot.notes.history.commit import Commit, Person
from labelbot.notes.history.landing import Landing
from labelbot.notes.history.people import aliases, person, signed

_COMMIT_FIELDS = ("%H", "%P", "%aN", "%aE", "%at", "%ct", "%B")
_PEOPLE = "%aN <%aE>%n%(trailers:key=Co-authored-by,valueonly)"
_DEFAULT_BRANCHES = [
    f"refs/{place}/{name}"
    for place in ("remotes/upstream", "remotes/origin", "heads")
    for name in ("HEAD", "main", "master")
]
_COMMITS_PER_PROCESS = 600
_MOST_PROCESSES = 4


class CloneHistory:
    """The `Source` that reads a clone."""

    def __init__(self, clone: Clone, offline: bool, say: Callable[[str], None]) -> None:
        if clone.shallow:
            raise GitError(
                "This clone is shallow, so it lacks the history that a release is judged by. Run "
                "`git fetch --unshallow --tags`; with actions/checkout, set `fetch-depth: 0`."
            )
        self._clone, self._offline = clone, offline
        self._started: list[Process] = []
        self._diffing: list[Process] = []
        self._people: dict[str, Process] = {}
        self._edits: dict[str, str] = {}  # By commit: each file's raw line and path, between NULs.
        self._patches = PatchReader(self._start, self._edits, clone.promisor(), say)

    def resolve(self, name: str) -> str:
        names = [name, *(f"refs/remotes/{remote}/{name}" for remote in ("upstream", "origin"))]
        if name.isprintable() and (sha := self._first_commit(names)):
            return sha
        raise UsageError(
            f"The clone has no tag, branch or commit named {name!r}. "
            "If it is on GitHub, run `git fetch --tags`."
        )

    def tags(self) -> dict[str, str]:
        lines = self._start(["show-ref", "--tags", "--dereference"]).output(1).splitlines()
        pairs = (line.split(" refs/tags/", 1) for line in lines)
        return {name.removesuffix("^{}"): sha for sha, name in pairs}

    def default_branch(self) -> str | None:
        return self._default_branch

    def merge_base(self, one: str, other: str) -> str | None:
        return self._start(["merge-base", one, other]).output(1).strip() or None

    def commits(self, base: str | None, tip: str) -> list[Commit]:
        return self._log([tip, f"^{base}"] if base else [tip])

    later_commits = commits

    def look_ahead(self, commits: Sequence[Commit]) -> None:
        # What a merge of `main` into a feature branch changes is vast, and belongs to no change.
        lines = [diff_request(c) for c in commits if len(c.parents) < 2 or "#" in c.subject]
        count = min(-(-len(lines) // _COMMITS_PER_PROCESS), os.cpu_count() or 1, _MOST_PROCESSES)
        arguments = [*DIFF_TREE, "--raw", "-z", "--format=%x00%H"]
        for index in range(count):
            share = lines[index * len(lines) // count : (index + 1) * len(lines) // count]
            self._diffing.append(self._start(arguments, "".join(share)))

    def look_back(self, old: str) -> None:
        """Start to list who came before, which takes as long as history is."""
        self._people[old] = self._start(["rev-list", f"--format={_PEOPLE}", old, "--"])

    def read_files(self, landings: Sequence[Landing], needed: Collection[Landing]) -> None:
        while self._diffing:
            for record in f"\0{self._diffing.pop().output()}".split("\0\0")[1:]:
                sha, _, edits = record.partition("\0")
                self._edits[sha] = edits
        for landing in landings:
            if (found := self._edits.get(landing.commit.sha)) is not None and landing.is_one_diff:
                landing.files = tuple(found.split("\0")[1::2])

    def read_patches(self, ours: Sequence[Landing], theirs: Sequence[Landing]) -> None:
        self._patches.read(ours, theirs)

    def veterans(self, old: str, people: Collection[Person]) -> Collection[str]:
        lines = set(self._people.pop(old).output().split("\n"))
        signatures = (signed(line) for line in lines if line.endswith(">"))
        return {alias for someone in signatures if someone for alias in aliases(someone)}

    def tags_holding(self, shas: Sequence[str]) -> list[str]:
        """Return the tags that hold any of these commits."""
        holding = (f"--contains={sha}" for sha in shas)
        names = ["for-each-ref", *holding, "--format=%(refname:strip=2)", "refs/tags"]
        return self._start(names).output().split()

    def commits_naming(self, number: int) -> list[Commit]:
        """Return the commits of every branch and tag whose messages hold this number."""
        return self._log(
            [f"--grep={number}", "--fixed-strings", "--branches", "--remotes", "--tags"]
        )

    def close(self) -> None:
        for process in self._started:
            process.stop()

    @cached_property
    def _default_branch(self) -> str | None:
        own_head = ["HEAD"] if self._clone.bare else []
        return self._first_commit([*own_head, *_DEFAULT_BRANCHES])

    def _log(self, revisions: Sequence[str]) -> list[Commit]:
        layout = "".join(f"%x00{field}" for field in _COMMIT_FIELDS) + "%x00"
        fields = (
            self._start(["rev-list", f"--format={layout}", *revisions, "--"]).output().split("\0")
        )
        stride = len(_COMMIT_FIELDS) + 1
        columns = (fields[column::stride] for column in range(1, stride))
        commits = []
        for sha, parents, name, email, written, committed, message in zip(*columns, strict=True):
            subject, _, body = message.strip().partition("\n")
            times = int(written or 0), int(committed or 0)
            author = person(name, email)
            commits.append(
                Commit(sha, tuple(parents.split()), subject, body.lstrip(), author, *times)
            )
        return commits

    def _first_commit(self, names: Sequence[str]) -> str | None:
        asked = "".join(f"{name}^{{commit}}\n" for name in names)
        # git gives up on names of some shapes, such as `main@{99}`, instead of calling them missing.
        answers = self._start(["cat-file", "--batch-check=%(objectname)"], asked).output(128)
        return next((line for line in answers.split("\n") if line.isalnum()), None)

    def _start(self, arguments: Sequence[str], stdin: str = "") -> Process:
        self._started.append(Process(self._clone.directory, arguments, stdin, self._offline))
        return self._started[-1]
