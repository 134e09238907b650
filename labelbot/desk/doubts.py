"""What deserves a second look before the notes go out, and the evidence for it."""

import re
from enum import StrEnum
from typing import NamedTuple

from labelbot.model.change import Change, Status
from labelbot.model.kinds import TopicKind
from labelbot.model.override import Override
from labelbot.text.footers import breaking_footer

_FOR_READERS = (TopicKind.FEATURE, TopicKind.IMPROVEMENT, TopicKind.FIX, TopicKind.PERFORMANCE)
_ALARMING = re.compile(
    r"\b(?:bc[- ]breaking|(?<!non-)(?<!non )breaking change|deprecate[s]?|CVE-\d+-\d+"
    r"|vulnerabilit\w+|drops? support)\b",
    re.IGNORECASE,
)
_NOTICEABLE = re.compile(
    r"\b(?:add(?:s|ed|ing)? (?:\S+ ){0,3}?support|segfaults?|segmentation fault|crash(?:es)?"
    r"|deadlocks?|hangs?|memory leaks?|data (?:loss|race)|overflow|out[- ]of[- ]bounds?"
    r"|(?:incorrect|wrong) (?:results?|outputs?|values?)|speeds? ?up)\b",
    re.IGNORECASE,
)
_INTERNAL_TITLE = re.compile(
    r"(?<![a-z])(?:(?:unit)?test(?:s|ing)?|ci|lint\w*|benchmarks?|typos?|flaky|workflows?)(?![a-z])",
    re.IGNORECASE,
)
_INTERNAL_PATH = re.compile(r"(?:^|/)(?:\.|tests?[/_]|benchmarks?/)|[_.](?:test|spec)\.\w+$")


class Concern(StrEnum):
    USER_FACING = "user_facing"
    UNEXPLAINED = "unexplained"


class Doubt(NamedTuple):
    concern: Concern
    weight: int  # The heavier, the higher on the list.
    evidence: str


def doubt_about(change: Change, override: Override) -> Doubt | None:
    """Hiding a change in an override, or giving it wording, settles the doubt."""
    if change.status is Status.HIDDEN and not override.hide:
        found = sign_of_users(change)
        return Doubt(Concern.USER_FACING, *found) if found else None
    is_breaking = TopicKind.BREAKING in change.kinds
    if change.status.shown and not change.notes and is_breaking:
        return Doubt(Concern.UNEXPLAINED, 1, "It breaks something, and only its title says what")
    return None


def sign_of_users(change: Change) -> tuple[int, str] | None:
    """Return the weight and the words of the best evidence that users would want to know."""
    if breaking_footer(change.body):
        return 5, "Its description has a BREAKING CHANGE line"
    if kind := change.urgent_kind:
        return 5, f"It is marked {kind.topic}"
    if change.notes:
        return 4, "It has a release note"
    if kind := next((kind for kind in _FOR_READERS if kind in change.kinds), None):
        return 2, f"Its topic is {kind.topic}"
    words = _ALARMING.search(change.title) or _NOTICEABLE.search(change.title)
    if not words or _is_internal(change):
        return None
    return (3 if words.re is _ALARMING else 1), f"Its title says “{words[0]}”"


def _is_internal(change: Change) -> bool:
    only_internal_files = bool(change.files) and all(map(_INTERNAL_PATH.search, change.files))
    return only_internal_files or bool(_INTERNAL_TITLE.search(change.title))
