"""Asking GraphQL for fields of one repository."""

from collections.abc import Iterable
from typing import Any

from labelbot.github.client import Repo
from labelbot.model.errors import NotFound


def query_repository(
    repo: Repo,
    fields: Iterable[str],
    retry: bool,
    fragment: str = "",
    **variables: bool | str | None,
) -> dict[str, Any]:
    """Return these fields and `databaseId`. A variable is a Boolean, or else an optional String."""
    owner, _, name = repo.full_name.partition("/")
    declared = "".join(
        f", ${key}: {'Boolean!' if isinstance(value, bool) else 'String'}"
        for key, value in variables.items()
    )
    query = (
        f"query($owner: String!, $name: String!{declared}) {{\n"
        f"repository(owner: $owner, name: $name) {{ databaseId {' '.join(fields)} }}\n"
        f"}}\n{fragment}"
    )
    data = repo.client.graphql(query, {"owner": owner, "name": name, **variables}, retry=retry)
    answer: dict[str, Any] | None = data["repository"]
    if answer is None:
        raise NotFound(f"GitHub has no {repo.full_name}, or the token may not see it.")
    return answer
