"""Reading YAML within limits, and remembering the line of every key.

Every scalar but null is kept as the text that was typed, so `1.10`, `007` and `no` lose nothing.
The schema that receives a value knows whether it is a number or a truth value.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from labelbot.model.errors import ConfigError

MAX_BYTES = 256 * 1024
MAX_DEPTH = 20
MAX_VALUES = 50_000  # Counted with aliases expanded.

# As indentation, or after a dash or a key. Text that is copied from a web page has them.
_NO_BREAK_SPACE = re.compile(r"^[ -]*+(?:\w++:)? *+\xa0", re.MULTILINE)

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Document:
    path: str
    data: Any
    lines: dict[KeyPath, int]

    def problem(self, where: KeyPath, message: str) -> str:
        """Say what is wrong at a path of keys and indexes, with its file and nearest line."""
        prefixes = (where[:length] for length in range(len(where), -1, -1))
        line = next((self.lines[prefix] for prefix in prefixes if prefix in self.lines), 1)
        key = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in where)
        return ": ".join(filter(None, [f"{self.path}:{line}", key.lstrip(".")[:100], message]))


def read_yaml(text: str, path: str) -> Document:
    """Return plain dicts, lists, strings and None. Raises ConfigError."""
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise ConfigError(f"{path}:1: the file is larger than {MAX_BYTES // 1024} KB")
    if spaced := _NO_BREAK_SPACE.search(text):
        line = text.count("\n", 0, spaced.start()) + 1
        raise ConfigError(f"{path}:{line}: YAML needs a plain space where this no-break space is")
    stream = YAML(typ="safe", pure=True).parse(text.removeprefix("\ufeff"))
    builder = _Builder(path, stream)
    try:
        return Document(path, builder.document(), builder.lines)
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:
        raise ConfigError(_syntax_problem(error, text, path)) from None


def _syntax_problem(error: Exception, text: str, path: str) -> str:
    mark = getattr(error, "problem_mark", None)
    line = mark.line if mark else text.count("\n", 0, getattr(error, "position", 0))
    problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
    if "'\\t'" in problem:
        problem = "found a tab; indent with spaces"
    elif "mapping values" in problem or "cannot start any token" in problem:
        problem += '; put text that has a colon or starts with a symbol in quotes, as in "a: b"'
    return f"{path}:{line + 1}: not valid YAML: {problem}"


@dataclass
class _Builder:
    """Builds values from parser events, so that a limit stops the reading where it is passed."""

    path: str
    stream: Iterator[Any]
    lines: dict[KeyPath, int] = field(default_factory=dict)
    anchors: dict[str, tuple[Any, int]] = field(default_factory=dict)
    count: int = 0

    def document(self) -> Any:
        data = None
        for event in self.stream:
            if isinstance(event, events.NodeEvent):
                value = self._value(event, ())
                if data is not None and value is not None:
                    raise self._error(event, "a second document starts here; remove the `---`")
                data = value if data is None else data
        return data

    def _value(self, event: Any, where: KeyPath) -> Any:
        self.lines.setdefault(where, event.start_mark.line + 1)
        if len(where) > MAX_DEPTH:
            raise self._error(event, f"nested more than {MAX_DEPTH} levels deep")
        if isinstance(event, events.AliasEvent):
            return self._alias(event)
        before = self.count
        self._spend(event, 1)
        value: Any
        if isinstance(event, events.ScalarEvent):
            value = self._scalar(event)
        elif isinstance(event, events.SequenceStartEvent):
            value = [self._value(item, (*where, n)) for n, item in enumerate(self._children())]
        else:
            value = self._mapping(where)
        if event.anchor:
            self.anchors[event.anchor] = value, self.count - before
        return value

    def _scalar(self, event: Any) -> str | None:
        if event.tag and str(event.tag).startswith("!"):
            raise self._error(event, "put text that starts with `!` in quotes")
        is_null = not event.style and event.value in ("", "~", "null", "Null", "NULL")
        return None if is_null else str(event.value)

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self._error(event, "unknown alias; put text that starts with `*` in quotes")
        value, size = self.anchors[event.anchor]
        self._spend(event, size)
        return value

    def _mapping(self, where: KeyPath) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for event in self._children():
            if not isinstance(event, events.ScalarEvent):
                raise self._error(event, "a key must be text")
            if event.value in own:
                raise self._error(event, f"`{event.value[:100]}` is given twice")
            self.lines[(*where, event.value)] = event.start_mark.line + 1
            own[event.value] = self._value(next(self.stream), (*where, event.value))
        merged = own.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            own = (base if isinstance(base, dict) else {"<<": base}) | own
        return own

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            yield event

    def _spend(self, event: Any, values: int) -> None:
        self.count += values
        if self.count > MAX_VALUES:
            raise self._error(event, f"more than {MAX_VALUES:,} values, with aliases expanded")

    def _error(self, event: Any, message: str) -> ConfigError:
        return ConfigError(f"{self.path}:{event.start_mark.line + 1}: {message}")
