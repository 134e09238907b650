"""A repository itself, and its files."""

from base64 import b64decode

from labelbot.github.cached_files import texts_of
from labelbot.github.client import Repo
from labelbot.model.errors import ConfigError, NotFound
from labelbot.model.github import RepoRef


def get_ref(repo: Repo) -> RepoRef:
    data = repo.client.get(repo.path())
    return RepoRef(data["id"], data["full_name"])


def read_file(repo: Repo, path: str, ref: str | None = None) -> str | None:
    """Return a file's text at `ref`, or on the default branch, or None if there is no such file."""
    if ref or not (tip := repo.cache.default_tip):
        return _fetch(repo, path, ref)
    return texts_of(repo, [(tip, path)], lambda _: [_fetch(repo, path, tip)], "contents")[0]


def _fetch(repo: Repo, path: str, ref: str | None) -> str | None:
    parts = path.strip("/").split("/")
    if ".." in parts:
        return None
    try:
        data = repo.client.get(repo.path("contents", *parts), (dict, list), ref=ref)  # Or a folder.
    except NotFound:
        return None
    if not isinstance(data, dict) or "content" not in data:
        return None
    if data.get("encoding") == "none":
        raise ConfigError(f"{path}:1: the file is larger than 1 MB")
    try:
        return b64decode(data["content"]).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ConfigError(f"{path}:1: the file is not UTF-8; save it as UTF-8") from None


def owner_defaults(repo: Repo) -> Repo:
    """Return the owner's `.github` repository, whose config applies to those without their own."""
    return Repo(repo.client, f"{repo.full_name.partition('/')[0]}/.github")
