"""towncrier's fragments: files such as `changelog/123.bugfix.rst`, whose name holds their type."""

import posixpath
import tomllib
from fnmatch import fnmatch
from typing import Any

from labelbot.fragments.tool import (
    PLACEHOLDER,
    Example,
    Reading,
    Tool,
    number_in,
    tables,
    topic_of,
    type_for,
)
from labelbot.model.fragment import Fragment
from labelbot.model.kinds import TopicKind
from labelbot.model.package import as_folder
from labelbot.text.markdown import tidy_note
from labelbot.text.rst import from_myst, from_rst

_DEFAULT_TYPES = {"feature": "", "bugfix": "", "doc": "", "removal": "", "misc": "Misc"}


class Towncrier(Tool):
    def __init__(self, root: str, table: dict[str, Any]) -> None:
        self.root = root
        sections = [str(each.get("path", "")) for each in tables(table.get("section"))] or [""]
        if "directory" in table:
            folders = [posixpath.join(str(table["directory"]), each) for each in sections]
        else:
            package = (str(table.get(key, "")) for key in ("package_dir", "package"))
            base = posixpath.join(*package)
            folders = [posixpath.join(base, each, "newsfragments") for each in sections]
        self._folders = [as_folder(posixpath.join(root, each)) for each in folders]
        self.types = {key: topic_of(key, name or key) for key, name in _types(table).items()}
        self._suffix = ".md" if str(table.get("filename")).lower().endswith(".md") else ".rst"
        ignored = table.get("ignore")
        self._ignored = [
            posixpath.basename(str(table.get("template", ""))),
            *(map(str, ignored) if isinstance(ignored, list) else ()),
        ]

    @classmethod
    def of(cls, root: str, text: str) -> "Towncrier | None":
        """Return None for a TOML file that does not speak of towncrier."""
        tools = tomllib.loads(text).get("tool") if "towncrier" in text else None
        table = tools.get("towncrier") if isinstance(tools, dict) else None
        return cls(root, table) if isinstance(table, dict) else None

    def takes(self, path: str) -> bool:
        folder, name = posixpath.split(path)
        if folder not in self._folders or not self._type(name):
            return False
        return not any(fnmatch(name.lower(), pattern.lower()) for pattern in self._ignored)

    def read(self, path: str, text: str) -> list[Reading]:
        name = posixpath.basename(path)
        suffix = next((each for each in (".md", ".rst") if name.endswith(each)), self._suffix)
        markdown = from_rst(text) if suffix == ".rst" else from_myst(text)
        fragment = Fragment(path, tidy_note(markdown), self.types[self._type(name)])
        return [Reading(fragment, number=number_in(name.partition(".")[0]))]

    def example(self, number: int, kind: TopicKind, package: str) -> Example:
        chosen = type_for(kind, self.types)
        path = posixpath.join(self._folders[0], f"{number}.{chosen}{self._suffix}")
        return Example(path, PLACEHOLDER, chosen)

    def _type(self, name: str) -> str:
        return next((part for part in name.split(".")[:0:-1] if part in self.types), "")


def _types(table: dict[str, Any]) -> dict[str, str]:
    """Return each type with its heading. There are two ways to list them."""
    listed = {
        str(each.get("directory") or str(each.get("name", "")).lower()): str(each.get("name", ""))
        for each in tables(table.get("type"))
    }
    keyed = table.get("fragment")
    for key, each in keyed.items() if isinstance(keyed, dict) else ():
        listed[key] = str(each.get("name", "")) if isinstance(each, dict) else ""
    return listed or _DEFAULT_TYPES
