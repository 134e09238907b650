"""Changing labels, and keeping the ledger of who put each one on or took it off."""

from collections.abc import Sequence
from dataclasses import replace

from labelbot.github import issues
from labelbot.labels.catalog import Catalog
from labelbot.model.acts import Cause, LabelAct
from labelbot.model.github import Issue
from labelbot.model.stored import INTENDED_LABELS
from labelbot.model.utterance import Utterance
from labelbot.tasks.configuration import forget_labels
from labelbot.tasks.scope import Scope


def change_labels(scope: Scope, target: Issue, acts: Sequence[LabelAct], catalog: Catalog) -> None:
    """Add and remove single labels, never the whole set, which others may be changing too."""
    if not acts:
        return
    # If an answer is lost, this is how `observe` knows that the change was ours.
    scope.documents(target.number).put(INTENDED_LABELS, list(acts))
    additions = [act.label for act in acts if act.present and not target.has_label(act.label)]
    for new in filter(None, map(catalog.to_create, additions)):
        issues.create_label(scope.repo, new.name, new.description, new.color)
        forget_labels(scope)
    if additions:
        issues.add_labels(scope.repo, target.number, additions)
    for act in acts:
        if not act.present and target.has_label(act.label):
            issues.remove_label(scope.repo, target.number, act.label)
        _record(scope, target, act)
    scope.documents(target.number).delete(INTENDED_LABELS)


def observe(scope: Scope, target: Issue) -> tuple[LabelAct, ...]:
    """Return the ledger, after noting that whatever differs from it was a person's doing."""
    _settle_intentions(scope, target)
    acts = _ledger(scope, target)
    for label in dict.fromkeys([*target.labels, *(act.label for act in acts.values())]):
        known, present = acts.get(label.casefold()), target.has_label(label)
        if known is None or known.present != present:
            acts[label.casefold()] = _record(scope, target, LabelAct(label, present, Cause.PERSON))
    return tuple(acts.values())


def observe_history(scope: Scope, target: Issue) -> tuple[LabelAct, ...]:
    """Like `observe`, and also note what people did and undid while we were not looking."""
    for act in _by_people(scope, target):
        if act.present == target.has_label(act.label):
            _record(scope, target, act)
    return observe(scope, target)


def decided_since(scope: Scope, target: Issue, said: Utterance) -> set[str]:
    """Return the labels, casefolded, that someone has set or removed after `said` was written."""
    moment, acts = said.at, _ledger(scope, target).values()
    later = [act for act in acts if act.at > moment or (act.at == moment and _follows(act, said))]
    decided = [act for act in later if act.cause is Cause.COMMAND]
    # The ledger knows when we noticed a person's act, and only GitHub when it happened.
    if any(act.cause is Cause.PERSON for act in later):
        decided += (act for act in _by_people(scope, target) if act.at > moment)
    return {act.label.casefold() for act in decided}


def _follows(act: LabelAct, said: Utterance) -> bool:
    """GitHub gives times to the second. Within one, the later comment has the higher id."""
    place, _, number = act.reason.rpartition("-")
    return act.cause is Cause.COMMAND and place == said.place and int(number) > said.id


def _by_people(scope: Scope, target: Issue) -> list[LabelAct]:
    latest = issues.latest_label_events(scope.repo, target.number)
    return [act for act in latest if not scope.identity.is_us(act.actor)]


def _settle_intentions(scope: Scope, target: Issue) -> None:
    if intended := scope.documents(target.number).get(INTENDED_LABELS):
        for act in intended:
            if act.present == target.has_label(act.label):
                _record(scope, target, act)
        scope.documents(target.number).delete(INTENDED_LABELS)


def _ledger(scope: Scope, target: Issue) -> dict[str, LabelAct]:
    acts = scope.store.pulls.acts(scope.ref.id, target.number)
    return {act.label.casefold(): act for act in acts}


def _record(scope: Scope, target: Issue, act: LabelAct) -> LabelAct:
    act = replace(act, at=act.at or scope.now())
    scope.store.pulls.record(scope.ref.id, target.number, act)
    return act
