"""What a change shows of its topic: the words of its title, and the roles of its files.

The shipped model knows features by these names, so rebuild it after any change here, or in
`words.py` or `roles.py`.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from labelbot.guessing.roles import Role, role_of
from labelbot.guessing.words import word_of
from labelbot.model.change import Change

_MAX_FILES = 50
_FEW_FILES = 4  # Among more, the words of one path say little.
_MAX_TITLE = 200
_ENOUGH_FOR_HABITS, _SAMPLE = 20, 300
_LEAD = re.compile(
    r"(?:\[[^][]{1,40}\][\s:]*|[\w./@,-]++(?: [\w./-]++){0,2}+(?:\([^()]*\))?!?:\s+)+"
)
_TOKEN = re.compile(r"`++[^`]++`+|\w+(?:[.']\w+)*")
_PATH_WORD = re.compile("[a-z]{2,}")


class Look(NamedTuple):
    """All that is seen of one change."""

    features: list[str]  # Some may repeat, and count once.
    words: Sequence[str]  # Of the title as it is written, with its tags last.
    senses: frozenset[str]
    roles: frozenset[Role]


class _Shape(NamedTuple):
    roles: frozenset[Role]
    main: str
    features: Sequence[str]


class Setting:
    """What a whole release shows of each change, which that change alone cannot."""

    def __init__(self, changes: Sequence[Change] = ()) -> None:
        self._authors = Counter(map(_author, changes))
        self._size = len(changes)
        shapes = [_shape(change).roles for change in changes[-_SAMPLE:]]
        code = [roles for roles in shapes if Role.SOURCE in roles]
        # Where most changes to the code come with a test or a changelog entry, lacking one tells.
        self._usual = {
            role: int(sum(role in roles for roles in code) / (len(code) + 1) * 10 + 1.5) // 3
            for role in (Role.CHANGELOG, Role.TEST)
        }
        self.features = cache(self._features)

    def _features(self, author: str, roles: frozenset[Role]) -> Sequence[str]:
        found = ["by:bot"] if author.endswith(("bot", "bot]")) else []
        if Role.SOURCE not in roles:
            return found
        if self._size < _ENOUGH_FOR_HABITS:
            return [*found, "usual:unknown"]
        share = (self._authors[author] - 1) / self._size
        standing = "core" if share > 0.1 else "regular" if share > 0.025 else "visitor"
        found += (f"usual:{role}{level}{role in roles:d}" for role, level in self._usual.items())
        return [*found, f"by:{standing if author else 'unknown'}"]


def look(change: Change, setting: Setting) -> Look:
    roles, main, of_roles = _shape(change)
    title = change.title[:_MAX_TITLE]
    lead = _LEAD.match(title)
    tags, of_tags, tag_senses = _of_tags(lead[0] if lead else "")
    words = _TOKEN.findall(title, lead.end() if lead else 0) or ["0"]
    stems, each = zip(*map(word_of, words), strict=True)
    senses = tag_senses.union(each)
    found = [
        *stems,
        " ".join(("^", *stems[:2])),
        f"^ {stems[0]}",
        f"{stems[-1]} $",
        f"{main}:^{stems[0]}",
        f"length:{min(len(words) // 3, 4)}",
        *_of_senses(senses, each[0], each[-1], main, Role.TEST in roles),
        *of_tags,
        *of_roles,
        *setting.features(_author(change), roles),
    ]
    if len(change.files) <= _FEW_FILES:
        for path in change.files:
            found += _of_path(path)
    return Look(found, [*words, *tags], senses, roles)


def own_features(change: Change) -> list[str]:
    """Return what means something only within one project: the author, folders and files."""
    found = [f"author:{_author(change)}"]
    for path in change.files[:_FEW_FILES]:
        found += (f"file:{path}", f"folder:{path.rpartition('/')[0]}")
    return found


def _author(change: Change) -> str:
    """The name in git comes first, since earlier history is read from git alone."""
    return (change.author_name or change.author or "").casefold()


@lru_cache(maxsize=4096)
def _of_tags(lead: str) -> tuple[Sequence[str], Sequence[str], frozenset[str]]:
    """Return the words of what a title starts with, their features and their senses."""
    tags = _TOKEN.findall(lead)
    words = [*map(word_of, tags)]
    found = [name for stem, sense in words for name in (stem, f"tag:{sense or stem}")]
    return tags, found, frozenset(word.sense for word in words)


@lru_cache(maxsize=8192)
def _of_senses(senses: frozenset[str], verb: str, last: str, main: str, tested: bool) -> list[str]:
    """`verb` and `last` are the senses of the first word and of the last."""
    found = [f"verb:{verb}", f"{main}:verb-{verb}", f"{main}:last-{last}"]
    for sense in sorted(filter(None, senses)):
        found += (f"sense:{sense}", f"{main}:{sense}", f"verb:{verb}+{sense}")
    return [*found, f"{main}:tested-{tested:d}-{verb}"]


def _shape(change: Change) -> _Shape:
    return _of_roles(*sorted(map(role_of, change.files[:_MAX_FILES])))


@lru_cache(maxsize=4096)
def _of_roles(*each: Role) -> _Shape:
    counts = Counter(each)
    roles, sources = frozenset(counts), counts[Role.SOURCE]
    main = "source" if sources else "docs" if Role.DOCS in roles else "other" if each else "unknown"
    found = [
        f"roles:{'+'.join(counts)}",
        f"sources:{sources.bit_length()}",
        f"{main}:files{len(each).bit_length()}",
        *(f"{main}:with-{role}" for role in counts),
        *(f"mostly:{role}" for role, count in counts.items() if count * 2 > len(each)),
    ]
    return _Shape(roles, main, found)


@lru_cache(maxsize=8192)
def _of_path(path: str) -> Sequence[str]:
    kind = "code:" if role_of(path) is Role.SOURCE else "path:"
    return [kind + word for word in _PATH_WORD.findall(path.lower())[-3:]]
