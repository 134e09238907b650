"""Reading history from a clone. git does the bulk of the work, in a few processes at once."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property

from labelbot.git.clone import Clone
from labelbot.git.diffs import DiffReader
from labelbot.git.process import Process, Runner
from labelbot.history.commit import Commit, Patch, Person, comparable, without_merges
from labelbot.history.people import aliases, person, signed
from labelbot.model.errors import UsageError

_COMMIT_FIELDS = ("%H", "%P", "%aN", "%aE", "%at", "%ct", "%B")
_COMMITS = "".join(f"%x00{field}" for field in _COMMIT_FIELDS) + "%x00"
_PEOPLE = "%aN <%aE>%n%(trailers:key=Co-authored-by,valueonly)"
_DEFAULT_BRANCHES = [
    f"refs/{place}/{name}"
    for place in ("remotes/upstream", "remotes/origin", "heads")
    for name in ("HEAD", "main", "master")
]


class CloneHistory:
    """The `Source` that reads a clone."""

    has_contents = True

    def __init__(self, clone: Clone, offline: bool, say: Callable[[str], None]) -> None:
        self._clone = clone
        self._git = Runner(clone.directory, offline)
        self._diffs = DiffReader(self._git, clone.promisor(), say)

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

    def committed_at(self, sha: str) -> int:
        return next(self._log(["--max-count=1", sha])).committed_at

    def tagged_at(self, tag: str) -> int | None:
        asked = ["for-each-ref", "--format=%(taggerdate:unix)", f"refs/tags/{tag}"]
        seconds = self._git.start(asked).output().strip()
        return int(seconds) if seconds.isdecimal() else None

    def default_branch(self) -> str | None:
        return self._default_branch

    def merge_base(self, one: str, other: str) -> str | None:
        return self._git.start(["merge-base", one, other]).output(1).strip() or None

    def fork_point(self, tip: str, other: str) -> str | None:
        line = self._git.start(_mainline_beyond(tip, other)).output().splitlines()
        return next(iter(line[-1].split()[1:]), None) if line else tip

    def recent_commits(self, tip: str) -> Iterator[Commit]:
        return self._log(["--max-count=100", tip])

    def expect(self, old: str | None, new: str) -> None:
        self._git.start_early(_listing(_COMMITS, _between(old, new)))
        if old:  # This takes as long as history is, and is needed last.
            self._git.start_early(_listing(_PEOPLE, [old]))
        if self._default_branch:
            self._git.start_early(_mainline_beyond(self._default_branch, new))

    def commits(self, base: str | None, tip: str) -> list[Commit]:
        return self._with_files_coming(self._log(_between(base, tip)))

    def later_commits(self, base: str, tip: str, until: int) -> list[Commit]:
        return self._with_files_coming(self._log([f"--min-age={until}", *_between(base, tip)]))

    def look_ahead(self, commits: Sequence[Commit]) -> None:
        plain = without_merges(commits)
        self._diffs.start_patches(comparable(plain, self.files(plain)))

    def files(self, commits: Sequence[Commit]) -> dict[str, tuple[str, ...]]:
        return self._diffs.files(commits)

    def patches(self, commits: Sequence[Commit]) -> dict[str, Patch]:
        return self._diffs.patches(commits)

    def earlier_contributors(self, old: str, people: Iterable[Person]) -> Collection[str]:
        lines = set(self._git.start(_listing(_PEOPLE, [old])).raw_output().split(b"\n"))
        signatures = [signed(line.decode(errors="replace")) for line in lines if line[-1:] == b">"]
        return {alias for someone in signatures if someone for alias in aliases(someone)}

    def tags_holding(self, shas: Sequence[str]) -> list[str]:
        """Return the tags that hold any of these commits."""
        holding = (f"--contains={sha}" for sha in shas)
        names = ["for-each-ref", *holding, "--format=%(refname:strip=2)", "refs/tags"]
        return self._git.start(names).output().split()

    def commits_naming(self, names: Iterable[object], refs: Sequence[str] = ()) -> list[Commit]:
        """Return the commits, oldest first, whose messages hold any of the names.

        They are those of `refs`, or else of every branch and tag.
        """
        where = ["--stdin"] if refs else ["--branches", "--remotes", "--tags"]
        searches = (f"--grep={name}" for name in names)
        return list(self._log(["--reverse", "--fixed-strings", *searches, *where], refs))

    def close(self) -> None:
        self._git.close()

    @cached_property
    def _default_branch(self) -> str | None:
        return self._first_commit(["HEAD"] if self._clone.bare else _DEFAULT_BRANCHES)

    def _with_files_coming(self, listed: Iterable[Commit]) -> list[Commit]:
        """Return the commits, and start reading their files, which are always asked for next."""
        commits = list(listed)
        self._diffs.start_files(without_merges(commits))
        return commits

    def _log(self, revisions: Sequence[str], more: Sequence[str] = ()) -> Iterator[Commit]:
        return _commits(self._git.start(_listing(_COMMITS, revisions), more))

    def _first_commit(self, names: Sequence[str]) -> str | None:
        asked = (f"{name}^{{commit}}" for name in names)
        # git gives up on some names, such as `main@{99}`, instead of calling them missing.
        answers = self._git.start(["cat-file", "--batch-check=%(objectname)"], asked).output(128)
        return next((line for line in answers.split("\n") if line.isalnum()), None)


def _listing(layout: str, revisions: Sequence[str]) -> list[str]:
    return ["rev-list", f"--format={layout}", *revisions, "--"]


def _mainline_beyond(tip: str, other: str) -> list[str]:
    return ["rev-list", "--first-parent", "--parents", *_between(other, tip), "--"]


def _between(base: str | None, tip: str) -> list[str]:
    return [tip, f"^{base}"] if base else [tip]


def _commits(listing: Process) -> Iterator[Commit]:
    # Decoded whole, one emoji would make all of it four times the size.
    fields = [field.decode("utf-8", "replace") for field in listing.raw_output().split(b"\0")]
    stride = len(_COMMIT_FIELDS) + 1
    yield from map(_commit, *(fields[column::stride] for column in range(1, stride)))


def _commit(
    sha: str, parents: str, name: str, email: str, written: str, committed: str, message: str
) -> Commit:
    subject, _, body = message.strip().partition("\n")
    times = int(written or 0), int(committed or 0)
    return Commit(sha, tuple(parents.split()), subject, body.lstrip(), person(name, email), *times)
