"""A config that sets every key to its default, and explains it."""

from collections.abc import Iterator
from typing import Any

from labelbot.config.root import Config
from labelbot.config.schema import options
from labelbot.starter.yaml_text import comment, entry
from tools.generate.shapes import NOTICE, plain, shape_of

_OPENING = (
    "Every key of .github/labelbot.yml, with its default. Copy only those that you change. A list "
    "or a mapping that you give replaces the default one."
)


def render() -> str:
    head = ["# yaml-language-server: $schema=labelbot.schema.json", *comment(NOTICE)]
    return "\n".join([*head, "#", *comment(_OPENING), *_section(Config(), "")]) + "\n"


def _section(section: Any, indent: str) -> Iterator[str]:
    for option in options(type(section)):
        shape, value = shape_of(option.type), getattr(section, option.name)
        doc = option.doc
        if shape.inner and shape.inner.is_section:
            keys = ", ".join(each.key for each in options(shape.inner.base))
            doc += f" An entry takes: {keys}."
        yield from [] if indent else [""]
        yield from comment(doc, indent)
        if shape.is_section and value is not None:
            yield f"{indent}{option.key}:"
            yield from _section(value, f"{indent}  ")
        else:
            yield from entry(option.key, plain(value), indent)
