"""A repository: its people, labels, refs, and the place where issues and pull requests open."""

import zlib
from datetime import timedelta

from tests.fake_github.checks import CheckRun, runs_on, shown_runs
from tests.fake_github.git import Graph
from tests.fake_github.issues import Issue
from tests.fake_github.labels import Label
from tests.fake_github.pulls import Pull
from tests.fake_github.releases import Release
from tests.fake_github.routing import action, found, route
from tests.fake_github.stacks import Stack
from tests.fake_github.statuses import Status, statuses_on
from tests.fake_github.workflows import Run

CHECK = "release-notes"
PASSING = {"success", "neutral", "skipped"}
NO_COMMIT = "0" * 40
PUSH_COMMITS = 2048
ROLES = ["read", "triage", "write", "maintain", "admin"]
LEGACY_PERMISSION = {"triage": "read", "maintain": "write"}


class Repo:
    def __init__(self, hub, full_name, default_branch="main", private=False):
        self.hub, self.id, self.full_name = hub, hub.next_id(), full_name
        self.default_branch, self.private, self.archived = default_branch, private, False
        self.former_names = set()
        self.installation = None
        self.git = Graph(hub)
        self.issues, self.comments, self.check_runs, self.runs = {}, {}, {}, {}
        self.statuses, self.releases, self.stacks = [], [], {}
        self.has_pull_requests, self.retention_days = True, 90
        self.allows_pull_request_target = private  # A public one needs a policy for it.
        # Branch -> names of checks, required by branch protection and by a ruleset.
        self.required_checks, self.ruleset_checks = {}, {}
        self._labels = {}
        self._roles = {self.owner: ("admin", "admin"), "maintainer": ("write", "write")}

    @property
    def owner(self):
        return self.full_name.split("/")[0]

    @property
    def name(self):
        return self.full_name.split("/")[1]

    @property
    def url(self):
        return f"{self.hub.url}/repos/{self.full_name}"

    @property
    def html_url(self):
        return f"{self.hub.web_url}/{self.full_name}"

    def json(self):
        return {
            "id": self.id,
            "name": self.name,
            "full_name": self.full_name,
            "owner": self.hub.user(self.owner),
            "private": self.private,
            "fork": False,
            "archived": self.archived,
            "default_branch": self.default_branch,
            "url": self.url,
            "html_url": self.html_url,
        }

    def emit(self, event, by, **payload):
        if self.installation:
            context = {"repository": self.json(), "installation": {"id": self.installation.id}}
            self.hub.emit(event, by, payload | context)

    @action
    def rename(self, full_name, by="maintainer"):
        changes = {"repository": {"name": {"from": self.name}}}
        self.former_names.add(self.full_name.lower())
        self.full_name = full_name if "/" in full_name else f"{self.owner}/{full_name}"
        self.emit("repository", by, action="renamed", changes=changes)

    # People

    def grant(self, login, role, inherits=None):
        """Give a role; a custom one names the role that it `inherits`."""
        self._roles[login.lower()] = (inherits or role, role)

    def role(self, login):
        stranger = "none" if self.private else "read"
        return self._roles.get((login or "").lower(), (stranger,))[0]

    def association(self, login):
        if login == self.owner:
            return "OWNER"
        return "COLLABORATOR" if login in self._roles else "NONE"

    def permission_json(self, login):
        role = self.role(login)
        rank = ROLES.index(role) if role in ROLES else -1
        names = ["pull", "triage", "push", "maintain", "admin"]
        flags = {name: index <= rank for index, name in enumerate(names)}
        role_name = self._roles.get(login.lower(), (role, role))[1]
        return {
            "permission": LEGACY_PERMISSION.get(role, role),
            "role_name": role_name,
            "user": self.hub.user(login) | {"permissions": flags, "role_name": role_name},
        }

    # Labels

    @property
    def labels(self):
        """The labels by name."""
        return {label.name: label for label in self._labels.values()}

    def find_label(self, name):
        return self._labels.get(name.casefold())

    @action
    def create_label(self, name, description=None, color="ededed", by="maintainer"):
        label = self._labels[name.casefold()] = Label(self.hub.next_id(), name, color, description)
        self.emit("label", by, action="created", label=label.json())
        return label

    @action
    def delete_label(self, name, by="maintainer"):
        label = self._labels.pop(name.casefold())
        for issue in self.issues.values():
            issue.applied = [each for each in issue.applied if each is not label]
        self.emit("label", by, action="deleted", label=label.json())

    # Commits and refs

    @property
    def head_sha(self):
        return self.git.branches[self.default_branch].sha

    def resolve(self, ref=None):
        return self.git.resolve(self.default_branch if ref in (None, "HEAD") else ref)

    def tip(self, branch):
        """A branch's newest commit. A new branch starts from the default one."""
        return self.git.branches.get(branch) or self.branch(branch)

    def branch(self, name, at=None):
        self.git.branches[name] = self.resolve(at)
        return self.git.branches[name]

    @action
    def cut(self, name, by="maintainer"):
        """Push a new branch that has no commits of its own."""
        self._emit_push(f"refs/heads/{name}", None, self.branch(name), [], by)

    @action
    def commit(self, files=(), message="Update", branch=None, by="maintainer", sha=None):
        """Push one commit and return its id."""
        branch = branch or self.default_branch
        parents = [self.tip(branch)] if self.git.commits else []
        commit = self.git.add(message, parents, files, by, sha)
        self.advance(branch, [commit], by)
        return commit.sha

    @action
    def tag(self, name, at=None, by="maintainer"):
        commit = self.git.tags[name] = self.resolve(at)
        self._emit_push(f"refs/tags/{name}", None, commit, [], by)

    @action
    def create_release(
        self, tag, name=None, body=None, draft=False, prerelease=False, target=None, by="maintainer"
    ):
        return Release(self, tag, name, body, draft, prerelease, target, by)

    def advance(self, branch, commits, by):
        before, self.git.branches[branch] = self.git.branches.get(branch), commits[-1]
        self._emit_push(f"refs/heads/{branch}", before, commits[-1], commits, by)

    def _emit_push(self, ref, before, after, commits, by):
        self.emit(
            "push",
            by,
            ref=ref,
            before=before.sha if before else NO_COMMIT,
            after=after.sha,
            created=before is None,
            deleted=False,
            forced=False,
            commits=[_pushed(commit) for commit in commits[:PUSH_COMMITS]],
            head_commit=_pushed(after),
        )

    # Issues, pull requests and checks

    @property
    def pulls(self):
        return [issue for issue in self.issues.values() if isinstance(issue, Pull)]

    def find_pull(self, number):
        issue = self.issues.get(int(number))
        return issue if isinstance(issue, Pull) else None

    @action
    def open_issue(self, by="outsider", title="It is broken", body=None, labels=(), number=None):
        return Issue(self, number, by, title, body).announce(labels)

    @action
    def open_pull(
        self, by="outsider", title="Improve the widget", body=None, labels=(), number=None, **head
    ):
        return Pull(self, number, by, title, body, **head).announce(labels)

    @action
    def stack(self, *pulls):
        return Stack(self, pulls)

    def retains(self, moment):
        """Whether a check run or a status that was made at `moment` is still there."""
        return self.hub.now() - moment < timedelta(days=self.retention_days)

    def checks_on(self, sha):
        """The runs that the App, or a workflow standing in for it, made through the API."""
        return [run for run in runs_on(self, sha) if run.ours]

    def check_on(self, sha):
        return next(reversed(self.checks_on(sha)), None)

    def status_on(self, sha):
        return next((s for s in reversed(statuses_on(self, sha)) if s.context == CHECK), None)

    def required_check(self, sha):
        """How a required `release-notes` stands in the merge box: expected, failing or passing."""
        runs = {run.suite_id: run for run in shown_runs(self, sha) if run.name == CHECK}
        states = {run.conclusion for run in runs.values()}
        if status := self.status_on(sha):
            states.add(status.state)
        if not states:
            return "expected"
        return "passing" if states <= PASSING else "failing"

    # Other people's CI

    @action
    def start_run(self, name="CI", at=None, branch=None, event="push"):
        sha = self.resolve(at or branch).sha
        return Run(self, name, sha, branch or self.default_branch, event)

    @action
    def add_check(self, sha, name, conclusion=None, app="other-ci", **output):
        """Another app's check run, in progress unless it has a conclusion."""
        run = CheckRun(self, {"id": zlib.crc32(app.encode()), "slug": app, "name": app}, name, sha)
        run.status = "in_progress"
        run.emit("created")
        if conclusion:
            run.finish(conclusion, **output)
        return run

    @action
    def set_status(self, sha, context, state, description=None, url=None):
        return Status(self, sha, context, state, description, url)


def _pushed(commit):
    person = {"name": commit.name, "email": commit.email}
    return {
        "id": commit.sha,
        "message": commit.message,
        "timestamp": commit.date.isoformat(timespec="seconds"),
        "distinct": True,
        "author": person | ({"username": commit.login} if commit.login else {}),
        "committer": person,
        "added": [],
        "modified": [path for path, content in commit.changes.items() if content is not None],
        "removed": [path for path, content in commit.changes.items() if content is None],
    }


@route("GET ~", "metadata=read")
def get_repository(request):
    return request.repo.json()


@route("GET ~/collaborators/{username}/permission", "metadata=read")
def get_permission(request, login):
    return request.repo.permission_json(found(None if login == "ghost" else login))
