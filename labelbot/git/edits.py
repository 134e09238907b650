"""The lines that commits added to one file and removed from it."""

from collections.abc import Sequence

from labelbot.git.clone import Clone
from labelbot.git.process import Process
from labelbot.model.errors import GitError

_DIFF = ("--literal-pathspecs", "diff-tree", "--stdin", "--patch", "-U0", "--diff-filter=M")


def edits_of(
    clone: Clone, path: str, commits: Sequence[str]
) -> dict[str, tuple[list[str], list[str]]]:
    """Return the removed and the added lines of each commit that edits the file, in that order.

    There are none if the clone lacks a commit or its files, since nothing is fetched.
    """
    asking = Process(clone.directory, (*_DIFF, "--", path), "\n".join([*commits, ""]), offline=True)
    try:
        output = asking.output()
    except GitError:
        return {}
    edits: dict[str, tuple[list[str], list[str]]] = {}
    asked, lines, in_hunk = set(commits), (list[str](), list[str]()), False
    for line in output.split("\n"):
        if line in asked:
            lines, in_hunk = edits.setdefault(line, ([], [])), False
        elif line.startswith("@@"):
            in_hunk = True
        elif in_hunk and line.startswith(("-", "+")):
            lines[line[0] == "+"].append(line[1:].rstrip())
    return edits
