"""marshmallow schemas, derived from the fields that config/options.py declares."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from marshmallow import EXCLUDE, Schema, ValidationError, fields, post_load, validates_schema

_MESSAGES: dict[str, Any] = {"required": "this key is required", "null": "needs a value"}


@dataclasses.dataclass(frozen=True)
class Option:
    name: str
    key: str
    type: Any
    default: Any  # dataclasses.MISSING for a key that is required.
    doc: str


def options(section: type) -> list[Option]:
    """List the keys of a config dataclass, in the order in which they are declared."""
    hints = get_type_hints(section, include_extras=True)
    return [
        Option(
            field.name,
            field.metadata["key"] or field.name,
            hints[field.name],
            field.default_factory() if callable(field.default_factory) else field.default,
            field.metadata["doc"],
        )
        for field in dataclasses.fields(section)
        if "doc" in field.metadata
    ]


@cache
def schema_for(section: type) -> Schema:
    """Return a schema that loads a mapping into the dataclass `section`."""
    declared = {
        option.name: _field(
            option.type, data_key=option.key, required=option.default is dataclasses.MISSING
        )
        for option in options(section)
    }
    return type(section.__name__, (_Section,), {**declared, "section": section})()  # type: ignore[no-any-return]


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    choices = list(choices)
    if close := get_close_matches(word[:100].lower(), choices, n=1):
        return f"did you mean `{close[0]}`?"
    return f"expected one of: {', '.join(choices)}"


class _Section(Schema):
    section: type
    error_messages = {"type": "must be a mapping of keys to values"}  # noqa: RUF012

    class Meta:
        unknown = EXCLUDE

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def refuse_unknown_keys(self, _data: Any, original: Any, **_: Any) -> None:
        known = [field.data_key or "" for field in self.fields.values()]
        unknown = (
            [key for key in original if key not in known] if isinstance(original, dict) else []
        )
        if unknown:
            raise ValidationError(
                {key: [f"unknown key; {did_you_mean(str(key), known)}"] for key in unknown}
            )

    @post_load
    def build(self, data: dict[str, Any], **_: Any) -> Any:
        return _checked(lambda values: self.section(**values), data)


class _Nested(fields.Nested):
    def deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        # A section whose lines are all commented out reads as null.
        empty = value is None and not self.allow_none
        return super().deserialize({} if empty else value, *args, **kwargs)


class _Many(fields.List[Any]):
    def deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        empty = value is None and not self.allow_none
        return super().deserialize([] if empty else value, *args, **kwargs)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        items = value if isinstance(value, list) else [value]
        return tuple(super()._deserialize(items, *args, **kwargs))


class _Text(fields.String):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        if isinstance(value, dict):
            raise ValidationError('must be text; put it in quotes if it has a colon, as in "a: b"')
        if not isinstance(value, str):
            raise ValidationError("must be text, not a list")
        return value


class _Choice(fields.Field[Enum]):
    def __init__(self, choices: type[Enum], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.choices = {str(choice.value): choice for choice in choices}

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Enum:
        word = str(value).lower()
        if word not in self.choices:
            raise ValidationError(f"`{word[:40]}` is not known; {did_you_mean(word, self.choices)}")
        return self.choices[word]


_SCALARS: dict[type, tuple[Callable[..., fields.Field[Any]], str]] = {
    bool: (fields.Boolean, "must be true or false"),
    int: (fields.Integer, "must be a whole number"),
    float: (fields.Float, "must be a number"),
    str: (_Text, "must be text"),
}


def _field(hint: Any, **kwargs: Any) -> fields.Field[Any]:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        (inner,) = (argument for argument in arguments if argument is not NoneType)
        return _field(inner, **kwargs, allow_none=True)
    if origin is Annotated:
        return _field(arguments[0], **kwargs, validate=[*map(_validator, arguments[1:])])
    if origin is tuple:
        return _Many(_field(arguments[0]), error_messages=_MESSAGES, **kwargs)
    if origin is Mapping:
        messages = _MESSAGES | {"invalid": "must be a mapping of keys to values"}
        return fields.Dict(*map(_field, arguments), error_messages=messages, **kwargs)
    if hint in _SCALARS:
        make, invalid = _SCALARS[hint]
        return make(error_messages=_MESSAGES | {"invalid": invalid}, **kwargs)
    if issubclass(hint, Enum):
        return _Choice(hint, error_messages=_MESSAGES, **kwargs)
    return _Nested(schema_for(hint), error_messages=_MESSAGES, **kwargs)


def _validator(check: Callable[[Any], object]) -> Callable[[Any], object]:
    return lambda value: _checked(check, value)


def _checked(function: Callable[[Any], Any], value: Any) -> Any:
    try:
        return function(value)
    except ValueError as error:
        raise ValidationError(str(error)) from None
