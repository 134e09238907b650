"""Asking GitHub about many pull requests, commits or people at once."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from http import HTTPStatus
from typing import Any, TypeVar

from labelbot.diffs.stacks import is_stack_branch
from labelbot.github.client import Repo
from labelbot.github.comparisons import Progress
from labelbot.github.edits import ALL_EDITS, LAST_EDITS, actor_login, as_merged, is_edited_late
from labelbot.github.issues import role_of
from labelbot.github.pulls import find_pull
from labelbot.github.repository_query import query_repository
from labelbot.history.commit import Pull
from labelbot.model.errors import Forbidden, GitHubError, NotFound, Unavailable
from labelbot.model.github import Role
from labelbot.pulls.verdict import target_branch

BATCH_SIZE = 100
_HISTORY_BATCH_SIZE = 50  # Each is a walk through all of history.
_FILES = "{ nodes { path changeType } pageInfo { hasNextPage endCursor } }"
_PULL = f"""fragment pull on PullRequest {{
  number state updatedAt title body baseRefName headRefName merged mergeCommit {{ oid }}
  author {{ __typename login }} baseRepository {{ defaultBranchRef {{ name }} }}
  milestone {{ title }} labels(first: 100) {{ nodes {{ name }} }}
  {LAST_EDITS}
  files(first: 100) @include(if: $files) {_FILES}
}}"""
_ASSOCIATED = """... on Commit {
  associatedPullRequests(first: 5) { nodes { number merged baseRepository { databaseId } } }
}"""

Item = TypeVar("Item")


class PullReader:
    """Each number is asked about once. In `known`, None stands for one that is no PR."""

    def __init__(
        self,
        repo: Repo,
        progress: Progress,
        with_files: bool,
        say: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.known: dict[int, Pull | None] = {}
        self.repo, self._progress, self._with_files = repo, progress, with_files
        self._stored = repo.cache.stored
        self._batch_size = BATCH_SIZE
        self._has_graphql = True  # Emulators and some proxies serve only REST.
        self._can_write = cache(self._ask_rights)
        self._say_once = cache(say)

    def read(self, numbers: Iterable[int | None]) -> None:
        wanted = sorted({number for number in numbers if number} - self.known.keys())

        def ask(batch: Sequence[int], retry: bool) -> dict[str, Any]:
            fields = (
                f"n{n}: pullRequest(number: {number}) {{ ...pull }}"
                for n, number in enumerate(batch)
            )
            return query_repository(self.repo, fields, retry, _PULL, files=self._with_files)

        nodes = {n: self._stored.pulls[n] for n in wanted if self._is_cached(n)}
        unread = [number for number in wanted if number not in nodes]
        fresh = {n: node for n, node, _ in self._batched("Reading pull requests", unread, ask)}
        self._read_further_files(list(filter(None, fresh.values())))
        self._read_edits([node for node in fresh.values() if node and is_edited_late(node)])
        # The cache's check does not look at open PRs.
        self._stored.pulls |= {n: p for n, p in fresh.items() if not p or p["state"] != "OPEN"}
        nodes |= fresh
        self.known |= {
            number: self._as_merged(node) if node else None for number, node in nodes.items()
        }
        for number in (each for each in wanted if each not in self.known):
            self.known[number] = self._by_rest(number)

    def associated(self, shas: Sequence[str]) -> dict[str, int]:
        """Return the merged PR of this repository that brought each commit, where there is one."""

        def ask(batch: Sequence[str], retry: bool) -> dict[str, Any]:
            fields = (f'n{n}: object(oid: "{sha}") {{ ...pulls }}' for n, sha in enumerate(batch))
            return query_repository(
                self.repo, fields, retry, f"fragment pulls on GitObject {{ {_ASSOCIATED} }}"
            )

        known = self._stored.brought_by
        unread = [sha for sha in shas if sha not in known]
        for sha, node, answer in self._batched("Finding pull requests", unread, ask):
            pulls = filter(None, node["associatedPullRequests"]["nodes"] if node else ())
            own = {"databaseId": answer["databaseId"]}
            merged = (p["number"] for p in pulls if p["merged"] and p["baseRepository"] == own)
            known[sha] = next(merged, None)
        return {sha: number for sha in shas if (number := known.get(sha))}

    def newcomers(self, sha: str, people: Sequence[tuple[str, ...]]) -> set[tuple[str, ...]]:
        """Return those of `people`, each a tuple of addresses, who wrote no ancestor of `sha`.

        Raises GitHubError unless GitHub answers for all of them.
        """

        def ask(batch: Sequence[tuple[str, ...]], retry: bool) -> dict[str, Any]:
            fields = " ".join(
                f"n{n}: history(first: 1, author: {{emails: {emails}}}) {{ nodes {{ oid }} }}"
                for n, emails in enumerate(json.dumps(each, ensure_ascii=False) for each in batch)
            )
            commit = f'object(oid: "{sha}") {{ ... on Commit {{ {fields} }} }}'
            return query_repository(self.repo, [commit], retry)["object"] or {}

        self._batch_size = min(self._batch_size, _HISTORY_BATCH_SIZE)
        facts, keys = self._stored.facts, {each: f"new at {sha}: {each}" for each in people}
        unread = [emails for emails in people if keys[emails] not in facts]
        for emails, node, _ in self._batched("Looking for first contributions", unread, ask):
            if (commits := (node or {}).get("nodes")) is not None:
                facts[keys[emails]] = not commits
        if any(key not in facts for key in keys.values()):
            raise GitHubError("GitHub did not say who had contributed before.")
        return {emails for emails, key in keys.items() if facts[key]}

    def _is_cached(self, number: int) -> bool:
        """A run with a clone did not ask for files."""
        node = self._stored.pulls.get(number)
        return number in self._stored.pulls and (
            not node or "files" in node or not self._with_files
        )

    def _batched(
        self,
        what: str,
        items: Sequence[Item],
        ask: Callable[[Sequence[Item], bool], dict[str, Any]],
    ) -> Iterator[tuple[Item, Any, dict[str, Any]]]:
        """Yield each item with its node and the whole answer. A batch that times out is halved."""
        done = 0
        while done < len(items) and self._has_graphql:
            self._progress(what, done, len(items))
            batch = items[done : done + self._batch_size]
            try:
                answer = ask(batch, len(batch) == 1)
            except Unavailable:
                if len(batch) == 1:
                    raise
                self._batch_size = len(batch) // 2
                continue
            except NotFound as error:
                if error.status != HTTPStatus.NOT_FOUND:
                    raise
                self._has_graphql = False
                return
            yield from ((item, answer.get(f"n{n}"), answer) for n, item in enumerate(batch))
            done += len(batch)
            self._progress(what, done, len(items))

    def _read_edits(self, nodes: Sequence[dict[str, Any]]) -> None:
        def ask(batch: Sequence[dict[str, Any]], retry: bool) -> dict[str, Any]:
            fields = (
                f"n{n}: pullRequest(number: {node['number']}) {{ ...edits }}"
                for n, node in enumerate(batch)
            )
            return query_repository(self.repo, fields, retry, ALL_EDITS)

        for node, edits, _ in self._batched("Reading edits after merges", nodes, ask):
            node["edits"] = edits or {}

    def _as_merged(self, node: Mapping[str, Any]) -> Pull:
        pull = _pull(node)
        return as_merged(pull, node, node["edits"], self._can_write) if "edits" in node else pull

    def _ask_rights(self, login: str) -> bool:
        try:
            return can_write(self.repo, login)
        except Forbidden:  # Only a token with write access may ask.
            return False

    def _by_rest(self, number: int) -> Pull | None:
        if not (pull := find_pull(self.repo, number)):
            return None
        if pull.updated_at > pull.closed_at > 0:
            self._say_once(
                "Warning: this API has no GraphQL, and so cannot tell who edited a PR after its "
                "merge. Titles and notes are as they stand now."
            )
        facts = pull.title, pull.body, pull.author, pull.labels, target_branch(pull)
        return Pull(number, *facts, merge_commit=None, head_branch=pull.head_ref)

    def _read_further_files(self, nodes: list[dict[str, Any]]) -> None:
        """Add the next page of files to all the PRs that have one, until none has."""

        def ask(batch: Sequence[dict[str, Any]], retry: bool) -> dict[str, Any]:
            fields = (
                f"n{n}: pullRequest(number: {node['number']}) {{ files(first: 100, "
                f"after: {json.dumps(node['files']['pageInfo']['endCursor'])}) {_FILES} }}"
                for n, node in enumerate(batch)
            )
            return query_repository(self.repo, fields, retry)

        while self._has_graphql and (nodes := list(filter(_has_further_files, nodes))):
            for node, more, _ in self._batched("Reading the files of large PRs", nodes, ask):
                node["files"]["nodes"] += more["files"]["nodes"]
                node["files"]["pageInfo"] = more["files"]["pageInfo"]


def can_write(repo: Repo, login: str) -> bool:
    """Whether someone has write access, or had it when the cache was begun."""
    return repo.cache.recall(bool, f"writes {login}", lambda: role_of(repo, login) >= Role.WRITE)


def _has_further_files(node: Mapping[str, Any]) -> bool:
    return bool(node.get("files") and node["files"]["pageInfo"]["hasNextPage"])


def _pull(node: Mapping[str, Any]) -> Pull:
    files = node.get("files")
    default = ((node["baseRepository"] or {}).get("defaultBranchRef") or {}).get("name")
    return Pull(
        number=node["number"],
        title=node["title"],
        body=node["body"] or "",
        author=actor_login(node["author"]),
        labels=tuple(label["name"] for label in (node["labels"] or {}).get("nodes") or ()),
        branch=default if is_stack_branch(node["baseRefName"]) else node["baseRefName"],
        head_branch=node["headRefName"],
        milestone=(node["milestone"] or {}).get("title"),
        merge_commit=(node["mergeCommit"] or {}).get("oid") if node["merged"] else None,
        files=tuple(sorted(file["path"] for file in files["nodes"])) if files else None,
        renames_files=bool(files and any(f["changeType"] == "RENAMED" for f in files["nodes"])),
    )
