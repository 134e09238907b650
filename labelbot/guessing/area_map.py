"""The area that a change belongs to, once a project's areas are known."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from labelbot.guessing.folders import Path, key_of
from labelbot.guessing.roles import Role, role_of
from labelbot.guessing.tags import UNTELLING, tags_of, words_of
from labelbot.model.change import Change
from labelbot.model.guess import FoundArea
from labelbot.text.markdown import code

EXAMPLES = "examples"  # The key of the area for those that belong to no other.
MAX_FILES = 24  # Of one change.
_MAX_FOLDER = 200  # Characters. It bounds the recursion.
_BY_MENTION = 0.6  # How much a mere word of the title points to an area.


class Located(NamedTuple):
    key: str  # The area's.
    reason: str  # Completes "because ...".
    sign: str  # The tag, word, file or folder that the reason quotes.
    share: float = 1.0  # Of the change's files that are in the area.


class AreaMap:
    """The areas of some changes, and the one that each change belongs to."""

    def __init__(
        self,
        folders: Mapping[Path, str],
        tags: Mapping[str, str],
        mentions: Mapping[str, str] | None = None,
    ) -> None:
        """Each argument leads to the key of an area. A mention is a word anywhere in a title."""
        self._paths = {"/".join(path): key for path, key in folders.items()}
        self._parents = {"/".join(path[:-1]) for path in folders}
        self._nested = {
            (folders[path[:end]], key)
            for path, key in folders.items()
            for end in range(len(path))
            if path[:end] in folders
        }
        self._tags, self._mentions = tags, mentions or {}
        self._keys = {*folders.values(), *tags.values()} - {EXAMPLES}
        self._by_files, self.home = cache(self._locate_files), cache(self._find_home)
        self._holding, self._naming = cache(self._find_holding), cache(self._find_naming)
        self.by_key: dict[str, FoundArea] = {}
        self.is_mostly_backends = False

    def locate(self, change: Change) -> Located | None:
        """A tag beats the files, and they beat a mention."""
        for tag in tags_of(change.title):
            if key := self._tags.get(key_of(tag)):
                return _located(key, "it is tagged", tag)
        found = self._by_files(change.files[:MAX_FILES])
        if self._mentions and (not found or found.key == EXAMPLES):
            return self._mentioned(change.title) or found
        return found

    def _mentioned(self, title: str) -> Located | None:
        meant = {self._mentions[word]: word for word in words_of(title) if word in self._mentions}
        if len(meant) != 1:
            return None
        key, word = meant.popitem()
        return _located(key, "its title names", word)._replace(share=_BY_MENTION)

    def _locate_files(self, files: tuple[str, ...]) -> Located | None:
        paths = sources_among(files) or [file for file in files if role_of(file) not in UNTELLING]
        homes = [*filter(None, map(self.home, paths))]
        if not homes:
            return None
        if homes.count(homes[0]) == len(paths):
            return homes[0]
        keys = [home.key for home in homes]
        best = max(dict.fromkeys(keys), key=keys.count)
        share = keys.count(best) / len(paths)
        return homes[keys.index(best)]._replace(share=round(share, 2)) if share >= 0.5 else None

    def _find_home(self, file: str) -> Located | None:
        folder, slash, name = file.rpartition("/")
        if folder in self._parents and (key := self._paths.get(folder + slash + _stem(name))):
            return _located(key, "it changes", file)
        folder = folder[:_MAX_FOLDER]
        if (home := self._holding(folder)) or (role := role_of(file)) is Role.SOURCE:
            return home
        # Tests, docs and examples are often filed under the name of what they are about.
        if role is Role.DOCS and (key := key_of(_stem(name))) in self._keys:
            return _located(key, "it changes", file)
        return self._naming(folder)

    def _find_holding(self, folder: str) -> Located | None:
        """Return the innermost area that the folder lies in."""
        if key := self._paths.get(folder):
            return _located(key, "it changes", f"{folder}/")
        return self._holding(folder.rpartition("/")[0]) if folder else None

    def _find_naming(self, folder: str) -> Located | None:
        """Return the first area that the path names, or a part of that which it names next."""
        parent, _, name = folder.rpartition("/")
        key, outer = key_of(name), self._naming(parent) if parent else None
        if outer and outer.key != EXAMPLES and (outer.key, key) not in self._nested:
            return outer
        is_named = key in self._keys or (key == EXAMPLES and not parent)
        return _located(key, "it changes", f"{folder}/") if is_named else outer


@lru_cache(maxsize=2048)
def sources_among(files: tuple[str, ...]) -> list[str]:
    source = Role.SOURCE
    return [file for file in files if role_of(file) is source]


def _stem(name: str) -> str:
    return name.partition(".")[0] or name


@lru_cache(maxsize=4096)
def _located(key: str, verb: str, what: str) -> Located:
    return Located(key, f"{verb} {code(what)}", what)
