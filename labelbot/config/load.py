"""Turning a file's text into config dataclasses, or into problems that give file, line and key."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar, cast

from marshmallow import ValidationError

from labelbot.config.document import Document, KeyPath, read_yaml
from labelbot.config.root import Config
from labelbot.config.schema import schema_for
from labelbot.model.errors import ConfigError

MAX_PROBLEMS = 20

Section = TypeVar("Section")


def parse_config(text: str, path: str) -> Config:
    return replace(load(Config, read_yaml(text, path)), from_file=True)


def load(section: type[Section], document: Document) -> Section:
    """Validate a document against any dataclass of options. Raises ConfigError."""
    data = {} if document.data is None else document.data
    try:
        loaded: Section = schema_for(cast(type, section)).load(data)
    except ValidationError as error:
        found = sorted(_flatten(error.messages, ()), key=lambda p: document.lines.get(p[0], 0))
        problems = [document.problem(*problem) for problem in found[:MAX_PROBLEMS]]
        if len(found) > MAX_PROBLEMS:
            problems.append(f"{document.path}: and {len(found) - MAX_PROBLEMS} more problems")
        raise ConfigError(*problems) from None
    return loaded


def _flatten(messages: Any, where: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            # marshmallow's own levels: a whole section, and the two halves of a mapping's entry.
            own = key == "_schema" or (key in ("key", "value") and len(where) > 2)
            yield from _flatten(inner, where if own else (*where, key))
    else:
        yield from ((where, str(message)) for message in messages)
