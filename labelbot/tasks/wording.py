"""The note that a command set: writing it to the description, and again after an export."""

from dataclasses import replace

from labelbot.github import pulls
from labelbot.model.errors import Rejected
from labelbot.model.github import Pull
from labelbot.model.stored import NOTE, CommandNote
from labelbot.tasks.scope import Scope
from labelbot.text.noteblock import first_block, stamped, with_note


def write_note(scope: Scope, number: int, text: str, at: float | None = None) -> str | None:
    """Return the wording that was there. GitHub has no conditional write, so this reads first.

    `at` is the time of a command. After the merge, that may accept the words that stand there.
    """
    pull = pulls.get_pull(scope.repo, number)
    before, written = first_block(pull.body), with_note(pull.body, text)
    if accepts := at is not None and not pull.open and before == text:
        written = stamped(written, at or 0)
    if len(written) > pulls.MAX_DESCRIPTION_LENGTH:
        raise Rejected("The description would be too long with the note. Shorten it first.")
    if before != text or (accepts and written != pull.body):
        pulls.set_description(scope.repo, number, written)
    return before


def set_note(scope: Scope, pull: Pull, text: str, at: float) -> Pull:
    """A command whose delivery came late must not undo one that was given after it."""
    earlier = scope.documents(pull.number).get(NOTE)
    if earlier and earlier.at > at:
        return pull
    before = write_note(scope, pull.number, text, at)
    replaced = earlier.replaced if earlier else before
    scope.documents(pull.number).put(NOTE, CommandNote(text, at, replaced))
    return replace(pull, body=with_note(pull.body, text))


def keep_note(scope: Scope, pull: Pull, exported: bool) -> Pull:
    """Follow people's edits of the note. Only where an export may have undone it, put it back."""
    ours, current = scope.documents(pull.number).get(NOTE), first_block(pull.body)
    if ours is None or ours.text == current:
        return pull
    if exported and (not current or current == ours.replaced):
        return set_note(scope, pull, ours.text, ours.at)
    scope.documents(pull.number).put(NOTE, replace(ours, text=current) if current else None)
    return pull
