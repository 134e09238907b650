"""Finding a project's areas in the tags of its titles and in the folders that its changes touch."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from labelbot.guessing.area_map import EXAMPLES, MAX_FILES, AreaMap, sources_among
from labelbot.guessing.folders import (
    Path,
    Work,
    beside_backends,
    divide,
    is_backend,
    is_vague,
    key_of,
)
from labelbot.guessing.tags import tags_of, words_of
from labelbot.model.change import Change
from labelbot.model.guess import FoundArea
from labelbot.text.spelling import Spelling

MIN_CHANGES = 60
MAX_AREAS = 24
_CHANGES_AN_AREA = 10
_MIN_AREAS = 3
_MIN_PLACED = 0.3
_MAX_DEPTH = 16
_SAMPLE = 1500  # Changes enough to find the areas of any number.
_SAME = 0.7  # The share of a tag's changes that must be in a folder for the tag to mean it.
_MEANT = 0.6  # The same, for the titles that mention a name.
_MANY_BACKENDS = 5
_IN_BACKENDS, _TAGGED = 0.4, 0.25  # Shares of all changes, and of those in backends.
_SYNONYM = 0.2  # The share of an area's changes that must have a tag for it to be another name.


def find_areas(changes: Sequence[Change], project: str | None) -> AreaMap:
    """Return a dozen or two areas for many changes, and none for few. `project` is OWNER/NAME."""
    changes = changes[:: len(changes) // _SAMPLE + 1]
    own = key_of((project or "").rpartition("/")[2])
    works = [work for change in changes if (work := _work(change)).paths or work.tag]
    if len(works) < MIN_CHANGES:
        return AreaMap({}, {})
    least = max(3, len(works) // 400)
    paths = divide([work for work in works if work.paths], own, least)
    paths += beside_backends(paths, (file for c in changes for file in c.files[:MAX_FILES]))
    names = {path: _without(own, path[-1]) for path in paths}
    folders = {path: key_of(name) for path, name in names.items()}
    backends = {key for path, key in folders.items() if is_backend(path)}
    by_folder = AreaMap(folders, {})
    tags = _tags(changes, by_folder, set(folders.values()), own, least)
    if joined := _joined(changes, by_folder, tags):
        folders = {path: joined.get(key, key) for path, key in folders.items()}
        tags = {tag: joined.get(key, key) for tag, key in tags.items()}
    mentions = _mentions({w: key for w, key in tags.items() if key in backends}, changes, by_folder)
    found = AreaMap(folders, tags, mentions)
    members: dict[str, list[Change]] = defaultdict(list)
    for change in changes:
        if located := found.locate(change):
            members[located.key].append(change)
    kept = _largest({key: len(theirs) for key, theirs in members.items()}, folders, least)
    del kept[min(MAX_AREAS, len(works) // _CHANGES_AN_AREA) :]
    if len(kept) < _MIN_AREAS or sum(len(members[k]) for k in kept) < _MIN_PLACED * len(works):
        return found
    spelling = Spelling(change.title for change in changes)
    for key in kept:
        homes = {path: name for path, name in names.items() if folders[path] == key}
        area = _described(
            key, homes, [t for t, meant in tags.items() if meant == key], members[key]
        )
        found.by_key[key] = area._replace(title=spelling.of_folder(area.title, own))
    found.is_mostly_backends = _are_most([members[k] for k in kept if k in backends], len(changes))
    return found


def _are_most(backends: Sequence[Sequence[Change]], total: int) -> bool:
    """Whether several backends make up much of a release, and their authors tag titles."""
    changes = [change for theirs in backends for change in theirs]
    tagged = sum(1 for change in changes if tags_of(change.title))
    is_much = len(backends) >= _MANY_BACKENDS and len(changes) >= _IN_BACKENDS * total
    return is_much and tagged >= _TAGGED * len(changes)


def _mentions(
    names: Mapping[str, str], changes: Sequence[Change], by_folder: AreaMap
) -> dict[str, str]:
    """Keep the names that mean their area in an untagged title, as `local` may well not."""
    homes: dict[str, list[str]] = {name: [] for name in names}
    tagged: set[str] = set()
    for change in changes if names else ():
        tagged.update(tags := tags_of(change.title))
        for word in () if tags else homes.keys() & words_of(change.title):
            if (home := by_folder.locate(change)) and home.key != EXAMPLES:
                homes[word].append(home.key)
    keys = set(map(key_of, tagged))
    used = {*keys, *map(names.get, keys), *(word for word in homes if homes[word])}
    return {w: key for w, key in names.items() if w in used and _share(homes[w], key) >= _MEANT}


def _share(keys: Sequence[str], key: str) -> float:
    return keys.count(key) / len(keys) if keys else 1


def _largest(sizes: Mapping[str, int], folders: Mapping[Path, str], least: int) -> list[str]:
    """Rank the areas. Backends count more, or else those beside the largest."""
    largest = max(sizes, key=sizes.__getitem__, default=None)
    parents = [path[:-1] for path, key in folders.items() if key == largest]
    peers = {key for path, key in folders.items() if is_backend(path)} or {
        key for path, key in folders.items() for p in parents if p and path[: len(p)] == p
    }
    weights = {key: size * (3 if key in peers else 1) for key, size in sizes.items()}
    enough = (key for key, size in sizes.items() if size >= least and weights[key] > least)
    return sorted(enough, key=lambda key: -weights[key])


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
        elif homes.total() * 2 < len(theirs) and len(theirs) > least and not _are_chores(theirs):
            meant[key] = key
    return meant


def _joined(
    changes: Sequence[Change], by_folder: AreaMap, tags: Mapping[str, str]
) -> dict[str, str]:
    """Join a folder to the area that its name starts with and that its changes are tagged with.

    `red_knot_project` is a part of `red_knot` if most of its changes say `[red-knot]`.
    """
    pairs = ((key, tag) for key in tags.values() for tag in sorted(tags))
    parts = {key: tag for key, tag in pairs if key.startswith(tag) and key != tags[tag]}
    said: dict[str, list[str]] = defaultdict(list)
    for change in changes if parts else ():
        if (home := by_folder.locate(change)) and home.key in parts:
            said[home.key].append(key_of("".join(tags_of(change.title)[:1])))
    return {key: tags[parts[key]] for key in said if _share(said[key], parts[key]) >= _MEANT}


def _are_chores(changes: Sequence[Change]) -> bool:
    """Whether most are known to leave the product's code alone, as those tagged `scripts` do."""
    chores = sum(1 for c in changes if c.files and not sources_among(c.files[:MAX_FILES]))
    return chores * 2 > len(changes)


def _described(
    key: str,
    homes: Mapping[Path, str],
    said: Sequence[str],
    members: Sequence[Change],
) -> FoundArea:
    """Return the area, with its name as it is written for a title."""
    files = {file for change in members for file in change.files[:MAX_FILES]}
    # A tag that names a part of the area, as `ui` does of `web`, still tells the reader more.
    folders = {_split(file)[:-1] for file in files} if len(said) > 1 else ()
    inner = {f[len(home)] for f in folders for home in homes if f[: len(home)] == home != f}
    written = Counter(t for c in members for t in tags_of(c.title) if key_of(t) in said)
    uses = Counter(key_of(tag) for tag in written.elements())
    synonyms = [
        tag
        for tag, _ in written.most_common()
        if key_of(tag) == key
        or (uses[key_of(tag)] >= _SYNONYM * len(members) and words_of(f"x {tag}")[-1] not in inner)
    ]
    name = next(iter(homes.values()), synonyms[0] if synonyms else key)
    # `mantine-ui` is the `UI` to those who work on it.
    words = f"-{name.lower().replace('_', '-')}-"
    name = next((tag for tag in synonyms if f"-{tag.lower()}-" in words), name)
    paths = [_as_written(path, files) for path in homes] or [EXAMPLES] * (key == EXAMPLES)
    return FoundArea(name.lower().strip("_"), name, tuple(filter(None, paths)), tuple(synonyms))


def _as_written(path: Path, files: set[str]) -> str | None:
    """Return a folder as it is, and a module with its suffix. None if no change touches it."""
    start = "/".join(path)
    if any(file.startswith(f"{start}/") for file in files):
        return start
    return min((file for file in files if _split(file) == path), default=None)


def _work(change: Change) -> Work:
    sources = [*map(_split, sources_among(change.files[:MAX_FILES]))]
    tags = tags_of(change.title)
    return Work(key_of.__wrapped__(change.title), key_of(tags[0]) if tags else "", sources)


def _without(project: str, name: str) -> str:
    """Return `parser` for Babel's `babel-parser`, but leave `tokio-util` as it is."""
    first, _, rest = name.replace("_", "-").partition("-")
    repeats = len(first) > 1 and project.startswith(key_of(first)) and not is_vague(key_of(rest))
    return name[len(first) + 1 :] if repeats else name


@lru_cache(maxsize=16_384)
def _split(file: str) -> Path:
    *folders, name = file.split("/")
    return (*folders[:_MAX_DEPTH], name.partition(".")[0] or name)
