"""Checking what the review system sends to the endpoint."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate, validates_schema

from labelbot.config.options import MAX_LABEL_LENGTH
from labelbot.diffs.claims import MAX_ID_LENGTH, MAX_REVIEWERS
from labelbot.model.diff import DiffStatus, Report
from labelbot.text.markdown import one_line

MAX_NOTE_LENGTH = 2000
MAX_LABELS = 20
_MAX_VERSION = 2**53  # The largest that every JSON library keeps exact.


class _OneLine(fields.String):
    def __init__(self, limit: int, **kwargs: Any) -> None:
        super().__init__(validate=validate.Length(1, limit), **kwargs)

    def _deserialize(self, *args: Any, **kwargs: Any) -> str:
        return one_line(super()._deserialize(*args, **kwargs))


class _ReportSchema(Schema):
    id = fields.String(
        required=True,
        validate=validate.Regexp(
            rf"[A-Za-z0-9][A-Za-z0-9_./~+-]{{0,{MAX_ID_LENGTH - 1}}}\Z",
            error=f"Must be up to {MAX_ID_LENGTH} letters, digits and `_./~+-`.",
        ),
    )
    version = fields.Integer(required=True, strict=True, validate=validate.Range(0, _MAX_VERSION))
    status = fields.Enum(DiffStatus, by_value=True, required=True)
    exported_by = _OneLine(MAX_ID_LENGTH, allow_none=True)
    imported_by = _OneLine(MAX_ID_LENGTH, allow_none=True)
    reviewers = fields.List(_OneLine(MAX_ID_LENGTH), validate=validate.Length(max=MAX_REVIEWERS))
    accepted_by = fields.List(_OneLine(MAX_ID_LENGTH), validate=validate.Length(max=MAX_REVIEWERS))
    labels = fields.List(_OneLine(MAX_LABEL_LENGTH), validate=validate.Length(max=MAX_LABELS))
    note = _OneLine(MAX_NOTE_LENGTH, allow_none=True)
    head_sha = fields.String(
        allow_none=True,
        validate=validate.Regexp(
            r"[0-9a-f]{40}\Z", error="Must be a full commit id in lower case."
        ),
    )

    @validates_schema
    def one_direction(self, data: dict[str, Any], **_: Any) -> None:
        if data.get("exported_by") and data.get("imported_by"):
            raise ValidationError("Cannot be given together with exported_by.", "imported_by")

    @post_load
    def build(self, data: dict[str, Any], **_: Any) -> Report:
        values: dict[str, Any] = {
            name: tuple(dict.fromkeys(value)) if isinstance(value, list) else value
            for name, value in data.items()
        }
        return Report(**values)


def read_report(data: dict[str, Any]) -> Report | dict[str, str]:
    """Return the report, or else what is wrong with each field."""
    try:
        report: Report = _ReportSchema().load(data)
    except ValidationError as error:
        return {name[:100]: _problem(said) for name, said in error.messages_dict.items()}
    return report


def _problem(said: list[str] | dict[int, list[str]]) -> str:
    if isinstance(said, list):
        return said[0]
    index, messages = next(iter(said.items()))
    return f"Item {index + 1}: {messages[0]}"
