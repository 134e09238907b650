"""Changing the overrides file's text in place, so that comments and layout stay as they were."""

from dataclasses import fields
from typing import Any

import tomlkit
from tomlkit.items import Array, Table

from labelbot.model.change import Note
from labelbot.model.override import Override, Overrides
from labelbot.notes.overrides import SCHEMA, format_note, parse_key, parse_overrides

HEADER = f"""\
# Decisions about the release notes. Each table is a PR's number or a commit id.
# Keys: text, labels, areas, topics, hide, highlight, merge_into.
schema = {SCHEMA}
"""
_FIELDS = tuple(field.name for field in fields(Override))


class OverridesEditor:
    """A valid overrides file. Parsing it is slow, so one editor serves a run of decisions."""

    def __init__(self, text: str, path: str) -> None:
        self._path = path
        self._newline = "\r\n" if "\r\n" in text else "\n"
        text = text.replace("\r\n", "\n") if text.strip() else HEADER
        self._document = tomlkit.parse(text.removesuffix("\n") + "\n")

    def edit(self, current: Overrides, wanted: Overrides) -> str:
        """Give each key of `wanted` its override, and return the file's new text."""
        new = {key: _values(override) for key, override in wanted.items()}
        parse_overrides(tomlkit.dumps(new), self._path)  # Never write what cannot be read back.
        names = {parse_key(name): name for name in self._document if name != "schema"}
        for key, values in new.items():
            if key in names:
                self._change(names[key], _values(current.get(key, Override())), values)
            elif values:
                self._document[key] = values
        return (self._document.as_string().rstrip("\n") + "\n").replace("\n", self._newline)

    def _change(self, name: str, old: dict[str, Any], new: dict[str, Any]) -> None:
        table: Any = self._document[name]
        for field in (field for field in _FIELDS if old.get(field) != new.get(field)):
            if field in table and isinstance(table, Table):
                _keep_comments(table, field, removed=field not in new)
            if field in new:
                table[field] = new[field]
            else:
                del table[field]
        # An emptied table stays if it has a comment, which may be about the next table too.
        if not table and not (isinstance(table, Table) and _has_comment(table)):
            del self._document[name]


def _keep_comments(table: Table, field: str, removed: bool) -> None:
    """Turn a value that is about to go into a comment, if a person's comment would go with it."""
    value: Any = table.item(field)
    text = value.as_string()
    within = isinstance(value, Array) and "\n" in text and "#" in text
    if within or (removed and value.trivia.comment):
        for line in f"{field} = {text}  {value.trivia.comment}".rstrip().split("\n"):
            table.add(tomlkit.comment(line))


def _has_comment(table: Table) -> bool:
    return bool(table.trivia.comment or table.as_string().strip())


def _values(override: Override) -> dict[str, Any]:
    """Return the fields that an override sets, as TOML has them."""
    values = {name: getattr(override, name) for name in _FIELDS}
    if (key := override.merge_into) and key.isdecimal() and key[0] != "0":
        values["merge_into"] = int(key)
    return {name: _value(value) for name, value in values.items() if value is not None}


def _value(value: object) -> object:
    match value:
        case (Note() as note,) | (Note() as note):
            text = format_note(note)
            return tomlkit.string(text, multiline=True) if "\n" in text else text
        case tuple():
            return [_value(item) for item in value]
    return value
