"""Changing the overrides file's text in place, so that comments and layout stay as they were."""

import json
import re
from dataclasses import fields

from labelbot.model.change import Note
from labelbot.model.errors import ConfigError
from labelbot.model.override import Override, Overrides
from labelbot.notes.overrides import SCHEMA, format_note, parse_key, parse_overrides
from labelbot.text.markdown import one_line

HEADER = f"""\
# Decisions about the release notes. Each table is a PR's number or a commit id.
# Keys: text, labels, areas, topics, hide, highlight, merge_into.
schema = {SCHEMA}
"""

_STRING = (
    r'"""(?:\\[\s\S]|[^\\])*?"{3,5}|'
    r"'''[\s\S]*?'{3,5}|"
    r'"(?:\\.|[^"\\\n])*+"|'
    r"'[^'\n]*+'"
)
_COMMENT = r"#[^\r\n]*+"
_ARRAY = rf"\[(?:{_STRING}|{_COMMENT}|[^\]])*+\]"
# The text is known to be valid, so every line starts a table, a pair or neither.
_STATEMENT = re.compile(
    rf"""^[ \t]*+(?:\[[ \t"']*+(?P<table>[^\]"' \t]++)[^\]]*+\]"""
    rf"""|["']?(?P<name>[\w.-]++)["']?[ \t]*+=[ \t]*+(?P<value>{_STRING}|{_ARRAY}|[^\s#]++))"""
    r"(?P<rest>[^\n]*+\n?)",
    re.MULTILINE,
)
_Splice = tuple[int, int, str]


def edited(text: str, path: str, current: Overrides, wanted: Overrides) -> str:
    """Return `text`, which holds `current`, changed so that each key of `wanted` has its value."""
    newline = "\r\n" if "\r\n" in text else "\n"
    text = text if text.strip() else HEADER
    text += "" if text.endswith("\n") else newline
    wanted = {key: new for key, new in wanted.items() if new != current.get(key, Override())}
    tables = _tables(text, {key for key in wanted if key in current})
    splices: list[_Splice] = []
    added = []
    for key, new in wanted.items():
        if key in tables:
            splices += _splices(text, tables[key], current[key], new, newline)
        elif key in current:
            raise ConfigError(f"{path}: to change {key}, write it as a table that starts [{key}]")
        else:
            added.append(f"\n[{key}]\n{_pairs(Override(), new, set())}")
    parse_overrides("".join(added), path)  # Never write what cannot be read back.
    pieces, position = [], 0
    for start, end, replacement in sorted(splices):
        pieces += [text[position:start], replacement]
        position = end
    return "".join(pieces) + text[position:] + "".join(added).replace("\n", newline)


def _tables(text: str, keys: set[str]) -> dict[str, list[re.Match[str]]]:
    """Find the header and the pairs of each of these tables."""
    found: dict[str, list[re.Match[str]]] = {}
    statements: list[re.Match[str]] = []
    for match in _STATEMENT.finditer(text) if keys else ():
        if table := match["table"]:
            if len(found) == len(keys):
                break
            statements = []
            if (key := table.removeprefix("#").lower()) in keys:
                found[key] = statements
        statements.append(match)
    return found


def _splices(
    text: str, table: list[re.Match[str]], old: Override, new: Override, newline: str
) -> list[_Splice]:
    header, *pairs = table
    splices = []
    for pair in pairs:
        value = getattr(new, pair["name"])
        if value == getattr(old, pair["name"]):
            continue
        comments = "".join(f"{comment}{newline}" for comment in _comments(pair["value"]))
        if value is None:
            splices.append((*pair.span(), comments + _comment_line(pair)))
        else:
            start = text[pair.start() : pair.start("value")]
            line = start + _value(pair["name"], value) + pair["rest"]
            splices.append((*pair.span(), comments + line))
    end = table[-1].end()
    if new == Override():
        before = len(newline) if text.endswith(newline * 2, 0, header.start()) else 0
        comment = _comment_line(header)
        splices.append((header.start() - (0 if comment else before), header.end(), comment))
    elif more := _pairs(old, new, {pair["name"] for pair in pairs}):
        splices.append((end, end, more.replace("\n", newline)))
    return splices


def _pairs(old: Override, new: Override, written: set[str]) -> str:
    return "".join(
        f"{field.name} = {_value(field.name, value)}\n"
        for field in fields(Override)
        if field.name not in written
        and (value := getattr(new, field.name)) != getattr(old, field.name)
    )


def _value(name: str, value: object) -> str:
    if name == "merge_into":
        key = parse_key(value)
        return key if key.isdecimal() and key[0] != "0" else _as_toml(key)
    return _as_toml(value)


def _comment_line(statement: re.Match[str]) -> str:
    return statement["rest"].lstrip() if "#" in statement["rest"] else ""


def _comments(value: str) -> list[str]:
    return [found for found in re.findall(f"{_STRING}|({_COMMENT})", value) if found]


def _as_toml(value: object) -> str:
    """Write a field of an Override as TOML."""
    if isinstance(value, tuple):
        if len(value) == 1 and isinstance(value[0], Note):
            return _as_toml(value[0])
        return f"[{', '.join(map(_as_toml, value))}]"
    if isinstance(value, Note):
        return _as_toml(format_note(value))
    if isinstance(value, str):
        return json.dumps(one_line(value), ensure_ascii=False)
    return json.dumps(value)
