"""The `released` section: telling PRs and issues which release has them."""

from dataclasses import dataclass
from typing import Annotated

from labelbot.config.options import LabelName, option

RELEASES, TAG = "{releases}", "{tag}"


def _message(value: str) -> None:
    if RELEASES not in value or len(value.strip().splitlines()) > 1:
        raise ValueError(f"must be one line that holds {RELEASES}")


@dataclass(frozen=True)
class ReleasedConfig:
    """The keys under `released`."""

    on_publish: bool = option(
        False, "Whether the server, or the action, marks a release when it is published."
    )
    prereleases: bool = option(
        True, "Whether `on_publish` marks candidates and other prereleases too."
    )
    comment: bool = option(True, "Whether to mark by a comment.")
    message: Annotated[str, _message] = option(
        f"Released in {RELEASES}.",
        f"The comment, as one line of Markdown. `{RELEASES}` stands for the links to them.",
    )
    label: LabelName | None = option(
        None, f"A label to mark by, such as `released`. `{TAG}` in it stands for the tag."
    )
    issues: bool = option(True, "Whether to mark the issues that a change closed too.")

    def __post_init__(self) -> None:
        if not (self.comment or self.label):
            raise ValueError("needs `comment: true`, a `label`, or both")
