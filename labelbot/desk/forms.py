"""Checking what the page sends."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from labelbot.desk.decisions import Edits
from labelbot.model.errors import UsageError
from labelbot.notes.overrides import parse_key, parse_notes
from labelbot.text.markdown import one_line

MAX_WORDING = 10_000
MAX_NAME = 100


def _names() -> "fields.List[str]":
    return fields.List(fields.String(validate=validate.Length(max=MAX_NAME)), allow_none=True)


class _Edit(Schema):
    """The fields of an Override to set on some changes. Null hands a matter back to the labels."""

    ids = fields.List(fields.Integer(strict=True), required=True)
    text = fields.String(allow_none=True, validate=validate.Length(max=MAX_WORDING))
    labels = _names()
    areas = _names()
    topics = _names()
    hide = fields.Boolean(allow_none=True)
    highlight = fields.Boolean(allow_none=True)
    merge_into = fields.String(allow_none=True)
    guessed = fields.Boolean()  # Whether it was accepted in bulk.
    reset = fields.Boolean()  # Whether to drop every field.


class _Decision(Schema):
    summary = fields.String(required=True)
    edits = fields.List(fields.Nested(_Edit), required=True)


def read_decision(data: Any) -> tuple[Edits, str]:
    """Return the edits, and the words by which undo will know them."""
    edits: dict[int, dict[str, Any]] = {}
    try:
        decision = _Decision().load(data)
        for edit in decision["edits"]:
            ids = edit.pop("ids")
            values = {name: _value(name, value) for name, value in edit.items()}
            for index in ids:
                edits.setdefault(index, {}).update(values)
    except (ValidationError, ValueError) as error:
        raise UsageError(f"That decision cannot be saved: {error}") from None
    return edits, decision["summary"]


def _value(name: str, value: Any) -> Any:
    if value is None or isinstance(value, bool):
        return value
    if name == "text":
        return parse_notes(value.splitlines()) or None
    if name == "merge_into":
        return parse_key(value)
    return tuple(filter(None, map(one_line, value)))
