"""The tags, scopes and words of a title that may name an area."""

import re
from functools import lru_cache

from labelbot.guessing.roles import Role, role_of
from labelbot.guessing.words import word_of

# Files of these roles say nothing of a change's area.
UNTELLING = {Role.CHANGELOG, Role.PROJECT, Role.CI, Role.DEPENDENCIES}

_TAG = re.compile(
    r"\[(?P<bracketed>[^][]{1,40})\]:? *"
    r"|\w+\((?P<scope>[^()]{1,40})\)!?: +"
    r"|(?P<words>[\w@`][\w`./@+-]*+(?:,? [\w./+-]++){0,3}?)(?: ?: +| - )"
)
_NO_AREA = re.compile(
    r".*\d.*\d.*|.* \d+|\d.*|be|ez|easy|minor|wip|draft|rfc|oss|re-?land.*|revert.*|follow.?up"
    r"|build|summary|breaking.*|enh.*|maint.*|mnt|misc|update.*|improve.*|main|master|security"
    r"|cherry.*|auto.*|part|tweak|change|dev|infra.*|trunk|error|warning|depr|.*\bci|codex|claude",
    re.IGNORECASE,
)
_WORD = re.compile(r"[a-z][a-z0-9]*")


@lru_cache(maxsize=16_384)
def tags_of(title: str) -> tuple[str, ...]:
    """Return what a title starts with that may name an area: scopes, prefixes and `[tags]`."""
    if ":" not in title and "]" not in title and " - " not in title:
        return ()
    tags, at = [], 0
    while match := _TAG.match(title, at):
        at = match.end()
        tag = match[str(match.lastgroup)].strip("` ")
        first = tag.partition(",")[0].strip()
        tags += [first, *first.split("/")] if "/" in first else [first]
    return tuple(filter(_may_be_area, tags))


@lru_cache(maxsize=4096)
def _may_be_area(tag: str) -> bool:
    words = re.findall(r"\w+", tag)
    if role_of(tag) in UNTELLING:  # As `go.mod` is.
        return False
    return bool(words) and not _NO_AREA.fullmatch(tag) and not any(word_of(w).sense for w in words)


def words_of(title: str) -> list[str]:
    return _WORD.findall(title.lower())
