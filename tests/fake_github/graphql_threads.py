"""The GraphQL nodes that describe an open pull request: its thread, and its head's checks."""

from tests.fake_github.checks import runs_on
from tests.fake_github.contents import INLINE_LIMIT, read
from tests.fake_github.routing import stamp
from tests.fake_github.statuses import statuses_on

FILE_MODE, FOLDER_MODE = 0o100644, 0o40000
EVENT_TYPES = {"labeled": "LabeledEvent", "unlabeled": "UnlabeledEvent"}


def actor_node(login):
    """Unlike REST, GraphQL leaves `[bot]` off a bot's login."""
    name = login and login.removesuffix("[bot]")
    return login and {"__typename": "User" if name == login else "Bot", "login": name}


def thread_fields(pull):
    def timeline(itemTypes):  # noqa: N803
        wanted = (each for each in pull.events if f"{each.kind.upper()}_EVENT" in itemTypes)
        if "RENAMED_TITLE_EVENT" in itemTypes:
            return pull.renames, _rename_node
        return list(wanted), _event_node

    return {
        "id": lambda: pull.hub.node_id(pull),
        "url": pull.html_url,
        "__typename": "PullRequest",
        "locked": pull.locked,
        "closingIssuesReferences": lambda: (pull.closes, issue_node),
        "isDraft": pull.draft,
        "createdAt": lambda: stamp(pull.created_at),
        "updatedAt": lambda: stamp(pull.updated_at),
        "closedAt": lambda: stamp(pull.closed_at),
        "headRefName": pull.branch,
        "milestone": pull.milestone and {"title": pull.milestone},
        "headRefOid": pull.head_sha,
        "changedFiles": lambda: len(pull.files),
        "stack": pull.stack and {"number": pull.stack.number, "baseRefName": pull.stack.base},
        "comments": lambda: (pull.comments, _comment_node),
        "reviews": lambda: (pull.reviews, _comment_node),
        "timelineItems": timeline,
        "lastEditedAt": lambda: stamp(pull.versions[-1].at) if pull.versions else None,
        "userContentEdits": lambda: (pull.versions[::-1], _version_node),
    }


def issue_node(issue):
    return {
        "__typename": "Issue",
        "number": issue.number,
        "title": issue.title,
        "locked": issue.locked,
        "closed": issue.state == "closed",
        "stateReason": issue.state_reason,
        "updatedAt": stamp(issue.updated_at),
        "repository": {"databaseId": issue.repo.id},
        "labels": lambda: (issue.applied, vars),
        "comments": lambda: (issue.comments, _comment_node),
    }


def _comment_node(comment):
    return {
        "id": comment.hub.node_id(comment),
        "fullDatabaseId": str(comment.id),
        "author": actor_node(comment.author),
        "body": comment.body,
        "url": comment.common_json()["html_url"],
        "createdAt": stamp(comment.created_at),
        "updatedAt": stamp(comment.updated_at),
        "submittedAt": stamp(comment.created_at),
    }


def _event_node(event):
    return {
        "__typename": EVENT_TYPES[event.kind],
        "actor": actor_node(event.by),
        "createdAt": stamp(event.at),
        "label": vars(event.label),
    }


def _rename_node(rename):
    return {
        "__typename": "RenamedTitleEvent",
        "actor": actor_node(rename.by),
        "createdAt": stamp(rename.at),
        "previousTitle": rename.before,
        "currentTitle": rename.text,
    }


def _version_node(version):
    return {
        "editor": actor_node(version.by),
        "editedAt": stamp(version.at),
        "deletedAt": stamp(version.deleted_at),
        "diff": None if version.deleted_at else version.text,
    }


def status_node(repo, sha):
    def context(name):
        found = {each.context.lower(): each for each in statuses_on(repo, sha)}.get(name.lower())
        return found and {
            "state": found.state.upper(),
            "description": found.description,
            "targetUrl": found.url,
        }

    return {"context": context} if statuses_on(repo, sha) else None


def check_suites(repo, sha, name):
    suites = {}
    for run in runs_on(repo, sha):
        if name in (None, run.name):
            suites.setdefault(run.suite_id, []).append(run)
    return list(suites.values()), _suite_node


def _suite_node(runs):
    def check_runs(filterBy):  # noqa: N803
        return (runs if filterBy.get("checkType") == "ALL" else runs[-1:]), _run_node

    return {"app": runs[0].app, "checkRuns": check_runs}


def _run_node(run):
    return {
        "databaseId": run.id,
        "name": run.name,
        "conclusion": run.conclusion and run.conclusion.upper(),
        "externalId": run.external_id,
        "title": run.title,
        "summary": run.summary,
    }


def tree_node(repo, expression):
    """The folder or file that `REF:path` names, or None."""
    ref, _, folder = expression.partition(":")
    files = repo.git.tree(repo.resolve(ref))
    if folder in files:
        return _entry_node(folder, files[folder])["object"]
    inside = (path.removeprefix(f"{folder}/") for path in files if path.startswith(f"{folder}/"))
    names = sorted({path.partition("/")[0] for path in inside})
    entries = [_entry_node(name, files.get(f"{folder}/{name}")) for name in names]
    return {"__typename": "Tree", "entries": entries} if entries else None


def _entry_node(name, content):
    if content is None:
        return {"name": name, "mode": FOLDER_MODE, "object": {"__typename": "Tree"}}
    data = read(content)
    text = None if b"\0" in data else data[:INLINE_LIMIT].decode(errors="replace")
    blob = {"__typename": "Blob", "text": text, "byteSize": len(data)}
    return {"name": name, "mode": FILE_MODE, "object": blob}
