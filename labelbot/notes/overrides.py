"""The overrides file's format: TOML, with a table for each change.

TOML takes colons and backticks in wording as they are, and the standard library reads it quickly.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from textwrap import indent
from typing import Any

from labelbot.model.change import Change, Note
from labelbot.model.errors import ConfigError
from labelbot.model.override import GUESSABLE, Override, Overrides
from labelbot.text.markdown import one_line, tidy_note

SCHEMA = 1
_SHORT_ID = 7
_KEY = re.compile(r"[1-9][0-9]*|[0-9a-f]{7,64}")
_TOPIC = re.compile(r"\[topic:\s*([^\]]+)\]\s*(.*)", re.IGNORECASE | re.DOTALL)
_INDENT = "  "
_NEXT_NOTE = re.compile(r"\n(?= ?\S)")


def parse_overrides(text: str, path: str) -> dict[str, Override]:
    """Raises ConfigError, which gives the file, the line and the key."""
    import tomllib

    try:
        data = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        hint = 'A change is written as [123], then lines such as text = "Words in quotes".'
        raise ConfigError(f"{path}: not valid TOML: {error}. {hint}") from None
    if (schema := data.pop("schema", SCHEMA)) != SCHEMA:
        raise ConfigError(f"{path}: schema is {schema!r}, and this labelbot reads schema {SCHEMA}")
    found: dict[str, Override] = {}
    for name, table in data.items():
        try:
            if (key := parse_key(name)) in found:
                raise ValueError("is given twice")
            found[key] = _override(table)
        except ValueError as error:
            start = re.search(rf"^[\s\[\"']*?{re.escape(name)}[\]\"'\s.=]", text, re.MULTILINE)
            line = text.count("\n", 0, start.end() - 1) + 1 if start else 1
            raise ConfigError(f"{path}:{line}: [{name[:64]}]: {error}") from None
    return {key: override for key, override in found.items() if override != Override()}


def parse_key(value: object) -> str:
    key = str(value).strip().removeprefix("#").lower()
    if not _KEY.fullmatch(key):
        raise ValueError("must be a PR's number, or at least 7 characters of a commit id")
    return key


def parse_notes(lines: Iterable[str]) -> tuple[Note, ...]:
    """Read what `format_notes` wrote: a note on each line, which indented lines continue."""
    text = "\n".join(lines).strip()
    return _notes(each.replace("\n" + _INDENT, "\n") for each in _NEXT_NOTE.split(text))


def format_notes(notes: Iterable[Note]) -> str:
    """Return notes as the text of one cell or field."""
    texts = (indent(tidy_note(format_note(note)), _INDENT).lstrip() for note in notes)
    return "\n".join(texts)


def format_note(note: Note) -> str:
    return f"[topic: {note.topic}] {note.text}".strip() if note.topic else note.text


def _notes(texts: Iterable[str]) -> tuple[Note, ...]:
    """Read a note from each text. `[topic: X]` at its start sends it to that section."""
    notes = []
    for text in filter(None, map(tidy_note, texts)):
        match = _TOPIC.fullmatch(text)
        notes.append(Note(match[2], one_line(match[1]).lower()) if match else Note(text))
    return tuple(notes)


class Keys:
    """Finds the key under which a change is meant, among keys that a person may have typed."""

    def __init__(self, keys: Iterable[str]) -> None:
        self._keys = set(keys)
        self._commits = {key[:_SHORT_ID]: key for key in self._keys if len(key) >= _SHORT_ID}

    def of(self, change: Change) -> str | None:
        if not self._keys:
            return None
        if (key := change.key) in self._keys:
            return key
        for number in change.related:
            if str(number) in self._keys:
                return str(number)
        for commit in change.commits if self._commits else ():
            if (start := self._commits.get(commit[:_SHORT_ID])) and commit.startswith(start):
                return start
        return None


def outside(overrides: Overrides, changes: Sequence[Change]) -> list[str]:
    """Name the PRs and commits that have an override and are none of `changes`, newest first."""
    keys = Keys(overrides)
    left = overrides.keys() - {keys.of(change) for change in changes} if overrides else set()
    left -= {str(number) for change in changes for number in change.related} if left else set()
    numbers = sorted((int(key) for key in left if _is_number(key)), reverse=True)
    return [*(f"#{n}" for n in numbers), *sorted(key for key in left if not _is_number(key))]


def _is_number(key: str) -> bool:
    return key.isdecimal() and len(key) <= _SHORT_ID


def override_of(change: Change, overrides: Overrides) -> tuple[str, Override]:
    """Return the key to save a decision about a change under, and what it holds so far."""
    key = change.key if change.key in overrides else Keys(overrides).of(change) or change.key
    return key, overrides.get(key, Override())


def _override(table: Any) -> Override:
    if not isinstance(table, dict):
        raise ValueError("must be a table, written as [123] on a line of its own")
    values = {}
    for name, value in table.items():
        if name not in _READERS:
            from labelbot.config.schema import did_you_mean

            raise ValueError(f"unknown key `{name[:40]}`; {did_you_mean(name, _READERS)}")
        try:
            values[name] = _READERS[name](value)
        except ValueError as error:
            raise ValueError(f"{name} {error}") from None
    # The mark of a key that someone has deleted means nothing.
    guessed = tuple(name for name in values.pop("guessed", ()) if name in values)
    return Override(**values, guessed=guessed or None)


def _texts(value: Any) -> tuple[str, ...]:
    return tuple(filter(None, map(one_line, _strings(value))))


def _strings(value: Any) -> list[str]:
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise ValueError("must be text in quotes, or a list of such")
    return items


def _truth(value: Any) -> bool:
    if not isinstance(value, bool):
        raise ValueError("must be true or false, without quotes")
    return value


def _guessed(value: Any) -> tuple[str, ...]:
    if not set(names := _strings(value)) <= set(GUESSABLE):
        raise ValueError(f"may name only {', '.join(GUESSABLE)}")
    return tuple(name for name in GUESSABLE if name in names)


_READERS: dict[str, Callable[[Any], Any]] = {
    "text": lambda value: _notes(_strings(value)),
    "labels": _texts,
    "areas": _texts,
    "topics": _texts,
    "hide": _truth,
    "highlight": _truth,
    "merge_into": parse_key,
    "guessed": _guessed,
}
