"""Asking GitHub in one query what has changed since a cache was written, and dropping that."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from labelbot.github.cache import Cache, Stored, unpacked
from labelbot.github.client import PAGE_SIZE, Repo
from labelbot.github.repository_query import query_repository
from labelbot.model.errors import GitHubError, NotGitHub, RateLimited
from labelbot.text.digest import digest

# An edit within the second of the last one leaves `updatedAt` as it was, so more is compared.
_COMPARED = ("updatedAt", "title", "body", "labels", "milestone")
_UPDATED = """updated: pullRequests(
  first: 100, after: $after, states: [MERGED, CLOSED], orderBy: {field: UPDATED_AT, direction: DESC}
) {
  nodes {
    number updatedAt title body labels(first: 100) { nodes { name } } milestone { title }
    mergeCommit { oid }
  }
  pageInfo { hasNextPage endCursor }
}"""
_REFS = """defaultBranchRef { name target { oid } }
tags: refs(
  refPrefix: "refs/tags/", first: 100, orderBy: {field: TAG_COMMIT_DATE, direction: DESC}
) {
  totalCount nodes { name target { oid } }
}"""

Node = Mapping[str, Any]


def open_cache(repo: Repo, packed: bytes | None, now: float, branches: Sequence[str] = ()) -> Repo:
    """Return `repo` with a cache that is current, and knows where these branches are.

    If GitHub cannot say what has changed, as on a server with no GraphQL, return it with none.
    """
    cache = Cache(unpacked(packed, now))
    try:
        _bring_up_to_date(repo, cache, branches)
    except (NotGitHub, RateLimited):
        raise
    except GitHubError:
        return repo
    return replace(repo, client=replace(repo.client, caches={repo.full_name: cache}))


def _bring_up_to_date(repo: Repo, cache: Cache, branches: Sequence[str]) -> None:
    stored = cache.stored
    labels = sorted({name for pull in stored.pulls.values() for name in _labels(pull)})
    fields = [
        _UPDATED,
        _REFS,
        *(
            f"b{n}: ref(qualifiedName: {_text(f'refs/heads/{branch}')}) {{ target {{ oid }} }}"
            for n, branch in enumerate(branches)
        ),
        *(f"l{n}: label(name: {_text(name)}) {{ name }}" for n, name in enumerate(labels)),
    ]
    answer = query_repository(repo, fields, retry=False, after=None)
    if not (default := answer["defaultBranchRef"]):
        raise GitHubError(f"{repo.full_name} has no commits.")
    cache.default_branch = default["name"]
    cache.note_tip(default["name"], default["target"]["oid"])
    for n, branch in enumerate(branches):
        cache.note_tip(branch, (ref := answer[f"b{n}"]) and ref["target"]["oid"])
    if (tags := digest(json.dumps(answer["tags"]))) != stored.tags_digest:
        stored.tags_digest = tags
        stored.facts.pop("tags", None)
    # Renaming or deleting a label changes its PRs, and counts as an update of none.
    gone = {name for n, name in enumerate(labels) if answer[f"l{n}"] != {"name": name}}
    for number, pull in list(stored.pulls.items()):
        if gone.intersection(_labels(pull)):
            del stored.pulls[number]
    _forget_updated(repo, stored, answer["updated"])


def _forget_updated(repo: Repo, stored: Stored, page: Node) -> None:
    """Go back through the PRs that were updated, while that is cheaper than reading all."""
    since = stored.updated_at
    stored.updated_at = max([since, *(pull["updatedAt"] for pull in page["nodes"])])
    for pages_left in reversed(range(len(stored.pulls) // PAGE_SIZE + 1)):
        for pull in page["nodes"]:
            _forget_if_changed(stored, pull)
        if not page["pageInfo"]["hasNextPage"] or page["nodes"][-1]["updatedAt"] <= since:
            return
        if pages_left:
            after = page["pageInfo"]["endCursor"]
            page = query_repository(repo, [_UPDATED], retry=False, after=after)["updated"]
    stored.pulls, stored.brought_by = {}, {}


def _forget_if_changed(stored: Stored, pull: Node) -> None:
    known = stored.pulls.get(pull["number"]) or {}
    if any(known.get(name) != pull[name] for name in _COMPARED):
        stored.pulls.pop(pull["number"], None)
    # GitHub may tie commits to their PR only after we have asked.
    if (commit := pull["mergeCommit"]) and stored.brought_by.get(commit["oid"], 0) is None:
        stored.brought_by = {sha: number for sha, number in stored.brought_by.items() if number}


def _labels(pull: Node | None) -> list[str]:
    return [label["name"] for label in ((pull or {}).get("labels") or {}).get("nodes") or ()]


def _text(value: str) -> str:
    return json.dumps(value, ensure_ascii=False)
