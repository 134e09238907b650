"""Merged pull requests, newest first, with just what label suggestions learn from."""

from collections.abc import Iterator, Mapping
from typing import Any

from labelbot.github.answers import login
from labelbot.github.client import Repo
from labelbot.labels.features import MAX_FILES
from labelbot.model.change import Change
from labelbot.model.errors import NotFound, Unavailable
from labelbot.model.stored import Position

_SMALLEST_PAGE = 10
# A merge bot pushes the commit itself, and leaves the PR closed with this label.
_LANDED_LABEL = "merged"

_QUERY = """
query MergedPulls($owner: String!, $name: String!, $size: Int!, $after: String, $files: Int!) {
  repository(owner: $owner, name: $name) {
    pullRequests(
      states: [MERGED, CLOSED], orderBy: {field: CREATED_AT, direction: DESC},
      first: $size, after: $after
    ) {
      pageInfo { hasNextPage endCursor }
      nodes {
        number
        title
        merged
        author { login }
        labels(first: 30) { nodes { name } }
        files(first: $files) { nodes { path } }
      }
    }
  }
}
"""


def merged_pulls(repo: Repo, limit: int = 2000) -> Iterator[Change]:
    """Yield those of the newest `limit` closed PRs that were merged."""
    position: Position | None = Position()
    while position:
        changes, position = read_page(repo, position, limit)
        yield from changes


def read_page(repo: Repo, position: Position, limit: int) -> tuple[list[Change], Position | None]:
    """Return a page, and where to go on unless it was the last. One that times out is halved."""
    owner, _, name = repo.full_name.partition("/")
    size = min(position.page_size, limit - position.seen)
    variables = {"owner": owner, "name": name, "after": position.cursor, "files": MAX_FILES}
    is_smallest = size <= _SMALLEST_PAGE
    try:
        data = repo.client.graphql(_QUERY, variables | {"size": size}, retry=is_smallest)
    except Unavailable:
        if is_smallest:
            raise
        return read_page(repo, position._replace(page_size=size // 2), limit)
    if not data["repository"]:
        raise NotFound(f"GitHub knows no repository {repo.full_name}, or hides it from this token.")
    page = data["repository"]["pullRequests"]
    changes = [change for node in _nodes(page) if (change := _if_merged(node))]
    following = position._replace(cursor=page["pageInfo"]["endCursor"], seen=position.seen + size)
    has_more = page["pageInfo"]["hasNextPage"] and following.seen < limit
    return changes, following if has_more else None


def _if_merged(node: Mapping[str, Any]) -> Change | None:
    labels = tuple(label["name"] for label in _nodes(node["labels"]))
    if not node["merged"] and _LANDED_LABEL not in map(str.casefold, labels):
        return None
    files = tuple(file["path"] for file in _nodes(node["files"]))
    author = login(node["author"])
    return Change(node["number"], node["title"], author=author, labels=labels, files=files)


def _nodes(connection: Mapping[str, Any] | None) -> list[Any]:
    return [node for node in (connection or {}).get("nodes") or () if node]
