"""The oldest git that gives right answers."""

import re

from labelbot.model.errors import GitError

# An older git does not fail. It prints `%(trailers:key=…)` as it stands, so earlier co-authors
# would be announced as first-time contributors.
OLDEST = (2, 22)


def refuse_old_git(printed: str) -> None:
    """Raise GitError if what `git version` printed names a release before the oldest."""
    found = re.search(r"(\d+)\.(\d+)\S*", printed)
    if found and (int(found[1]), int(found[2])) < OLDEST:
        needed = ".".join(map(str, OLDEST))
        raise GitError(f"labelbot needs git {needed} or later, and the git on PATH is {found[0]}.")
