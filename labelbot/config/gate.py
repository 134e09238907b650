"""The `gate` section: when the `release-notes` check passes, and what it does otherwise."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from labelbot.config.options import LabelName, Url, Wildcard, between, option


class Mode(StrEnum):
    AUTO = "auto"
    BLOCK = "block"
    ADVISE = "advise"
    OFF = "off"


@dataclass(frozen=True)
class GateConfig:
    """The keys under `gate`."""

    mode: Mode = option(
        Mode.AUTO,
        "`block` fails the check, `advise` never makes it red, and `off` posts no check or "
        "reminder. `auto` blocks once the repository has area labels or a config file, and "
        "advises until then.",
    )
    require_topic: bool = option(False, "Whether a PR needs a topic as well as an area.")
    require_note: bool = option(
        False, "Whether every PR needs a written note: a block, a fragment, a line or a section."
    )
    require_note_for: tuple[Wildcard, ...] = option(
        (), "Topics, or kinds of topic such as `breaking`, whose PRs need a written note."
    )
    typed_note_suffices: bool = option(
        True, "Whether a note that names its topic passes the check without an area label."
    )
    max_areas: Annotated[int, between(1, 100)] | None = option(
        None, "The most area labels that one PR may have. Unset, there is no limit."
    )
    exempt_authors: tuple[Wildcard, ...] = option(
        ("dependabot[bot]", "renovate[bot]", "pre-commit-ci[bot]"),
        "Authors whose PRs pass without a label. `*` is a wildcard.",
    )
    exempt_branches: tuple[Wildcard, ...] = option(
        (), "PRs into these base branches pass without a label. `*` is a wildcard."
    )
    exempt_drafts: bool = option(False, "Whether a draft passes until it is ready for review.")
    remind: bool = option(True, "Whether a PR that lacks a label gets a reminder comment.")
    grace_seconds: Annotated[float, between(0, 3600)] = option(
        5, "How long a new PR has to get its label before the reminder is posted."
    )
    needs_label: LabelName | None = option(
        None,
        "A label that marks each PR whose labels do not yet satisfy the check, for maintainers to "
        "filter by. It is created when first used. Unset, no PR is marked.",
    )
    help_url: Url | None = option(
        None, "Your own page on release-note labels, linked from the reminder and the check."
    )
