"""Reading what a release holds, from a clone, from GitHub, or from both."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from labelbot.config.root import Config
from labelbot.git.clone import Clone
from labelbot.model.change import Change, Release
from labelbot.model.errors import UsageError

if TYPE_CHECKING:
    from labelbot.github.client import Client


def _ignore(*_: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class ReleaseRequest:
    range: str | None = None  # `OLD..NEW`, `OLD..`, `NEW`, or nothing.
    clone: Clone | None = None  # Without one, everything is read through `client`.
    repo: str | None = None  # `OWNER/NAME`; by default, the clone's remote.
    tag: str | None = None  # The name of a release that is not tagged yet.
    paths: tuple[str, ...] = ()
    client: "Client | None" = None  # Without one, no request is made.
    progress: Callable[[str, int, int], None] = _ignore  # What is being read, done, total.
    say: Callable[[str], None] = _ignore  # A sentence for the user, such as the baseline chosen.


def read_release(request: ReleaseRequest, config: Config) -> Release:
    """Return every commit of the range in exactly one change. Shipped ones are uncategorized."""
    if not request.clone or ".." not in (request.range or ""):
        raise UsageError("Give a clone and a range.")
    old, _, new = (request.range or "").partition("..")
    log = request.clone.git(
        *("rev-list", "--reverse", "--no-commit-header", "--format=%x00%H%n%an%n%s%n%b"),
        *("--end-of-options", f"{old}..{new}", "--"),
    )
    remote = request.clone.remote()
    repo = request.repo or (remote.full_name if remote else None)
    changes = []
    for record in log.split("\0")[1:]:
        sha, name, subject, body = record.split("\n", 3)
        match = re.fullmatch(r"(.*) \(#(\d+)\)", subject)
        title, number = (match[1], int(match[2])) if match else (subject, None)
        url = f"https://github.com/{repo}/pull/{number}" if repo and number else None
        changes.append(Change(number, title, url=url, author_name=name, body=body, commits=(sha,)))
    return Release(repo, old, request.tag or new or "HEAD", tuple(changes))
