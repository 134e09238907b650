"""Keeping exactly one comment of a kind on a PR, or none."""

from collections.abc import Sequence

from labelbot.github import issues
from labelbot.model.errors import Rejected
from labelbot.model.github import Comment
from labelbot.tasks.scope import Scope
from labelbot.text.markdown import clip
from labelbot.text.markers import kind_of, marker, own_comments


def keep_comment(
    scope: Scope,
    number: int,
    kind: str,
    body: str | None,
    comments: Sequence[Comment] | None = None,
    shorter: str | None = None,
) -> None:
    """Make our oldest comment of this kind say `body`, and delete the rest. None deletes all.

    `comments` saves a read, and must be as they are now: a post whose answer was lost is found
    there by the next try. `shorter` is written instead if GitHub rejects `body`.
    """
    if comments is None:
        comments = issues.list_comments(scope.repo, number)
    ours = own_comments(comments, scope.identity, kind)
    kept = ours[0] if ours and body is not None else None
    for comment in ours:
        if comment is not kept:
            issues.delete_comment(scope.repo, comment.id)
    if body is None:
        return
    try:
        _write(scope, number, kept, f"{marker(kind)}\n{body}")
    except Rejected:
        if shorter is None:
            raise
        _write(scope, number, kept, f"{marker(kind)}\n{shorter}")


def remove_doubles(scope: Scope, prefix: str, comments: Sequence[Comment]) -> None:
    """Of our comments whose kind starts with `prefix`, keep only the oldest of each kind.

    A post that timed out can take effect after the next try has looked for it.
    """
    seen = set()
    for comment in comments:
        kind = kind_of(comment.body) if scope.identity.is_us(comment.author) else None
        if kind and kind in seen and kind.startswith(prefix):
            issues.delete_comment(scope.repo, comment.id)
        seen.add(kind)


def _write(scope: Scope, number: int, existing: Comment | None, text: str) -> None:
    text = clip(text.rstrip(), issues.MAX_COMMENT_BYTES)
    if existing is None:
        issues.post_comment(scope.repo, number, text)
    elif existing.body.rstrip() != text:
        issues.edit_comment(scope.repo, existing.id, text)
