"""Writing a config's YAML, with its comments, through ruamel.yaml."""

import io
import sys
import textwrap
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

WIDTH = 100


def comment(text: str, indent: str = "") -> list[str]:
    start = f"{indent}# "
    return textwrap.wrap(
        text, WIDTH, initial_indent=start, subsequent_indent=start, break_on_hyphens=False
    )


def entry(key: str, value: Any, indent: str = "") -> list[str]:
    """Return the lines that give a key its value."""
    return [indent + line for line in _dump(_styled({key: value})).split("\n")]


def inline(value: Any) -> str:
    """Return a value on one line."""
    return _dump([value], flow=True)[1:-1]


def _styled(value: Any) -> Any:
    """Mark short lists to stand on one line, and text with unprintable characters for escaping."""
    if isinstance(value, str) and not value.isprintable():
        return DoubleQuotedScalarString(value)
    if isinstance(value, dict):
        return {_styled(key): _styled(item) for key, item in value.items()}
    if not isinstance(value, list):
        return value
    items = CommentedSeq(map(_styled, value))
    if len(str(value)) < WIDTH * 0.8 and not any(isinstance(item, dict) for item in value):
        items.fa.set_flow_style()
    return items


def _dump(value: Any, flow: bool = False) -> str:
    yaml, output = YAML(), io.StringIO()
    yaml.width, yaml.default_flow_style = sys.maxsize, flow
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.add_representer(
        type(None), lambda writer, _: writer.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    yaml.dump(value, output)
    return output.getvalue().strip()
