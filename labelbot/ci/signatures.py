"""What stays the same when a failure happens again."""

import hashlib
import re
from collections.abc import Iterable

# Other numbers stay: "expected 3, got 4" and "expected 3, got 5" are different failures.
_PASSING_DETAIL = re.compile(
    "|".join(
        (
            r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d:\d\d[\d.,]*(?:Z|[+-]\d\d:?\d\d)?)",
            r"(?<![\w.:])\d\d:\d\d:\d\d(?:[.,]\d+)?",
            r"(?:(?<=[ (])\d+m?\d*(?:\.\d+)?|(?<=\[) *\d+\.\d+) ?(?:[mµn]?s|secs?|seconds?|min)\b",
            r"\b[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}\b",
            r"\b0x[0-9a-fA-F]{6,}\b|(?<![\w.])(?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{7,}\b",
            r"(?i:\b(?:pid|process|thread|port|job|run|id)[ =:#]+\d+)|==\d+==|(?<=' )\(\d+\)",
            r"(?:localhost|\b\d{1,3}(?:\.\d{1,3}){3}):\d+",
            # A temporary directory and the generated name in it, but no file that a person named.
            r"(?:/private)?/var/folders/\w+/\w+/T/[\w.-]+(?:/pytest-\d+)?",
            r"[/\\](?:tmp|_temp|Temp)[/\\](?!(?!tmp)[a-z_-]+\.[a-z]+\b)[\w.-]+"
            r"(?:[/\\]pytest-\d+)?(?:[/\\]popen-gw\d+)?",
            r"(?<![\w/\\.:-])(?:[A-Z]:)?[\w/\\.-]{0,80}[/\\](?:_work|runner[/\\]work)[/\\]",
            r"\[gw\d+\]|\[ *\d+%\]|^\d+(?:[):]| -) |(?<=^not ok )\d+",
        )
    )
)


def steady(line: str) -> str:
    """A log line without its times, ids and temporary paths."""
    # Some runners give a duration only when it is long.
    return " ".join(_PASSING_DETAIL.sub("#", line).split()).removesuffix(" (#)")


def digest(lines: Iterable[str]) -> str:
    """A short name for these lines, the same for lines that differ only in passing detail."""
    return fingerprint("\n".join(map(steady, lines)))


def fingerprint(text: str) -> str:
    """A short name for exactly this text."""
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()
