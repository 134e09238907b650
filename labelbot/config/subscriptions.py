"""The `subscriptions` section: people and teams who are copied in on a label."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from labelbot.config.options import between, option

# A login, which ends in `_shortcode` for a managed user, or an organisation's team.
NAME = r"[A-Za-z0-9][A-Za-z0-9_-]*+(?:/[A-Za-z0-9][A-Za-z0-9_-]*+)?"


def _subscriber(value: str) -> None:
    if not re.fullmatch(f"@?{NAME}", value):
        raise ValueError("must be one login or `org/team`; write several as a list, as in [a, b]")


@dataclass(frozen=True)
class SubscriptionsConfig:
    """The keys under `subscriptions`."""

    labels: Mapping[str, tuple[Annotated[str, _subscriber], ...]] = option(
        {}, "For a label, the logins and `org/team`s to copy in. `*` in it stands for any text."
    )
    tracking_issue: Annotated[int, between(1, 2**31 - 1)] | None = option(
        None, "The number of an issue whose description has lines that read `* label @a @b`."
    )

    @property
    def enabled(self) -> bool:
        return bool(self.labels or self.tracking_issue)
