"""Reading history from a clone. git does the bulk of the work, in a few processes at once."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property

from labelbot.git.clone import Clone
from labelbot.git.diffs import DiffReader
from labelbot.git.process import Process, Runner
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


class CloneHistory:
    """The `Source` that reads a clone."""

    def __init__(self, clone: Clone, offline: bool, say: Callable[[str], None]) -> None:
        if clone.shallow:
            raise GitError(
                "This clone is shallow, so it lacks the history that a release is judged by. Run "
                "`git fetch --unshallow --tags`; with actions/checkout, set `fetch-depth: 0`."
            )
        self._bare = clone.bare
        self._git = Runner(clone.directory, offline)
        self._diffs = DiffReader(self._git, clone.promisor(), say)
        self._people: dict[str, Process] = {}

    def resolve(self, name: str) -> str:
        names = [name, *(f"refs/remotes/{remote}/{name}" for remote in ("upstream", "origin"))]
        if name.isprintable() and (sha := self._first_commit(names)):
            return sha
        raise UsageError(
            f"The clone has no tag, branch or commit named {name!r}. "
            "If it is on GitHub, run `git fetch --tags`."
        )

    def tags(self) -> dict[str, str]:
        lines = self._git.start(["show-ref", "--tags", "--dereference"]).output(1).splitlines()
        pairs = (line.split(" refs/tags/", 1) for line in lines)
        return {name.removesuffix("^{}"): sha for sha, name in pairs}

    def default_branch(self) -> str | None:
        return self._default_branch

    def merge_base(self, one: str, other: str) -> str | None:
        return self._git.start(["merge-base", one, other]).output(1).strip() or None

    def commits(self, base: str | None, tip: str) -> list[Commit]:
        return self._log([tip, f"^{base}"] if base else [tip])

    def later_commits(self, base: str, tip: str, until: int) -> list[Commit]:
        return self._log([f"--min-age={until}", tip, f"^{base}"])

    def look_ahead(self, commits: Sequence[Commit]) -> None:
        self._diffs.look_ahead(commits)

    def look_back(self, old: str) -> None:
        """Start to list who came before, which takes as long as history is."""
        self._people[old] = self._git.start(["rev-list", f"--format={_PEOPLE}", old, "--"])

    def read_files(self, landings: Sequence[Landing], needed: Collection[Landing]) -> None:
        self._diffs.read_files(landings)

    def read_patches(self, ours: Sequence[Landing], theirs: Sequence[Landing]) -> None:
        self._diffs.read_patches(ours, theirs)

    def veterans(self, old: str, people: Iterable[Person]) -> Collection[str]:
        lines = set(self._people.pop(old).output().split("\n"))
        signatures = (signed(line) for line in lines if line.endswith(">"))
        return {alias for someone in signatures if someone for alias in aliases(someone)}

    def tags_holding(self, shas: Sequence[str]) -> list[str]:
        """Return the tags that hold any of these commits."""
        holding = (f"--contains={sha}" for sha in shas)
        names = ["for-each-ref", *holding, "--format=%(refname:strip=2)", "refs/tags"]
        return self._git.start(names).output().split()

    def commits_naming(self, number: int) -> list[Commit]:
        """Return the commits of every branch and tag whose messages hold this number."""
        everywhere = ("--branches", "--remotes", "--tags")
        return self._log([f"--grep={number}", "--fixed-strings", *everywhere])

    def close(self) -> None:
        self._git.close()

    @cached_property
    def _default_branch(self) -> str | None:
        return self._first_commit(["HEAD"] if self._bare else _DEFAULT_BRANCHES)

    def _log(self, revisions: Sequence[str]) -> list[Commit]:
        layout = "".join(f"%x00{field}" for field in _COMMIT_FIELDS) + "%x00"
        output = self._git.start(["rev-list", f"--format={layout}", *revisions, "--"]).output()
        fields, stride = output.split("\0"), len(_COMMIT_FIELDS) + 1
        return list(map(_commit, *(fields[column::stride] for column in range(1, stride))))

    def _first_commit(self, names: Sequence[str]) -> str | None:
        asked = (f"{name}^{{commit}}" for name in names)
        # git gives up on some names, such as `main@{99}`, instead of calling them missing.
        answers = self._git.start(["cat-file", "--batch-check=%(objectname)"], asked).output(128)
        return next((line for line in answers.split("\n") if line.isalnum()), None)


def _commit(
    sha: str, parents: str, name: str, email: str, written: str, committed: str, message: str
) -> Commit:
    subject, _, body = message.strip().partition("\n")
    times = int(written or 0), int(committed or 0)
    return Commit(sha, tuple(parents.split()), subject, body.lstrip(), person(name, email), *times)
