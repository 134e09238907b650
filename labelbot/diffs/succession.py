"""Noticing that a closed PR gave way to another."""

import re
from collections.abc import Iterable, Iterator

from labelbot.model.github import Comment
from labelbot.text.prose import prose_lines

_VERB = r"super[sc]e+de?d\s+(?:by|in|with)|replaced\s+(?:by|with)|in\s+favou?r\s+of"
_HINT = re.compile(_VERB, re.IGNORECASE)
_SUCCESSOR = re.compile(
    rf"(?<!not )\b(?:{_VERB}):?\s+(?:PR\s+)?\[?"
    r"(?:https?://[^/\s]+/(?P<url>[\w.-]+/[\w.-]+)/pull/|(?P<repo>[\w.-]+/[\w.-]+)?#)"
    r"(?P<number>[0-9]{1,9})\b(?!\s*\?)",
    re.IGNORECASE,
)


def successors(comments: Iterable[Comment], full_name: str) -> Iterator[tuple[str, int]]:
    """Yield who said that the PR is superseded, and by which PR of the same repository."""
    for comment in comments:
        if not comment.author or comment.by_bot or not _HINT.search(comment.body):
            continue
        for match in _SUCCESSOR.finditer("\n".join(prose_lines(comment.body))):
            if (match["url"] or match["repo"] or full_name).casefold() == full_name.casefold():
                yield comment.author, int(match["number"])
