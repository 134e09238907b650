"""The `suggestions` section: labels that are learned from the repository's merged PRs."""

from typing import Annotated

from labelbot.config.options import between, option
from labelbot.model.frozen import Frozen


class SuggestionsConfig(Frozen):
    enabled: bool = option(True, "Whether to learn from merged PRs and suggest labels.")
    apply_above: Annotated[float, between(0.5, 0.95)] | None = option(
        None,
        "The confidence, such as 0.9, from which a suggestion is applied. By default, none is.",
    )
