"""The `ci` section: the comment that summarises CI failures."""

import re
from dataclasses import dataclass
from typing import Annotated

from labelbot.config.options import REQUIRED, Regex, Text, Url, Wildcard, between, option

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
PLACEHOLDERS = ("owner", "repo", "number", "sha")
MOST_LINKS = 10
MOST_PATTERNS = 50


def _template(value: str) -> None:
    for name in PLACEHOLDER.findall(value):
        if name not in PLACEHOLDERS:
            known = ", ".join(f"{{{name}}}" for name in PLACEHOLDERS)
            raise ValueError(f"`{{{name[:40]}}}` is not known; expected one of: {known}")


@dataclass(frozen=True)
class Link:
    """A link under the summary's headline."""

    text: Text = option(REQUIRED, "What the link says.")
    url: Annotated[Url, _template] = option(
        REQUIRED, "Its address, in which `{owner}`, `{repo}`, `{number}` and `{sha}` are filled in."
    )


@dataclass(frozen=True)
class FlakyRule:
    """A failure that is known to be flaky."""

    failure: Regex = option(
        REQUIRED,
        "A regular expression. It must be found in each of the job's failed tests, diagnostics and "
        "crashes, or in its last error if it names no test or diagnostic. Generic lines are never "
        "tried.",
    )
    jobs: tuple[Wildcard, ...] = option(("*",), "The jobs that it applies to. `*` is a wildcard.")
    url: Url | None = option(None, "The issue that tracks the flake, linked as the evidence.")


@dataclass(frozen=True)
class LogRule:
    """A line of a log that shows what failed."""

    pattern: Regex = option(
        REQUIRED,
        "A regular expression that is searched for in each line, after its time stamp, colours "
        "and indentation.",
    )
    follow: Annotated[int, between(0, 4)] = option(
        0, "How many of the next lines belong to the message."
    )


@dataclass(frozen=True)
class LogsConfig:
    """A project's own rules for reading logs."""

    failures: tuple[LogRule, ...] = option(
        (), "Lines that show what failed. They are quoted first."
    )
    ignore: tuple[Regex, ...] = option((), "Lines that look like errors and mean nothing.")

    def __post_init__(self) -> None:
        if len(self.failures) + len(self.ignore) > MOST_PATTERNS:
            raise ValueError(f"may have at most {MOST_PATTERNS} patterns")


@dataclass(frozen=True)
class CiConfig:
    """The keys under `ci`."""

    enabled: bool = option(False, "Whether each PR gets a comment that summarises its CI.")
    only_on_failure: bool = option(
        False,
        "Whether the comment is first posted when a job has failed, and not at the first result.",
    )
    links: tuple[Link, ...] = option((), "Links under the headline, such as a docs preview.")
    rebase_onto: Text | None = option(
        None, "The branch to rebase onto when trunk is broken. Unset, it is the PR's base branch."
    )
    unstable: tuple[Wildcard, ...] = option(
        (),
        "Jobs whose failures are shown apart and are never evidence. A job is named `job` or "
        "`workflow / job`, and `*` is a wildcard.",
    )
    never_flaky: tuple[Wildcard, ...] = option(
        (), "Jobs, such as lint and build, that are never called flaky. `*` is a wildcard."
    )
    shards: tuple[Regex, ...] = option(
        (),
        "Regular expressions for the parts of a job's name that only say which shard it is, or "
        "which of several equal runners it had. Jobs that differ in no other part are compared.",
    )
    flaky: tuple[FlakyRule, ...] = option((), "Failures that are known to be flaky.")
    logs: LogsConfig = option(LogsConfig(), "Your own rules for finding a failure in a log.")

    def __post_init__(self) -> None:
        if len(self.links) > MOST_LINKS:
            raise ValueError(f"may have at most {MOST_LINKS} links")
        if len(self.shards) > MOST_PATTERNS:
            raise ValueError(f"may have at most {MOST_PATTERNS} patterns for shards")
