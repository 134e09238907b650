"""What a change shows of its topic: the words of its title, and the roles of its files.

The shipped model knows features by these names, so rebuild it after any change here, or in
`words.py` or `roles.py`.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from labelbot.guessing.model import BIAS, Feature
from labelbot.guessing.roles import Role, role_of
from labelbot.guessing.words import word_of
from labelbot.model.change import Change

OWN = ("author:", "file:", "folder:")  # What the features of `own_features` start with.
_ENOUGH_FILES = 24  # If code is among them.
_FEW_FILES = 4  # Among more, one path says little.
_MAX_TITLE = 200
_ENOUGH_FOR_HABITS, _SAMPLE = 20, 300
_LEAD = re.compile(
    r"(?:\[[^][]{1,40}+\][\s:]*"
    r"|[\w./@,-]++(?: (?!- )[\w./-]++){0,3}+(?:\([^()]*+\))?!?(?::| -)\s+)+"
)
# At a title's end, "fixes #12" only closes an issue, which may as well have asked for a feature.
_CLOSES = re.compile(r"(?<=[ (])(?:fix(?:e[sd])?|resolves|closes):? #\d+\W*$", re.IGNORECASE)
_TOKEN = re.compile(r"`++[^`]++`+|\w++(?:[.']\w++)*+")
_LENGTHS = [f"length:{min(words // 3, 4)}" for words in range(_MAX_TITLE + 1)]

Group = tuple[str, ...]


class Look(NamedTuple):
    """All that is seen of one change."""

    title: str
    features: list[Feature]
    words: Sequence[str]  # Of the title as it is written, with its tags last.
    senses: frozenset[str]
    roles: frozenset[Role]


class Setting:
    """What a whole release shows of each change, which that change alone cannot."""

    def __init__(self, changes: Sequence[Change] = ()) -> None:
        self._authors = Counter(map(_author, changes))
        self._size = len(changes)
        shapes = [_shape(change.files)[0] for change in changes[-_SAMPLE:]]
        code = [roles for roles in shapes if Role.SOURCE in roles]
        # Where most changes to the code come with a test or a changelog entry, lacking one tells.
        self._usual = {
            role: int(sum(role in roles for roles in code) / (len(code) + 1) * 10 + 1.5) // 3
            for role in (Role.CHANGELOG, Role.TEST)
        }
        self.features = cache(self._features)

    def _features(self, author: str, roles: frozenset[Role]) -> Group:
        is_bot = author.endswith(("bot", "bot]"))
        if Role.SOURCE not in roles:
            return (BIAS, "by:bot") if is_bot else (BIAS,)
        if self._size < _ENOUGH_FOR_HABITS:
            return (BIAS, "usual:unknown")
        share = (self._authors[author] - 1) / self._size
        standing = "core" if share > 0.1 else "regular" if share > 0.025 else "visitor"
        usual = (f"usual:{role}{level}{role in roles:d}" for role, level in self._usual.items())
        # A bot that changes the code is often landing a person's work.
        return (BIAS, *usual, f"by:{standing if author and not is_bot else 'unknown'}")


def look(change: Change, setting: Setting) -> Look:
    roles, main, is_tested, of_files = _shape(change.files)
    title = change.title[:_MAX_TITLE]
    if "#" in title:
        title = _CLOSES.sub("", title)
    lead = _LEAD.match(title)
    tags, of_tags, tag_senses = _of_tags(lead[0] if lead else "")
    words = _TOKEN.findall(title, lead.end() if lead else 0) or ["0"]
    stems, each = zip(*map(word_of, words), strict=True)
    senses = tag_senses.union(each)
    features: list[Feature] = [
        *{*stems},
        "^ " + " ".join(stems[:2]),
        _of_opening(stems[0], each[0], main, is_tested),
        _of_ending(stems[-1], each[-1], main),
        _of_senses(senses, each[0], main),
        _LENGTHS[len(words)],
        of_tags,
        of_files,
        setting.features(_author(change), roles),
    ]
    return Look(title, features, words + tags, senses, roles)


def singly(features: Iterable[Feature]) -> list[str]:
    """Return the features, with each group taken apart."""
    found: list[str] = []
    for feature in features:
        found += (feature,) if isinstance(feature, str) else feature
    return found


def own_features(change: Change) -> set[str]:
    """Return what means something only within one project: the author, folders and files."""
    found = {f"author:{_author(change)}"}
    for path in change.files[:_FEW_FILES]:
        found.update((f"file:{path}", f"folder:{path.rpartition('/')[0]}"))
    return found


def _author(change: Change) -> str:
    """The name in git comes first, since earlier history is read from git alone."""
    return (change.author_name or change.author or "").casefold()


@lru_cache(maxsize=4096)
def _of_tags(lead: str) -> tuple[list[str], Group, frozenset[str]]:
    """Return the words of what a title starts with, their features and their senses."""
    tags = _TOKEN.findall(lead)
    words = [*map(word_of, tags)]
    found = {name for stem, sense in words for name in (stem, f"tag:{sense or stem}")}
    return tags, (*found,), frozenset(sense for _, sense in words)


@lru_cache(maxsize=4096)
def _of_opening(stem: str, verb: str, main: str, is_tested: bool) -> Group:
    """`verb` is the sense of the first word."""
    by_sense = (f"verb:{verb}", f"{main}:verb-{verb}", f"{main}:tested-{is_tested:d}-{verb}")
    return (f"^ {stem}", f"{main}:^{stem}", *by_sense)


@lru_cache(maxsize=4096)
def _of_ending(stem: str, sense: str, main: str) -> Group:
    return (f"{stem} $", f"{main}:last-{sense}")


@lru_cache(maxsize=4096)
def _of_senses(senses: frozenset[str], verb: str, main: str) -> Group:
    found: list[str] = []
    for sense in filter(None, senses):
        found += (f"sense:{sense}", f"{main}:{sense}", f"verb:{verb}+{sense}")
    return (*found,)


def _shape(files: Sequence[str]) -> tuple[frozenset[Role], str, bool, Group]:
    """Return the files' roles, the main one, whether there is a test, and their features."""
    each = [*map(role_of, files[:_ENOUGH_FILES])]
    if Role.SOURCE not in each:  # Tests and docs often sort before the code.
        each += map(role_of, files[_ENOUGH_FILES:])
    count, sources = len(each), each.count(Role.SOURCE)
    return _of_roles(frozenset(each), count.bit_length(), sources.bit_length(), sources * 2 > count)


@lru_cache(maxsize=4096)
def _of_roles(
    roles: frozenset[Role], files: int, sources: int, is_mostly_source: bool
) -> tuple[frozenset[Role], str, bool, Group]:
    """`files` and `sources` are the logarithms of their counts."""
    main = (
        "source" if sources else "docs" if Role.DOCS in roles else "other" if roles else "unknown"
    )
    found = (
        f"roles:{'+'.join(sorted(roles))}",
        f"sources:{sources}",
        f"{main}:files{files}",
        f"{main}:mostly-source-{is_mostly_source:d}",
        *(f"{main}:with-{role}" for role in roles),
    )
    return roles, main, Role.TEST in roles, found
