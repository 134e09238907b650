"""The fragment tools that a repository's configs set up."""

import json
import posixpath
from collections.abc import Mapping

from labelbot.fragments.candidates import CHANGESETS, CHANGIE
from labelbot.fragments.changesets import Changesets
from labelbot.fragments.changie import Changie
from labelbot.fragments.tool import Reading, Tool
from labelbot.fragments.towncrier import Towncrier
from labelbot.text.fences import with_lf

MAX_CHARACTERS = 100_000
MANIFEST = "package.json"


class Tools:
    def __init__(self, configs: Mapping[str, str]) -> None:
        """Take the texts of configs by path. Where two claim a file, the first has it."""
        self.all: list[Tool] = []
        self.problems: list[str] = []
        for path, text in configs.items():
            try:
                self.all += filter(None, [_tool(path, _clean(text))])
            except (ValueError, RecursionError) as error:
                self.problems.append(
                    f"{path} cannot be read, so neither can its fragments: {error}"
                )

    def of(self, path: str) -> Tool | None:
        """Return the tool whose fragment a path is."""
        return next((tool for tool in self.all if tool.takes(path)), None)

    def read(self, path: str, text: str) -> list[Reading]:
        """Return what a file says, or nothing if it is no fragment or has a problem."""
        try:
            if len(text) > MAX_CHARACTERS:
                raise ValueError(f"it has over {MAX_CHARACTERS:,} characters")
            return tool.read(path, _clean(text)) if (tool := self.of(path)) else []
        except ValueError as error:
            self.problems.append(f"{path} cannot be read as a fragment: {error}")
            return []


def package_name(manifest: str) -> str:
    """Return the name in a `package.json`, or nothing."""
    try:
        data = json.loads(_clean(manifest))
    except (ValueError, RecursionError):
        return ""
    return str(data.get("name") or "") if isinstance(data, dict) else ""


def _tool(path: str, text: str) -> Tool | None:
    folder, name = posixpath.split(path)
    if path.endswith(CHANGESETS):
        return Changesets(posixpath.dirname(folder))
    return Changie(folder, text) if name in CHANGIE else Towncrier.of(folder, text)


def _clean(text: str) -> str:
    return with_lf(text.removeprefix("\ufeff"))
