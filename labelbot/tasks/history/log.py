"""Listing the commits of a range, and those of the branches beside it that it may copy."""

from typing import NamedTuple

from labelbot.history.commit import Commit
from labelbot.history.graph import continuing, mainline_of
from labelbot.history.source import Source

_ORIGINAL_WITHIN = 14 * 24 * 3600  # An urgent fix may be picked before it has landed.


class Log(NamedTuple):
    commits: list[Commit]  # Of OLD..NEW.
    mainline: frozenset[str]  # The first parents of NEW among them.
    in_old: list[Commit]  # What OLD gained after NEW's mainline left it.
    cut: str | None  # Where NEW left the default branch, if it is on a release branch.
    in_trunk: list[Commit]  # What the default branch gained after that.
    horizon: int  # No commit of the range copies one that landed after this time.


def read_log(source: Source, old: str | None, new: str) -> Log:
    commits = list(source.commits(old, new))
    mainline, fork = mainline_of(new, commits)
    horizon = max([commit.committed_at for commit in commits], default=0) + _ORIGINAL_WITHIN
    # Not `new..old`: a release branch that was merged back has picks that both ends hold.
    in_old = list(source.commits(fork, old)) if old and fork not in (None, old) else []
    cut, in_trunk = _read_trunk(source, new, horizon) if commits else (None, [])
    return Log(commits, mainline, in_old, cut, in_trunk, horizon)


def _read_trunk(source: Source, new: str, horizon: int) -> tuple[str | None, list[Commit]]:
    """Return where a release branch left the default branch, and what that has gained since."""
    default = source.default_branch()
    cut = source.fork_point(default, new) if default and default != new else None
    if not default or cut in (None, new, default):
        return None, []
    later = list(source.later_commits(new, default, horizon))
    own = continuing(new, later)  # The release branch's next commits, if it was merged back.
    return cut, [commit for commit in later if commit.sha not in own]
