"""Following each fragment through a range: who added it, and what it said last."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from labelbot.model.change import Change, Status

_CHANGELOG = re.compile(
    r"(?:^|/)(?:change(?:s|log)|news|history|release[\w-]*)(?:\.(?:md|rst|txt|adoc))?$", re.I
)
_RELEASE = re.compile(r"(?:\S+: )?(?:(?:prepare|bump|cut) )?(?:release|version|v?\d+\.\d)", re.I)


class Edit(NamedTuple):
    """What one landing did to fragments. A mapping has the texts of those that existed."""

    change: Change
    before: Mapping[str, str]
    after: Mapping[str, str]
    reverts: bool = False


@dataclass(eq=False)
class Life:
    path: str
    text: str
    adder: Change | None  # None if it is older than the range.
    exists: bool = True
    withdrawn: bool = False  # Deleted, and not by a release.


def follow(edits: Sequence[Edit], released: Mapping[str, str]) -> list[Life]:
    """Return the fragments that the edits, oldest first, added and did not withdraw.

    `released` has the texts that the last release had, whoever brings them again.
    """
    latest = {path: Life(path, text, None, exists=False) for path, text in released.items()}
    lives: list[Life] = []
    for edit in edits:
        for path, text in edit.before.items():
            latest.setdefault(path, Life(path, text, None))
        gone = [latest[path] for path in edit.before if path not in edit.after]
        for path, text in edit.after.items():
            if path in edit.before:
                life = latest[path]
            elif renamed := _renamed(path, text, gone):
                gone.remove(life := renamed)
                del latest[life.path]
            elif path in latest and _comes_back(latest[path], text, edit):
                life = latest[path]
            else:
                lives.append(life := Life(path, text, edit.change))
            life.path, life.text, life.exists, life.withdrawn = path, text, True, False
            latest[path] = life
        for life in gone:
            life.exists = False
        if gone and not _releases(edit, any(life.exists for life in latest.values())):
            for life in gone:
                life.withdrawn = True
    return [life for life in lives if not life.withdrawn]


def _renamed(path: str, text: str, gone: Sequence[Life]) -> Life | None:
    """Return the deleted fragment with the same words, or else with the same issue in its name."""
    same_text = (life for life in gone if life.text.split() == text.split())
    same_name = (life for life in gone if _stem(life.path) == _stem(path))
    return next(same_text, None) or next(same_name, None)


def _stem(path: str) -> str:
    return posixpath.basename(path).partition(".")[0]


def _comes_back(life: Life, text: str, edit: Edit) -> bool:
    """Whether a file is an earlier fragment again. A reland's is the reland's own."""
    was_reverted = life.adder and life.adder.status is Status.REVERTED
    return life.text == text and not (was_reverted and edit.change.status.shipped)


def _releases(edit: Edit, leaves_some: bool) -> bool:
    """Whether an edit deletes fragments because they have gone into the changelog."""
    change = edit.change
    if edit.reverts:
        return False
    if any(map(_CHANGELOG.search, change.files)) or _RELEASE.match(change.title):
        return True
    return not leaves_some
