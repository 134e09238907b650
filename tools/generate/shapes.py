"""A config key's type and default, in the plain form that the generated files describe."""

import dataclasses
import inspect
from collections.abc import Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from labelbot.config.schema import options
from labelbot.text.patterns import regex

NOTICE = "Generated from the code by `make generate`. Do not edit."


@dataclasses.dataclass(frozen=True)
class Shape:
    base: type  # A scalar's type, an enum, a dataclass of options, tuple or Mapping.
    inner: "Shape | None" = None  # The items of a tuple, or the values of a Mapping.
    optional: bool = False
    bounds: tuple[float, float] | None = None
    is_regex: bool = False

    @property
    def is_section(self) -> bool:
        return dataclasses.is_dataclass(self.base)

    @property
    def choices(self) -> list[str]:
        return [each.value for each in self.base] if issubclass(self.base, Enum) else []


def shape_of(hint: Any) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        (inner,) = (argument for argument in arguments if argument is not NoneType)
        return dataclasses.replace(shape_of(inner), optional=True)
    if origin is Annotated:
        shape, checks = shape_of(arguments[0]), arguments[1:]
        bounds = next(filter(None, map(_bounds, checks)), None)
        return dataclasses.replace(shape, bounds=bounds, is_regex=regex in checks)
    if origin in (tuple, Mapping):
        return Shape(origin, shape_of(arguments[0 if origin is tuple else 1]))
    return Shape(hint)


def plain(value: Any) -> Any:
    """Return a config value as a file would hold it."""
    if dataclasses.is_dataclass(value):
        return {each.key: plain(getattr(value, each.name)) for each in options(type(value))}
    if isinstance(value, Mapping):
        return {key: plain(inner) for key, inner in value.items()}
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return value.value if isinstance(value, Enum) else value


def describe(shape: Shape) -> str:
    if shape.inner:
        inner = describe(shape.inner)
        return f"list of {inner}" if shape.base is tuple else f"mapping to {inner}"
    if shape.choices:
        *others, last = (f"`{choice}`" for choice in shape.choices)
        return f"{', '.join(others)} or {last}"
    if shape.is_section:
        return "entries"
    text = "regular expression" if shape.is_regex else "text"
    name = {bool: "true or false", int: "whole number", float: "number", str: text}[shape.base]
    return f"{name}, {shape.bounds[0]:,} to {shape.bounds[1]:,}" if shape.bounds else name


def _bounds(check: Any) -> tuple[float, float] | None:
    """Return the limits of a check that `options.between` made."""
    limits = inspect.getclosurevars(check).nonlocals if inspect.isfunction(check) else {}
    return (limits["low"], limits["high"]) if "low" in limits else None
