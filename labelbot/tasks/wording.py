"""The note that a command set: writing it to the description, and again after an export."""

from dataclasses import asdict, dataclass, replace

from labelbot.github import pulls
from labelbot.model.errors import Rejected
from labelbot.model.github import Pull
from labelbot.tasks.scope import Scope
from labelbot.text.noteblock import first_block, with_note

_KIND = "note"


@dataclass(frozen=True)
class _Note:
    text: str
    at: float
    replaced: str | None  # What the description said before any command did.


def write_note(scope: Scope, number: int, text: str) -> str | None:
    """Return the wording that was there. GitHub has no conditional write, so this reads first."""
    body = pulls.get_pull(scope.repo, number).body
    before, written = first_block(body), with_note(body, text)
    if len(written) > pulls.MAX_DESCRIPTION_LENGTH:
        raise Rejected("The description would be too long with the note. Shorten it first.")
    if before != text:
        pulls.set_description(scope.repo, number, written)
    return before


def set_note(scope: Scope, pull: Pull, text: str, at: float) -> Pull:
    """A command whose delivery came late must not undo one that was given after it."""
    earlier = _recall(scope, pull)
    if earlier and earlier.at > at:
        return pull
    before = write_note(scope, pull.number, text)
    _store(scope, pull, _Note(text, at, earlier.replaced if earlier else before))
    return replace(pull, body=with_note(pull.body, text))


def keep_note(scope: Scope, pull: Pull, exported: bool) -> Pull:
    """Follow people's edits of the note. Only where an export may have undone it, put it back."""
    ours, current = _recall(scope, pull), first_block(pull.body)
    if ours is None or ours.text == current:
        return pull
    if exported and (not current or current == ours.replaced):
        return set_note(scope, pull, ours.text, ours.at)
    if current:
        _store(scope, pull, replace(ours, text=current))
    else:
        scope.store.documents.delete(scope.ref.id, pull.number, _KIND)
    return pull


def _recall(scope: Scope, pull: Pull) -> _Note | None:
    stored = scope.store.documents.get(scope.ref.id, pull.number, _KIND)
    return _Note(**stored) if stored else None


def _store(scope: Scope, pull: Pull, note: _Note) -> None:
    scope.store.documents.put(scope.ref.id, pull.number, _KIND, asdict(note))
