"""Comments on the conversation, reviews, comments on lines, and reactions."""

from tests.fake_github.routing import action, found, invalid, limit, required, route, stamp
from tests.fake_github.server import Response

READ = "issues=read pull_requests=read"
WRITE = "issues=write pull_requests=write"
BODY_LIMIT = 65_536
REACTIONS = ("+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes")


class Reactable:
    def __init__(self):
        self.reacted = {}  # (login, content) -> id

    @property
    def reactions(self):
        return [content for _, content in self.reacted]

    def add_reaction(self, content, by):
        return self.reacted.setdefault((by, content), self.hub.next_id())


class Comment(Reactable):
    event_name, payload_key, posted, anchor = "issue_comment", "comment", "created", "issuecomment-"

    def __init__(self, issue, body, by):
        super().__init__()
        self.hub, self.repo, self.issue, self.id = issue.hub, issue.repo, issue, issue.hub.next_id()
        self.body, self.author = body, by
        self.editor = self.minimized = None
        self.created_at = self.updated_at = self.hub.now()

    def __repr__(self):
        return f"<{type(self).__name__} by {self.author}: {self.body!r}>"

    def post(self, thread):
        self._thread = thread
        thread.append(self)
        self.repo.comments[self.id] = self
        self.emit(self.posted, self.author)
        return self

    @action
    def edit(self, text, by=None):
        changes = {"body": {"from": self.body}}
        self.body, self.updated_at, self.editor = text, self.hub.now(), by or self.author
        self.emit("edited", self.editor, changes=changes)

    @action
    def delete(self, by=None):
        self._thread.remove(self)
        del self.repo.comments[self.id]
        self.emit("deleted", by or self.author)

    def emit(self, change, by, **more):
        self.issue.touch()
        payload = {self.payload_key: self.json(), **self.context(), **more}
        self.repo.emit(self.event_name, by, action=change, **payload)

    def context(self):
        return {"issue": self.issue.issue_json()}

    def common_json(self):
        return {
            "id": self.id,
            "node_id": self.hub.node_id(self),
            "body": self.body,
            "user": self.hub.user(self.author),
            "author_association": self.repo.association(self.author),
            "html_url": f"{self.issue.html_url}#{self.anchor}{self.id}",
        }

    def times(self):
        return {"created_at": stamp(self.created_at), "updated_at": stamp(self.updated_at)}

    def json(self):
        app = self.hub.app.identity if self.author == self.hub.bot else None
        more = {"issue_url": f"{self.repo.url}/issues/{self.issue.number}"}
        return self.common_json() | self.times() | more | {"performed_via_github_app": app}


class ReviewComment(Comment):
    event_name, anchor = "pull_request_review_comment", "discussion_r"

    def context(self):
        return {"pull_request": self.issue.brief_json()}

    def json(self):
        place = {
            "path": next(iter(self.issue.files), "README.md"),
            "commit_id": self.issue.head_sha,
        }
        return self.common_json() | self.times() | place


class Review(ReviewComment):
    event_name, payload_key, posted = "pull_request_review", "review", "submitted"
    anchor = "pullrequestreview-"

    def __init__(self, pull, body, by, state):
        super().__init__(pull, body, by)
        self.state, self.commit_id = state.upper(), pull.head_sha

    def emit(self, change, by, **more):
        # Webhooks spell the state in lower case, and an empty body as null.
        review = self.json() | {"state": self.state.lower(), "body": self.body or None}
        super().emit(change, by, review=review, **more)

    def json(self):
        more = {"state": self.state, "commit_id": self.commit_id}
        return self.common_json() | more | {"submitted_at": stamp(self.created_at)}


def comment_of(request, comment_id, kind=Comment):
    comment = request.repo.comments.get(int(comment_id))
    return found(comment if type(comment) is kind else None)


def react(request, subject):
    content, login = request.json.get("content"), request.caller.login
    if content not in REACTIONS:
        raise invalid("content", f"{content} is not a reaction")
    status = 200 if (login, content) in subject.reacted else 201
    reaction = {"id": subject.add_reaction(content, login), "content": content}
    return Response(status, reaction | {"user": request.hub.user(login)})


@route("GET ~/issues/comments/{comment_id}", READ)
def get_comment(request, comment_id):
    return comment_of(request, comment_id).json()


@route("PATCH ~/issues/comments/{comment_id}", WRITE)
def update_comment(request, comment_id):
    comment, text = comment_of(request, comment_id), required(request, "body")
    limit("body", text, BODY_LIMIT)
    comment.edit(text, by=request.caller.login)
    return comment.json()


@route("DELETE ~/issues/comments/{comment_id}", WRITE)
def delete_comment(request, comment_id):
    comment_of(request, comment_id).delete(by=request.caller.login)


@route("POST ~/issues/comments/{comment_id}/reactions", "issues=write")
def react_to_comment(request, comment_id):
    return react(request, comment_of(request, comment_id))


@route("GET ~/pulls/comments/{comment_id}", "pull_requests=read")
def get_review_comment(request, comment_id):
    return comment_of(request, comment_id, ReviewComment).json()


@route("POST ~/pulls/comments/{comment_id}/reactions", "pull_requests=write")
def react_to_review_comment(request, comment_id):
    return react(request, comment_of(request, comment_id, ReviewComment))
