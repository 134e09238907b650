"""Which configs might make a path a fragment. Most paths need none to be read."""

import posixpath
import re
from collections.abc import Iterable
from functools import lru_cache

CHANGESETS = ".changeset/config.json"
CHANGIE = (".changie.yaml", ".changie.yml")
TOWNCRIER = ("towncrier.toml", "pyproject.toml")
AT_THE_TOP = (*TOWNCRIER, CHANGESETS, *CHANGIE)

_TELLING = re.compile(r"change(?<![a-z]change)|news|fragment|unreleased|upcoming|notes")
_TYPES = (".feature", ".bugfix", ".doc", ".removal", ".misc")
_BEGINNINGS, _ENDINGS = "+0123456789", (".md", ".rst", ".txt", ".yaml", *_TYPES)
# A name with a type before its suffix, or one that starts with an issue's number or with `+`.
_TYPED_NAME = re.compile(r"[^.].*\.[\w-]+\.(?:md|rst|txt)|(?:\+.+|\d+)\.[\w.-]+")
# In a telling folder, so is any name that ends in a word or a counter, unlike most code.
_BARE_TYPE = re.compile(r".\.(?:[\w-]{3,}|\d+)$(?<!\.[jt]sx)(?<!\.json)(?<!\.java)")


def configs_for(paths: Iterable[str]) -> list[str]:
    """Return the configs to look for: above a telling folder, and else only at the top.

    The nearest come first, and `towncrier.toml` before `pyproject.toml`, as towncrier has it.
    """
    found: set[str] = set()
    for path in paths:
        folder, _, name = path.rpartition("/")
        near = folder if is_telling(folder) else ""
        if not (near or name.endswith(_ENDINGS) or name[:1] in _BEGINNINGS):
            continue
        if folder.endswith(".changeset"):
            found.add(f"{folder}/config.json")
        elif name.endswith(".yaml"):
            if near or (folder and not folder.startswith(".github")):
                found.update(beside(near, CHANGIE))
        elif (
            _TYPED_NAME.fullmatch(name)
            or name.endswith(_TYPES)
            or (near and _BARE_TYPE.search(name))
        ):
            found.update(beside(near, TOWNCRIER))
    return sorted(found, key=lambda path: (-path.count("/"), "pyproject" in path, path))


def may_set_up_a_tool(path: str, text: str) -> bool:
    return not path.endswith("pyproject.toml") or "towncrier" in text


@lru_cache(maxsize=4096)
def is_telling(path: str) -> bool:
    """Whether a path has a word that projects use for their folders of fragments."""
    return bool(_TELLING.search(path.lower()))


def beside(folder: str, names: Iterable[str]) -> list[str]:
    """Return the paths that files of these names would have in a folder, and in each above it."""
    parts = folder.split("/") if folder else []
    above = ("/".join(parts[:depth]) for depth in range(len(parts), -1, -1))
    return [posixpath.join(each, name) for each in above for name in names]
