"""Reading the changes before a release, quickly: with no patches, and so no word on reverts."""

from collections.abc import Sequence

from labelbot.git.clone import Clone
from labelbot.git.process import Process
from labelbot.history.landed import read_landed
from labelbot.model.change import Change

_FIELDS = ("%H", "%P", "%aN", "%s", "%b")
_LAYOUT = "".join(f"%x00{field}" for field in _FIELDS) + "%x00"
_FILES = (
    *("diff-tree", "--stdin", "-r", "-z", "--name-only", "--no-renames", "--always"),
    "--format=%x00%H",
)


def earlier_changes(
    clone: Clone, sha: str, repo: str | None, limit: int, *, offline: bool
) -> list[Change]:
    """Return the last changes of the main line that leads to a commit, oldest first."""

    def git(arguments: Sequence[str], stdin: str = "") -> str:
        return Process(clone.directory, arguments, stdin, offline).output()

    asked = ["rev-list", "--first-parent", f"--max-count={limit}", f"--format={_LAYOUT}", sha, "--"]
    fields, stride = git(asked).split("\0"), len(_FIELDS) + 1
    commits = list(zip(*(fields[at::stride] for at in range(1, stride)), strict=False))
    pairs = "".join(
        f"{own} {parents.partition(' ')[0]}\n" for own, parents, *_ in commits if parents
    )
    records = f"\0{git(_FILES, pairs)}".split("\0\0")[1:]
    files = {own: paths for own, *paths in (record.split("\0") for record in records)}
    found = []
    for own, parents, name, subject, body in reversed(commits):
        title, number, others = read_landed(subject, body, repo)
        is_merge = " " in parents
        if is_merge and title == subject:  # It does not say what it merges.
            continue
        paths = tuple(filter(None, (path.strip("\n") for path in files.get(own, ()))))
        author = None if is_merge else name
        found.append(Change(number, title, others, author_name=author, commits=(own,), files=paths))
    return found
