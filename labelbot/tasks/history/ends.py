"""Reading the two ends of a release from what the user gave."""

from typing import NamedTuple

from labelbot.history.source import Source
from labelbot.model.errors import UsageError


class End(NamedTuple):
    name: str
    sha: str
    tagged: bool = False  # Whether the name is that of a tag, now or to come.


def given_ends(
    source: Source, tags: dict[str, str], given: str | None, tag: str | None
) -> tuple[End | None, End]:
    """Return OLD, if the user gave it, and NEW."""
    old, _, new = (given or "").strip().replace("...", "..").rpartition("..")
    if ".." in old:
        raise UsageError(f"{given!r} is not a range. Write it as OLD..NEW.")
    start = End(old, source.resolve(old)) if old else None
    sha = tags[tag] if not new and tag in tags else source.resolve(new or "HEAD")
    return start, End(tag or new or "HEAD", sha, tagged=bool(tag) or new in tags)
