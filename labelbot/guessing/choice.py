"""Choosing a kind from the model's odds, with a lean towards keeping a change in view."""

import re
from collections.abc import Set
from typing import NamedTuple

from labelbot.guessing.model import Odds, chance
from labelbot.guessing.roles import Role
from labelbot.model.kinds import TopicKind

# The worst error is to bury a fix, so these are the log-odds that "quiet" needs.
_QUIET_CODE = 1.5
_QUIET_PACKAGING = 1.1
_QUIET_REST = -0.5  # Tests, docs and CI alone seldom concern those who use the project.
_PLAIN_FIX = 0.5  # For a title with no word of a fault, which would look odd among the fixes.
_SAID_SPEED = -0.7
_SAID_NEW, _PLAIN_NEW = -0.3, 0.5  # With and without a word such as "add".

_PACKAGING = {Role.DEPENDENCIES, Role.BUILD, Role.EXAMPLE}
_MENDS = {"fix", "fault"}
_SOUNDS_LIKE_FIX = {*_MENDS, "guard", "when"}
_CHORES = {"typo", "lint"}
_BEHIND_THE_SCENES = {*_CHORES, "test", "docs", "ci", "release"}
_BUMP = re.compile(
    r"(?:\[.*?\] ?|[^:]{1,30}: )*+"
    r"(?:(?:\S+ ){0,2}(?:bump|upgrade|downgrade|(?:un)?pin)"
    r"|update.*(?:\d\.\d|\bpins?\b|\bdep|lock))",
    re.IGNORECASE,
)
_OWN_VERSION = re.compile(r"(?:bump|update)\w* (?:the |main |dev )?version|releas", re.IGNORECASE)


class Signs(NamedTuple):
    """What the choice asks of a change, besides the odds."""

    title: str
    roles: Set[Role]
    senses: Set[str]
    announced: bool  # Someone meant it for readers, so it is not internal work.


def choose(odds: Odds, signs: Signs, caution: float = 1) -> tuple[TopicKind, float]:
    """Return a kind, and the chance that it is right. The better a project is known, the less
    `caution` is needed."""
    quiet = chance(odds.quiet)
    if odds.quiet > _QUIET_REST and _is_quiet(odds, signs, caution):
        docs = chance(odds.docs)
        is_releasing = Role.CHANGELOG in signs.roles and "release" in signs.senses
        if odds.docs > 0 and not is_releasing:
            return TopicKind.DOCS, quiet * docs
        if not signs.announced:
            kind = TopicKind.DEPENDENCIES if _is_bump(signs) else TopicKind.INTERNAL
            return kind, quiet * (1 - docs)
    rest = 1 if signs.announced else 1 - quiet
    says_speed = "speed" in signs.senses and signs.senses.isdisjoint(_MENDS)
    if odds.performance > (_SAID_SPEED if says_speed else 0):
        return TopicKind.PERFORMANCE, rest * chance(odds.performance)
    rest, fix = rest * chance(-odds.performance), chance(odds.fix)
    is_plain = signs.senses.isdisjoint(_SOUNDS_LIKE_FIX)
    if (odds.fix > _PLAIN_FIX * caution and odds.quiet < 0) if is_plain else odds.fix > 0:
        return TopicKind.FIX, rest * fix
    # What is neither surely new nor surely for readers does least harm among the improvements.
    is_new = odds.new > (_SAID_NEW if "new" in signs.senses else _PLAIN_NEW)
    if is_new and odds.quiet < 0.5 and signs.senses.isdisjoint(_CHORES):
        return TopicKind.FEATURE, rest * (1 - fix) * chance(odds.new)
    return TopicKind.IMPROVEMENT, rest * (1 - fix) * chance(-odds.new)


def _is_quiet(odds: Odds, signs: Signs, caution: float) -> bool:
    code, packaging = caution * _QUIET_CODE, caution * _QUIET_PACKAGING
    is_code = Role.SOURCE in signs.roles or not signs.roles
    if not is_code and (Role.DOCS in signs.roles or signs.roles.isdisjoint(_PACKAGING)):
        return odds.quiet > (packaging if Role.EXAMPLE in signs.roles else _QUIET_REST)
    if signs.senses & _MENDS and signs.senses.isdisjoint(_BEHIND_THE_SCENES):
        return not is_code and Role.CI in signs.roles and odds.quiet > packaging
    if is_code:
        says_so = not signs.senses.isdisjoint(_BEHIND_THE_SCENES)
        return odds.quiet > (code / 3 if says_so else code)
    return odds.quiet > (0 if _is_bump(signs) else packaging)


def _is_bump(signs: Signs) -> bool:
    title = signs.title[:200]
    if "bump" not in signs.senses and "pdat" not in title:
        return False
    names_version = Role.DEPENDENCIES in signs.roles or re.search(r"\d\.\d|\b[Pp]in", title)
    return bool(names_version and _BUMP.match(title) and not _OWN_VERSION.search(title))
