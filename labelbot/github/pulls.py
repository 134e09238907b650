"""Pull requests: their state, files, commits, reviews and description."""

from collections.abc import Iterator, Mapping
from typing import Any

from labelbot.github.answers import timestamp
from labelbot.github.client import Repo
from labelbot.github.issues import issue_fields, to_comment
from labelbot.model.errors import NotFound, Rejected
from labelbot.model.github import Comment, Files, Pull, Stack

MAX_FILES = 3000
MAX_DESCRIPTION_LENGTH = 65_536


def get_pull(repo: Repo, number: int) -> Pull:
    return _to_pull(repo.client.get(repo.path("pulls", number)))


def find_pull(repo: Repo, number: int) -> Pull | None:
    try:
        return get_pull(repo, number)
    except NotFound:
        return None


def list_pulls(repo: Repo, **filters: str) -> Iterator[Pull]:
    """Take GitHub's filters: state, head, base, sort and direction. Pages are fetched as needed."""
    return map(_to_pull, repo.client.pages(repo.path("pulls"), None, **filters))


def list_files(repo: Repo, pull: Pull) -> Files:
    """Raises NotFound while GitHub has not yet worked out the files of a new PR or push."""
    try:
        files = list(repo.client.pages(repo.path("pulls", pull.number, "files")))
    except Rejected:  # A diff can be too large for GitHub to list.
        return Files(complete=False)
    paths = tuple(file["filename"] for file in files)
    added = tuple(file["filename"] for file in files if file.get("status") in ("added", "copied"))
    return Files(paths, len(paths) < MAX_FILES or pull.changed_files == len(paths), added)


def list_messages(repo: Repo, number: int) -> tuple[str, ...]:
    """Return the commit messages, oldest first. GitHub gives at most 250."""
    try:
        commits = repo.client.pages(repo.path("pulls", number, "commits"))
        return tuple(commit["commit"]["message"] for commit in commits)
    except Rejected:
        return ()


def commit_message(repo: Repo, sha: str) -> str | None:
    try:
        return str(repo.client.get(repo.path("commits", sha), per_page=1)["commit"]["message"])
    except (NotFound, Rejected):
        return None


def pulls_with_commit(repo: Repo, sha: str) -> tuple[Pull, ...]:
    """Return the merged PR that brought a commit, or the open ones that hold it, but no fork's."""
    try:
        return tuple(map(_to_pull, repo.client.get(repo.path("commits", sha, "pulls"), list)))
    except (NotFound, Rejected):
        return ()


def numbers_at(repo: Repo, sha: str) -> tuple[int, ...]:
    """Return the open PRs that a commit heads, but no fork's."""
    try:
        holding = list(repo.client.pages(repo.path("commits", sha, "pulls")))
    except (NotFound, Rejected):
        return ()
    return tuple(p["number"] for p in holding if p["state"] == "open" and p["head"]["sha"] == sha)


def list_stacked(repo: Repo, stack: Stack) -> tuple[int, ...]:
    """Return the numbers of a stack's PRs, from the bottom up."""
    try:
        listed = repo.client.get(repo.path("stacks", stack.number))["pull_requests"]
    except NotFound:  # It has been dissolved since.
        return ()
    return tuple(pull["number"] for pull in listed)


def list_reviews(repo: Repo, number: int) -> tuple[Comment, ...]:
    return tuple(map(to_comment, repo.client.pages(repo.path("pulls", number, "reviews"))))


def set_description(repo: Repo, number: int, body: str) -> None:
    repo.client.send("PATCH", repo.path("pulls", number), {"body": body})


def _to_pull(data: Mapping[str, Any]) -> Pull:
    head, base, stack = data["head"], data["base"], data.get("stack")
    return Pull(
        **issue_fields(data),
        head_sha=head["sha"],
        head_ref=head["ref"],
        base_ref=base["ref"],
        default_branch=(base.get("repo") or {}).get("default_branch") or "",
        draft=bool(data.get("draft")),
        merged=bool(data.get("merged") or data.get("merged_at")),
        closed_at=timestamp(data.get("closed_at")),
        changed_files=data.get("changed_files"),
        stack=Stack(stack["number"], stack["base"]["ref"]) if stack else None,
    )
