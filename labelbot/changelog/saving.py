"""Turning a changelog's new lines into its text, with the line ends that the file had."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Sequence

_LINE_END = re.compile(r"(\r\n|\r|\n)")
_MARK = "\ufeff"


def in_place_of(old: str, lines: Sequence[str]) -> str:
    """Lines that stay keep their own ends, even in a file that mixes them."""
    *parts, last = _LINE_END.split(old.removeprefix(_MARK))
    found = list(zip(parts[::2], parts[1::2], strict=True))
    usual = next((end for end, _ in Counter(end for _, end in found).most_common(1)), "\n")
    ends: defaultdict[str, deque[str]] = defaultdict(deque)
    for line, end in found:
        ends[line].append(end)
    # Matched from the bottom, since most of the file lies below what was added.
    text = "".join(
        reversed([line + (ends[line].pop() if ends[line] else usual) for line in lines[::-1]])
    )
    if last and lines and lines[-1] == last:  # It ended without a line end, and still does.
        text = text.rstrip("\r\n")
    return _MARK * old.startswith(_MARK) + text
