"""Choosing a kind from the model's odds, with a lean towards keeping a change in view."""

import math
import re
from typing import TYPE_CHECKING

from labelbot.guessing.features import Look
from labelbot.guessing.model import Odds, chance
from labelbot.guessing.roles import Role
from labelbot.model.kinds import TopicKind

if TYPE_CHECKING:
    from labelbot.guessing.habits import Chances

# The worst error is to bury a fix, so these are the log-odds that "quiet" needs.
_QUIET_CODE = 1.5
_QUIET_PACKAGING = 1.1
_QUIET_REST = -0.5  # Tests, docs and CI alone seldom concern those who use the project.
_PLAIN_FIX = 0.5  # For a title with no word of a fault, which would look odd among the fixes.
_SAID_SPEED = -0.7
_SAID_NEW, _PLAIN_NEW = -0.3, 0.5  # With and without a word such as "add".

# By habit, quiet work must beat every other kind by such a share of the chance that it is not.
_MARGIN = 0.4
# A changelog may cite the issue or forget a change, so being left out counts only for one that
# looks quiet anyway, and then for at most this much.
_LEFT_OUT_IS_QUIET = 0.4

_PACKAGING = {Role.DEPENDENCIES, Role.BUILD, Role.EXAMPLE}
_MENDS = {"fix", "fault"}
_SOUNDS_LIKE_FIX = {*_MENDS, "guard", "when"}
_GRAVE = {"crash", "panic", "segfault", "hang", "deadlock", "leak", "overflow", "corruption"}
_CHORES = {"typo", "lint"}
_BEHIND_THE_SCENES = {*_CHORES, "test", "docs", "ci", "release"}
_HOUSEKEEPING = {*_BEHIND_THE_SCENES, "tidy", "bump", "style", "job"}
_BUMP = re.compile(
    r"(?:\[.*?\] ?|[^:]{1,30}: )*+"
    r"(?:(?:\S+ ){0,2}(?:bump|upgrade|downgrade|(?:un)?pin)"
    r"|update.*(?:\d\.\d|\bpins?\b|\bdep|lock))",
    re.IGNORECASE,
)
_OWN_VERSION = re.compile(r"(?:bump|update)\w* (?:the |main |dev )?version|releas", re.IGNORECASE)

Choice = tuple[TopicKind, float]  # With the chance that it is right.


def choose(odds: Odds, seen: Look, announced: bool) -> Choice:
    """Choose by the shipped model alone. An `announced` change is not internal work."""
    quiet = chance(odds.quiet)
    if odds.quiet > _QUIET_REST and _is_quiet(odds, seen):
        docs = chance(odds.docs)
        if chosen := _quiet_kind(seen, quiet * docs, quiet * (1 - docs), announced):
            return chosen
    rest = 1 if announced else 1 - quiet
    says_speed = "speed" in seen.senses and seen.senses.isdisjoint(_MENDS)
    if odds.performance > (_SAID_SPEED if says_speed else 0):
        return TopicKind.PERFORMANCE, rest * chance(odds.performance)
    rest, fix = rest * chance(-odds.performance), chance(odds.fix)
    is_plain = seen.senses.isdisjoint(_SOUNDS_LIKE_FIX)
    if (odds.fix > _PLAIN_FIX and odds.quiet < 0) if is_plain else odds.fix > 0:
        return TopicKind.FIX, rest * fix
    # What is neither surely new nor surely for readers does least harm among the improvements.
    is_new = odds.new > (_SAID_NEW if "new" in seen.senses else _PLAIN_NEW)
    if is_new and odds.quiet < 0.5 and seen.senses.isdisjoint(_CHORES):
        return TopicKind.FEATURE, rest * (1 - fix) * chance(odds.new)
    return TopicKind.IMPROVEMENT, rest * (1 - fix) * chance(-odds.new)


def choose_by_habit(
    chances: "Chances", odds: Odds, seen: Look, announced: bool, doubt: float
) -> Choice:
    """Choose where the project would put it. `doubt` falls from 1 to 0 as lessons add up."""
    feature, improvement, fix, performance, docs, internal, other, left_out = chances
    left_out *= _LEFT_OUT_IS_QUIET * max(0, chance(odds.quiet) - chance(-odds.quiet))
    docs += left_out * chance(odds.docs)
    internal += left_out * chance(-odds.docs)
    quiet, neither = docs + internal, feature + improvement
    best, for_readers = max(neither, fix, performance), neither + fix + performance + other
    total = for_readers + quiet
    is_quiet = max(docs, internal) > best + _MARGIN * for_readers
    may_be_quiet = is_quiet and not (_is_code(seen) and _mends(seen))
    if may_be_quiet and (chosen := _quiet_kind(seen, docs / total, internal / total, announced)):
        return chosen
    if best == performance:
        return TopicKind.PERFORMANCE, performance / total
    is_plain = seen.senses.isdisjoint(_SOUNDS_LIKE_FIX)
    if fix > (neither * math.exp(_PLAIN_FIX * doubt) + quiet / 2 if is_plain else neither):
        return TopicKind.FIX, fix / total
    if feature > improvement + other + quiet and seen.senses.isdisjoint(_CHORES):
        return TopicKind.FEATURE, feature / total
    return TopicKind.IMPROVEMENT, (improvement + other) / total


def _quiet_kind(seen: Look, docs: float, internal: float, announced: bool) -> Choice | None:
    is_releasing = Role.CHANGELOG in seen.roles and "release" in seen.senses
    if docs > internal and not is_releasing:
        return TopicKind.DOCS, docs
    if announced or _offers_something(seen):
        return None
    return TopicKind.DEPENDENCIES if _is_bump(seen) else TopicKind.INTERNAL, internal


def _is_quiet(odds: Odds, seen: Look) -> bool:
    is_code = _is_code(seen)
    if not is_code and (Role.DOCS in seen.roles or seen.roles.isdisjoint(_PACKAGING)):
        return odds.quiet > (_QUIET_PACKAGING if Role.EXAMPLE in seen.roles else _QUIET_REST)
    if _mends(seen):
        return not is_code and Role.CI in seen.roles and odds.quiet > _QUIET_PACKAGING
    if is_code:
        says_so = not seen.senses.isdisjoint(_BEHIND_THE_SCENES)
        return odds.quiet > (_QUIET_CODE / 3 if says_so else _QUIET_CODE)
    return odds.quiet > (0 if _is_bump(seen) else _QUIET_PACKAGING)


def _is_code(seen: Look) -> bool:
    return Role.SOURCE in seen.roles or not seen.roles


def _mends(seen: Look) -> bool:
    """Whether the title speaks of a fix or a fault, and not of one in tests, docs or CI."""
    if seen.senses.isdisjoint(_BEHIND_THE_SCENES):
        return not seen.senses.isdisjoint(_MENDS)
    is_fix = "fix" in seen.senses and "test" not in seen.senses
    return is_fix and _is_code(seen) and not _GRAVE.isdisjoint(seen.features)


def _offers_something(seen: Look) -> bool:
    """Whether it changes an example, or the title says that the code or the package does more."""
    return seen.senses.isdisjoint(_HOUSEKEEPING) and (
        Role.EXAMPLE in seen.roles
        or (Role.SOURCE in seen.roles and "new" in seen.senses)
        or (Role.BUILD in seen.roles and "support" in seen.features)
    )


def _is_bump(seen: Look) -> bool:
    title = seen.title
    if "bump" not in seen.senses and "pdat" not in title:
        return False
    names_version = Role.DEPENDENCIES in seen.roles or re.search(r"\d\.\d|\b[Pp]in", title)
    return bool(names_version and _BUMP.match(title) and not _OWN_VERSION.search(title))
