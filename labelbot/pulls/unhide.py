"""Making sure that a PR which a command places or words is not left hidden in silence."""

from collections.abc import Iterator
from dataclasses import replace

from labelbot.commands import replies
from labelbot.commands.decide import Request
from labelbot.commands.outcome import Outcome
from labelbot.labels.vocabulary import Kind
from labelbot.model.change import Status
from labelbot.model.github import Pull
from labelbot.pulls.verdict import place
from labelbot.text.markdown import code
from labelbot.text.noteblock import opts_out, with_note


def unhide(request: Request, outcome: Outcome) -> None:
    """Add to the outcome the removal of each skip label, or else a word on what still hides."""
    others = request.stack() if outcome.labels.keys() - {request.target.number} else None
    for target in (request.target, *(others or ())):
        if isinstance(target, Pull) and _asks_to_show(target, request, outcome):
            _unhide(target, request, outcome)
    outcome.cautions += _contradictions(request, outcome)


def _contradictions(request: Request, outcome: Outcome) -> Iterator[str]:
    """Yield a caution for a skip label that is named like an area, and was asked for with one.

    Any other skip label, such as `topic: not user facing`, often goes with an area.
    """
    added = [label for label, add in outcome.labels.get(request.target.number, {}).items() if add]
    prefixes = tuple(prefix.casefold() for prefix in request.config.labels.area_prefixes)
    if Kind.AREA in map(request.catalog.vocabulary.kind, added):
        for label in filter(request.hides, added):
            if label.casefold().startswith(prefixes):
                command = code(replies.label_command(request.handle, label, add=False))
                yield f"{code(label)} hides this change, whatever its area. To show it: {command}."


def _asks_to_show(pull: Pull, request: Request, outcome: Outcome) -> bool:
    """Someone who asks for a skip label in the same comment means to have both."""
    wanted = outcome.labels.get(pull.number, {})
    added = {request.catalog.vocabulary.kind(label) for label, add in wanted.items() if add}
    note = outcome.note if pull is request.target else None
    is_worded = note and not opts_out(with_note("", note))
    return Kind.SKIP not in added and bool(added - {None} or is_worded)


def _unhide(pull: Pull, request: Request, outcome: Outcome) -> None:
    elsewhere = None if pull is request.target else pull.number
    for label in filter(request.hides, pull.labels):
        if request.may(label, pull):
            outcome.labels.setdefault(pull.number, {})[label] = False
        else:
            needed = request.needs(label, pull)
            outcome.cautions.append(replies.still_hidden(label, needed, elsewhere))
    body = with_note(pull.body, outcome.note) if outcome.note and not elsewhere else pull.body
    if place(replace(pull, labels=(), body=body), request.config).status is Status.HIDDEN:
        outcome.cautions.append(replies.still_says_none(request.handle, elsewhere))
