"""A repository's config and labels, read from its default branch and cached in the store."""

import json
from dataclasses import dataclass
from functools import lru_cache

from labelbot.config.root import Config
from labelbot.config.sources import Assembled, File, assemble, find
from labelbot.github import issues
from labelbot.github.client import Repo
from labelbot.github.contents import owner_defaults, read_file
from labelbot.model import stored
from labelbot.model.errors import ConfigError, Forbidden
from labelbot.model.github import Label
from labelbot.tasks.scope import Scope
from labelbot.text.digest import digest


@dataclass(frozen=True)
class Configured:
    """The config that applies. With `problems`, it is the last good one or else the defaults."""

    config: Config
    problems: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def load_config(scope: Scope) -> Configured:
    files = _config_files(scope)
    config = _assemble_cached(_file(files["own"]), tuple(files["others"].items())).config
    return Configured(config, files["problems"], files["warnings"])


def forget_config(scope: Scope) -> None:
    scope.documents().delete(stored.CONFIG)


def unjudged_config(scope: Scope) -> str | None:
    """Return the fingerprint of the config, if open PRs were judged by another."""
    current = _fingerprint(_config_files(scope))
    return None if scope.documents().get(stored.JUDGED_BY) == current else current


def find_remote_config(repo: Repo) -> File | None:
    """Return the repository's own config file, else the one in its owner's `.github`."""
    if own := find(lambda path: read_file(repo, path)):
        return own
    shared = owner_defaults(repo)
    try:
        file = find(lambda path: read_file(shared, path))
    except Forbidden:
        return None
    return file and file._replace(path=f"{shared.full_name}/{file.path}")


def load_labels(scope: Scope) -> tuple[Label, ...]:
    def fetch() -> list[tuple[str, str]]:
        return [(label.name, label.description) for label in issues.list_labels(scope.repo)]

    return tuple(Label(*pair) for pair in scope.documents().cached(stored.LABELS, fetch))


def forget_labels(scope: Scope) -> None:
    scope.documents().delete(stored.LABELS)


def _config_files(scope: Scope) -> stored.ConfigFiles:
    documents = scope.documents()
    if (files := documents.get(stored.CONFIG)) is None:
        documents.put(stored.CONFIG, files := _fetch(scope))
        documents.cached(stored.JUDGED_BY, lambda: _fingerprint(files))
    return files


def _fetch(scope: Scope) -> stored.ConfigFiles:
    others: dict[str, str | None] = {}

    def read(path: str) -> str | None:
        others[path] = read_file(scope.repo, path)
        return others[path]

    last_good = scope.documents().get(stored.LAST_GOOD_CONFIG)
    problems: tuple[str, ...] = ()
    try:
        own = find_remote_config(scope.repo)
        assembled = assemble(own, read)
    except ConfigError as error:
        problems = error.problems
        own = _file(last_good)
        assembled = assemble(own, read)
    except Forbidden as error:  # A missing permission must not leave every check waiting.
        problems = (str(error),)
        own = _file(last_good)
        assembled = assemble(own, lambda path: None)
    applied = stored.ConfigFile(path=own.path, text=own.text) if own else None
    if applied != last_good:
        scope.documents().put(stored.LAST_GOOD_CONFIG, applied)
    return {"own": applied, "others": others, "problems": problems, "warnings": assembled.warnings}


def _file(kept: stored.ConfigFile | None) -> File | None:
    return File(**kept) if kept else None


def _fingerprint(files: stored.ConfigFiles) -> str:
    return digest(json.dumps(files, sort_keys=True))


@lru_cache(maxsize=256)
def _assemble_cached(own: File | None, others: tuple[tuple[str, str | None], ...]) -> Assembled:
    return assemble(own, dict(others).get)
