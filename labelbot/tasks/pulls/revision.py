"""What is fixed about a PR until its next push, so that it is read only once."""

from dataclasses import dataclass

from labelbot.config.sources import CONFIG_PATHS, assemble, find
from labelbot.github import pulls
from labelbot.github.contents import read_file
from labelbot.model.errors import ConfigError
from labelbot.model.github import Files, Pull
from labelbot.tasks.scope import Scope

_KIND = "revision"
_LIFETIME = 14 * 24 * 3600


@dataclass(frozen=True)
class Revision:
    files: Files = Files(complete=False)
    messages: tuple[str, ...] = ()
    config_problems: tuple[str, ...] = ()  # In labelbot's config, if the PR changes it.


def load_revision(scope: Scope, pull: Pull) -> Revision:
    key, version = (scope.ref.id, pull.number, _KIND), f"{pull.base_ref}..{pull.head_sha}"
    stored = scope.store.documents.get(*key)
    if not stored or stored["version"] != version:
        files = pulls.list_files(scope.repo, pull)
        stored = {
            "version": version,
            "paths": files.paths,
            "complete": files.complete,
            "messages": pulls.list_messages(scope.repo, pull.number),
            "problems": _validate(scope, pull) if set(CONFIG_PATHS) & set(files.paths) else (),
        }
        scope.store.documents.put(*key, stored, _LIFETIME)
    files = Files(tuple(stored["paths"]), stored["complete"])
    return Revision(files, tuple(stored["messages"]), tuple(stored["problems"]))


def _validate(scope: Scope, pull: Pull) -> tuple[str, ...]:
    """The head's config is checked, and never applied."""
    try:
        assemble(find(lambda path: read_file(scope.repo, path, pull.head_sha)), lambda path: None)
    except ConfigError as error:
        return error.problems
    return ()
