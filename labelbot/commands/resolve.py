"""Resolving the words of a command against a repository's real labels."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from labelbot.commands.words import ADD, QUOTES, REMOVE, Word, shell_words, split

_FILLERS = {"add", "and", "please", "pls", "thank", "thanks", "thx", "you"}
# After one of these, words are a sentence: in "since none fits", `none` is not a wish.
_PROSE = {"as", "because", "but", "if", "instead", "no", "not", "remove", "since", "so", "which"}
_CLOSING = ".,;!?…。"
_NO_QUOTES = dict.fromkeys(map(ord, QUOTES))
_LOOSE_SPACE = re.compile(r" ?([:,;/]) ?")
_PREFIXED = re.compile(r"(?P<prefix>[^:/]+[:/])(?P<name>.+)")


@dataclass(frozen=True, slots=True)
class Wish:
    """One label that was asked for. With no `fits` it is unknown, and with several ambiguous."""

    typed: str
    fits: tuple[str, ...] = ()
    add: bool | None = None  # What a `+` or `-` said.

    @property
    def label(self) -> str | None:
        return self.fits[0] if len(self.fits) == 1 else None


class Resolver:
    def __init__(self, names: Iterable[str]) -> None:
        self._exact = {name.casefold(): name for name in names}
        self._whole: dict[str, list[str]] = {}
        self._short: dict[str, list[str]] = {}
        self._prefixes: set[str] = set()
        self._most_words = 1
        for name in self._exact.values():
            key = _key(name)
            for spelling in dict.fromkeys([key, key.replace(":", " ").strip()]):
                self._whole.setdefault(spelling, []).append(name)
            # People may set a sign and each colon apart.
            self._most_words = max(self._most_words, len(split(name)) + 2 * name.count(":") + 1)
            if parts := _PREFIXED.fullmatch(key):
                self._short.setdefault(parts["name"], []).append(name)
                self._prefixes.add(parts["prefix"])

    def wishes(self, text: str) -> list[Wish]:
        """Read a command that is right as a shell would split it so, and forgive any other."""
        strict = shell_words(text)
        if strict and all(word.casefold() in self._exact for word in strict):
            return [Wish(word, (self._exact[word.casefold()],)) for word in strict]
        return list(self._forgiving(split(text)))

    def nearest(self, typed: str, hides: Callable[[str], bool] = lambda _: False) -> list[str]:
        """Return up to three labels that resemble what was typed.

        One that `hides` a change is a harmful guess, so a shared prefix is not enough for it.
        """
        key = _key(typed)[:100]
        parts = _PREFIXED.fullmatch(key)
        by_name = _close(parts["name"] if parts else key, self._short)
        alike = _close(key, self._whole)
        close = [
            *(name for k in by_name for name in self._short[k]),
            *(name for k in self._whole if len(key) > 2 and key in k for name in self._whole[k]),
            *(name for k in alike for name in self._whole[k] if not (parts and hides(name))),
            *(name for word in key.split() for name in self._short.get(word, ())),
        ]
        return list(dict.fromkeys(close))[:3]

    def _forgiving(self, words: Sequence[Word]) -> Iterator[Wish]:
        unknown: list[Word] = []
        position = 0
        while position < len(words):
            word = words[position]
            length, found = self._longest(words[position : position + self._most_words])
            is_gap = not word.signed and (word.separates or _is_filler(word))
            if unknown and (found or is_gap or word.signed or word.quoted or unknown[-1].quoted):
                yield from self._unknown(unknown)
                unknown = []
            if found:
                yield found
            elif not is_gap:
                length = self._unknown_length(words[position:])
                unknown += words[position : position + length]
            position += max(length, 1)
        yield from self._unknown(unknown)

    def _longest(self, words: Sequence[Word]) -> tuple[int, Wish | None]:
        """Match the most words that name a label, and never just a part of a label's prefix."""
        limit = next((n + 1 for n, word in enumerate(words) if word.quoted), len(words))
        for length in range(limit, self._prefix_length(words) - 1, -1):
            if found := self._match(_join(words[:length])):
                return length, found
        return 0, None

    def _match(self, typed: str) -> Wish | None:
        add, unsigned = _unsigned(typed)
        for sign, text in ((None, typed), (add, unsigned), (add, unsigned.rstrip(_CLOSING))):
            if exact := self._exact.get(text.strip(QUOTES).casefold()):
                return Wish(text, (exact,), sign)
            if fits := self._whole.get(_key(text)) or self._short.get(_key(text)):
                return Wish(text.strip(QUOTES), tuple(fits), sign)
        return None

    def _prefix_length(self, words: Sequence[Word]) -> int:
        for length in range(min(len(words), 4), 1, -1):
            if _key(_unsigned(_join(words[:length]))[1]) in self._prefixes:
                return length
        return 1

    def _unknown_length(self, words: Sequence[Word]) -> int:
        """What follows a prefix belongs to it: `module: cuda` must not find `topic: cuda`."""
        if words[0].text.casefold() in _PROSE:
            return len(words)
        length = self._prefix_length(words)
        if words[length - 1].text.endswith(":"):
            for word in words[length:]:
                if word.signed or word.separates or words[length - 1].quoted:
                    break
                length += 1
        return length

    def _unknown(self, words: Sequence[Word]) -> Iterator[Wish]:
        add, typed = _unsigned(_join(words))
        typed = typed.rstrip(_CLOSING).strip(QUOTES + " ")
        listed = [self._match(part.strip()) for part in typed.split(",")]
        if all(listed):  # Several labels inside one pair of quotes.
            yield from (replace(wish, add=add) for wish in listed if wish)
        elif typed:
            yield Wish(typed, (), add)


def _key(text: str) -> str:
    return _LOOSE_SPACE.sub(r"\1", " ".join(text.casefold().translate(_NO_QUOTES).split()))


def _join(words: Iterable[Word]) -> str:
    return " ".join(word.text for word in words)


def _unsigned(typed: str) -> tuple[bool | None, str]:
    if typed and typed[0] in ADD + REMOVE:
        return typed[0] in ADD, typed[1:].lstrip()
    return None, typed


def _is_filler(word: Word) -> bool:
    return word.text.casefold().rstrip(_CLOSING) in _FILLERS


def _close(key: str, keys: Iterable[str]) -> list[str]:
    return get_close_matches(key, keys, n=3, cutoff=0.7)
