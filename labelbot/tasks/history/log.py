"""Listing the commits that a release is judged by: its own, and those of the branches beside it."""

from collections.abc import Iterable
from typing import NamedTuple

from labelbot.history.commit import Commit
from labelbot.history.graph import line_to
from labelbot.history.source import Source

_ORIGINAL_WITHIN = 14 * 24 * 3600  # An urgent fix may be picked before it has landed.


class Log(NamedTuple):
    commits: list[Commit]
    line: set[str]  # Those that are first parents of NEW. The others were merged in.
    newest: int
    horizon: int  # The last moment at which the original of one of them may have landed.
    shipped: Iterable[Commit]  # What OLD has had since NEW's line left it.
    cut: str | None  # Where NEW left the default branch, if it is on a release branch.
    trunk: Iterable[Commit]  # What the default branch has had since.


def read_log(source: Source, old: str | None, new: str) -> Log:
    commits = list(source.commits(old, new))
    source.look_ahead(commits)
    line, fork = line_to(new, commits)
    newest = max([commit.committed_at for commit in commits], default=0)
    horizon = newest + _ORIGINAL_WITHIN
    # Not `new..old`: a release branch that was merged back has picks that both ends hold.
    shipped = source.commits(fork, old) if old and fork not in (None, old) else ()
    default = source.default_branch()
    cut = source.merge_base(new, default) if default and commits else None
    if not default or cut in (None, new, default):
        return Log(commits, line, newest, horizon, shipped, None, ())
    trunk = source.later_commits(new, default, horizon)
    return Log(commits, line, newest, horizon, shipped, cut, trunk)
