"""The labels that labelbot adds or removes unasked. People always win."""

from dataclasses import replace

from labelbot.config.gate import Mode
from labelbot.config.root import Config
from labelbot.labels.rules import Facts, labels_by_rule
from labelbot.labels.vocabulary import Kind
from labelbot.model.acts import Cause, LabelAct
from labelbot.model.github import Issue
from labelbot.notes.wording import word
from labelbot.pulls.snapshot import Snapshot
from labelbot.pulls.verdict import as_change, judge, target_branch
from labelbot.text.patterns import name_matches

_CREATES_LABELS = (Cause.RULE, Cause.MIRROR)  # Their labels are named by the config.
_SECOND_HAND = (Cause.BACKPORT, Cause.SUCCESSOR, Cause.GUESS)  # Nobody chose them for this PR.
_DISPENSABLE = (Cause.RULE, Cause.GUESS)


def label_changes(snapshot: Snapshot, config: Config) -> tuple[LabelAct, ...]:
    if not snapshot.may_label:
        return ()
    draft = _Draft(snapshot, config)
    for offer in snapshot.offers:
        draft.offer(offer)
    if snapshot.pull.open:
        draft.show_own_note()
        draft.follow_rules()
        draft.guess()
        draft.make_room()
    draft.mark_need()
    return tuple(draft.changes.values())


def labels_after(target: Issue, changes: tuple[LabelAct, ...]) -> tuple[str, ...]:
    changed = {act.label.casefold() for act in changes}
    kept = (label for label in target.labels if label.casefold() not in changed)
    return (*kept, *(act.label for act in changes if act.present))


class _Draft:
    """A PR's labels while the automatic sources have their say, one after another."""

    def __init__(self, snapshot: Snapshot, config: Config) -> None:
        self.changes: dict[str, LabelAct] = {}
        self._snapshot, self._config = snapshot, config
        self._kind = snapshot.catalog.vocabulary.kind
        self._acts = {act.label.casefold(): act for act in snapshot.acts}
        self._removed = tuple(
            a.label for a in snapshot.acts if a.cause.is_personal and not a.present
        )

    def offer(self, act: LabelAct) -> None:
        if act.present:
            self._add(act)
        elif self._cause(act.label) is act.cause:
            self._remove(act)

    def show_own_note(self) -> None:
        """A backport with a note of its own is not hidden just because its original was."""
        pull = self._snapshot.pull
        inherited = [n for n in self._of_kind(Kind.SKIP) if self._cause(n) is Cause.BACKPORT]
        if inherited and word(as_change(pull), self._config.wording).notes:
            for name in inherited:
                self._remove(LabelAct(name, False, Cause.BACKPORT, reason="it has its own note"))

    def follow_rules(self) -> None:
        pull, files = self._snapshot.pull, self._snapshot.files
        facts = Facts(
            pull.title,
            pull.author,
            pull.head_ref,
            target_branch(pull),
            files.paths,
            files.complete,
            labels=tuple(name for name in self._labels() if self._cause(name) not in _DISPENSABLE),
            refused=self._removed,
        )
        wanted = labels_by_rule(self._config, facts)
        for label, reason in wanted:
            self._add(LabelAct(label, True, Cause.RULE, reason=reason))
        # A skip label that outlived its rule would hide a change that users need to hear of.
        still_due = {label.casefold() for label, _ in wanted}
        for name in self._of_kind(Kind.SKIP):
            if self._cause(name) is Cause.RULE and name.casefold() not in still_due:
                self._remove(LabelAct(name, False, Cause.RULE, reason="its rule no longer applies"))

    def guess(self) -> None:
        threshold = self._config.suggestions.apply_above
        for found in self._snapshot.suggestions:
            is_reserved = name_matches(self._config.commands.reserved_labels, found.label)
            if threshold is not None and found.confidence >= threshold and not is_reserved:
                reason = f"it is {found.confidence:.0%} likely"
                self._add(LabelAct(found.label, True, Cause.GUESS, reason=reason))

    def make_room(self) -> None:
        """Take back our own areas when a person's choice brings the PR over the limit."""
        limit = self._config.gate.max_areas
        for name in reversed(self._of_kind(Kind.AREA)):
            cause = self._cause(name)
            if limit and len(self._of_kind(Kind.AREA)) > limit and cause in _DISPENSABLE:
                self._remove(LabelAct(name, False, cause, reason="the PR has too many areas"))

    def mark_need(self) -> None:
        """Keep `gate.needs_label` on a PR for as long as its labels do not satisfy the check."""
        gate, pull = self._config.gate, replace(self._snapshot.pull, labels=self._labels())
        if not gate.needs_label:
            return
        is_judged = (pull.open or pull.merged) and gate.mode is not Mode.OFF
        if is_judged and judge(pull, self._config, self._snapshot.catalog).needs:
            self._add(LabelAct(gate.needs_label, True, Cause.GATE, reason="it needs a label"))
        else:
            self._remove(LabelAct(gate.needs_label, False, Cause.GATE, reason="it needs no label"))

    def _add(self, act: LabelAct) -> None:
        known, key = self._snapshot.catalog.find(act.label), act.label.casefold()
        taken = (name.casefold() for name in (*self._labels(), *self._removed))
        if key in taken or not (known or act.cause in _CREATES_LABELS) or self._is_settled(act):
            return
        self.changes[key] = replace(act, label=known.name) if known else act

    def _remove(self, act: LabelAct) -> None:
        self.changes.pop(act.label.casefold(), None)
        if self._snapshot.pull.has_label(act.label):
            self.changes[act.label.casefold()] = act

    def _is_settled(self, act: LabelAct) -> bool:
        """A second-hand label gives way to a label of its kind, and a skip label to any."""
        kind = self._kind(act.label)
        if act.cause not in _SECOND_HAND or kind is None:
            return False
        others = (
            n for n in self._labels() if act.cause is Cause.GUESS or self._cause(n) != act.cause
        )
        kinds = set(map(self._kind, others)) - {None}
        return bool(kinds) if kind is Kind.SKIP else bool(kinds & {kind, Kind.SKIP})

    def _labels(self) -> tuple[str, ...]:
        return labels_after(self._snapshot.pull, tuple(self.changes.values()))

    def _of_kind(self, kind: Kind) -> list[str]:
        return [name for name in self._labels() if self._kind(name) is kind]

    def _cause(self, label: str) -> Cause:
        act = self.changes.get(label.casefold()) or self._acts.get(label.casefold())
        return act.cause if act and act.present else Cause.PERSON
