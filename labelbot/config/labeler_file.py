"""Reading actions/labeler's file, in the formats of its versions 4 and 5, into conditions."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from labelbot.config.document import Document, KeyPath, read_yaml
from labelbot.config.options import MAX_LABEL_LENGTH
from labelbot.config.root import Config
from labelbot.config.rules import MAX_RULES, Condition, Test
from labelbot.config.schema import did_you_mean
from labelbot.model.errors import ConfigError
from labelbot.text import globs
from labelbot.text.patterns import regex

_FILES = "changed-files"
_GROUPS = (Test.ANY, Test.ALL)
_BRANCHES = (Test.HEAD_BRANCH, Test.BASE_BRANCH)
_MODES = tuple(test for test in Test if test not in _GROUPS + _BRANCHES)
_VERSION_4_MODES = {"any": Test.ALL_GLOBS_ANY_FILE, "all": Test.ALL_GLOBS_ALL_FILES}
_LATER_OPTIONS = ("changed-files-labels-limit", "max-files-changed")
_FOREIGN = "this is not the format of actions/labeler; the file may belong to another action"


def with_labeler_file(config: Config, text: str, path: str) -> Config:
    """Add the file's labels to the config's rules. Raises ConfigError."""
    document = read_yaml(text, path)
    labels = tuple(_Reader(document).labels())
    try:
        return replace(config, rules=replace(config.rules, from_labeler=labels))
    except ValueError as error:
        raise ConfigError(document.problem((), str(error))) from None


@dataclass
class _Reader:
    document: Document
    branch_patterns: int = 0

    def labels(self) -> Iterator[tuple[str, Condition]]:
        data = self.document.data or {}
        if not isinstance(data, dict):
            raise self._error((), _FOREIGN)
        for label, value in data.items():
            where = (label,)
            if label in _LATER_OPTIONS:
                raise self._error(where, "only the formats of versions 4 and 5 are supported")
            if not 0 < len(label.strip()) <= MAX_LABEL_LENGTH:
                raise self._error(where, f"a label has 1 to {MAX_LABEL_LENGTH} characters")
            if entries := list(_items(value, where)):
                yield label, self._label(entries)

    def _label(self, entries: list[tuple[Any, KeyPath]]) -> Condition:
        for entry, where in entries:
            if isinstance(entry, dict):
                self._keys(entry, where, (*_GROUPS, _FILES, *_BRANCHES), _FOREIGN)
        if all(_is_version_4(entry) for entry, _ in entries):
            return _group(Test.ANY, (self._version_4(*entry) for entry in entries))
        return _group(Test.ALL, self._version_5(entries))

    def _version_4(self, entry: Any, where: KeyPath) -> Condition:
        if isinstance(entry, str):
            return self._files(Test.ANY_GLOB_ANY_FILE, entry, where)
        parts = (self._files(_VERSION_4_MODES[key], entry[key], (*where, key)) for key in entry)
        return _group(Test.ALL, parts)

    def _version_5(self, entries: list[tuple[Any, KeyPath]]) -> Iterator[Condition]:
        for entry, where in entries:
            if not isinstance(entry, dict):
                raise self._error(where, "a bare glob is version 4, and this label is in version 5")
            for key in filter(_GROUPS.__contains__, entry):
                items = _items(entry[key], (*where, key))
                yield _group(Test(key), [part for item in items for part in self._options(*item)])
            if bare := {key: value for key, value in entry.items() if key not in _GROUPS}:
                yield _group(Test.ANY, self._options(bare, where))

    def _options(self, entry: Any, where: KeyPath) -> Iterator[Condition]:
        for key in self._keys(entry, where, (_FILES, *_BRANCHES)):
            for item, at in _items(entry[key], (*where, key)):
                if key == _FILES:
                    for mode in self._keys(item, at, _MODES):
                        yield self._files(Test(mode), item[mode], (*at, mode))
                else:
                    yield self._branch(Test(key), item, at)

    def _files(self, test: Test, value: Any, where: KeyPath) -> Condition:
        found = tuple(self._text(*item, globs.check) for item in _items(value, where))
        if not found:
            raise self._error(where, "needs a glob")
        return Condition(test, globs=found)

    def _branch(self, test: Test, value: Any, where: KeyPath) -> Condition:
        self.branch_patterns += 1
        if self.branch_patterns > MAX_RULES:
            raise self._error(where, f"there may be at most {MAX_RULES} branch patterns")
        return Condition(test, pattern=self._text(value, where, regex))

    def _text(self, value: Any, where: KeyPath, check: Callable[[str], object]) -> str:
        if not isinstance(value, str):
            raise self._error(where, "must be text; put it in quotes if it starts with `{`")
        try:
            check(value)
        except ValueError as error:
            raise self._error(where, str(error)) from None
        return value

    def _keys(
        self, entry: Any, where: KeyPath, known: tuple[str, ...], unknown: str = "unknown key"
    ) -> list[str]:
        if not isinstance(entry, dict):
            raise self._error(where, f"must be a mapping with one of: {', '.join(known)}")
        for key in entry:
            if key not in known:
                hint = did_you_mean(key, known)
                cause = "unknown key" if hint.endswith("?") else unknown
                raise self._error((*where, key), f"{cause}; {hint}")
        return list(entry)

    def _error(self, where: KeyPath, message: str) -> ConfigError:
        return ConfigError(self.document.problem(where, message))


def _items(value: Any, where: KeyPath) -> Iterator[tuple[Any, KeyPath]]:
    """One value stands for a list of one, and a list that an alias nests is flattened."""
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _items(item, (*where, index))
    elif value is not None:
        yield value, where


def _is_version_4(entry: Any) -> bool:
    return isinstance(entry, str) or all(
        key in _GROUPS and all(isinstance(item, str) for item, _ in _items(value, ()))
        for key, value in entry.items()
    )


def _group(test: Test, parts: Iterable[Condition]) -> Condition:
    return Condition(test, parts=tuple(parts))
