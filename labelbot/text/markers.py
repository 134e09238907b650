"""The hidden first line by which we know a comment of ours. Released markers never change."""

from collections.abc import Iterable

from labelbot.model.github import Comment, Identity


def marker(kind: str) -> str:
    return f"<!-- labelbot:{kind} -->"


def own_comments(comments: Iterable[Comment], identity: Identity, kind: str) -> list[Comment]:
    """Anyone can type a marker, and we may quote one, so it counts only at our comment's start."""
    start = marker(kind)
    return [c for c in comments if identity.is_us(c.author) and c.body.startswith(start)]
