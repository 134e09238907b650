"""Splitting a command's arguments into words, whatever quotes a keyboard or a phone produced."""

import re
import shlex
from dataclasses import dataclass

QUOTES = "\"“”„«»「」'‘’‚‹›`´"
ADD, REMOVE = "+", "-−–—"
_FAMILIES = ('"“”„«»「」', "'‘’‚‹›´", "`")
# A closing quote ends a word, which tells it from the apostrophe in 'won't fix'.
_QUOTED = "|".join(rf"[{marks}]++.+?[{marks}]++(?!\w)" for marks in _FAMILIES)
_WORD = re.compile(rf"(?P<quoted>[{ADD}\{REMOVE}]?(?:{_QUOTED}))|[,;]|[^\s,;]+")
_WHOLLY_QUOTED = re.compile("|".join(rf"[{m}]([^{m}]+)[{m}]" for m in _FAMILIES))


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    quoted: bool = False

    @property
    def signed(self) -> bool:
        return self.text[0] in ADD + REMOVE

    @property
    def separates(self) -> bool:
        return not any(map(str.isalnum, self.text))


def split(text: str) -> list[Word]:
    return [Word(match[0], bool(match["quoted"])) for match in _WORD.finditer(text)]


def shell_words(text: str) -> list[str]:
    """Split as pytorchbot does. An unclosed quote gives no words."""
    try:
        return shlex.split(text)
    except ValueError:
        return []


def unquoted(text: str) -> str:
    """Drop one pair of quotes that encloses all of `text`."""
    match = _WHOLLY_QUOTED.fullmatch(text)
    return match[match.lastindex or 0].strip() if match else text


def quoted(label: str) -> str:
    """Return a label as an argument that reads back as exactly that label."""
    return shlex.quote(label) if '"' in label or "\\" in label else f'"{label}"'
