"""What we know of a pull request's life in an internal review system."""

from dataclasses import dataclass

from labelbot.model.acts import LabelAct


@dataclass(frozen=True, slots=True)
class Mirror:
    """What a PR should show because of its internal diff, its landing or its predecessor."""

    labels: tuple[LabelAct, ...] = ()
    comment: str | None = None
    linked: bool = False
    landed: bool = False
