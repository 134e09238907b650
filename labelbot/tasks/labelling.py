"""Changing labels, and keeping the ledger of who put each one on or took it off."""

from collections.abc import Sequence
from dataclasses import replace

from labelbot.github import issues
from labelbot.labels.catalog import Catalog
from labelbot.model.acts import Cause, LabelAct
from labelbot.model.github import Issue
from labelbot.tasks.configuration import forget_labels
from labelbot.tasks.scope import Scope


def change_labels(scope: Scope, target: Issue, acts: Sequence[LabelAct], catalog: Catalog) -> None:
    """Add and remove single labels, never the whole set, which others may be changing too."""
    additions = [act.label for act in acts if act.present and not target.has_label(act.label)]
    for new in filter(None, map(catalog.to_create, additions)):
        issues.create_label(scope.repo, new.name, new.description, new.color)
        forget_labels(scope)
    if additions:
        issues.add_labels(scope.repo, target.number, additions)
    for act in sorted(acts, key=lambda act: not act.present):
        if not act.present and target.has_label(act.label):
            issues.remove_label(scope.repo, target.number, act.label)
        _record(scope, target, act)


def observe(scope: Scope, target: Issue) -> tuple[LabelAct, ...]:
    """Return the ledger, after noting that whatever differs from it was a person's doing."""
    acts = {
        act.label.casefold(): act for act in scope.store.pulls.acts(scope.ref.id, target.number)
    }
    for label in dict.fromkeys([*target.labels, *(act.label for act in acts.values())]):
        known, present = acts.get(label.casefold()), target.has_label(label)
        if known is None or known.present != present:
            acts[label.casefold()] = _record(scope, target, LabelAct(label, present, Cause.PERSON))
    return tuple(acts.values())


def observe_history(scope: Scope, target: Issue) -> tuple[LabelAct, ...]:
    """Like `observe`, and also note the removals that happened while we were not looking."""
    history = issues.label_history(scope.repo, target.number)
    latest = {label.casefold(): (label, added, actor) for label, added, actor in history}
    for label, added, actor in latest.values():
        if not (added or scope.identity.is_us(actor) or target.has_label(label)):
            _record(scope, target, LabelAct(label, False, Cause.PERSON, actor))
    return observe(scope, target)


def _record(scope: Scope, target: Issue, act: LabelAct) -> LabelAct:
    act = replace(act, at=act.at or scope.now())
    scope.store.pulls.record(scope.ref.id, target.number, act)
    return act
