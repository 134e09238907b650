"""The fake's state as GraphQL sees it.

A node is a dict of values and of functions of a field's arguments. A connection's function returns
all its items, and the function that makes a node of one.
"""

import hashlib
import re
from datetime import UTC, datetime
from functools import partial

from tests.fake_github.comments import REACTIONS, Comment
from tests.fake_github.commits import comparison_status, select_commits
from tests.fake_github.contents import blob_id, read
from tests.fake_github.pulls import COMMITS_LIMIT, FILES_LIMIT, Pull, associated_pulls
from tests.fake_github.routing import stamp
from tests.fake_github.search import search_issues

CO_AUTHOR = re.compile(r"^co-authored-by: *(.*?) *<(.*)>", re.IGNORECASE | re.MULTILINE)
HEADLINE_LIMIT = 72
THUMBS = {"THUMBS_UP": REACTIONS[0], "THUMBS_DOWN": REACTIONS[1]}


class QueryError(Exception):
    def __init__(self, kind, message):
        super().__init__(message)
        self.kind = kind


def resolved(value, what):
    if value is None:
        raise QueryError("NOT_FOUND", f"Could not resolve to {what}.")
    return value


def root(request, cost):
    hub, caller = request.hub, request.caller

    def repository(owner, name, **options):
        repo = hub.find_repo(f"{owner}/{name}")
        is_renamed = repo and repo.full_name.lower() != f"{owner}/{name}".lower()
        if repo and (not caller.sees(repo) or (is_renamed and not options["followRenames"])):
            repo = None
        return repo_node(resolved(repo, f"a Repository with the name '{owner}/{name}'"), caller)

    def node(**arguments):
        found = _by_id(hub, arguments["id"])
        return comment_node(found) if isinstance(found, Comment) else issue_node(found)

    quota = hub.quota(caller.account, "graphql")
    reset = stamp(datetime.fromtimestamp(quota.reset, UTC))
    return {
        "repository": repository,
        "node": node,
        "rateLimit": quota.json() | {"cost": cost, "resetAt": reset},
        "search": lambda query, **_: (search_issues(hub, query), issue_node),
        "addReaction": lambda **arguments: _add_reaction(request, arguments["input"]),
        "minimizeComment": lambda **arguments: _minimize(request, arguments["input"]),
    }


def _by_id(hub, node_id):
    return resolved(hub.nodes.get(node_id), f"a node with the global id of '{node_id}'")


def _subject(request, fields):
    subject, caller = _by_id(request.hub, fields["subjectId"]), request.caller
    if caller.app and not (caller.holds("issues=write") or caller.holds("pull_requests=write")):
        raise QueryError("FORBIDDEN", "Resource not accessible by integration")
    return subject


def _add_reaction(request, fields):
    content = fields["content"]
    _subject(request, fields).add_reaction(
        THUMBS.get(content, content.lower()), request.caller.login
    )
    return {"clientMutationId": fields.get("clientMutationId"), "reaction": {"content": content}}


def _minimize(request, fields):
    comment = _subject(request, fields)
    comment.minimized = fields["classifier"].lower()
    node = comment_node(comment)
    return {"clientMutationId": fields.get("clientMutationId"), "minimizedComment": node}


def actor_node(hub, login):
    """Unlike REST, GraphQL leaves `[bot]` off a bot's login."""
    if login is None:
        return None
    name = login.removesuffix("[bot]")
    kind, url = "User" if name == login else "Bot", f"{hub.web_url}/{name}"
    return {"__typename": kind, "id": f"User_{login}", "login": name, "name": None, "url": url}


# Repositories


def repo_node(repo, caller=None):
    def numbered(kind, accepts):
        def find(number):
            issue = repo.issues.get(number)
            issue = issue if issue and accepts(issue) else None
            return issue_node(resolved(issue, f"{kind} with the number of {number}"))

        return find

    return {
        "databaseId": repo.id,
        "name": repo.name,
        "nameWithOwner": repo.full_name,
        "url": repo.html_url,
        "defaultBranchRef": lambda: _find_ref(repo, repo.default_branch),
        "issue": numbered("an Issue", lambda issue: not isinstance(issue, Pull)),
        "pullRequest": numbered("a PullRequest", lambda issue: isinstance(issue, Pull)),
        "issueOrPullRequest": numbered("an issue or pull request", bool),
        "pullRequests": lambda **filters: (_select_pulls(repo, filters), issue_node),
        "labels": lambda: (repo.labels.values(), vars),
        "object": lambda expression=None, oid=None: _find_object(repo, expression or oid),
        "ref": lambda **arguments: _find_ref(repo, arguments["qualifiedName"]),
        "refs": lambda **filters: (_select_refs(repo, filters), partial(_find_ref, repo)),
        "release": lambda **arguments: _find_release(repo, caller, arguments["tagName"]),
    }


def _select_pulls(repo, filters):
    states, labels = filters.get("states"), filters.get("labels")
    order = filters.get("orderBy") or {"field": "CREATED_AT", "direction": "ASC"}
    pulls = [
        pull
        for pull in repo.pulls
        if (not states or _state(pull) in states)
        and (not labels or pull.labels.intersection(labels))
        and filters.get("baseRefName") in (None, pull.base)
        and filters.get("headRefName") in (None, pull.branch)
    ]
    field, descends = order["field"].lower(), order["direction"] == "DESC"
    return sorted(pulls, key=lambda pull: getattr(pull, field), reverse=descends)


def _find_release(repo, caller, tag):
    visible = (each for each in repo.releases if not each.draft or caller.pushes_to(repo))
    release = next((each for each in visible if each.tag == tag), None)
    return release and {
        "databaseId": release.id,
        "tagName": release.tag,
        "name": release.name,
        "description": release.body,
        "isDraft": release.draft,
        "isPrerelease": release.prerelease,
        "url": release.html_url,
    }


# Git


def _select_refs(repo, filters):
    names = (name for name in repo.git.refs() if name.startswith(filters["refPrefix"]))
    return sorted(name for name in names if (filters.get("query") or "") in name)


def _find_ref(repo, name):
    refs = repo.git.refs()
    name = next((n for n in (name, f"refs/heads/{name}", f"refs/tags/{name}") if n in refs), None)
    if name is None:
        return None
    _, kind, short = name.split("/", 2)
    target = commit_node(repo, refs[name])
    if kind == "tags" and short in repo.git.annotated:
        oid = hashlib.sha1(name.encode()).hexdigest()
        target = {"__typename": "Tag", "oid": oid, "name": short, "target": target}
    return {
        "name": short,
        "prefix": f"refs/{kind}/",
        "target": target,
        "compare": lambda **arguments: _compare(repo, refs[name], arguments["headRef"]),
    }


def _compare(repo, base, head_ref):
    head = resolved(repo.resolve(head_ref), f"a head ref '{head_ref}'")
    ahead, behind = repo.git.between(base, head), repo.git.between(head, base)
    return {
        "aheadBy": len(ahead),
        "behindBy": len(behind),
        "status": comparison_status(ahead, behind).upper(),
        "commits": lambda: (ahead, partial(commit_node, repo)),
    }


def _find_object(repo, expression):
    revision, _, path = expression.partition(":")
    commit = repo.resolve(revision.removesuffix("^{commit}").removesuffix("^{}"))
    if commit is None or not path:
        return commit and commit_node(repo, commit)
    if (content := repo.git.tree(commit).get(path)) is None:
        return None
    data = read(content)
    text = data.decode(errors="replace")
    return {"__typename": "Blob", "oid": blob_id(data), "byteSize": len(data), "text": text}


def commit_node(repo, commit):
    def person(name, email, login):
        user = actor_node(repo.hub, login)
        user = user and user | {"login": login}  # Here even a bot is a user, under its full login.
        return {"name": name, "email": email, "date": stamp(commit.date), "user": user}

    def authors():
        others = CO_AUTHOR.findall(commit.message)
        return [author, *(person(*each, repo.git.login_of(each[1])) for each in others)], dict

    def history(author=None, **filters):
        author = author or {}
        people = [author["id"].removeprefix("User_")] if author.get("id") else author.get("emails")
        commits = select_commits(repo.git.history(commit), people, **filters)
        return commits, partial(commit_node, repo)

    author = person(commit.name, commit.email, commit.login)
    subject = commit.message.partition("\n")[0]
    return {
        "__typename": "Commit",
        "oid": commit.sha,
        "abbreviatedOid": commit.sha[:7],
        "message": commit.message,
        "messageHeadline": subject if len(subject) <= HEADLINE_LIMIT else f"{subject[:69]}…",
        "url": f"{repo.html_url}/commit/{commit.sha}",
        "authoredDate": author["date"],
        "committedDate": author["date"],
        "author": author,
        "committer": author,
        "changedFilesIfAvailable": len(commit.changes),
        "authors": authors,
        "associatedPullRequests": lambda: (associated_pulls(repo, commit), issue_node),
        "history": history,
        "parents": lambda: (commit.parents, partial(commit_node, repo)),
    }


# Issues and pull requests


def _state(pull):
    return "MERGED" if pull.merged else pull.state.upper()


def issue_node(issue):
    hub, edit = issue.hub, issue.edits[-1] if issue.edits else None
    node = {
        "__typename": "Issue",
        "id": hub.node_id(issue),
        "number": issue.number,
        "title": issue.title,
        "body": issue.body or "",
        "url": issue.html_url,
        "author": actor_node(hub, issue.author),
        "editor": edit and actor_node(hub, edit.by),
        "closed": issue.state == "closed",
        "createdAt": partial(stamp, issue.created_at),
        "updatedAt": partial(stamp, issue.updated_at),
        "lastEditedAt": edit and stamp(edit.at),
        "comments": lambda: (issue.comments, comment_node),
        "labels": lambda: (issue.applied, vars),
    }
    return node | _pull_fields(issue) if isinstance(issue, Pull) else node


def _pull_fields(pull):
    hub, repo = pull.hub, pull.repo

    def timeline(**filters):
        kinds = filters.get("itemTypes") or ("LABELED_EVENT", "UNLABELED_EVENT")
        return [each for each in pull.events if f"{each.kind.upper()}_EVENT" in kinds], event_node

    def event_node(event):
        kind, actor = f"{event.kind.title()}Event", actor_node(hub, event.by)
        label = vars(event.label)
        return {"__typename": kind, "actor": actor, "createdAt": stamp(event.at), "label": label}

    def edit_node(edit):
        return {"editor": actor_node(hub, edit.by), "editedAt": stamp(edit.at), "diff": edit.body}

    return {
        "__typename": "PullRequest",
        "authorAssociation": repo.association(pull.author),
        "state": _state(pull),
        "isDraft": pull.draft,
        "merged": pull.merged,
        "closedAt": partial(stamp, pull.closed_at),
        "mergedAt": partial(stamp, pull.merged_at),
        "mergedBy": actor_node(hub, pull.merged_by),
        "mergeCommit": lambda: commit_node(repo, pull.landed[-1]) if pull.merged else None,
        "baseRefName": pull.base,
        "headRefName": pull.branch,
        "headRefOid": pull.head_sha,
        "isCrossRepository": bool(pull.fork),
        "repository": partial(repo_node, repo),
        "baseRepository": partial(repo_node, repo),
        "changedFiles": lambda: len(pull.files),
        "commits": lambda: (
            pull.commits[:COMMITS_LIMIT],
            lambda commit: {"commit": commit_node(repo, commit)},
        ),
        "files": lambda: (sorted(pull.files)[:FILES_LIMIT], lambda path: {"path": path}),
        "timelineItems": timeline,
        "userContentEdits": lambda: (reversed(pull.edits), edit_node),
    }


def comment_node(comment):
    return {
        "__typename": "IssueComment",
        "id": comment.hub.node_id(comment),
        "databaseId": comment.id,
        "body": comment.body,
        "url": comment.common_json()["html_url"],
        "author": actor_node(comment.hub, comment.author),
        "editor": actor_node(comment.hub, comment.editor),
        "createdAt": stamp(comment.created_at),
        "lastEditedAt": stamp(comment.updated_at) if comment.editor else None,
        "isMinimized": comment.minimized is not None,
        "minimizedReason": comment.minimized,
    }
