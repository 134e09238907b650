"""The labels of the PR that another one carries or undoes: a backport's, or a revert's."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from labelbot.commands.rights import needed_role
from labelbot.config.root import Config
from labelbot.github import pulls
from labelbot.history.backports import read_backport
from labelbot.history.landed import read_landed
from labelbot.history.reverts import read_revert
from labelbot.labels.catalog import Catalog
from labelbot.model.acts import Cause, LabelAct
from labelbot.model.github import Pull, Role
from labelbot.model.stored import REVERTED
from labelbot.pulls.verdict import target_branch
from labelbot.tasks.pulls.roles import role_in_commands
from labelbot.tasks.scope import Scope
from labelbot.text.digest import digest

MAX_ORIGINALS = 5


class Inheritance(NamedTuple):
    source: str | None = None  # A fingerprint of what the PR says that it carries.
    offers: tuple[LabelAct, ...] = ()


def inheritance(
    scope: Scope,
    config: Config,
    catalog: Catalog,
    pull: Pull,
    messages: Sequence[str],
    last_source: str | None,
) -> Inheritance:
    """Offer a backport those of its original's labels that place it in the notes.

    Any other label may stand for a review that the backport has not had. And since anyone can call
    a PR a backport, it gets only what its author could set by command.
    """
    # Into the default branch, commits that were once cherry-picked do not make a PR a backport.
    picks = messages if target_branch(pull) != pull.default_branch else ()
    backport = read_backport(pull.title, "\n\n".join([pull.body, *picks]), scope.repo.full_name)
    source = backport and digest(f"{backport.numbers} {backport.commits}")
    if not backport or not pull.author or source == last_source:
        return Inheritance(last_source)
    author = pull.author
    role = cache(lambda: role_in_commands(scope, config, author, pull.by_bot) or Role.NONE)
    offers = [
        LabelAct(label, True, Cause.BACKPORT, author, f"it is a backport of #{original.number}")
        for original in _originals(scope, backport.numbers, backport.commits)
        for label in original.labels
        if catalog.vocabulary.kind(label)
        if not (needed := needed_role(label, author, pull, config, catalog.vocabulary))
        or role() >= needed
    ]
    return Inheritance(source, tuple(offers))


def reverted_by(scope: Scope, pull: Pull) -> tuple[Pull, ...]:
    """Return the PRs that this one says it reverts, with only their numbers and labels."""
    if not (target := read_revert(pull.title, pull.body, scope.repo.full_name)):
        return ()
    originals = scope.documents(pull.number).cached(
        REVERTED.of(digest(f"{target.numbers} {target.commits}")),
        lambda: [(p.number, p.labels) for p in _originals(scope, target.numbers, target.commits)],
    )
    return tuple(Pull(number=number, labels=labels) for number, labels in originals)


def _originals(scope: Scope, numbers: Sequence[int], commits: Sequence[str]) -> Iterator[Pull]:
    landed = (_landed_by(scope, sha) for sha in commits[:MAX_ORIGINALS])
    for number in dict.fromkeys(numbers[:MAX_ORIGINALS] or landed):
        if number and (original := pulls.find_pull(scope.repo, number)):
            yield original


def _landed_by(scope: Scope, sha: str) -> int | None:
    message = pulls.commit_message(scope.repo, sha)
    if message is None:
        return None
    subject, _, body = message.partition("\n")
    _, number, _ = read_landed(subject, body, scope.repo.full_name)
    return number or next(
        (p.number for p in pulls.pulls_with_commit(scope.repo, sha) if p.merged), None
    )
