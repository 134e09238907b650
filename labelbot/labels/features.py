"""What a change shows of its labels: title words, bracketed tags, paths and author.

Stored models know a feature only by its hash, so raise `model.FORMAT` with any change here.
A new group or weight needs none: a model keeps its own weights, and ranks as it did.
"""

import re
from array import array
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple
from zlib import crc32

from labelbot.model.change import Change

MAX_FILES = 50
_MAX_TITLE_LENGTH = 256
_SHALLOW, _MAX_DEPTH = 4, 8
_GRAM = 4

# A feature is a hash whose remainder by this number is its group.
GROUPS = 16
(_WORDS, _PAIRS, _GRAMS, _VERB, _TAGS, _INTENTS, _AUTHOR) = range(7)
(_FILES, _FOLDERS, _PATH_WORDS, _ROLES, _SHAPE) = range(7, 12)
(_SYMBOLS, _DEEP_FOLDERS) = range(12, 14)
# Each group is scaled to its weight on its own, so that many files cannot drown a short title.
WEIGHTS = {
    _WORDS: 0.65,
    _PAIRS: 0.4,
    _GRAMS: 0.65,
    _VERB: 0.3,
    _TAGS: 0.6,
    _INTENTS: 0.55,
    _AUTHOR: 0.55,
    _FILES: 0.5,
    _FOLDERS: 0.6,
    _PATH_WORDS: 0.55,
    _ROLES: 0.7,
    _SHAPE: 0.35,
    _SYMBOLS: 1.0,
    _DEEP_FOLDERS: 0.5,
}


class Source(StrEnum):
    """Where a feature was seen. The value starts a sentence that its text completes."""

    TITLE = "the title says"
    PATH = "it changes"
    AUTHOR = "its author is"


Clue = tuple[Source, str]
Features = dict[int, Clue | None]  # With what to tell a person, where it would mean anything.

# Words that mean the same to most projects. What each kind predicts is learned per repository.
_INTENT_WORDS = {
    "fix": "fix|bug|crash|error|regress|correct|broken|avoid|prevent|handle|ensure|don.?t|do not",
    "feature": "add|feat|new|support|implement|introduc|allow|enabl|enhanc",
    "speed": "perf|speed|fast|optimi[sz]e|slow|cach",
    "docs": "doc(?!k)|readme|typo|tutorial|example",
    "dependency": r"bump|upgrad|(?:un)?pin\b|dep(?:s|end)|packag",
    "upkeep": r"maint|chore|clean|refactor|lint|ci\b|test|typing",
    "removal": "break|remov|drop|deprecat|renam",
}
_ROLE_PATHS = {
    "test": r"(?:^|[/_.])(?:tests?|specs?|testing|conftest)[/_.]",
    "docs": r"(?:^|/)docs?/|\.(?:md|rst)$",
    "ci": r"^\.|^ci/",
    "build": r"\.(?:toml|lock|cfg|ini|txt|cmake|gradle|mod|sum)$|(?:package.json|setup.py|file)$",
}
_INTENT = re.compile(
    r"\b(?:{})\w*".format("|".join(f"(?P<{k}>{v})" for k, v in _INTENT_WORDS.items())), re.I
)
_ROLE = {name: re.compile(pattern) for name, pattern in _ROLE_PATHS.items()}
_TAG = re.compile(r"\[[^][]{1,40}\]|^[\w ./-]{1,30}(?:\([^()]*\))?!?:(?=\s)")
_SYMBOL = re.compile(r"[\u2190-\u2bff\U0001f000-\U0001faff]|(?<!\w):[a-z_]+:")  # An emoji.
_TOKEN = re.compile(r"\w+")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|e|s)$")
_FILLER = re.compile(
    r"\d+|.|an|and|are|as|at|be|by|for|from|if|in|is|it|not?|of|on|or|that|the|this|to|when|with",
    re.IGNORECASE,
)


class Example(NamedTuple):
    """As little of a change as learning needs."""

    features: Sequence[int]
    labels: tuple[str, ...]

    @classmethod
    def of(cls, change: Change) -> "Example":
        return cls(array("I", features(change)), change.labels)


def features(change: Change) -> Features:
    found = _of_title(change.title[:_MAX_TITLE_LENGTH])
    if change.files:
        found |= _of_paths(change.files[:MAX_FILES])
    if author := change.author or change.author_name:
        # GraphQL leaves off the suffix that REST gives a bot.
        found[_key(_AUTHOR, author.casefold().removesuffix("[bot]"))] = Source.AUTHOR, author
    return found


def _of_title(title: str) -> Features:
    found: Features = {}
    for token in _TOKEN.findall(title):
        clue = None if _FILLER.fullmatch(token) else (Source.TITLE, token)
        found |= dict.fromkeys(_of_token(token.lower()), clue)
    for tag in _TAG.findall(title):
        found |= {_key(_TAGS, stem): (Source.TITLE, tag) for stem in _stems(tag)}
    for symbol in _SYMBOL.findall(title):
        found[_key(_SYMBOLS, symbol)] = Source.TITLE, symbol
    for intent in _INTENT.finditer(title):
        found[_key(_INTENTS, str(intent.lastgroup))] = Source.TITLE, intent[0]
    for pair in pairwise(_stems(title)):
        found[_key(_PAIRS, " ".join(pair))] = None
    if verb := _WORD.search(_TAG.sub(" ", title).lower()):
        found[_key(_VERB, _stem(verb[0]))] = None
    return found


@lru_cache(maxsize=8192)
def _of_token(token: str) -> Sequence[int]:
    padded = f"<{token}>"
    grams = (padded[start : start + _GRAM] for start in range(len(padded) - _GRAM + 1))
    words = [_key(_WORDS, stem) for stem in _stems(token)]
    return array("I", words + [_key(_GRAMS, gram) for gram in grams])


def _of_paths(paths: tuple[str, ...]) -> Features:
    found: Features = {}
    roles = set()
    for path in paths:
        role, suffix, keys = _of_path(path)
        roles.add(role)
        found |= dict.fromkeys(keys, (Source.PATH, path))
        found[suffix] = None
    for folder in dict.fromkeys(path.rpartition("/")[0] for path in paths):
        found |= _of_folder(folder)
    found[_key(_ROLES, "only " + " ".join(sorted(roles)))] = None
    found[_key(_SHAPE, str(len(paths).bit_length()))] = None
    return found


@lru_cache(maxsize=4096)
def _of_path(path: str) -> tuple[str, int, Sequence[int]]:
    """Return the file's role, the feature of its suffix, and its other features."""
    role = next((role for role, pattern in _ROLE.items() if pattern.search(path)), "source")
    suffix = _key(_SHAPE, "." + path.rpartition("/")[2].rpartition(".")[2])
    words = (_key(_PATH_WORDS, stem) for stem in _stems(path))
    return role, suffix, array("I", (_key(_FILES, path), _key(_ROLES, role), *words))


@lru_cache(maxsize=1024)
def _of_folder(folder: str) -> Features:
    nested = accumulate(f"{name}/" for name in folder.split("/")[:_MAX_DEPTH] if name)
    return {
        _key(_FOLDERS if depth < _SHALLOW else _DEEP_FOLDERS, each): (Source.PATH, each)
        for depth, each in enumerate(nested)
    }


def _key(group: int, text: str) -> int:
    return crc32(text.encode(errors="replace")) // GROUPS * GROUPS + group


def _stems(text: str) -> list[str]:
    return list(map(_stem, _WORD.findall(text.lower())))


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    return "0" if word.isdigit() else _ENDING.sub("", word)
