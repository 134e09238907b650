"""The hidden first line by which we know a comment of ours. Released markers never change."""

from collections.abc import Iterable

from labelbot.model.github import Comment, Identity

_OPENING = "<!-- labelbot:"


def marker(kind: str) -> str:
    return f"{_OPENING}{kind} -->"


def kind_of(body: str) -> str | None:
    return body.removeprefix(_OPENING).partition(" -->")[0] if is_marked(body) else None


def is_marked(body: str) -> bool:
    """Others may write under our name, as every workflow does. Only we begin with a marker."""
    return body.startswith(_OPENING)


def own_comments(comments: Iterable[Comment], identity: Identity, kind: str) -> list[Comment]:
    """Anyone can type a marker, and we may quote one, so it counts only at our comment's start."""
    start = marker(kind)
    return [c for c in comments if identity.is_us(c.author) and c.body.startswith(start)]
