"""The topics that a change has by convention: its title's prefix, a footer, or a bot as author."""

import re
from typing import NamedTuple

from labelbot.config.labels import LabelsConfig
from labelbot.model.change import Change
from labelbot.model.kinds import TopicKind
from labelbot.text.bumps import bump_of
from labelbot.text.footers import breaking_footer
from labelbot.text.titles import ADVISORY_MERGE, BREAKING, Conventional, prefixes, starts_with_emoji

DEPENDENCY_SCOPE = re.compile(r"(?:dev-?)?dep(?:s|endency|endencies)(?:-\w+)?", re.IGNORECASE)
_DEPENDENCY_BOTS = {"dependabot", "dependabot-preview", "renovate", "renovate bot", "pre-commit-ci"}
_RAISES = re.compile(r"(?:bump|update|upgrade|pin|lock file)", re.IGNORECASE)
_ADVISORY = re.compile(r"CVE-\d{4}-\d{4}|GHSA(?:-\w{4}){3}|\[SECURITY\]$")
_REVERT = re.compile(r"(?:Revert|Back out)\b")
_ONLY_MENTIONS = {"docs", "test", "ci", "revert"}  # Such a change does not fix the CVE it names.


class Convention(NamedTuple):
    topics: tuple[str, ...] = ()  # The strongest first.
    prefix: str | None = None  # The title's type, in its usual spelling.


_NONE = Convention()


class Conventions:
    def __init__(self, config: LabelsConfig) -> None:
        self._topics = {key.lower(): topic.lower() for key, topic in config.title_prefixes.items()}

    def read(self, change: Change) -> Convention:
        """Return what the title, the description's footer and the author say of a change."""
        title, by_bot = change.title, is_by_dependency_bot(change)
        known = list(filter(self.topic_of, prefixes(title)))
        # A word says more than the emoji before it.
        prefix = known[starts_with_emoji(title) and len(known) > 1] if known else None
        kind = prefix.usual_type if prefix else "revert" if _REVERT.match(title) else None
        topics = []
        if any(map(_is_breaking, known)) or (
            self._topics and not by_bot and breaking_footer(change.body)
        ):
            topics.append(TopicKind.BREAKING.topic)
        if "security" in self._topics and kind not in _ONLY_MENTIONS and _is_security(title, known):
            topics.append(self._topics["security"])
        if kind == "revert" and not prefix:
            topics.append(TopicKind.REVERT.topic)
        if kind != "revert" and (by_bot or _raises_dependency(change, prefix)):
            topics.append(self._topics.get("deps", TopicKind.DEPENDENCIES.topic))
        if prefix and (topic := self.topic_of(prefix)):
            topics.append(topic)
        return Convention(tuple(dict.fromkeys(topics)), kind) if topics or kind else _NONE

    def topic_of(self, prefix: Conventional) -> str | None:
        """Return the topic of a prefix's type, whatever its `!` and its scope say."""
        topic = self._topics.get(prefix.type) or self._topics.get(prefix.usual_type)
        is_breaking = self._topics and prefix.usual_type == BREAKING
        return topic or (TopicKind.BREAKING.topic if is_breaking else None)


def is_by_dependency_bot(change: Change) -> bool:
    """Whether a bot wrote it whose descriptions quote a dependency's own release notes."""
    author = change.author or change.author_name or ""
    return author.lower().removesuffix("[bot]") in _DEPENDENCY_BOTS


def _is_breaking(prefix: Conventional) -> bool:
    return prefix.breaking or prefix.usual_type == BREAKING


def _names_security(prefix: Conventional) -> bool:
    return prefix.type == "security" or (prefix.usual_type == "fix" and prefix.scope == "security")


def _is_security(title: str, known: list[Conventional]) -> bool:
    named = any(map(_names_security, known))
    return named or title == ADVISORY_MERGE or bool(_ADVISORY.search(title.upper()))


def _raises_dependency(change: Change, prefix: Conventional | None) -> bool:
    if not prefix:
        bump = bump_of(change.title) if " from " in change.title else None
        from_to = bump and bump.is_plain and "." in (bump.old or "") and not bump.lead
        return "dependencies" in change.labels or bool(from_to)
    # In a package manager, `fix(deps): resolve cycles` is a fix.
    is_chore = prefix.usual_type not in ("fix", "feat", "perf") or _RAISES.match(prefix.rest)
    return bool(is_chore) and (
        bool(DEPENDENCY_SCOPE.fullmatch(prefix.scope or "")) or "dependencies" in change.labels
    )
