"""Commits, comparisons, tags, branches and the checks that a branch requires."""

from difflib import unified_diff

from tests.fake_github.checks import commit_at
from tests.fake_github.contents import read
from tests.fake_github.git import combined_changes
from tests.fake_github.routing import found, paged, parse_stamp, route, stamp
from tests.fake_github.server import Response

READ = "contents=read"
UNPAGED_COMMITS = 250
COMPARED_COMMITS = 10_000
FILES_LIMIT = 300
ALL_FILES_LIMIT = 3000


def commit_json(repo, commit):
    person = {"name": commit.name, "email": commit.email, "date": stamp(commit.date)}
    return {
        "sha": commit.sha,
        "html_url": f"{repo.html_url}/commit/{commit.sha}",
        "commit": {"message": commit.message, "author": person, "committer": person},
        "author": repo.hub.user(commit.login),
        "committer": repo.hub.user(commit.login),
        "parents": [{"sha": parent.sha} for parent in commit.parents],
    }


def file_json(change):
    path, content = change
    return {"filename": path, "status": "removed" if content is None else "modified"}


def patch_json(repo, commit, path):
    """A text file's hunks, without the header that names it."""
    before = repo.git.tree(commit.parents[0]).get(path) if commit.parents else None
    sides = [read(content or "") for content in (before, commit.changes[path])]
    if any(b"\0" in side for side in sides):
        return {}
    lines = unified_diff(
        *(side.decode(errors="replace").splitlines() for side in sides), lineterm=""
    )
    return {"patch": "\n".join(list(lines)[2:])}


def select_commits(commits, people=None, path=None, since=None, until=None):
    """Filter as a history is filtered. `people` are logins or emails."""
    if people:
        commits = [each for each in commits if each.login in people or each.email in people]
    if path:
        inside = f"{path.rstrip('/')}/"
        commits = [c for c in commits if any(f"{name}/".startswith(inside) for name in c.changes)]
    if since:
        commits = [commit for commit in commits if commit.date >= parse_stamp(since)]
    if until:
        commits = [commit for commit in commits if commit.date <= parse_stamp(until)]
    return commits


@route("GET ~/commits", READ)
def list_commits(request):
    repo, query = request.repo, request.query
    history = repo.git.history(found(repo.resolve(query.get("sha"))))
    people = [query["author"]] if "author" in query else None
    commits = select_commits(history, people, *map(query.get, ("path", "since", "until")))
    return paged(request, commits, lambda commit: commit_json(repo, commit))


@route("GET ~/commits/{ref}", READ)
def get_commit(request, ref):
    commit = commit_at(request, ref)
    files = sorted(commit.changes.items())[:ALL_FILES_LIMIT]

    def shown(change):
        return file_json(change) | patch_json(request.repo, commit, change[0])

    page = paged(request, files, shown, usual=FILES_LIMIT, most=FILES_LIMIT)
    return Response(200, commit_json(request.repo, commit) | {"files": page.data}, page.headers)


def comparison_status(ahead, behind):
    if ahead:
        return "diverged" if behind else "ahead"
    return "behind" if behind else "identical"


@route("GET ~/compare/{basehead}", READ)
def compare(request, basehead):
    repo, query = request.repo, request.query
    base, head = (found(repo.resolve(ref.rpartition(":")[2])) for ref in basehead.split("..."))
    ahead, behind = repo.git.between(base, head), repo.git.between(head, base)
    is_paged = "page" in query or "per_page" in query
    listed = ahead[-COMPARED_COMMITS:]
    page = Response(200, listed[-UNPAGED_COMMITS:])
    if is_paged:
        page = paged(request, listed, lambda commit: commit)
    data = {
        "html_url": f"{repo.html_url}/compare/{basehead}",
        "status": comparison_status(ahead, behind),
        "ahead_by": len(ahead),
        "behind_by": len(behind),
        "total_commits": len(listed),
        "base_commit": commit_json(repo, base),
        "merge_base_commit": commit_json(repo, found(repo.git.merge_base(base, head))),
        "commits": [commit_json(repo, commit) for commit in page.data],
    }
    if query.get("page", "1") == "1":
        data["files"] = [*map(file_json, sorted(combined_changes(ahead).items())[:FILES_LIMIT])]
    return Response(200, data, page.headers)


def _ref_json(item):
    return {"name": item[0], "commit": {"sha": item[1].sha}}


@route("GET ~/tags", READ)
def list_tags(request):
    return paged(request, sorted(request.repo.git.tags.items(), reverse=True), _ref_json)


@route("GET ~/branches", READ)
def list_branches(request):
    return paged(request, sorted(request.repo.git.branches.items()), _ref_json)


@route("GET ~/commits/{commit_sha}/branches-where-head", READ)
def list_branches_at(request, sha):
    commit = commit_at(request, sha)
    refs = (_ref_json(item) for item in request.repo.git.branches.items() if item[1] is commit)
    return [ref | {"protected": False} for ref in refs]


@route("GET ~/git/ref/{ref}", READ)
def get_ref(request, ref):
    kind, _, name = ref.partition("/")
    refs = {"heads": request.repo.git.branches, "tags": request.repo.git.tags}.get(kind, {})
    return {"ref": f"refs/{ref}", "object": {"type": "commit", "sha": found(refs.get(name)).sha}}


@route("GET ~/branches/{branch}", READ)
def get_branch(request, name):
    commit = found(request.repo.git.branches.get(name))
    contexts = request.repo.required_checks.get(name, [])
    checks = {"contexts": contexts, "checks": [{"context": c, "app_id": None} for c in contexts]}
    return {
        "name": name,
        "commit": commit_json(request.repo, commit),
        "protected": bool(contexts),
        "protection": {"enabled": bool(contexts), "required_status_checks": checks},
    }


@route("GET ~/rules/branches/{branch}", "metadata=read")
def list_rules(request, name):
    checks = [{"context": context} for context in request.repo.ruleset_checks.get(name, [])]
    parameters = {"required_status_checks": checks, "strict_required_status_checks_policy": False}
    return [{"type": "required_status_checks", "parameters": parameters}] if checks else []
