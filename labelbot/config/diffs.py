"""The `diffs` section: changes exported from an internal review system."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from labelbot.config.options import REQUIRED, LabelName, Regex, Text, Url, Wildcard, option

_WHO = r"@(?P<who>[\w-]+)"


def _has_id(template: str) -> None:
    if "{id}" not in template:
        raise ValueError("must contain {id}, which stands for the diff's id")


@dataclass(frozen=True)
class ReviewSystem:
    """An internal review system, and how messages name its diffs."""

    name: Text = option(REQUIRED, "What the system is called in comments.")
    trailer: Text = option(REQUIRED, "The key of the line that names a change's diff.")
    pattern: Regex = option(REQUIRED, "A regular expression that finds the id in that line.")
    url: Annotated[Url, _has_id] | None = option(
        None, "The diff's address, in which `{id}` stands for its id."
    )
    reviewers_trailer: Text = option("Reviewed By", "The key of the line that names reviewers.")
    backout_trailer: Text = option(
        "Original Phabricator Diff", "The key of the line that names a diff being backed out."
    )


PHABRICATOR = ReviewSystem(
    "Phabricator", "Differential Revision", r"\bD[0-9]+\b", "https://www.internalfb.com/diff/{id}"
)


@dataclass(frozen=True)
class Notices:
    """The patterns of the comments that a review system's bots post."""

    exported: Regex = option(
        f"{_WHO} has exported this pull request|This pull request (?:was|has been) exported",
        "The PR was made or updated from a diff.",
    )
    imported: Regex = option(
        f"{_WHO} has imported this pull request|This pull request (?:was|has been) imported",
        "A diff was made or updated from the PR.",
    )
    reviewed: Regex = option(
        "Review automatically exported from", "The writer accepted the diff internally."
    )
    unlinked: Regex = option(
        f"{_WHO} has unlinked this pull request|This pull request (?:was|has been) unlinked",
        "The PR no longer has a diff.",
    )
    landed: Regex = option(
        f"{_WHO} merged this pull request in|This pull request has been merged in",
        "The change landed, as the commit that follows.",
    )
    reverted: Regex = option(
        "This pull request has been reverted by", "The commit that follows undid the change."
    )


@dataclass(frozen=True)
class MirrorLabels:
    """The labels that show what has become of a diff."""

    exported: LabelName | None = option("exported", "For a PR that was exported from a diff.")
    imported: LabelName | None = option("imported", "For a PR that was imported into a diff.")
    landed: LabelName | None = option(
        "landed", "For a PR that a commit landed, and that GitHub shows as closed, not merged."
    )
    reverted: LabelName | None = option("reverted", "For any of those, once it is reverted.")


class ReportField(StrEnum):
    ID = "id"
    VERSION = "version"
    STATUS = "status"
    EXPORTED_BY = "exported_by"
    IMPORTED_BY = "imported_by"
    REVIEWERS = "reviewers"
    ACCEPTED_BY = "accepted_by"
    LABELS = "labels"
    NOTE = "note"


_NAMES = (ReportField.EXPORTED_BY, ReportField.IMPORTED_BY, ReportField.REVIEWERS)


@dataclass(frozen=True)
class DiffsConfig:
    """The keys under `diffs`."""

    systems: tuple[ReviewSystem, ...] = option((PHABRICATOR,), "The review systems in use.")
    exporters: tuple[Wildcard, ...] = option(
        ("facebook-github-bot", "facebook-github-tools[bot]", "meta-codesync[bot]"),
        "The accounts whose notices and descriptions are believed. `*` is a wildcard.",
    )
    notices: Notices = option(
        Notices(),
        "Regular expressions for how each kind of notice starts, without its bold marks. "
        "A group named `who` finds the person who acted.",
    )
    comment: bool = option(True, "Whether a PR that has a diff gets a comment about it.")
    labels: MirrorLabels = option(
        MirrorLabels(), "The labels that mark a PR's state. `null` turns one off."
    )
    minimize_notices: bool = option(
        False, "Whether an exporter's notices are hidden when they repeat an earlier one."
    )
    public: tuple[ReportField, ...] = option(
        tuple(field for field in ReportField if field not in _NAMES),
        "The fields sent to the diff endpoint that may reach GitHub.",
    )
    label_trailers: tuple[Text, ...] = option(
        ("Release Notes",), "The keys of lines by which an author sets release-note labels."
    )
    release_branches: tuple[Wildcard, ...] = option(
        ("release/*", "release-*", "releases/*", "stable/*"),
        "Where a commit lands a PR, besides the default branch. `*` is a wildcard.",
    )
