"""The `diffs` section: changes exported from an internal review system."""

from dataclasses import dataclass

from labelbot.config.options import REQUIRED, Regex, Text, Url, option


@dataclass(frozen=True)
class ReviewSystem:
    name: Text = option(REQUIRED, "What the system is called in comments.")
    trailer: Text = option(REQUIRED, "The key of the line that names a change's diff.")
    pattern: Regex = option(REQUIRED, "A regular expression that finds the id in that line.")
    url: Url | None = option(None, "The diff's address, in which `{id}` stands for its id.")


PHABRICATOR = ReviewSystem("Phabricator", "Differential Revision", r"\bD[0-9]+\b")


@dataclass(frozen=True)
class DiffsConfig:
    systems: tuple[ReviewSystem, ...] = option((PHABRICATOR,), "The review systems in use.")
