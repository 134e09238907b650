"""What a change shows of its labels: title words, bracketed tags, paths and author.

Stored models know a feature only by its hash, so raise `model.FORMAT` with any change here.
"""

import re
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

from labelbot.model.change import Change

MAX_FILES = 50
_MAX_TITLE_LENGTH = 256
_MAX_DEPTH = 4
_GRAM = 4


class Group(Enum):
    """Each group is scaled on its own, so that many files cannot drown a short title."""

    WORD = "word", 1.0
    PAIR = "pair", 0.4
    GRAM = "gram", 0.8
    VERB = "verb", 0.3
    TAG = "tag", 0.6
    INTENT = "intent", 0.5
    FILE = "file", 0.5
    FOLDER = "folder", 0.5
    PATH_WORD = "path word", 0.3
    ROLE = "role", 0.6
    SHAPE = "shape", 0.5
    AUTHOR = "author", 0.5

    def __init__(self, prefix: str, weight: float) -> None:
        self.seed = crc32(prefix.encode())
        self.weight = weight


class Source(Enum):
    """Where a feature was seen. The value starts a sentence that its text completes."""

    TITLE = "the title says"
    PATH = "it changes"
    AUTHOR = "its author is"


Clue = tuple[Source, str]


class Feature(NamedTuple):
    key: int
    group: Group
    clue: Clue | None  # What to tell a person, if it would mean anything to them.


# Words that mean the same to most projects. What each kind predicts is learned per repository.
_INTENTS = {
    "fix": "fix|bug|crash|error|regress|correct|broken|avoid|prevent|handle|ensure|don.?t|do not",
    "feature": "add|feat|new|support|implement|introduc|allow|enabl|enhanc",
    "speed": "perf|speed|fast|optimi[sz]e|slow|cach",
    "docs": "doc(?!k)|readme|typo|tutorial|example",
    "dependency": r"bump|upgrad|(?:un)?pin\b|dep(?:s|end)|packag",
    "upkeep": r"maint|chore|clean|refactor|lint|ci\b|test|typing",
    "removal": "break|remov|drop|deprecat|renam",
}
_ROLES = {
    "test": r"(?:^|[/_.])(?:tests?|specs?|testing|conftest)[/_.]",
    "docs": r"(?:^|/)docs?/|\.(?:md|rst)$",
    "ci": r"^\.|^ci/",
    "build": r"\.(?:toml|lock|cfg|ini|txt|cmake|gradle|mod|sum)$|(?:package.json|setup.py|file)$",
}
_INTENT = re.compile("|".join(rf"\b(?P<{k}>(?:{v})\w*)" for k, v in _INTENTS.items()), re.I)
_ROLE = {name: re.compile(pattern) for name, pattern in _ROLES.items()}
_TAG = re.compile(r"\[[^][]{1,40}\]|^[\w ./-]{1,30}(?:\([^()]*\))?!?:(?=\s)")
_TOKEN = re.compile(r"\w+")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|e|s)$")
_FILLER = re.compile(r"\d+|.|an|and|are|as|at|by|for|from|in|is|it|of|on|or|the|to|when|with", re.I)


def features(change: Change) -> list[Feature]:
    """Return each feature once."""
    found: dict[int, Feature] = {}
    for group, text, clue in _observe(change):
        key = crc32(text.encode(errors="replace"), group.seed)
        if key not in found:
            found[key] = Feature(key, group, clue)
    return list(found.values())


_Observations = Iterator[tuple[Group, str, Clue | None]]


def _observe(change: Change) -> _Observations:
    yield from _title(change.title[:_MAX_TITLE_LENGTH])
    if change.files:
        yield from _paths(change.files[:MAX_FILES])
    if author := change.author or change.author_name:
        # GraphQL leaves off the suffix that REST gives a bot.
        yield Group.AUTHOR, author.casefold().removesuffix("[bot]"), (Source.AUTHOR, author)


def _title(title: str) -> _Observations:
    for tag in _TAG.findall(title):
        yield from ((Group.TAG, stem, (Source.TITLE, tag)) for stem in _stems(tag))
    for token in _TOKEN.findall(title):
        clue = None if _FILLER.fullmatch(token) else (Source.TITLE, token)
        yield from ((Group.WORD, stem, clue) for stem in _stems(token))
        padded = f"<{token.lower()}>"
        for start in range(len(padded) - _GRAM + 1):
            yield Group.GRAM, padded[start : start + _GRAM], clue
    yield from ((Group.PAIR, " ".join(pair), None) for pair in pairwise(_stems(title)))
    yield from ((Group.VERB, stem, None) for stem in _stems(_TAG.sub(" ", title))[:1])
    for intent in _INTENT.finditer(title):
        yield Group.INTENT, str(intent.lastgroup), (Source.TITLE, intent[0])


def _paths(paths: tuple[str, ...]) -> _Observations:
    roles = set()
    for path in paths:
        clue = Source.PATH, path
        *folders, name = path.split("/")
        yield Group.FILE, path, clue
        for depth in range(1, min(len(folders), _MAX_DEPTH) + 1):
            folder = "/".join(folders[:depth]) + "/"
            yield Group.FOLDER, folder, (Source.PATH, folder)
        yield from ((Group.PATH_WORD, stem, clue) for stem in _stems(path))
        yield Group.SHAPE, "." + name.rpartition(".")[2], None
        role = next((role for role, pattern in _ROLE.items() if pattern.search(path)), "source")
        roles.add(role)
        yield Group.ROLE, role, clue
    yield Group.ROLE, "only " + " ".join(sorted(roles)), None
    yield Group.SHAPE, str(len(paths).bit_length()), None


def _stems(text: str) -> list[str]:
    return [_stem(word) for word in _WORD.findall(text.lower())]


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    return "0" if word.isdigit() else _ENDING.sub("", word)
