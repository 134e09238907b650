"""Decisions as steps that can be taken back, field by field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from labelbot.model.override import Override


class Move(NamedTuple):
    """What a step did to one change's override."""

    before: Override
    after: Override


Moves = Mapping[int, Move]  # By a change's index.


class Step(NamedTuple):
    summary: str
    moves: Moves


@dataclass
class Steps:
    """What one tab can undo and redo."""

    undo: list[Step] = field(default_factory=list)
    redo: list[Step] = field(default_factory=list)


def reverse(moves: Moves, decided: Sequence[Override]) -> tuple[Moves, dict[int, list[str]]]:
    """Return the moves that take these back, and the fields that stay as someone has set them."""
    back, kept = {}, {}
    for index, (before, after) in moves.items():
        if (now := decided[index]) == after:
            back[index] = Move(now, before)
            continue
        names, since = after.differences(before), now.differences(after)
        if intact := [name for name in names if name not in since]:
            back[index] = Move(now, now.taking(before, intact))
        if altered := [name for name in names if name in since]:
            kept[index] = altered
    return back, kept
