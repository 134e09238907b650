"""How a config key is declared: once, as a dataclass field with its default and documentation.

The validation, the JSON Schema and the reference page are all derived from these fields. A field
may have the type bool, int, float, str, an enum, another such dataclass, `tuple[X, ...]` (where one
value stands for a list of one), `Mapping[str, X]` or `X | None`. `Annotated[X, check]` adds a
function that raises ValueError, and so may a dataclass's `__post_init__`. A field that is not made
by `option` cannot be set from a file.
"""

from collections.abc import Callable, Hashable
from dataclasses import MISSING, field
from typing import Annotated, Any

from labelbot.text.patterns import regex

REQUIRED: Any = MISSING
MAX_LABEL_LENGTH = 50


def option(default: Any, doc: str, *, key: str | None = None) -> Any:
    """Declare a key. `key` is its name in the file, where that cannot be the field's name."""
    metadata = {"doc": doc, "key": key}
    if isinstance(default, Hashable):
        return field(default=default, metadata=metadata)
    return field(default_factory=lambda: default, metadata=metadata)


def between(low: float, high: float) -> Callable[[float], None]:
    def check(value: float) -> None:
        if not low <= value <= high:
            raise ValueError(f"must be between {low} and {high}")

    return check


def not_blank(value: str) -> None:
    if not value.strip():
        raise ValueError("must not be empty")


def _label_name(value: str) -> None:
    not_blank(value)
    if len(value) > MAX_LABEL_LENGTH:
        raise ValueError(f"GitHub allows a label at most {MAX_LABEL_LENGTH} characters")


def _web_address(value: str) -> None:
    if not value.startswith(("https://", "http://")):
        raise ValueError("must start with https:// or http://")


Text = Annotated[str, not_blank]
LabelName = Annotated[str, _label_name]
Regex = Annotated[str, regex]
Url = Annotated[str, _web_address]
Wildcard = Annotated[str, not_blank]  # Matched by text.patterns.name_matches.
