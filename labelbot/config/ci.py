"""The `ci` section: the comment that summarises CI failures."""

from dataclasses import dataclass

from labelbot.config.options import option


@dataclass(frozen=True)
class CiConfig:
    enabled: bool = option(False, "Whether each PR gets a comment that summarises its CI.")
