"""The note that a command set: writing it to the description, and back when an export erases it."""

from dataclasses import replace

from labelbot.github import pulls
from labelbot.model.github import Pull
from labelbot.tasks.scope import Scope
from labelbot.text.noteblock import first_block, with_note

_KIND = "note"


def set_note(scope: Scope, number: int, text: str) -> None:
    """GitHub has no conditional write, so the description is read at the last moment."""
    body = pulls.get_pull(scope.repo, number).body
    if first_block(body) != text:
        pulls.set_description(scope.repo, number, with_note(body, text))
    scope.store.documents.put(scope.ref.id, number, _KIND, text)


def keep_note(scope: Scope, pull: Pull, exported: bool) -> Pull:
    """Follow people's edits of the note. Only where an export may have erased it, put it back."""
    documents, key = scope.store.documents, (scope.ref.id, pull.number, _KIND)
    ours, current = documents.get(*key), first_block(pull.body)
    if ours is None or ours == current:
        return pull
    if current:
        documents.put(*key, current)
    elif exported:
        set_note(scope, pull.number, ours)
        return replace(pull, body=with_note(pull.body, ours))
    else:
        documents.delete(*key)
    return pull
