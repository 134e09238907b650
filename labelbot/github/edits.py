"""The edits that a PR has had, as GraphQL tells them."""

from collections.abc import Callable, Mapping
from math import inf
from typing import Any

from labelbot.github.answers import timestamp
from labelbot.github.client import Repo
from labelbot.history.commit import Later, Pull
from labelbot.history.edits import Version, standing
from labelbot.model.errors import NotFound

_RENAMES = "itemTypes: [RENAMED_TITLE_EVENT]"
_VERSIONS = """userContentEdits(first: 100) {
  nodes { editedAt deletedAt diff editor { __typename login } }
}"""
_DESCRIPTION = f"""query ($owner: String!, $name: String!, $number: Int!) {{
  repository(owner: $owner, name: $name) {{ pullRequest(number: $number) {{ {_VERSIONS} }} }}
}}"""
# Enough to tell whether a PR was edited after its merge. It is asked of every PR.
LAST_EDITS = f"""closedAt lastEditedAt
  timelineItems(last: 1, {_RENAMES}) {{ nodes {{ ... on RenamedTitleEvent {{ createdAt }} }} }}"""
ALL_EDITS = f"""fragment edits on PullRequest {{
  mergeCommit {{ message }}
  {_VERSIONS}
  timelineItems(first: 100, {_RENAMES}) {{ nodes {{ ... on RenamedTitleEvent {{
    createdAt previousTitle currentTitle actor {{ __typename login }}
  }} }} }}
}}"""

Node = Mapping[str, Any]


def description_versions(repo: Repo, number: int) -> list[Version]:
    """Return a description's versions, oldest first: none if it was never edited."""
    owner, _, name = repo.full_name.partition("/")
    try:
        data = repo.client.graphql(_DESCRIPTION, {"owner": owner, "name": name, "number": number})
    except NotFound:  # A server without GraphQL.
        return []
    return _versions((data["repository"] or {}).get("pullRequest") or {})


def is_edited_late(node: Node) -> bool:
    """A PR that a bot landed is closed and not merged, so it is the closing that counts."""
    times = [node["lastEditedAt"], *(each["createdAt"] for each in _nodes(node, "timelineItems"))]
    return bool(node["closedAt"]) and max(map(timestamp, times)) > timestamp(node["closedAt"])


def as_merged(pull: Pull, node: Node, edits: Node, can_write: Callable[[str], bool]) -> Pull:
    """Return the PR with the wording that stands, given its first node and that of `ALL_EDITS`."""
    merged_at = timestamp(node["closedAt"])
    title = standing(_titles(pull, edits), merged_at, can_write)
    body = standing(_descriptions(pull, node, edits, merged_at), merged_at, can_write)
    if not (editor := body.held_from or title.held_from):
        return pull
    # A squashed commit usually has the description, and is all that is left of a deleted one.
    message = (edits.get("mergeCommit") or {}).get("message") or ""
    return pull._replace(
        title=title.text or pull.title,
        body=message.partition("\n")[2].strip() if body.text is None else body.text,
        later=Later(pull.title, pull.body, editor, original_is_lost=body.text is None),
    )


def actor_login(actor: Node | None) -> str | None:
    """REST, git and people's configs all spell a bot's login with `[bot]`, and GraphQL does not."""
    if not actor:
        return None
    return f"{actor['login']}[bot]" if actor.get("__typename") == "Bot" else str(actor["login"])


def _titles(pull: Pull, edits: Node) -> list[Version]:
    renames = _nodes(edits, "timelineItems")
    versions = [Version(0, None, renames[0]["previousTitle"] if renames else pull.title)]
    versions += (
        Version(timestamp(each["createdAt"]), actor_login(each["actor"]), each["currentTitle"])
        for each in renames
    )
    is_whole = versions[-1].text == pull.title
    return versions if is_whole else [*versions, Version(inf, pull.author, pull.title)]


def _descriptions(pull: Pull, node: Node, edits: Node, merged_at: float) -> list[Version]:
    if timestamp(node["lastEditedAt"]) <= merged_at:
        return [Version(0, None, pull.body)]
    *earlier, last = _versions(edits) or [Version(inf, pull.author, "")]
    return [*earlier, last._replace(text=pull.body)]


def _versions(edits: Node) -> list[Version]:
    """GitHub lists the newest first, and last the text as first written. `diff` is a whole text."""
    versions = [
        Version(
            timestamp(each["editedAt"]),
            actor_login(each["editor"]),
            None if each["deletedAt"] else each["diff"] or "",
        )
        for each in reversed(_nodes(edits, "userContentEdits"))
    ]
    return sorted(versions, key=lambda each: each.at)


def _nodes(node: Node, connection: str) -> list[Node]:
    return list(filter(None, (node.get(connection) or {}).get("nodes") or ()))
