"""A repository's config and labels, read from its default branch and cached in the store.

Events empty the caches. Their lifetimes only bound the harm of an event that was lost.
"""

import json
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import Any

from labelbot.config.root import Config
from labelbot.config.sources import Assembled, File, assemble, find
from labelbot.github import issues
from labelbot.github.client import Repo
from labelbot.github.contents import owner_defaults, read_file
from labelbot.model.errors import ConfigError, Forbidden
from labelbot.model.github import Label
from labelbot.store.documents import WHOLE_REPOSITORY
from labelbot.tasks.scope import Scope
from labelbot.text.digest import digest

CONFIG_LIFETIME = 600
LABELS_LIFETIME = 600
_CURRENT, _LAST_GOOD, _LABELS = "config", "config:last-good", "labels"
_JUDGED_BY = "config:judged-by"


@dataclass(frozen=True)
class Configured:
    """The config that applies. With `problems`, it is the last good one or else the defaults."""

    config: Config
    problems: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def load_config(scope: Scope) -> Configured:
    stored = _stored_config(scope)
    own = File(**stored["own"]) if stored["own"] else None
    config = _assemble_cached(own, tuple(stored["others"].items())).config
    return Configured(config, tuple(stored["problems"]), tuple(stored["warnings"]))


def forget_config(scope: Scope) -> None:
    scope.store.documents.delete(scope.ref.id, WHOLE_REPOSITORY, _CURRENT)


def unjudged_config(scope: Scope) -> str | None:
    """Return the fingerprint of the config, if open PRs were judged by another."""
    current = _fingerprint(_stored_config(scope))
    judged = scope.store.documents.get(scope.ref.id, WHOLE_REPOSITORY, _JUDGED_BY)
    return None if judged == current else current


def mark_judged(scope: Scope, fingerprint: str) -> None:
    scope.store.documents.put(scope.ref.id, WHOLE_REPOSITORY, _JUDGED_BY, fingerprint)


def find_remote_config(repo: Repo) -> File | None:
    """Return the repository's own config file, else the one in its owner's `.github`."""
    if own := find(lambda path: read_file(repo, path)):
        return own
    shared = owner_defaults(repo)
    try:
        file = find(lambda path: read_file(shared, path))
    except Forbidden:
        return None
    return file and replace(file, path=f"{shared.full_name}/{file.path}")


def load_labels(scope: Scope) -> tuple[Label, ...]:
    documents, repo_id = scope.store.documents, scope.ref.id
    stored = documents.get(repo_id, WHOLE_REPOSITORY, _LABELS)
    if stored is None:
        stored = [[label.name, label.description] for label in issues.list_labels(scope.repo)]
        documents.put(repo_id, WHOLE_REPOSITORY, _LABELS, stored, LABELS_LIFETIME)
    return tuple(Label(*pair) for pair in stored)


def forget_labels(scope: Scope) -> None:
    scope.store.documents.delete(scope.ref.id, WHOLE_REPOSITORY, _LABELS)


def _stored_config(scope: Scope) -> dict[str, Any]:
    documents, repo_id = scope.store.documents, scope.ref.id
    stored: dict[str, Any] | None = documents.get(repo_id, WHOLE_REPOSITORY, _CURRENT)
    if stored is None:
        stored = _fetch(scope)
        documents.put(repo_id, WHOLE_REPOSITORY, _CURRENT, stored, CONFIG_LIFETIME)
        if documents.get(repo_id, WHOLE_REPOSITORY, _JUDGED_BY) is None:
            mark_judged(scope, _fingerprint(stored))
    return stored


def _fetch(scope: Scope) -> dict[str, Any]:
    others: dict[str, str | None] = {}

    def read(path: str) -> str | None:
        others[path] = read_file(scope.repo, path)
        return others[path]

    documents, repo_id = scope.store.documents, scope.ref.id
    last_good = documents.get(repo_id, WHOLE_REPOSITORY, _LAST_GOOD)
    problems: tuple[str, ...] = ()
    try:
        own = find_remote_config(scope.repo)
        assembled = assemble(own, read)
    except ConfigError as error:
        problems = error.problems
        own = File(**last_good) if last_good else None
        assembled = assemble(own, read)
    except Forbidden as error:  # A missing permission must not leave every check waiting.
        problems = (str(error),)
        own = File(**last_good) if last_good else None
        assembled = assemble(own, lambda path: None)
    applied = asdict(own) if own else None
    if applied != last_good:
        documents.put(repo_id, WHOLE_REPOSITORY, _LAST_GOOD, applied)
    return {"own": applied, "others": others, "problems": problems, "warnings": assembled.warnings}


def _fingerprint(stored: dict[str, Any]) -> str:
    return digest(json.dumps(stored, sort_keys=True))


@lru_cache(maxsize=256)
def _assemble_cached(own: File | None, others: tuple[tuple[str, str | None], ...]) -> Assembled:
    return assemble(own, dict(others).get)
