"""Reading a commit's subject: the title in it, and the PR numbers that were appended to it."""

import re
from bisect import bisect_left
from collections.abc import Sequence

ELLIPSIS = "…"

_DIRECTIVES = r"(?i:\[(?:(?:skip|no)[ _-][\w -]{1,20}|[\w-]{1,20}[ _-]skip)\]\s*)*"  # [skip ci]
_APPENDED = re.compile(r"\((?:#|GH-|gh-)([1-9][0-9]{0,8})\)\.?\s*" + _DIRECTIVES)
_CONTINUATION = re.compile(r"\s*(?:Summary:\s*)?…([^\n]*(?:\n(?![\w -]{1,40}:|[-*#])[^\n]+){0,3})")
_QUOTED_NUMBER = re.compile(r' \(#\d{1,9}\)(?=")')
_FILE_EDIT = re.compile(r"(?:update|create|delete|fix typos? in) \S+(?: \(.*\))?")


def split_numbers(subject: str) -> tuple[str, tuple[int, ...]]:
    """Take each `(#N)` off the end. The last is the PR that was merged last."""
    title, numbers = subject.strip(), []
    end = len(title)
    while (start := title.rfind("(", 0, end)) > 0 and (n := _APPENDED.fullmatch(title, start, end)):
        end = start
        numbers.append(int(n[1]))
    return title[:end].rstrip(), tuple(numbers[::-1])


def completed(title: str, body: str) -> str:
    """Mend a title that GitHub cut, from its rest in the body or from a line that repeats it."""
    if not title.endswith(ELLIPSIS):
        return title
    start = title[:-1]
    if rest := _CONTINUATION.match(body):
        return start + " ".join(rest[1].split("\n")).rstrip()
    lines = (line.lstrip("* ").rstrip() for line in body.split("\n"))
    longer = (line for line in lines if start and line.startswith(start))
    return next((line for line in longer if not line.endswith(ELLIPSIS)), title)


def title_key(title: str) -> str:
    """Return what stays the same when a title is retyped, or quoted without its number."""
    if ')"' in title:
        title = _QUOTED_NUMBER.sub("", title)
    return " ".join(title.lower().replace("`", "").split()).rstrip(".")


def is_commonplace(key: str) -> bool:
    """Whether unrelated changes are often given this title, as "Update README.md" is."""
    return key.count(" ") < 2 or bool(_FILE_EDIT.fullmatch(key))


def starting_with(start: str, ordered: Sequence[str]) -> Sequence[str]:
    return ordered[bisect_left(ordered, start) : bisect_left(ordered, f"{start}\U0010ffff")]
