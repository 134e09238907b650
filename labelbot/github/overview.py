"""Reading in one query what a look at a PR would ask for in a dozen requests.

A workflow starts with empty caches, and all of a repository's runs share 1,000 requests an hour.
Each part is put among the client's answers in REST's form, so the tasks read as they do on the
server. A part that is cut short, or that the token may not see, is left for them to ask for.
"""

from base64 import b64encode
from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Any

from labelbot.config.sources import CONFIG_PATHS, RELEASE_PATHS
from labelbot.github.client import PAGE_SIZE, Repo, with_query
from labelbot.github.contents import owner_defaults
from labelbot.model.errors import GitHubError, NotFound, NotGitHub
from labelbot.model.github import CHECK_NAME

_QUERY = files(__package__).joinpath("overview.graphql").read_text(encoding="utf-8")
# A page holds 100 and large projects have far more, so the list is read from both ends at once.
_LABELS = """fragment labels on Repository {
  front: labels(first: 100, after: $after) {
    nodes { name description } pageInfo { endCursor } totalCount
  }
  back: labels(last: 100, before: $before) { nodes { name description } pageInfo { startCursor } }
}"""
_MORE_LABELS = """query ($owner: String!, $name: String!, $after: String, $before: String) {
  repository(owner: $owner, name: $name) { ...labels }
}"""
_PLAIN_FILE = 0o100644  # Not a symbolic link, which only REST follows.
_EVENTS = {"LabeledEvent": "labeled", "UnlabeledEvent": "unlabeled"}

Node = Mapping[str, Any]


def read_overview(repo: Repo, number: int, whole: bool) -> str | None:
    """Read a PR ahead, and if `whole` the repository's config and labels. Return who is asking.

    Return None if the query fails, as on an older Enterprise Server. REST may still answer.
    """
    repo.client.ahead.clear()
    owner, _, name = repo.full_name.partition("/")
    given = {"owner": owner, "name": name, "number": number, "check": CHECK_NAME, "whole": whole}
    try:
        data = repo.client.graphql(_QUERY + _LABELS, given, retry=False, partial=True)
    except NotGitHub:
        raise
    except GitHubError:
        return None
    repository = data.get("repository") or {}
    _put_folder(repo, repository)
    if whole:
        _put_folder(owner_defaults(repo), data.get("shared") or {"folder": None})
    if repository.get("front"):
        _put_page(repo, ("labels",), _all_labels(repo, repository))
    if pull := repository.get("pullRequest"):
        _put_pull(repo, pull, (repository.get("defaultBranchRef") or {}).get("name"))
    return str(data["viewer"]["login"])


def _all_labels(repo: Repo, ends: Node) -> list[Node]:
    """Return the labels by name, as REST does."""
    owner, _, name = repo.full_name.partition("/")
    found: dict[str, Node] = {}
    while True:
        front, back = ends["front"], ends["back"]
        found |= {label["name"]: label for label in (*front["nodes"], *back["nodes"])}
        if len(found) >= front["totalCount"] or not front["nodes"]:
            return [found[name] for name in sorted(found, key=str.casefold)]
        cursors = {
            "after": front["pageInfo"]["endCursor"],
            "before": back["pageInfo"]["startCursor"],
        }
        given = {"owner": owner, "name": name, **cursors}
        ends = repo.client.graphql(_MORE_LABELS + _LABELS, given)["repository"]


def _put_folder(repo: Repo, repository: Node) -> None:
    if "folder" not in repository:
        return
    entries = {f".github/{e['name']}": e for e in (repository["folder"] or {}).get("entries", ())}
    for path in (*CONFIG_PATHS, *RELEASE_PATHS, *entries):
        url, entry = repo.path("contents", *path.split("/")), entries.get(path)
        if entry is None:
            repo.client.ahead.put(url, NotFound(f"There is no {path}.", 404))
        elif entry["mode"] == _PLAIN_FILE and (text := (entry["object"] or {}).get("text")):
            content = text.encode(errors="replace")
            if len(content) == entry["object"]["byteSize"]:  # Neither cut short nor transcoded.
                repo.client.ahead.put(url, {"content": b64encode(content).decode()})


def _put_pull(repo: Repo, pull: Node, default_branch: str | None) -> None:
    number, stack = pull["number"], pull.get("stack")
    shown = {
        **_writing(pull),
        "number": number,
        "title": pull["title"],
        "labels": pull["labels"]["nodes"],
        "state": pull["state"].lower(),
        "draft": pull["isDraft"],
        "merged": pull["merged"],
        "closed_at": pull["closedAt"],
        "comments": pull["comments"]["totalCount"],
        "changed_files": pull["changedFiles"],
        "head": {"sha": pull["headRefOid"], "ref": pull["headRefName"]},
        "base": {"ref": pull["baseRefName"], "repo": {"default_branch": default_branch}},
        "stack": stack and {"number": stack["number"], "base": {"ref": stack["baseRefName"]}},
    }
    repo.client.ahead.put(repo.path("pulls", number), shown, once=True)
    if pull.get("files") and pull["files"]["nodes"]:  # None at all may mean none yet.
        _put_list(repo, ("pulls", number, "files"), pull["files"], _file)
    _put_list(repo, ("pulls", number, "commits"), pull.get("commits"), dict)
    _put_list(repo, ("pulls", number, "reviews"), pull.get("reviews"), _comment, once=True)
    _put_list(repo, ("issues", number, "comments"), pull["comments"], _comment, once=True)
    _put_list(repo, ("issues", number, "events"), pull.get("timelineItems"), _event)
    for last in (pull.get("head") or {}).get("nodes") or ():
        if last and last["commit"]["oid"] == pull["headRefOid"]:
            _put_head(repo, last["commit"])


def _put_head(repo: Repo, commit: Node) -> None:
    sha = commit["oid"]
    holding = [
        {"number": p["number"], "state": p["state"].lower(), "head": {"sha": p["headRefOid"]}}
        for p in filter(None, (commit.get("associatedPullRequests") or {}).get("nodes", ()))
    ]
    _put_page(repo, ("commits", sha, "pulls"), holding)
    if "status" in commit:
        ours = filter(None, [(commit["status"] or {}).get("context")])
        statuses = {"statuses": [_status(each) for each in ours]}
        _put_page(repo, ("commits", sha, "status"), statuses, once=True)
    if (suites := _whole(commit.get("checkSuites"))) is not None:
        attached = [p for p in holding if p["state"] == "open" and p["head"]["sha"] == sha]
        runs = [
            {**_run(run), "app": suite["app"], "pull_requests": attached}
            for suite in suites
            if suite.get("app")  # Another owner's private App is hidden.
            for run in suite["checkRuns"]["nodes"]
        ]
        parts, only_ours = ("commits", sha, "check-runs"), {"check_name": CHECK_NAME}
        _put_page(repo, parts, {"check_runs": runs}, once=True, **only_ours, filter="all")


def _put_list(
    repo: Repo,
    parts: tuple[str | int, ...],
    connection: Node | None,
    convert: Callable[[Node], Node],
    once: bool = False,
) -> None:
    if (nodes := _whole(connection)) is not None:
        _put_page(repo, parts, [convert(node) for node in nodes], once)


def _put_page(
    repo: Repo, parts: tuple[str | int, ...], page: Any, once: bool = False, **params: str
) -> None:
    url = with_query(repo.path(*parts), {"per_page": PAGE_SIZE, **params})
    repo.client.ahead.put(url, page, once)


def _whole(connection: Node | None) -> list[Node] | None:
    """Return a connection's nodes, or None if any is missing."""
    if not connection or connection["pageInfo"]["hasNextPage"] or None in connection["nodes"]:
        return None
    return list(connection["nodes"])


def _user(actor: Node | None) -> Node | None:
    """Unlike REST, GraphQL leaves `[bot]` off a bot's login."""
    if actor and actor["__typename"] == "Bot":
        return {"login": f"{actor['login']}[bot]", "type": "Bot"}
    return actor


def _writing(node: Node) -> Node:
    return {
        "user": _user(node["author"]),
        "body": node["body"],
        "html_url": node["url"],
        "created_at": node.get("createdAt"),
        "updated_at": node.get("updatedAt"),
        "submitted_at": node.get("submittedAt"),
    }


def _comment(node: Node) -> Node:
    return {**_writing(node), "id": int(node["fullDatabaseId"]), "node_id": node["id"]}


def _file(node: Node) -> Node:
    return {"filename": node["path"], "status": node["changeType"].lower()}


def _event(node: Node) -> Node:
    return {
        "event": _EVENTS[node["__typename"]],
        "label": node["label"],
        "actor": _user(node["actor"]),
        "created_at": node["createdAt"],
    }


def _status(node: Node) -> Node:
    return {"context": CHECK_NAME, "state": node["state"].lower(), "target_url": node["targetUrl"]}


def _run(node: Node) -> Node:
    return {
        "id": node["databaseId"],
        "name": node["name"],
        "conclusion": node["conclusion"] and node["conclusion"].lower(),
        "external_id": node["externalId"],
        "output": {"title": node["title"], "summary": node["summary"]},
    }
