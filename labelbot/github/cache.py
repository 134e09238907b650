"""What earlier runs have read of a repository's history, so that only what has changed is read.

Whatever is addressed by a commit's id never changes. Names and pull requests do, so a cache is used
only after `cache_check.open_cache` has asked GitHub what is new.
"""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import msgspec

from labelbot import __version__
from labelbot.history.commit import Commit
from labelbot.model.stored import DAY, dump, load

LIFETIME = DAY  # Bounds its size, and how long it can miss a renamed milestone or account.

Value = TypeVar("Value")


class Comparison(msgspec.Struct, frozen=True):
    """How one commit stands to another, the base."""

    merge_base: str
    commits: list[Commit] | None = None  # What the base lacks, oldest first, if that was read.
    is_whole: bool = True


class Step(msgspec.Struct, frozen=True):
    """How a branch came to a commit from the one at which we last saw it."""

    start: str
    commits: list[Commit]
    paths: dict[str, bool] | None  # Whether each that changed still exists. None if unknown.


class Stored(msgspec.Struct):
    created_at: float = 0
    version: str = __version__  # Another release may ask GitHub for other fields.
    updated_at: str = ""  # Of the PR that had changed last.
    tags_digest: str = ""
    tips: dict[str, str] = {}  # By branch.
    steps: dict[str, Step] = {}  # By the commit at which each ends.
    comparisons: dict[str, Comparison] = {}  # By `BASE..TIP`.
    pulls: dict[int, dict[str, Any] | None] = {}  # As GraphQL gave them. None is no PR.
    brought_by: dict[str, int | None] = {}  # The PR of each commit that does not name it.
    facts: dict[str, Any] = {}


@dataclass
class Cache:
    """What is stored, and where branches are now. With an empty one, all is read from GitHub."""

    stored: Stored = field(default_factory=Stored)
    default_branch: str | None = None
    tips: dict[str, str | None] = field(default_factory=dict)  # As of now. None is no branch.
    moved_from: dict[str, str] = field(default_factory=dict)  # By a branch's new tip.

    @property
    def default_tip(self) -> str | None:
        return self.tips.get(self.default_branch or "")

    def recall(self, form: type[Value], key: str, fetch: Callable[[], Value]) -> Value:
        """Return the fact that is known under `key`, or else fetch and keep it."""
        if (value := load(form, self.stored.facts.get(key))) is None:
            self.stored.facts[key] = dump(value := fetch())
        return value

    def note_tip(self, branch: str, sha: str | None) -> None:
        self.tips[branch] = sha
        if sha:
            if (before := self.stored.tips.get(branch, sha)) != sha:
                self.moved_from.setdefault(sha, before)
            self.stored.tips[branch] = sha

    def packed(self) -> bytes:
        return zlib.compress(msgspec.json.encode(self.stored), 1)


def unpacked(packed: bytes | None, now: float) -> Stored:
    """Read what `Cache.packed` gave. A damaged or an old one is as good as none."""
    try:
        stored = msgspec.json.decode(zlib.decompress(packed or b""), type=Stored)
    except (zlib.error, msgspec.DecodeError):
        return Stored(now)
    is_current = stored.version == __version__ and 0 <= now - stored.created_at < LIFETIME
    return stored if is_current else Stored(now)
