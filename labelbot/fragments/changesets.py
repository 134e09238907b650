"""Changesets: Markdown files in `.changeset/`, whose front matter gives each package a bump."""

import posixpath
import re

from labelbot.fragments.tool import (
    PLACEHOLDER,
    Example,
    Reading,
    Tool,
    number_in,
    type_for,
    yaml_mapping,
)
from labelbot.model.fragment import Fragment
from labelbot.model.kinds import TopicKind
from labelbot.text.markdown import tidy_note

FOLDER = ".changeset"
_BUMPS = {
    "major": TopicKind.BREAKING.topic,
    "minor": TopicKind.FEATURE.topic,
    "patch": TopicKind.FIX.topic,
}
_RANKED = (*_BUMPS, "none")
_NO_CHANGESETS = ("readme.md", "agents.md", "claude.md", "gemini.md")
_FRONT_MATTER = re.compile(r"\s*---(.*?)\n[ \t]*---[ \t]*$(.*)", re.DOTALL | re.MULTILINE)
# These lines steer the links of `@changesets/changelog-github`, and are no part of the note.
_CREDIT = re.compile(
    r"^(?:(?:pr|pull|pull request): *#?(\d+)|(?:commit|author|user): *\S+) *$", re.I | re.M
)


class Changesets(Tool):
    types = _BUMPS

    def __init__(self, root: str) -> None:
        self.root, self._folder = root, posixpath.join(root, FOLDER)

    def takes(self, path: str) -> bool:
        folder, name = posixpath.split(path.removesuffix(".md"))
        is_note = path.endswith(".md") and name[:1] != "."
        return folder == self._folder and is_note and f"{name.lower()}.md" not in _NO_CHANGESETS

    def read(self, path: str, text: str) -> list[Reading]:
        if not (parts := _FRONT_MATTER.match(text)):
            raise ValueError("it must start with its packages, between two lines of `---`")
        bumps = yaml_mapping(parts[1])
        if not bumps:
            return [Reading(Fragment(path, no_entry="its changeset names no package"))]
        if not all(bump in _RANKED for bump in bumps.values()):
            raise ValueError("each package needs `major`, `minor`, `patch` or `none`")
        number = number_in(next(filter(None, _CREDIT.findall(parts[2])), None))
        note = tidy_note(_CREDIT.sub("", parts[2]))
        ranked = sorted(bumps, key=lambda name: _RANKED.index(bumps[name]))
        return [Reading(Fragment(path, note, _BUMPS.get(bumps[n])), n, number) for n in ranked]

    def example(self, number: int, kind: TopicKind, package: str) -> Example:
        bump = type_for(kind, _BUMPS)
        text = f'---\n"{package or "PACKAGE"}": {bump}\n---\n\n{PLACEHOLDER}'
        return Example(f"{self._folder}/pr-{number}.md", text, bump)
