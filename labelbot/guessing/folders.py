"""Finding the depth at which a project divides: `backends/arm`, and neither above nor below."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from labelbot.guessing.roles import Role, role_of_folder

Path = tuple[str, ...]  # Its folders, then the file's name without its suffix.

# These hold a project's parts, and are none themselves.
_HOLDERS = re.compile(
    r"src|sources?|libs?|pkg|packages?|crates|internal|private|include|main|java|kotlin"
    r"|com|org|modules|components|apps?|services|cmd|contrib|backends|extensions?|plugins"
    r"|providers|drivers|integrations|adapters|projects|v\d+|impl"
)
_VAGUE = re.compile(
    r"init|index|mod|utils?|utilities|helpers?|common|base|shared|misc|types?|version|generated"
    r"|constants|consts|errors?|exceptions|details?|about|dist|bin|tools|manager|build"
)
# A user picks one of the parts that these hold, and reads no news of the others.
_BACKENDS = re.compile(r"(?:backend|provider|driver|adapter|connector)s?")
_FOR_TESTS = re.compile(r"(?:^|[-_])test(?:s|ing)?(?:$|[-_])|(?<!la)(?<!py)(?<!at)(?<!con)test$")
_NOT_A_LETTER = re.compile(r"[\W_]+")
_FILLER = re.compile(r"(?<=..)(?:backend|delegate|module)$")
_SEVERAL = 3
_DOMINANT = 0.6
_LARGE = 0.15
_FLAT = 0.25  # With this share of changes directly in a folder, its modules are parts too.
_APART = 0.75  # The share of a folder's changes that must keep to one of its subfolders.


class Work(NamedTuple):
    """One change, as it is seen from some folder."""

    title: str  # As `key_of` gives it.
    tag: str  # The key of its first tag.
    paths: Sequence[Path]


@lru_cache(maxsize=16_384)
def key_of(name: str) -> str:
    """Return what `Core ML backend`, `coreml` and `core_ml` have in common."""
    return _FILLER.sub("", _NOT_A_LETTER.sub("", name.lower()))


def is_vague(key: str) -> bool:
    return len(key) < 2 or bool(_VAGUE.fullmatch(key) or _HOLDERS.fullmatch(key))


def is_backend(path: Path) -> bool:
    return any(map(_BACKENDS.fullmatch, path[:-1]))


def beside_backends(parts: Sequence[Path], files: Iterable[str]) -> list[Path]:
    """Return the backends that had too few changes to their code to be among `parts`."""
    parents = Counter(part[:-1] for part in parts if is_backend(part[-2:]))
    starts = tuple("/".join(path) + "/" for path, count in parents.items() if count >= _SEVERAL)
    folders = (
        {file.rpartition("/")[0] for file in files if file.startswith(starts)} if starts else ()
    )
    found = {
        start + folder[len(start) :].partition("/")[0]
        for folder in folders
        for start in starts
        if folder.startswith(start)
    }
    paths = {
        tuple(each.split("/")) for each in found if role_of_folder(each.lower()) is Role.SOURCE
    }
    return sorted(path for path in paths.difference(parts) if _may_be_part(path[-1]))


def _may_be_part(name: str) -> bool:
    return not (_VAGUE.fullmatch(key_of(name)) or _FOR_TESTS.search(name.lower()))


def divide(works: Sequence[Work], project: str, least: int) -> list[Path]:
    """Return the folders and modules that are parts of the project, each with `least` changes."""

    def parts(folder: Path, inside: Sequence[Work], may_split: bool) -> Iterator[Path]:
        key = key_of(folder[-1]) if folder else project
        below = _below(inside, len(folder), least)
        is_root = key == project or (bool(below) and len(inside) > _DOMINANT * len(works))
        if is_root or _HOLDERS.fullmatch(key):
            depth = len(folder) + 1
            is_flat = sum(len(work.paths[0]) == depth for work in inside) > _FLAT * len(inside)
            for name, theirs in below.items():
                if is_flat or any(len(path) > depth for path in theirs[0].paths):
                    yield from parts((*folder, name), theirs, True)
        elif may_split and _falls_apart(key, inside, below, len(folder), len(works)):
            for name, theirs in below.items():
                yield from parts((*folder, name), theirs, False)
            if not _BACKENDS.fullmatch(key):
                yield folder
        elif _may_be_part(folder[-1]):
            yield folder

    return list(parts((), works, True))


def _below(works: Sequence[Work], depth: int, least: int) -> dict[str, list[Work]]:
    """Deal the changes out to the names at that depth. One that is mostly elsewhere is left out."""
    found: dict[str, list[Work]] = defaultdict(list)
    for title, tag, paths in works:
        groups: dict[str, list[Path]] = {}
        for path in paths:
            if len(path) > depth:
                groups.setdefault(path[depth], []).append(path)
        for name, group in groups.items():
            if len(group) * 2 >= len(paths):
                found[name].append(Work(title, tag, group))
    return {name: theirs for name, theirs in found.items() if len(theirs) >= least}


def _falls_apart(
    key: str, inside: Sequence[Work], below: dict[str, list[Work]], depth: int, total: int
) -> bool:
    """Whether changes keep to one subfolder each, and their authors think in those terms."""
    folders = {
        name: theirs
        for name, theirs in below.items()
        if len(theirs[0].paths[0]) > depth + 1 and not is_vague(key_of(name))
    }
    apart = sum(len({path[depth : depth + 1] for path in work.paths}) == 1 for work in inside)
    if len(folders) < 2 or apart < _APART * len(inside):
        return False
    tags = Counter(work.tag for work in inside if work.tag)
    shared = [
        count
        for tag, count in tags.items()
        if sum(any(work.tag == tag for work in theirs) for theirs in folders.values()) > 1
    ]
    as_whole = max([sum(key in work.title for work in inside), *shared])
    as_parts = sum(key_of(name) in work.title for name, each in folders.items() for work in each)
    if len(inside) > _LARGE * total:
        return as_parts > as_whole
    return as_parts > len(inside) / 2 and as_whole < len(inside) / 10
