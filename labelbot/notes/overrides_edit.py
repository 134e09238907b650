"""Changing the overrides file's text in place, so that comments and layout stay as they were."""

import tomllib
from dataclasses import fields
from functools import lru_cache
from typing import Any

import tomlkit
from tomlkit.items import Array, Table

from labelbot.model.change import Note
from labelbot.model.override import NO_OVERRIDE, Override, Overrides
from labelbot.notes.overrides import SCHEMA, format_note, parse_key, parse_overrides

HEADER = f"""\
# Decisions about the release notes. Each table is a PR's number or a commit id.
# Keys: text, labels, areas, topics, hide, highlight, merge_into.
# `guessed` names those that were accepted in bulk, from which nothing is learned.
schema = {SCHEMA}
"""
_FIELDS = tuple(field.name for field in fields(Override))


class OverridesEditor:
    """A valid overrides file, in pieces that each start at a table's header.

    tomlkit takes seconds for a large file, so it parses only a piece that a person has laid out.
    """

    def __init__(self, text: str) -> None:
        self._newline = "\r\n" if "\r\n" in text else "\n"
        text = text.replace("\r\n", "\n") if text.strip() else HEADER
        self._pieces: list[str] = []
        self._places: dict[str, int] = {}  # Which piece holds each key.
        piece = ""
        for line in text.rstrip("\n").split("\n"):
            if line.lstrip().startswith("[") and self._add(piece):
                piece = ""
            piece += line + "\n"
        self._add(piece + "\n")

    def edit(self, current: Overrides, wanted: Overrides) -> str:
        """Give each key of `wanted` its override, and return the file's new text."""
        pieces = self._pieces
        for key, new in wanted.items():
            old, table = current.get(key, NO_OVERRIDE), _table(key, new)
            place = self._places.get(key)
            if place is None or not pieces[place]:
                self._append(key, table)
            elif pieces[place] == _table(key, old):
                pieces[place] = table
            else:
                self._change(place, key, old, new)
        return ("".join(pieces).rstrip("\n") + "\n").replace("\n", self._newline)

    def _add(self, piece: str) -> bool:
        """Return False if the piece breaks off, as it does at a `[` within a text of many lines."""
        try:
            names = tomllib.loads(piece).keys() - {"schema"}
        except tomllib.TOMLDecodeError:
            return False
        self._places |= dict.fromkeys(map(parse_key, names), len(self._pieces))
        self._pieces.append(piece)
        return True

    def _append(self, key: str, table: str) -> None:
        pieces = self._pieces
        last = next((piece for piece in reversed(pieces) if piece), "\n\n")
        if last != "\n" and not last.endswith("\n\n"):
            pieces.append("\n")
        self._places[key] = len(pieces)
        pieces.append(table)

    def _change(self, place: int, key: str, before: Override, after: Override) -> None:
        document = tomlkit.parse(self._pieces[place])
        name = next(name for name in document if name != "schema" and parse_key(name) == key)
        table: Any = document[name]
        old, new = _values(before), _values(after)
        if old.get("guessed") != table.get("guessed"):  # Reading drops a mark that means nothing.
            old["guessed"] = table["guessed"]
        for field in (field for field in _FIELDS if old.get(field) != new.get(field)):
            if field in table and isinstance(table, Table):
                _keep_comments(table, field, removed=field not in new)
            if field in new:
                table[field] = new[field]
            else:
                del table[field]
        # An emptied table stays if it has a comment, which may be about the next table too.
        if not table and not (isinstance(table, Table) and _has_comment(table)):
            del document[name], self._places[key]
        self._pieces[place] = document.as_string()


def _table(key: str, override: Override) -> str:
    """Return an override as we lay it out. An empty one has no table."""
    pairs = _pairs(override)
    return pairs and f"[{key}]\n{pairs}\n"


@lru_cache(maxsize=1024)
def _pairs(override: Override) -> str:
    text = tomlkit.dumps(_values(override))
    parse_overrides(f"[1]\n{text}", "The decision")  # Never write what cannot be read back.
    return text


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
