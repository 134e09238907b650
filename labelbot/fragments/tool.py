"""What a fragment tool's config says: which files are fragments, and how they read."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from labelbot.labels.kinds import kinds_of
from labelbot.model.errors import ConfigError
from labelbot.model.fragment import Fragment
from labelbot.model.kinds import TopicKind

PLACEHOLDER = "Describe your change here."


class Reading(NamedTuple):
    """What a fragment says to one package, or with no `package` to all."""

    fragment: Fragment
    package: str | None = None
    number: int | None = None  # The issue or PR that it names.


class Example(NamedTuple):
    """A fragment for an author to copy."""

    path: str
    text: str
    type: str


class Tool(ABC):
    """Constructors raise ValueError for a config that cannot be read."""

    root: str  # The folder of the project that it serves.
    types: Mapping[str, str]  # Each with its topic.

    @abstractmethod
    def takes(self, path: str) -> bool:
        """Whether a file at this path is one of its fragments."""

    @abstractmethod
    def read(self, path: str, text: str) -> list[Reading]:
        """Return the weightiest reading first. Raises ValueError, which says what is wrong."""

    @abstractmethod
    def example(self, number: int, kind: TopicKind, package: str) -> Example:
        """Return a fragment for a PR, of that kind if the tool has a type for it."""


def topic_of(*names: str) -> str:
    """Return the topic of the first name that tells a kind, or else the last name itself."""
    return next((kind.topic for name in names for kind in kinds_of(name)), names[-1])


def type_for(kind: TopicKind, topics: Mapping[str, str]) -> str:
    """Choose among types, each of which is given with its topic."""
    wanted = (kind.topic, TopicKind.FIX.topic)
    fitting = (name for topic in wanted for name in topics if topics[name] == topic)
    return next(fitting, next(iter(topics), ""))


def number_in(value: object) -> int | None:
    digits = str(value).strip().removeprefix("#")
    return int(digits) if digits.isascii() and digits.isdecimal() and len(digits) < 12 else None


def tables(value: object) -> Iterable[dict[str, Any]]:
    """Return the mappings in what should be a list of them."""
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def yaml_mapping(text: str) -> dict[str, Any]:
    from labelbot.config.document import read_yaml  # Slow to import.

    try:
        data = read_yaml(text, "").data or {}
    except ConfigError as error:
        raise ValueError(f"line {error.problems[0].lstrip(':')}") from None
    if not isinstance(data, dict):
        raise ValueError("it must hold `key: value` lines")
    return data
