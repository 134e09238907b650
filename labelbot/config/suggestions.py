"""The `suggestions` section: labels that are learned from the repository's merged PRs."""

from dataclasses import dataclass
from typing import Annotated

from labelbot.config.options import between, option


@dataclass(frozen=True)
class SuggestionsConfig:
    """The keys under `suggestions`."""

    enabled: bool = option(True, "Whether to learn from merged PRs and suggest labels.")
    apply_above: Annotated[float, between(0.5, 0.95)] | None = option(
        None,
        "The confidence, such as 0.9, from which a suggestion is applied. By default, none is.",
    )
