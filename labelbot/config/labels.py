"""The `labels` section: which labels are areas, topics and skips."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from labelbot.config.options import REQUIRED, LabelName, Text, option
from labelbot.model.kinds import TopicKind

BREAKING = TopicKind.BREAKING.topic
_MAX_DESCRIPTION_LENGTH = 100


def _color(value: str) -> None:
    if not re.fullmatch("#?[0-9a-fA-F]{6}", value):
        raise ValueError('must be six hex digits in quotes, such as "1d76db"')


def _description(value: str) -> None:
    if len(value) > _MAX_DESCRIPTION_LENGTH:
        raise ValueError(f"GitHub allows at most {_MAX_DESCRIPTION_LENGTH} characters")


@dataclass(frozen=True)
class DeclaredLabel:
    """A label that the config names and describes."""

    name: LabelName = option(REQUIRED, "The label's name.")
    description: Annotated[str, _description] = option("", "What the label means.")
    color: Annotated[str, _color] = option("ededed", "Its colour, as six hex digits.")


@dataclass(frozen=True)
class LabelsConfig:
    """The keys under `labels`."""

    area_prefixes: tuple[Text, ...] = option(
        ("release notes:",), "A label that starts with one of these names an area."
    )
    topic_prefixes: tuple[Text, ...] = option(
        ("topic:",), "A label that starts with one of these names a topic."
    )
    skip: tuple[LabelName, ...] = option(
        ("release notes: none", "topic: not user facing"),
        "Labels that pass the check and keep a change out of the notes.",
    )
    areas: Mapping[str, Text] = option({}, "Further area labels, each with the area that it names.")
    topics: Mapping[str, Text] = option(
        {"bug": "bug fixes", "enhancement": "improvements", "documentation": "docs"},
        "Further topic labels, each with the topic that it names.",
    )
    title_prefixes: Mapping[str, Text] = option(
        {
            "feat": "new features",
            "fix": "bug fixes",
            "perf": "performance",
            "enh": "improvements",
            "docs": "docs",
            "security": "security",
            "deprecate": "deprecation",
            "deps": "dependencies",
            "revert": "reverts",
            **dict.fromkeys(("build", "chore", "ci", "refactor", "style", "test"), "devs"),
        },
        "The topic that a conventional title prefix gives a PR that has no topic label. "
        "Each is also known spelt out, in brackets and as an emoji. "
        f"A `!`, as in `fix!:`, gives `{BREAKING}`. With none, titles give no topic.",
    )
    declared: tuple[DeclaredLabel, ...] = option(
        (), "Labels that labelbot may create when they are first used. Skip labels always are."
    )
