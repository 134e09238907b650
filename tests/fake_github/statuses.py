"""Commit statuses, the older way for CI to report."""

from tests.fake_github.checks import commit_at
from tests.fake_github.routing import invalid, limit, paged, required, route, stamp
from tests.fake_github.server import Response

READ = "statuses=read"
DESCRIPTION_LIMIT = 140
STATES = ("error", "failure", "pending", "success")


class Status:
    def __init__(self, repo, sha, context, state, description, url, by="ci-service"):
        self.repo, self.id, self.created_at = repo, repo.hub.next_id(), repo.hub.now()
        self.sha, self.context, self.state = sha, context, state
        self.description, self.url = description, url
        repo.statuses.append(self)
        # The webhook names only this repository's branches, so a fork's commit has none.
        tips = repo.git.branches.items()
        branches = [{"name": name, "commit": {"sha": sha}} for name, at in tips if at.sha == sha]
        repo.emit("status", by, sha=sha, branches=branches, **self.json())

    def json(self):
        return {
            "id": self.id,
            "context": self.context,
            "state": self.state,
            "description": self.description,
            "target_url": self.url,
            "created_at": stamp(self.created_at),
            "updated_at": stamp(self.created_at),
        }


def statuses_on(repo, sha):
    """A commit's statuses that have not expired, oldest first."""
    return [each for each in repo.statuses if each.sha == sha and repo.retains(each.created_at)]


@route("POST ~/statuses/{sha}", "statuses=write")
def create_status(request, sha):
    fields, state = request.json, required(request, "state")
    if state not in STATES:
        raise invalid("state", "state is not included in the list")
    limit("description", fields.get("description"), DESCRIPTION_LIMIT)
    said = fields.get("context", "default"), state, fields.get("description")
    sha, by = commit_at(request, sha).sha, request.caller.login
    return Response(201, Status(request.repo, sha, *said, fields.get("target_url"), by).json())


@route("GET ~/commits/{ref}/statuses", READ)
def list_statuses(request, ref):
    return paged(request, reversed(statuses_on(request.repo, commit_at(request, ref).sha)))


@route("GET ~/commits/{ref}/status", READ)
def get_combined_status(request, ref):
    sha = commit_at(request, ref).sha
    latest = {status.context: status for status in statuses_on(request.repo, sha)}.values()
    states = {status.state for status in latest}
    # With no status at all, GitHub says "pending".
    state = "success" if states == {"success"} else "pending"
    response = paged(request, latest, key="statuses")
    response.data |= {"sha": sha, "state": "failure" if states & {"error", "failure"} else state}
    return response
