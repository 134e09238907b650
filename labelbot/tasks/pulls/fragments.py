"""Reading the fragments that a PR adds, for its check. That takes one request for each push."""

import posixpath
from typing import NamedTuple

from labelbot.config.root import Config
from labelbot.fragments.candidates import AT_THE_TOP, beside, configs_for, is_telling
from labelbot.fragments.tool import Tool
from labelbot.fragments.tools import MANIFEST, Tools, package_name
from labelbot.github.tree import read_files
from labelbot.model.fragment import Fragment
from labelbot.model.github import Pull
from labelbot.model.stored import FRAGMENT_FILES, Revision
from labelbot.tasks.scope import Scope
from labelbot.text.digest import digest

_MOST_FRAGMENTS = 20
_MOST_CONFIGS = 60


class Written(NamedTuple):
    fragments: tuple[Fragment, ...] = ()
    problems: tuple[str, ...] = ()  # Why some could not be read.
    tool: Tool | None = None  # The one to write a fragment for. Looked for if notes are required.
    package: str = ""  # The one that the PR seems to change.


def read_fragments(scope: Scope, config: Config, pull: Pull, revision: Revision) -> Written:
    if not config.wording.fragments:
        return Written()
    added = [path for path in revision.added if configs_for([path])]
    added = sorted(added, key=lambda path: not is_telling(path))[:_MOST_FRAGMENTS]
    configs, manifests = configs_for(added)[:_MOST_CONFIGS], []
    if config.gate.require_note or config.gate.require_note_for:
        visible = (path for path in revision.paths if not path.startswith("."))
        manifests = beside(posixpath.dirname(next(visible, "")), [MANIFEST])
        configs += AT_THE_TOP
    if not configs:
        return Written()
    files = [(pull.head_sha, path) for path in dict.fromkeys((*configs, *added, *manifests))]
    texts = scope.documents(pull.number).cached(
        FRAGMENT_FILES.of(digest(repr(files))),
        lambda: {path: text for (_, path), text in read_files(scope.repo, files).items()},
    )
    tools = Tools({path: texts[path] for path in configs if path in texts})
    readings = [tools.read(path, texts[path]) for path in sorted(added) if path in texts]
    names = (package_name(texts.get(path, "")) for path in manifests)
    return Written(
        tuple(each[0].fragment for each in readings if each),
        tuple(tools.problems),
        next(iter(tools.all), None),
        next(filter(None, names), ""),
    )
