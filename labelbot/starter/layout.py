"""Writing YAML as a person would: short lists on one line, and quotes only where needed."""

import json
import re
import textwrap
from collections.abc import Iterator
from typing import Any

WIDTH = 100
_PLAIN = re.compile(r"[A-Za-z.][\w./-]*(?: [\w./-]+)*", re.ASCII)
_NOT_TEXT = re.compile(r"y|n|yes|no|on|off|true|false|null|\.(?:inf|nan|[0-9].*|\..*)", re.I)


def comment(text: str, indent: str = "") -> list[str]:
    start = f"{indent}# "
    return textwrap.wrap(
        text, WIDTH, initial_indent=start, subsequent_indent=start, break_on_hyphens=False
    )


def entry(key: str, value: Any, indent: str = "") -> Iterator[str]:
    """Take dicts, lists, text, numbers, truth values and None."""
    head = f"{indent}{inline(key)}:"
    line = f"{head} {inline(value)}"
    if not value or not isinstance(value, dict | list):
        yield line
    elif isinstance(value, dict):
        yield head
        for inner in value.items():
            yield from entry(*inner, f"{indent}  ")
    elif len(line) <= WIDTH and not isinstance(value[0], dict):
        yield line
    else:
        yield head
        for item in value:
            yield from _item(item, f"{indent}  ")


def inline(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(k)}: {inline(v)}" for k, v in value.items()) + "}"
    if not isinstance(value, str):
        return json.dumps(value)
    if _PLAIN.fullmatch(value) and not _NOT_TEXT.fullmatch(value):
        return value
    if "\\" in value and value.isprintable():  # As regular expressions are best read.
        return "'{}'".format(value.replace("'", "''"))
    escaped = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() or ord(c) > 0xFFFF else f"\\u{ord(c):04x}" for c in escaped)


def _item(item: Any, indent: str) -> Iterator[str]:
    if not isinstance(item, dict):
        yield f"{indent}- {inline(item)}"
        return
    first, *rest = (line for pair in item.items() for line in entry(*pair, f"{indent}  "))
    yield f"{indent}- {first.lstrip()}"
    yield from rest
