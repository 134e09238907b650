"""Commit statuses, the older way for CI to report."""

from tests.fake_github.checks import commit_at
from tests.fake_github.routing import paged, route, stamp

READ = "statuses=read"


class Status:
    def __init__(self, repo, sha, context, state, description, url):
        self.repo, self.id, self.created_at = repo, repo.hub.next_id(), repo.hub.now()
        self.sha, self.context, self.state = sha, context, state
        self.description, self.url = description, url
        repo.statuses.append(self)
        # The webhook names only this repository's branches, so a fork's commit has none.
        tips = repo.git.branches.items()
        branches = [{"name": name, "commit": {"sha": sha}} for name, at in tips if at.sha == sha]
        repo.emit("status", "ci-service", sha=sha, branches=branches, **self.json())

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


def _statuses_at(request, sha):
    return [status for status in request.repo.statuses if status.sha == sha]


@route("GET ~/commits/{ref}/statuses", READ)
def list_statuses(request, ref):
    return paged(request, reversed(_statuses_at(request, commit_at(request, ref).sha)))


@route("GET ~/commits/{ref}/status", READ)
def get_combined_status(request, ref):
    sha = commit_at(request, ref).sha
    latest = {status.context: status for status in _statuses_at(request, sha)}.values()
    states = {status.state for status in latest}
    # With no status at all, GitHub says "pending".
    state = "success" if states == {"success"} else "pending"
    response = paged(request, latest, key="statuses")
    response.data |= {"sha": sha, "state": "failure" if states & {"error", "failure"} else state}
    return response
