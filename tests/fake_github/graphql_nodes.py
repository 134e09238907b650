"""The fake's state as GraphQL sees it.

A node is a dict of values and of functions of a field's arguments. A connection's function returns
all its items, and the function that makes a node of one.
"""

from functools import partial

from tests.fake_github.commits import select_commits
from tests.fake_github.graphql_threads import (
    actor_node,
    check_suites,
    issue_node,
    status_node,
    thread_fields,
    tree_node,
)
from tests.fake_github.pulls import COMMITS_LIMIT, associated_pulls

THUMBS = {"THUMBS_UP": "+1", "THUMBS_DOWN": "-1"}


class QueryError(Exception):
    def __init__(self, kind, message):
        super().__init__(message)
        self.kind = kind


def _resolved(value, what):
    if value is None:
        raise QueryError("NOT_FOUND", f"Could not resolve to {what}.")
    return value


def root(request):
    def repository(owner, name):
        repo = request.hub.find_repo(f"{owner}/{name}")
        repo = repo if repo and request.caller.sees(repo) else None
        return _repo_node(_resolved(repo, f"a Repository with the name '{owner}/{name}'"))

    return {
        "holds": request.caller.holds,
        "viewer": {"login": request.caller.login},  # Only here does a bot keep its `[bot]`.
        "repository": repository,
        "addReaction": lambda **arguments: _add_reaction(request, arguments["input"]),
        "minimizeComment": lambda **arguments: _minimize(request, arguments["input"]),
    }


def _subject(request, fields):
    node_id, caller = fields["subjectId"], request.caller
    subject = _resolved(request.hub.nodes.get(node_id), f"a node with the global id '{node_id}'")
    if caller.app and not (caller.holds("issues=write") or caller.holds("pull_requests=write")):
        raise QueryError("FORBIDDEN", "Resource not accessible by integration")
    return subject


def _add_reaction(request, fields):
    content = THUMBS.get(fields["content"], fields["content"].lower())
    _subject(request, fields).add_reaction(content, request.caller.login)
    return {"clientMutationId": None}


def _minimize(request, fields):
    _subject(request, fields).minimized = fields["classifier"].lower()
    return {"clientMutationId": None}


def _repo_node(repo):
    def pull(number):
        found = repo.find_pull(number)
        return _pull_node(_resolved(found, f"a PullRequest with the number of {number}"))

    def thread(number):
        found = _resolved(repo.issues.get(number), f"an issue or pull request numbered {number}")
        return _pull_node(found) if repo.find_pull(number) else issue_node(found)

    def ref(item):
        return {"name": item[0], "target": partial(_commit_node, repo, item[1])}

    def branch(name):
        return ref((name, repo.git.branches[name])) if name in repo.git.branches else None

    def git_object(oid=None, expression=None):
        if expression:
            return tree_node(repo, expression)
        return _commit_node(repo, repo.git.commits[oid]) if oid in repo.git.commits else None

    return {
        "databaseId": repo.id,
        "defaultBranchRef": partial(branch, repo.default_branch),
        "ref": lambda **given: branch(given["qualifiedName"].removeprefix("refs/heads/")),
        "refs": lambda **_: (sorted(repo.git.tags.items(), key=_newest_first), ref),
        "label": lambda name: (found := repo.find_label(name)) and vars(found),
        "labels": lambda: (sorted(repo.labels.values(), key=lambda label: label.id), vars),
        "object": git_object,
        "issueOrPullRequest": thread,
        "pullRequest": pull,
        "pullRequests": lambda **filters: (_select_pulls(repo, filters), _pull_node),
    }


def _newest_first(tag):
    return -tag[1].date.timestamp(), tag[0]


def _select_pulls(repo, filters):
    states = filters.get("states") or ("CLOSED", "MERGED", "OPEN")
    pulls = (pull for pull in repo.pulls if _state(pull) in states)
    order = filters.get("orderBy") or {"field": "CREATED_AT", "direction": "ASC"}
    field, descends = order["field"].lower(), order["direction"] == "DESC"
    return sorted(pulls, key=lambda pull: getattr(pull, field), reverse=descends)


def _state(pull):
    return "MERGED" if pull.merged else pull.state.upper()


def _commit_node(repo, commit):
    def history(author=None):
        commits = select_commits(repo.git.history(commit), (author or {}).get("emails"))
        return commits, partial(_commit_node, repo)

    return {
        "__typename": "Commit",
        "oid": commit.sha,
        "associatedPullRequests": lambda: (associated_pulls(repo, commit), _pull_node),
        "history": history,
        "message": commit.message,
        "status": lambda: status_node(repo, commit.sha),
        "checkSuites": lambda **given: check_suites(
            repo, commit.sha, given["filterBy"]["checkName"]
        ),
    }


def _pull_node(pull):
    def commit_node(commit):
        return {"commit": _commit_node(pull.repo, commit)}

    def file_node(file):
        status = file["status"].replace("removed", "deleted")
        return {"path": file["filename"], "changeType": status.upper()}

    return thread_fields(pull) | {
        "state": _state(pull),
        "commits": lambda: (pull.commits[:COMMITS_LIMIT], commit_node),
        "number": pull.number,
        "title": pull.title,
        "body": pull.body or "",
        "author": actor_node(pull.author),
        "merged": pull.merged,
        "mergeCommit": _commit_node(pull.repo, pull.landed[-1]) if pull.merged else None,
        "baseRefName": pull.base,
        "baseRepository": partial(_repo_node, pull.repo),
        "files": lambda: (pull.listed_files(), file_node),
        "labels": lambda: (pull.applied, vars),
    }
