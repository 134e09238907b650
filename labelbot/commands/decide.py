"""Deciding what one person's commands change, and what must be refused."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from labelbot.commands import replies
from labelbot.commands.outcome import Outcome
from labelbot.commands.parse import MAX_COMMANDS, Command
from labelbot.commands.resolve import Resolver, Wish
from labelbot.commands.rights import is_author, needed_role
from labelbot.commands.verbs import Verb
from labelbot.commands.words import split, unquoted
from labelbot.config.root import Config
from labelbot.labels.catalog import Catalog
from labelbot.labels.vocabulary import Kind
from labelbot.model.github import Issue, Pull, Role

MAX_LABELS = 100  # GitHub's limit for one PR.
MAX_UNKNOWN = 10


@dataclass
class Request:
    """One person at one PR or issue. `role` and `stack` cost requests, so they are asked late."""

    actor: str
    target: Issue
    config: Config
    catalog: Catalog
    handle: str
    role: Callable[[], Role | None]  # None when GitHub will not tell.
    stack: Callable[[], Sequence[Pull] | None]  # Its other PRs. None when it is in no stack.

    @property
    def resolver(self) -> Resolver:
        unlisted = (name for name in self.target.labels if not self.catalog.find(name))
        return _resolver(self.catalog, tuple(unlisted))

    def hides(self, label: str) -> bool:
        return self.catalog.vocabulary.kind(label) is Kind.SKIP

    def needs(self, label: str, target: Issue) -> Role:
        """Return the least role with which this person may set a label there."""
        return needed_role(label, self.actor, target, self.config, self.catalog.vocabulary)

    def may(self, label: str, target: Issue) -> bool:
        needed = self.needs(label, target)
        return needed is Role.NONE or (self.role() or Role.NONE) >= needed


@lru_cache(maxsize=4)
def _resolver(catalog: Catalog, further: tuple[str, ...]) -> Resolver:
    return Resolver([*(label.name for label in catalog.labels), *further])


def decide(commands: Sequence[Command], request: Request) -> Outcome:
    """Run through the commands in order. Where two disagree, the later one stands."""
    outcome = Outcome()
    for command in commands[:MAX_COMMANDS]:
        if command.too_long:
            outcome.refusals.append(replies.TOO_LONG)
        elif command.verb in (Verb.LABEL, Verb.UNLABEL, None):
            _label(command, request, outcome)
        elif command.verb is not Verb.HELP and not isinstance(request.target, Pull):
            outcome.refusals.append(replies.only_on_pulls(command.verb))
        elif command.verb is Verb.NOTE:
            _note(unquoted(command.text), request, outcome)
        elif command.verb is Verb.CI and not request.config.ci.enabled:
            outcome.refusals.append(replies.CI_IS_OFF)
        else:
            outcome.asked.add(command.verb)
    if len(commands) > MAX_COMMANDS:
        outcome.refusals.append(replies.TOO_MANY_COMMANDS)
    return outcome


def _note(text: str, request: Request, outcome: Outcome) -> None:
    if not text:
        outcome.refusals.append(replies.note_without_text(request.handle))
    elif not request.target.open and request.role() is not Role.WRITE:
        # It may have landed, merged or not, and nobody would review the new words.
        outcome.refusals.append(replies.late_note_refused(request.role()))
    elif is_author(request.actor, request.target) or request.role():
        outcome.note = text
    else:
        outcome.refusals.append(replies.note_refused(request.role()))


def _label(command: Command, request: Request, outcome: Outcome) -> None:
    wishes = request.resolver.wishes(command.text)
    outcome.missed |= not all(wish.fits for wish in wishes)
    if command.verb is None and not _names_labels(command.text, wishes):
        outcome.refusals.append(replies.unknown_command(command.text, request.handle))
        return
    if not wishes or len(wishes) > MAX_LABELS:
        outcome.refusals.append(replies.label_count(len(wishes), MAX_LABELS, request.handle))
        return
    targets = [request.target, *((request.stack() or ()) if command.stack else ())]
    if command.stack and request.stack() is None:
        outcome.refusals.append(replies.NO_STACK)
    for wish in wishes:
        add = command.verb is not Verb.UNLABEL if wish.add is None else wish.add
        wish = wish if add else _among_present(wish, request.target)
        if wish.label:
            for target in targets:
                _set(wish.label, add, target, request, outcome)
        elif len(outcome.refusals) >= MAX_UNKNOWN:
            outcome.refusals.append(replies.MORE_UNKNOWN)
        else:
            near = wish.fits or request.resolver.nearest(wish.typed, request.hides)
            outcome.refusals.append(replies.unresolved(wish, near, add, request.handle))


def _names_labels(text: str, wishes: Sequence[Wish]) -> bool:
    """Tell a command whose verb was left out from a sentence that happens to hold a label."""
    marked = any(word.quoted or word.signed for word in split(text)[:1])
    return bool(wishes) and (marked or all(wish.fits or ":" in wish.typed for wish in wishes))


def _among_present(wish: Wish, target: Issue) -> Wish:
    return replace(wish, fits=tuple(filter(target.has_label, wish.fits)) or wish.fits)


def _set(label: str, add: bool, target: Issue, request: Request, outcome: Outcome) -> None:
    if request.may(label, target):
        outcome.labels.setdefault(target.number, {})[label] = add
        return
    vocabulary, needed = request.catalog.vocabulary, request.needs(label, target)
    author_may = not needed_role(label, target.author, target, request.config, vocabulary)
    elsewhere = target.number if target is not request.target else None
    outcome.refusals.append(
        replies.label_refused(label, add, needed, request.role(), author_may, elsewhere)
    )
