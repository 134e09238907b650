"""Cuts a log into blocks of whole lines, as a terminal would show them without time stamps."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

BLOCK_BYTES = 256 * 1024
LINE_BYTES = 1000
OVERLAP_BYTES = 16_384  # How much of its neighbours a block can see.

_COLOUR = re.compile(rb"\x1b\[[0-9;?]*[A-Za-z]")
# The runner's time stamp, alone or as `gh run view --log` shows it; then what Docker's builder
# and torchrun put before each line.
_STAMP = rb"(?:\xef\xbb\xbf)?\d{4}-\d\d-\d\dT[\d:.]+Z ?"
_PREFIX = re.compile(
    rb"\n(?:%b|[^\t\n]++\t[^\t\n]++\t%b|\xef\xbb\xbf)?(?:#\d+ \d+\.\d+ |\[rank\d+\]: ?)?"
    % (_STAMP, _STAMP)
)
# A progress bar returns to the start of its line, and a terminal shows only what comes last.
_OVERWRITTEN = re.compile(rb"\n(?!##\[)[^\n]*\r(?=[^\n])")


@dataclass(frozen=True)
class Block:
    """Whole lines, the number of the first, and the text around them."""

    number: int
    text: bytes
    before: bytes
    after: bytes

    def text_before(self, start: int, size: int) -> bytes:
        """The whole lines among the last `size` bytes before a position."""
        text = (self.before[-size:] + self.text[max(0, start - size) : start])[-size:]
        return text.partition(b"\n")[2] if len(text) == size else text

    def text_after(self, end: int, size: int) -> bytes:
        return (self.text[end : end + size] + self.after[:size])[:size]


def blocks(chunks: Iterable[bytes]) -> Iterator[Block]:
    number, before, text = 1, b"", b""
    for after in chain(map(_plain, _whole_lines(chunks)), [b""]):
        if text:
            yield Block(number, text, before[-OVERLAP_BYTES:], after[:OVERLAP_BYTES])
            number += text.count(b"\n")
        before, text = text, after


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Pieces that end in a newline. A line that is longer than a block loses its middle."""
    held = bytearray()
    for chunk in chunks:
        for start in range(0, len(chunk), BLOCK_BYTES):
            held += chunk[start : start + BLOCK_BYTES]
            if len(held) < BLOCK_BYTES:
                continue
            if end := held.rfind(b"\n") + 1:
                yield bytes(held[:end])
                del held[:end]
            else:
                del held[LINE_BYTES:]
    if held:
        yield bytes(held).removesuffix(b"\n") + b"\n"


def _plain(text: bytes) -> bytes:
    text = _COLOUR.sub(b"", text).replace(b"\r\n", b"\n").replace(b"\r\n", b"\n")
    text = _PREFIX.sub(b"\n", b"\n" + text)
    return (_OVERWRITTEN.sub(b"\n", text) if b"\r" in text else text)[1:]
