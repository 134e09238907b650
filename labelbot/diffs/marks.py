"""The labels that follow from a PR's diff, its landing and its predecessors."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from labelbot.config.diffs import MirrorLabels
from labelbot.model.acts import Cause, LabelAct
from labelbot.model.diff import Landing, Link, NoticeKind, Offer
from labelbot.model.github import Pull

_OUR_CAUSES = (Cause.MIRROR, Cause.TRAILER, Cause.INTERNAL, Cause.SUCCESSOR)


def state_labels(
    pull: Pull, link: Link | None, landing: Landing | None, names: MirrorLabels
) -> Iterator[LabelAct]:
    """A claim alone earns no label, and an ordinary merged PR gets none."""
    transfer = link.transfer if link else None
    marks = []
    if transfer:
        name = names.exported if transfer is NoticeKind.EXPORTED else names.imported
        marks.append((name, f"the PR was {transfer}"))
    if landing and landing.reverted_by and (transfer or not pull.merged):
        marks.append((names.reverted, f"{landing.reverted_by} reverted it"))
    elif landing and not (pull.open or pull.merged):
        marks.append((names.landed, f"{landing.commit} landed it"))
    return (LabelAct(name, True, Cause.MIRROR, reason=reason) for name, reason in marks if name)


def inherited_labels(offers: Mapping[int, Offer]) -> Iterator[LabelAct]:
    for number, offer in sorted(offers.items()):
        for label in offer.labels:
            yield LabelAct(label, True, Cause.SUCCESSOR, offer.actor, f"it supersedes #{number}")


def with_withdrawals(wanted: Iterable[LabelAct], acts: Sequence[LabelAct]) -> tuple[LabelAct, ...]:
    """Add the removal of each label that was put on for a reason which no longer holds."""
    by_name: dict[str, LabelAct] = {}
    for act in wanted:
        by_name.setdefault(act.label.casefold(), act)
    for act in acts:
        if act.present and act.cause in _OUR_CAUSES:
            gone = LabelAct(act.label, False, act.cause, reason="what asked for it has gone")
            by_name.setdefault(act.label.casefold(), gone)
    return tuple(by_name.values())
