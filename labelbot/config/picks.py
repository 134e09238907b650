"""The `picks` section: how a PR asks to be picked to a release branch."""

from dataclasses import dataclass

from labelbot.config.options import Wildcard, option


@dataclass(frozen=True)
class PicksConfig:
    """The keys under `picks`."""

    labels: tuple[Wildcard, ...] = option(
        ("*backport*", "*cherry*pick*"),
        "Labels that ask for a pick. One that holds a version asks only for that series. "
        "`*` is a wildcard.",
    )
    not_labels: tuple[Wildcard, ...] = option(
        ("*backported*", "*picked*", "*done*", "no*", "*skip*", "*declined*", "*rejected*"),
        "Labels that do not ask, though `labels` fits them.",
    )
    milestones: bool = option(
        True, "Whether a milestone asks for a pick, if its version is of the branch's series."
    )
