"""The kinds of topic. Versions, the order of sections and warnings ask for these, not for words."""

from enum import StrEnum
from functools import cached_property


class TopicKind(StrEnum):
    """In the order of the default sections."""

    BREAKING = "breaking"
    SECURITY = "security"
    DEPRECATION = "deprecation"
    FEATURE = "feature"
    IMPROVEMENT = "improvement"
    FIX = "fix"
    PERFORMANCE = "performance"
    DOCS = "docs"
    REVERT = "revert"
    DEPENDENCIES = "dependencies"
    INTERNAL = "internal"
    OTHER = "other"

    @cached_property
    def urgent(self) -> bool:
        """Whether readers must not miss it, so that it comes first and is never folded or cut."""
        return self in URGENT

    @cached_property
    def topic(self) -> str:
        """The default topic of this kind."""
        return _TOPICS.get(self, self.value)


URGENT = (TopicKind.BREAKING, TopicKind.SECURITY, TopicKind.DEPRECATION)
_TOPICS = {
    TopicKind.BREAKING: "bc breaking",
    TopicKind.FEATURE: "new features",
    TopicKind.IMPROVEMENT: "improvements",
    TopicKind.FIX: "bug fixes",
    TopicKind.REVERT: "reverts",
    TopicKind.INTERNAL: "devs",
}
