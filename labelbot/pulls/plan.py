"""What should exist on a PR. The server applies this, a dry run prints it, and tests compare it."""

from dataclasses import dataclass, replace

from labelbot.config.root import Config
from labelbot.model.acts import LabelAct
from labelbot.model.github import Check
from labelbot.pulls.advice import Advice
from labelbot.pulls.check import check
from labelbot.pulls.labelling import label_changes, labels_after
from labelbot.pulls.reminder import reminder
from labelbot.pulls.snapshot import Snapshot
from labelbot.pulls.verdict import judge


@dataclass(frozen=True)
class Plan:
    labels: tuple[LabelAct, ...]  # To add or remove. The rest of the plan counts on them.
    check: Check
    reminder: str | None
    remind_at: float | None = None  # Set while the reminder waits for its grace to end.


def plan(snapshot: Snapshot, config: Config, now: float) -> Plan:
    changes = label_changes(snapshot, config)
    pull = replace(snapshot.pull, labels=labels_after(snapshot.pull, changes))
    advice = Advice(replace(snapshot, pull=pull), config, judge(pull, config, snapshot.catalog))
    text = reminder(advice) if snapshot.has_reminder or snapshot.may_remind else None
    grace = config.gate.grace_seconds
    due = now + grace if snapshot.remind_at is None else min(snapshot.remind_at, now + grace)
    is_early = text and not snapshot.has_reminder and now < due
    return Plan(changes, check(advice), text, due if is_early else None)
