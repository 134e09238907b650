"""Finding the folder that a package's name stands for, from the manifests in a commit."""

import re
from collections.abc import Sequence
from functools import cached_property
from posixpath import basename, dirname
from typing import NamedTuple, Protocol

from labelbot.model.package import is_within

# We read the names in these.
_READABLE = ("Cargo.toml", "package.json", "pyproject.toml", "setup.cfg", "setup.py")
# These only show that their folder is a package.
_OTHERS = (
    *("go.mod", "pom.xml", "build.gradle", "build.gradle.kts", "composer.json", "pubspec.yaml"),
    *("mix.exs", "Chart.yaml", ".gemspec", ".csproj"),
)
_SAMPLES = re.compile(
    r"(?:^|/)(?:_*(?:tests?|fixtures?)_*|testdata|examples?|playground|node_modules|vendor"
    r"|third[_-]party)/"
)
_SETUP_NAME = re.compile(
    r"""(?:setup\([^)]*?\b|^\[metadata][^[]*?^)name\s*=\s*["']?([\w.-]+)""", re.M
)
_CHANGELOGS = ("changelog", "changes", "history", "news", "releases", "release-notes")
_MOST_CHARACTERS = 200_000  # Of one manifest.
_FIELDS = ("name", "version")


class Tree(Protocol):
    """The files of one commit, from a clone or from GitHub."""

    def paths(self) -> Sequence[str]: ...

    def read(self, paths: Sequence[str]) -> dict[str, str]: ...


class Manifest(NamedTuple):
    folder: str
    file: str
    name: str = ""  # Empty if it declares none, as that of a workspace does.
    version: str = ""
    private: bool = False  # Whether it is not published, or seems not to be.


class Manifests:
    """Reads nothing until it is asked."""

    def __init__(self, tree: Tree, project: str) -> None:
        self._tree, self._project = tree, project

    @cached_property
    def all(self) -> list[Manifest]:
        """The manifests, the shallowest first, but for those deep among tests and examples."""
        paths = [path for path in self._manifest_paths if not _SAMPLES.search(dirname(path))]
        texts = self._tree.read([path for path in paths if basename(path) in _READABLE])
        return [_manifest(path, texts.get(path, "")) for path in paths]

    def find(self, name: str) -> Manifest | None:
        """Return the manifest that fits a name best. One that is published beats a private one."""
        wanted, project = comparable(name), comparable(self._project)
        longer = {f"{project}-{wanted}", f"{wanted}-{project}"}  # As `core` is `pydantic-core`.

        def misfit(manifest: Manifest) -> int | None:
            declared, folder = comparable(manifest.name), comparable(manifest.folder)
            fits = (
                wanted == declared,
                wanted == folder,
                wanted == basename(declared),
                wanted == basename(folder),
                wanted.replace("-", "") == basename(folder).replace("-", ""),
                bool(longer & {basename(declared), basename(folder)}),
            )
            return fits.index(True) if any(fits) else None

        ranked = [(m.private, rank, m) for m in self.all if (rank := misfit(m)) is not None]
        return min(ranked, key=lambda each: each[:2])[2] if ranked else None

    def at(self, folder: str) -> Manifest | None:
        """Return the manifest of a folder that a tag spells out, as Go's `sdk/metric/v1.2.0` does.

        A folder that only gathers packages counts too.
        """
        inside = [path for path in self._manifest_paths if is_within(path, folder)]
        return Manifest(folder, basename(inside[0])) if inside else None

    def changelog(self, folder: str) -> str | None:
        start = f"{folder}/" if folder else ""
        names = [path.removeprefix(start) for path in self._paths if path.startswith(start)]
        name = changelog_among(names)
        return name and start + name

    @cached_property
    def _paths(self) -> Sequence[str]:
        return self._tree.paths()

    @cached_property
    def _manifest_paths(self) -> list[str]:
        paths = (path for path in self._paths if path.endswith((*_READABLE, *_OTHERS)))
        return sorted(paths, key=lambda path: (path.count("/"), path))


def comparable(name: str) -> str:
    """Spell a name so that `Foo_Bar` and `foo-bar` are equal."""
    return re.sub(r"[-_.]+", "-", name.casefold()).removeprefix("@")


def _manifest(path: str, text: str) -> Manifest:
    folder, _, file = path.rpartition("/")
    table = _table(file, text.removeprefix("\ufeff")) if len(text) <= _MOST_CHARACTERS else {}
    name, version = (each if isinstance(each, str) else "" for each in map(table.get, _FIELDS))
    private = table.get("private") is True or table.get("publish") is False
    return Manifest(folder, file, name, version, private or bool(_SAMPLES.search(path)))


def _table(file: str, text: str) -> dict[str, object]:
    """Return the part of a manifest that describes its package, or nothing if it is malformed."""
    if file.startswith("setup."):
        return {"name": match[1]} if (match := _SETUP_NAME.search(text)) else {}
    import json  # Only a repository with several packages gets here.
    import tomllib

    try:
        if file == "package.json":
            return dict(json.loads(text))
        data = tomllib.loads(text)
        return dict(data.get("package") or data.get("project") or data["tool"]["poetry"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return {}


def changelog_among(names: Sequence[str]) -> str | None:
    """Return the changelog among the names of a folder's files."""
    found = (
        name
        for usual in _CHANGELOGS
        for name in names
        if name.lower() in (usual, f"{usual}.md", f"{usual}.rst", f"{usual}.txt")
    )
    return next(found, None)
