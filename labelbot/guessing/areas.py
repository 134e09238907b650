"""Finding a project's areas in the tags of its titles and in the folders that its changes touch."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from labelbot.guessing.folders import Path, Work, divide, is_vague, key_of
from labelbot.guessing.roles import Role, role_of
from labelbot.guessing.words import word_of
from labelbot.model.change import Change
from labelbot.model.guess import FoundArea
from labelbot.text.markdown import code
from labelbot.text.spelling import Spelling

MIN_CHANGES = 60
MAX_AREAS = 24
_CHANGES_AN_AREA = 10
_MIN_AREAS = 3
_MIN_PLACED = 0.3
_MAX_FILES, _MAX_DEPTH = 24, 16
_SAMPLE = 1500  # Changes enough to find the areas of any number.
_SAME = 0.7  # The share of a tag's changes that must be in a folder for the tag to mean it.
_SYNONYM = 0.2  # The share of an area's changes that must have a tag for it to be another name.

_TAG = re.compile(
    r"\[(?P<bracketed>[^][]{1,40})\]:? *"
    r"|\w+\((?P<scope>[^()]{1,40})\)!?: +"
    r"|(?P<words>[\w@`][\w`./@+-]*+(?:,? [\w./+-]++){0,3}?)(?:: +| - )"
)
_NO_AREA = re.compile(
    r".*\d.*\d.*|.* \d+|\d.*|be|ez|easy|minor|wip|draft|rfc|oss|re-?land.*|revert.*|follow.?up"
    r"|build|summary|breaking.*|enh.*|maint.*|mnt|misc|update.*|improve.*|main|master|security"
    r"|cherry.*|auto.*|part|tweak|change|dev|infra.*|trunk|error|warning|depr|.*\bci",
    re.IGNORECASE,
)
_EXAMPLES = "examples"
_UNTELLING = {Role.CHANGELOG, Role.PROJECT, Role.CI, Role.DEPENDENCIES}


class Located(NamedTuple):
    key: str  # The area's.
    reason: str  # Completes "because ...".
    share: float = 1.0  # Of the change's files that are in the area.


class AreaMap:
    """The areas of some changes, and the one that each change belongs to."""

    def __init__(self, folders: Mapping[Path, str], tags: Mapping[str, str]) -> None:
        """Both arguments lead to the key of an area."""
        self._folders, self._tags = folders, tags
        self._keys = {*folders.values(), *tags.values()}
        self._home, self._by_files = cache(self._find_home), cache(self._locate_files)
        self.by_key: dict[str, FoundArea] = {}

    @property
    def areas(self) -> tuple[FoundArea, ...]:
        return tuple(self.by_key.values())

    def place(self, change: Change) -> tuple[FoundArea, str] | None:
        """Return the change's area, and a reason that completes "because ..."."""
        found = self.locate(change) if self.by_key else None
        area = found and self.by_key.get(found.key)
        return (area, found.reason) if found and area else None

    def locate(self, change: Change) -> Located | None:
        """Like `place`, with the area's key. A tag beats the files."""
        for tag in tags_of(change.title):
            if key := self._tags.get(key_of(tag)):
                return Located(key, _because("it is tagged", tag))
        return self._by_files(change.files[:_MAX_FILES])

    def _locate_files(self, files: tuple[str, ...]) -> Located | None:
        paths = _sources(files) or [file for file in files if role_of(file) not in _UNTELLING]
        homes = [*filter(None, map(self._home, paths))]
        if not homes:
            return None
        keys = [key for key, _ in homes]
        best = keys[0] if len({*keys}) == 1 else max(keys, key=keys.count)
        share = keys.count(best) / len(paths)
        return Located(*homes[keys.index(best)], round(share, 2)) if share >= 0.5 else None

    def _find_home(self, file: str) -> tuple[str, str] | None:
        path, role = _split(file), role_of(file)
        depths = range(len(path), 0, -1)
        found = next(((self._folders[path[:n]], n) for n in depths if path[:n] in self._folders), 0)
        if not found and role is not Role.SOURCE:
            # Tests, docs and examples are often filed under the name of what they are about.
            named = ((key_of(name), n) for n, name in enumerate(path, 1))
            known = (pair for pair in named if pair[0] in self._keys and pair[0] != _EXAMPLES)
            found = next(known, (_EXAMPLES, 1) if key_of(path[0]) == _EXAMPLES else 0)
        if not isinstance(found, tuple):
            return None
        key, depth = found
        where = "/".join(path[:depth]) + "/" if depth < len(path) else file
        return key, _because("it changes", where)


def find_areas(changes: Sequence[Change], project: str | None) -> AreaMap:
    """Return a dozen or two areas for many changes, and none for few. `project` is OWNER/NAME."""
    changes = changes[:: len(changes) // _SAMPLE + 1]
    own = key_of((project or "").rpartition("/")[2])
    works = [work for change in changes if (work := _work(change)).paths or work.tag]
    if len(works) < MIN_CHANGES:
        return AreaMap({}, {})
    least = max(3, len(works) // 400)
    paths = divide([work for work in works if work.paths], own, least)
    names = {path: _without(own, path[-1]) for path in paths}
    folders = {path: key_of(name) for path, name in names.items()}
    tags = _tags(changes, AreaMap(folders, {}), set(folders.values()), own, least)
    found = AreaMap(folders, tags)
    members: dict[str, list[Change]] = defaultdict(list)
    for change in changes:
        if located := found.locate(change):
            members[located.key].append(change)
    kept = _largest({key: len(theirs) for key, theirs in members.items()}, folders, least)
    del kept[min(MAX_AREAS, len(works) // _CHANGES_AN_AREA) :]
    if len(kept) >= _MIN_AREAS and sum(len(members[k]) for k in kept) >= _MIN_PLACED * len(works):
        spelling = Spelling(change.title for change in changes)
        for key in kept:
            homes = {path: name for path, name in names.items() if folders[path] == key}
            said = [tag for tag, meant in tags.items() if meant == key]
            found.by_key[key] = _described(key, homes, said, members[key], spelling)
    return found


def _largest(sizes: Mapping[str, int], folders: Mapping[Path, str], least: int) -> list[str]:
    """Rank the areas. Those beside the largest count more: a reader looks for every backend."""
    largest = max(sizes, key=sizes.__getitem__, default=None)
    parents = [path[:-1] for path, key in folders.items() if key == largest]
    peers = {key for path, key in folders.items() for p in parents if p and path[: len(p)] == p}
    weights = {key: size * (3 if key in peers else 1) for key, size in sizes.items()}
    enough = (key for key, size in sizes.items() if size >= least and weights[key] > least)
    return sorted(enough, key=lambda key: -weights[key])


@lru_cache(maxsize=16_384)
def tags_of(title: str) -> tuple[str, ...]:
    """Return what a title starts with that may name an area: scopes, prefixes and `[tags]`."""
    if ":" not in title and "]" not in title and " - " not in title:
        return ()
    tags, at = [], 0
    while match := _TAG.match(title, at):
        at = match.end()
        tag = match[str(match.lastgroup)].strip("` ")
        first = tag.partition(",")[0].strip()
        tags += [first, *first.split("/")] if "/" in first else [first]
    return tuple(filter(_may_be_area, tags))


@lru_cache(maxsize=4096)
def _may_be_area(tag: str) -> bool:
    words = re.findall(r"\w+", tag)
    return bool(words) and not _NO_AREA.fullmatch(tag) and not any(word_of(w).sense for w in words)


def _tags(
    changes: Sequence[Change], by_folder: AreaMap, keys: set[str], own: str, least: int
) -> dict[str, str]:
    """Return the area that each tag means: its namesake, the folder it goes with, or its own."""
    tagged: dict[str, list[Change]] = defaultdict(list)
    for change in changes:
        for key in dict.fromkeys(map(key_of, tags_of(change.title))):
            tagged[key].append(change)
    meant = {key: key for key in keys}
    for key, theirs in tagged.items():
        if key in keys or key == own or is_vague(key) or len(theirs) < 3:
            continue
        homes = Counter(home.key for change in theirs if (home := by_folder.locate(change)))
        usual, count = max(homes.items(), key=lambda pair: pair[1], default=("", 0))
        if count >= _SAME * homes.total() and count * 2 >= len(theirs):
            meant[key] = usual
        elif homes.total() * 2 < len(theirs) and len(theirs) > least:
            meant[key] = key
    return meant


def _described(
    key: str,
    homes: Mapping[Path, str],
    said: Sequence[str],
    members: Sequence[Change],
    spelling: Spelling,
) -> FoundArea:
    written = Counter(t for c in members for t in tags_of(c.title) if key_of(t) in said)
    uses = Counter(key_of(tag) for tag in written.elements())
    synonyms = [
        tag
        for tag, _ in written.most_common()
        if key_of(tag) == key or uses[key_of(tag)] >= _SYNONYM * len(members)
    ]
    name = next(iter(homes.values()), synonyms[0] if synonyms else key)
    # `mantine-ui` is the `UI` to those who work on it.
    words = f"-{name.lower().replace('_', '-')}-"
    name = next((tag for tag in synonyms if f"-{tag.lower()}-" in words), name)
    title = spelling.of_folder(name)
    files = {file for change in members for file in change.files[:_MAX_FILES]}
    folders = [_as_written(path, files) for path in homes] or [_EXAMPLES] * (key == _EXAMPLES)
    return FoundArea(name.lower().strip("_"), title, tuple(filter(None, folders)), tuple(synonyms))


def _as_written(path: Path, files: set[str]) -> str | None:
    """Return a folder as it is, and a module with its suffix. None if no change touches it."""
    start = "/".join(path)
    if any(file.startswith(f"{start}/") for file in files):
        return start
    return min((file for file in files if _split(file) == path), default=None)


def _work(change: Change) -> Work:
    sources = [*map(_split, _sources(change.files[:_MAX_FILES]))]
    tags = tags_of(change.title)
    return Work(key_of.__wrapped__(change.title), key_of(tags[0]) if tags else "", sources)


@lru_cache(maxsize=_SAMPLE)
def _sources(files: tuple[str, ...]) -> list[str]:
    source = Role.SOURCE
    return [file for file in files if role_of(file) is source]


def _without(project: str, name: str) -> str:
    """Return `parser` for Babel's `babel-parser`, but leave `tokio-util` as it is."""
    first, _, rest = name.replace("_", "-").partition("-")
    repeats = len(first) > 1 and project.startswith(key_of(first)) and not is_vague(key_of(rest))
    return name[len(first) + 1 :] if repeats else name


@lru_cache(maxsize=16_384)
def _split(file: str) -> Path:
    *folders, name = file.split("/")
    return (*folders[:_MAX_DEPTH], name.partition(".")[0] or name)


@lru_cache(maxsize=4096)
def _because(verb: str, what: str) -> str:
    return f"{verb} {code(what)}"
