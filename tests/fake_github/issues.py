"""Issues, and all that a pull request has in common with one."""

from dataclasses import dataclass
from datetime import datetime

from tests.fake_github.comments import BODY_LIMIT, READ, WRITE, Comment, Reactable, react
from tests.fake_github.routing import (
    ApiError,
    action,
    found,
    limit,
    paged,
    parse_stamp,
    required,
    route,
    stamp,
)
from tests.fake_github.server import Response

# Stands for the author in `by=`, where None is a deleted account.
AUTHOR = object()


@dataclass
class Event:
    id: int
    kind: str
    by: str | None
    at: datetime
    label: object = None


class Issue(Reactable):
    event_name, payload_key, web_path = "issues", "issue", "issues"
    locked, state_reason = False, None
    closes = ()  # The issues that a pull request is tied to.

    def __init__(self, repo, number, by, title, body):
        super().__init__()
        self.hub, self.repo, self.id = repo.hub, repo, repo.hub.next_id()
        self.number = number or max(repo.issues, default=0) + 1
        self.author, self.title, self.body, self.state = by, title, body or None, "open"
        self.created_at = self.updated_at = self.hub.now()
        self.closed_at = None
        self.applied, self.comments, self.events = [], [], []
        repo.issues[self.number] = self

    def __repr__(self):
        return f"<{type(self).__name__} {self.repo.full_name}#{self.number}>"

    @property
    def labels(self):
        return {label.name for label in self.applied}

    @property
    def bot_comments(self):
        bots = (self.hub.bot, "github-actions[bot]")
        return [comment for comment in self.comments if comment.author in bots]

    @property
    def html_url(self):
        return f"{self.repo.html_url}/{self.web_path}/{self.number}"

    def actor(self, by):
        return self.author if by is AUTHOR else by

    def touch(self):
        self.updated_at = self.hub.now()

    def emit(self, change, by, **more):
        self.touch()
        more[self.payload_key] = self.json()
        self.repo.emit(self.event_name, self.actor(by), action=change, **more)

    def note(self, kind, by, label=None):
        self.events.append(Event(self.hub.next_id(), kind, self.actor(by), self.hub.now(), label))

    def announce(self, labels):
        self.emit("opened", self.author)
        for name in labels:
            self.add_label(name)
        return self

    @action
    def comment(self, text, by=AUTHOR):
        return Comment(self, text, self.actor(by)).post(self.comments)

    @action
    def add_label(self, name, by="maintainer"):
        label = self.repo.find_label(name) or self.repo.create_label(name, by=self.actor(by))
        if label not in self.applied:
            self.applied.append(label)
            self.note("labeled", by, label)
            self.emit("labeled", by, label=label.json())

    @action
    def remove_label(self, name, by="maintainer"):
        label = self.repo.find_label(name)
        self.applied.remove(label)
        self.note("unlabeled", by, label)
        self.emit("unlabeled", by, label=label.json())

    @action
    def edit(self, title=None, body=None, by=AUTHOR):
        if changes := self.reword(title, body):
            self.emit("edited", by, changes=changes)

    def reword(self, title, body):
        changes = {}
        if title not in (None, self.title):
            changes["title"], self.title = {"from": self.title}, title
        if body not in (None, self.body or ""):
            changes["body"], self.body = {"from": self.body or ""}, body or None
        return changes

    @action
    def close(self, by="maintainer"):
        self.state, self.closed_at = "closed", self.hub.now()
        self.note("closed", by)
        self.emit("closed", by)

    @action
    def reopen(self, by="maintainer"):
        self.state, self.closed_at = "open", None
        self.note("reopened", by)
        self.emit("reopened", by)

    def issue_json(self):
        return {
            "id": self.id,
            "node_id": self.hub.node_id(self),
            "number": self.number,
            "title": self.title,
            "body": self.body,
            "state": self.state,
            "locked": self.locked,
            "user": self.hub.user(self.author),
            "author_association": self.repo.association(self.author),
            "labels": [label.json() for label in self.applied],
            "comments": len(self.comments),
            "created_at": stamp(self.created_at),
            "updated_at": stamp(self.updated_at),
            "closed_at": stamp(self.closed_at),
            "url": f"{self.repo.url}/issues/{self.number}",
            "html_url": self.html_url,
        }

    def json(self):
        return self.issue_json()

    def event_json(self, event):
        data = {"id": event.id, "event": event.kind, "created_at": stamp(event.at)}
        data["actor"] = self.hub.user(event.by or "ghost")
        label = event.label
        return data | ({"label": {"name": label.name, "color": label.color}} if label else {})


def issue_of(request, number):
    return found(request.repo.issues.get(int(number)))


def select(request, issues):
    """Apply the `state`, `sort` and `direction` of a listing."""
    state, sort = request.query.get("state", "open"), request.query.get("sort", "created")
    usual = "asc" if sort == "updated" and request.route.template.endswith("/pulls") else "desc"
    return sorted(
        (issue for issue in issues if state in ("all", issue.state)),
        key=lambda issue: issue.updated_at if sort == "updated" else issue.created_at,
        reverse=request.query.get("direction", usual) == "desc",
    )


def since(request, items):
    start = request.query.get("since")
    return [item for item in items if not start or item.updated_at >= parse_stamp(start)]


@route("GET ~/issues", READ)
def list_issues(request):
    return paged(request, select(request, since(request, request.repo.issues.values())), _as_issue)


@route("GET ~/issues/{issue_number}", READ)
def get_issue(request, number):
    return _as_issue(issue_of(request, number))


@route("PATCH ~/issues/{issue_number}", WRITE)
def update_issue(request, number):
    issue, fields = issue_of(request, number), request.json
    limit("body", fields.get("body"), BODY_LIMIT)
    issue.edit(title=fields.get("title"), body=fields.get("body"), by=request.caller.login)
    return _as_issue(issue)


def _as_issue(issue):
    return issue.issue_json()


@route("GET ~/issues/{issue_number}/events", READ)
def list_events(request, number):
    issue = issue_of(request, number)
    return paged(request, issue.events, issue.event_json)


@route("GET ~/issues/{issue_number}/comments", READ)
def list_comments(request, number):
    return paged(request, since(request, issue_of(request, number).comments))


@route("POST ~/issues/{issue_number}/comments", WRITE)
def create_comment(request, number):
    issue, text = issue_of(request, number), required(request, "body")
    limit("body", text, BODY_LIMIT)
    if issue.locked and request.caller.app:
        raise ApiError(403, "Unable to create comment because issue is locked.")
    return Response(201, issue.comment(text, by=request.caller.login).json())


@route("POST ~/issues/{issue_number}/reactions", "issues=write")
def react_to_issue(request, number):
    return react(request, issue_of(request, number))


@route("GET ~/issues/{issue_number}/reactions", "issues=read")
def list_reactions(request, number):
    reacted, user = issue_of(request, number).reacted, request.hub.user
    listed = [{"id": id_, "content": said, "user": user(by)} for (by, said), id_ in reacted.items()]
    return paged(request, listed, dict)
