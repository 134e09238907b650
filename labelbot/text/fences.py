"""Finding code fences and HTML comments cheaply enough to do it for every commit of a release."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

_OPENING = re.compile(
    r"^[ ]{0,3}(?P<fence>`{3,}+(?=[^`\n]*$)|~{3,}+)(?P<info>.*)$|(?<!`)<!--", re.MULTILINE
)
_MARK = re.compile("```|~~~|<!--")
_MOST_INDENT = 3


class Block(NamedTuple):
    """A fence or, when `info` is None, a comment. One that is never closed runs to the end."""

    start: int
    end: int
    info: str | None
    content: str
    closed: bool


def blocks(text: str) -> Iterator[Block]:
    """Yield the fences and comments of `text`, whose lines end in LF."""
    position = 0
    while opening := _next_opening(text, position):
        fence = opening["fence"]
        pattern = rf"\n {{0,3}}{fence[0]}{{{len(fence)},}}+[ \t]*$" if fence else "-->"
        closing = re.compile(pattern, re.MULTILINE).search(text, opening.end())
        content_end, position = closing.span() if closing else (len(text), len(text))
        info = opening["info"].strip() if fence else None
        content = text[opening.end() : content_end].strip()
        yield Block(opening.start(), position, info, content, closed=bool(closing))


def _next_opening(text: str, position: int) -> re.Match[str] | None:
    """The engine skips quickly to a mark, and would try `_OPENING` at every character."""
    mark = _MARK.search(text, position)
    return _OPENING.search(text, max(position, mark.start() - _MOST_INDENT)) if mark else None


def with_lf(text: str) -> str:
    """GitHub's web editor saves CRLF, and its API whatever it was sent."""
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


@lru_cache(maxsize=2)  # Several readers ask about one text in turn.
def without_blocks(text: str) -> str:
    """Drop closed fences and comments. One left open does not hide the trailers after it."""
    text = with_lf(text)
    if "```" not in text and "~~~" not in text and "<!--" not in text:
        return text
    kept, position = [], 0
    for block in blocks(text):
        if block.closed:
            kept.append(text[position : block.start])
            position = block.end
    return " ".join([*kept, text[position:]])  # What follows a comment does not start a line.
