"""Reading a published release, and many PRs and issues with the marks that they have."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from labelbot.github import issues
from labelbot.github.answers import timestamp
from labelbot.github.client import Repo
from labelbot.marks.mark import MARKER
from labelbot.model.errors import Forbidden, NotFound, Unavailable
from labelbot.model.github import Comment, Role
from labelbot.model.marks import Publication, Thread

BATCH_SIZE = 50
_COMMON = """number title locked updatedAt labels(first: 100) { nodes { name } }
  comments(last: 100) { totalCount nodes { fullDatabaseId body author { __typename login } } }"""
_FRAGMENT = f"""fragment thread on IssueOrPullRequest {{
  __typename
  ... on Issue {{ {_COMMON} closed stateReason }}
  ... on PullRequest {{
    {_COMMON}
    closingIssuesReferences(first: 100) {{ nodes {{ number repository {{ databaseId }} }} }}
  }}
}}"""


def find_publication(repo: Repo, tag: str) -> Publication | None:
    try:
        return _publication(repo.client.get(repo.path("releases", "tags", tag)))
    except NotFound:
        return None


def recent_publications(repo: Repo) -> list[Publication]:
    """Return those among the newest hundred releases."""
    listed = repo.client.get(repo.path("releases"), list, per_page=100)
    return [_publication(each) for each in listed if not each["draft"]]


def committed_at(repo: Repo, tag: str) -> float:
    commit = repo.client.get(repo.path("commits", tag), per_page=1)["commit"]
    return timestamp(commit["committer"]["date"])


class ThreadReader:
    def __init__(self, repo: Repo, progress: Callable[[str, int, int], None] | None = None) -> None:
        self._repo, self._progress, self._batch_size = repo, progress, BATCH_SIZE
        self._trusted: dict[str, bool] = {}

    def read(self, numbers: Sequence[int]) -> Iterator[Thread]:
        """Yield those that exist. A batch that times out is halved."""
        done = 0
        while batch := numbers[done : done + self._batch_size]:
            try:
                answer = self._ask(batch)
            except Unavailable:
                if len(batch) == 1:
                    raise
                self._batch_size = len(batch) // 2
                continue
            nodes = filter(None, (answer[f"n{index}"] for index in range(len(batch))))
            yield from (self._thread(node, answer["databaseId"]) for node in nodes)
            done += len(batch)
            if self._progress:
                self._progress("Reading comments", done, len(numbers))

    def _ask(self, numbers: Sequence[int]) -> dict[str, Any]:
        owner, _, name = self._repo.full_name.partition("/")
        given = {f"n{index}": number for index, number in enumerate(numbers)}
        declared = "".join(f", ${each}: Int!" for each in given)
        fields = " ".join(f"{n}: issueOrPullRequest(number: ${n}) {{ ...thread }}" for n in given)
        query = (
            f"query($owner: String!, $name: String!{declared}) {{ viewer {{ login }}\n"
            f"repository(owner: $owner, name: $name) {{ databaseId {fields} }} }}\n{_FRAGMENT}"
        )
        variables = {"owner": owner, "name": name, **given}
        data = self._repo.client.graphql(query, variables, retry=len(numbers) == 1)
        if data["repository"] is None:
            raise NotFound(f"GitHub has no {self._repo.full_name}, or the token may not see it.")
        self._trusted[data["viewer"]["login"]] = True
        return dict(data["repository"])

    def _thread(self, node: Mapping[str, Any], repo_id: int) -> Thread:
        comments: Sequence[Comment] = list(map(_comment, node["comments"]["nodes"]))
        if node["comments"]["totalCount"] > len(comments):
            comments = issues.list_comments(self._repo, node["number"])
        tied = filter(None, (node.get("closingIssuesReferences") or {}).get("nodes") or ())
        return Thread(
            number=node["number"],
            title=node["title"],
            is_pull=node["__typename"] == "PullRequest",
            locked=node["locked"],
            updated_at=timestamp(node["updatedAt"]),
            labels=tuple(label["name"] for label in (node["labels"] or {}).get("nodes") or ()),
            marks=tuple(c for c in comments if c.body.startswith(MARKER) and self._counts(c)),
            closes=tuple(e["number"] for e in tied if e["repository"]["databaseId"] == repo_id),
            is_solved=bool(node.get("closed")) and node["stateReason"] != "NOT_PLANNED",
        )

    def _counts(self, comment: Comment) -> bool:
        """The App, a workflow or a maintainer may have marked it. A stranger can type a marker."""
        if comment.by_bot or not comment.author:
            return comment.by_bot
        if comment.author not in self._trusted:
            try:
                role = issues.role_of(self._repo, comment.author)
            except Forbidden:  # Only those who may push can ask.
                role = Role.NONE
            self._trusted[comment.author] = role >= Role.TRIAGE
        return self._trusted[comment.author]


def _comment(node: Mapping[str, Any]) -> Comment:
    author = node["author"] or {}
    is_bot = author.get("__typename") == "Bot"
    return Comment(int(node["fullDatabaseId"]), author.get("login"), node["body"], 0, by_bot=is_bot)


def _publication(data: Mapping[str, Any]) -> Publication:
    at = timestamp(data["published_at"])
    return Publication(data["tag_name"], data["html_url"], data["prerelease"], at)
