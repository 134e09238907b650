"""Pull requests: their branches, reviews and ways of landing."""

from dataclasses import dataclass
from datetime import datetime

from tests.fake_github.comments import BODY_LIMIT, Review, ReviewComment, comment_of
from tests.fake_github.commits import commit_json, file_json
from tests.fake_github.git import combined_changes
from tests.fake_github.issues import AUTHOR, Issue, select, since
from tests.fake_github.routing import action, found, limit, paged, required, route, stamp
from tests.fake_github.workflows import Run

FILES_LIMIT = 3000
COMMITS_LIMIT = 250
READ, WRITE = "pull_requests=read", "pull_requests=write"
REVIEW_STATES = {"APPROVE": "APPROVED", "REQUEST_CHANGES": "CHANGES_REQUESTED"}


@dataclass
class Edit:
    by: str | None
    at: datetime
    text: str
    before: str = ""
    deleted_at: datetime | None = None  # Its author may delete a version from the history.


class Pull(Issue):
    event_name, payload_key, web_path = "pull_request", "pull_request", "pull"
    milestone = None

    def __init__(
        self,
        *issue,
        files=("src/widget.py",),
        draft=False,
        fork=False,  # "deleted" is a fork that is gone
        base=None,
        branch=None,
        head_sha=None,
        messages=None,
    ):
        super().__init__(*issue)
        self.draft, self.fork = draft, fork
        self.renames, self.versions = [], []  # Of its title, and of its description.
        self.moved = {}  # The files that GitHub takes for renamed: new path -> old path.
        self.base, self.branch = base or self.repo.default_branch, branch or f"topic-{self.number}"
        self.base_commit = self.repo.tip(self.base)
        self.merged_at = self.merged_by = self.merge_commit = self.stack = None
        self.commits, self.landed, self.reviews, self.review_comments = [], [], [], []
        if existing := self.repo.git.commits.get(head_sha):
            self.commits = self.repo.git.between(self.base_commit, existing) or [existing]
        else:
            *earlier, last = messages or [self.title]
            for message in earlier:
                self._add_commit(message, (), self.author)
            self._add_commit(last, files, self.author, head_sha)
        self._move_branch()

    @property
    def head_sha(self):
        return self.commits[-1].sha

    @property
    def head_owner(self):
        return (self.author or "ghost") if self.fork else self.repo.owner

    @property
    def files(self):
        return combined_changes(self.commits)

    @property
    def merged(self):
        return self.merged_at is not None

    @property
    def checks(self):
        return self.repo.checks_on(self.head_sha)

    @property
    def check(self):
        return self.repo.check_on(self.head_sha)

    @property
    def status(self):
        return self.repo.status_on(self.head_sha)

    @property
    def required_check(self):
        return self.repo.required_check(self.head_sha)

    def listed_files(self):
        before = self.repo.git.tree(self.base_commit)
        listed = [file_json(each) for each in sorted(self.files.items())]
        for file in listed:
            if file["filename"] in self.moved:
                file.update(status="renamed", previous_filename=self.moved[file["filename"]])
            elif file["status"] == "modified" and file["filename"] not in before:
                file["status"] = "added"
        return [f for f in listed if f["filename"] not in self.moved.values()][:FILES_LIMIT]

    def _record(self, changes, by):
        now = self.hub.now()
        if "title" in changes:
            self.renames.append(Edit(by, now, self.title, changes["title"]["from"]))
        if "body" in changes:
            first = Edit(self.author, self.created_at, changes["body"]["from"])
            self.versions = [*(self.versions or [first]), Edit(by, now, self.body or "")]

    def _add_commit(self, message, files, by, sha=None):
        parent = self.commits[-1] if self.commits else self.base_commit
        self.commits.append(self.repo.git.add(message, [parent], files, by, sha))

    def _move_branch(self):
        if not self.fork:
            self.repo.git.branches[self.branch] = self.commits[-1]

    def emit(self, change, by, **more):
        super().emit(change, by, number=self.number, **more)

    @action
    def push(self, files=(), message="Address the review", by=AUTHOR, sha=None, force=False):
        """Add a commit, or with `force` replace them all, on top of the base as it is now."""
        before = self.head_sha
        if force:
            files, self.commits = files or self.files, []
            self.base_commit = self.repo.tip(self.base)
        self._add_commit(message, files, self.actor(by), sha)
        self._move_branch()
        self.emit("synchronize", by, before=before, after=self.head_sha)
        return self.head_sha

    @action
    def edit(self, title=None, body=None, base=None, by=AUTHOR):
        changes = self.reword(title, body)
        self._record(changes, self.actor(by))
        if base not in (None, self.base):
            changes["base"] = {"ref": {"from": self.base}, "sha": {"from": self.base_commit.sha}}
            self.base, self.base_commit = base, self.repo.tip(base)
        if changes:
            self.emit("edited", by, changes=changes)

    @action
    def ready(self, by=AUTHOR):
        self.draft = False
        self.emit("ready_for_review", by)

    @action
    def convert_to_draft(self, by=AUTHOR):
        self.draft = True
        self.emit("converted_to_draft", by)

    @action
    def review(self, text="", by="maintainer", state="COMMENTED"):
        return Review(self, text, by, state).post(self.reviews)

    @action
    def review_comment(self, text, by="maintainer"):
        return ReviewComment(self, text, by).post(self.review_comments)

    @action
    def merge(self, by="maintainer", method="squash", message=None, commit=None):
        """Land by "squash", "merge" or "rebase", or as a `commit` (or list) already there."""
        if commit:
            shas = [commit] if isinstance(commit, str) else commit
            self.landed = [self.repo.git.commits[sha] for sha in shas]
        else:
            self.landed = self._land(method, message, by)
            self.repo.advance(self.base, self.landed, by)
        self.merged_at, self.merged_by, self.merge_commit = self.hub.now(), by, self.landed[-1].sha
        self.note("merged", by)
        self.close(by)
        return self.merge_commit

    def _land(self, method, message, by):
        git, tip = self.repo.git, self.repo.tip(self.base)
        if method == "squash":
            message = message or f"{self.title} (#{self.number})\n\n{self.body or ''}".strip()
            return [git.add(message, [tip], self.files, self.author)]
        if method == "merge":
            subject = f"Merge pull request #{self.number} from {self.head_owner}/{self.branch}"
            message = message or f"{subject}\n\n{self.title}"
            return [*self.commits, git.add(message, [tip, self.commits[-1]], self.files, by)]
        copies = [tip]
        for commit in self.commits:
            copies.append(git.add(commit.message, copies[-1:], commit.changes, commit.login))
        return copies[1:]

    @action
    def enqueue(self, by="maintainer"):
        """Join the merge queue. Returns the commit on which the queue waits for checks."""
        tip, branch = self.repo.tip(self.base), f"gh-readonly-queue/{self.base}/pr-{self.number}"
        commit = self.repo.git.add(f"{self.title} (#{self.number})", [tip], self.files, self.author)
        self.repo.git.branches[f"{branch}-{tip.sha}"] = commit
        group = {
            "head_sha": commit.sha,
            "head_ref": f"refs/heads/{branch}-{tip.sha}",
            "base_sha": tip.sha,
            "base_ref": f"refs/heads/{self.base}",
            "head_commit": {"id": commit.sha, "message": commit.message},
        }
        self.emit("enqueued", by)
        self.repo.emit("merge_group", by, action="checks_requested", merge_group=group)
        return commit.sha

    @action
    def start_run(self, name="CI", event="pull_request"):
        return Run(self.repo, name, self.head_sha, self.branch, event, self)

    def issue_json(self):
        marker = {"url": f"{self.repo.url}/pulls/{self.number}", "merged_at": stamp(self.merged_at)}
        return super().issue_json() | {"draft": self.draft, "pull_request": marker}

    def head_repo_json(self):
        if self.fork in (False, "deleted"):
            return None if self.fork else self.repo.json()
        owner = self.hub.user(self.head_owner)
        name = f"{self.head_owner}/{self.repo.name}"
        return self.repo.json() | {
            "id": owner["id"],
            "full_name": name,
            "owner": owner,
            "fork": True,
        }

    def _side(self, owner, ref, sha, repo):
        user = self.hub.user(owner)
        return {"label": f"{owner}:{ref}", "ref": ref, "sha": sha, "user": user, "repo": repo}

    def brief_json(self):
        """As lists show it, without counts or `merged`."""
        data = super().issue_json()
        del data["comments"]
        return data | {
            "url": f"{self.repo.url}/pulls/{self.number}",
            "draft": self.draft,
            "merged_at": stamp(self.merged_at),
            "merge_commit_sha": self.merge_commit,
            "head": self._side(self.head_owner, self.branch, self.head_sha, self.head_repo_json()),
            "base": self._side(self.repo.owner, self.base, self.base_commit.sha, self.repo.json()),
            **({"stack": self.stack.place_of(self)} if self.stack else {}),
        }

    def json(self):
        return self.brief_json() | {
            "user": self.hub.user(self.author or "ghost"),
            "merged": self.merged,
            "merged_by": self.hub.user(self.merged_by),
            "comments": len(self.comments),
            "review_comments": len(self.review_comments),
            "commits": len(self.commits),
            "changed_files": len(self.files),
        }


def pull_of(request, number):
    return found(request.repo.find_pull(number))


def associated_pulls(repo, commit):
    """The merged pull request that brought a commit, or else the open ones that hold it."""
    pulls = repo.pulls
    merged = [pull for pull in pulls if commit in pull.landed]
    return merged or [pull for pull in pulls if pull.state == "open" and commit in pull.commits]


@route("GET ~/pulls", READ)
def list_pulls(request):
    found(request.repo.has_pull_requests or None)
    pulls, head, base = request.repo.pulls, request.query.get("head", ""), request.query.get("base")
    if ":" in head:  # GitHub ignores a head without its owner.
        pulls = [pull for pull in pulls if head == f"{pull.head_owner}:{pull.branch}"]
    pulls = [pull for pull in pulls if base in (None, pull.base)]
    return paged(request, select(request, pulls), Pull.brief_json)


@route("GET ~/commits/{commit_sha}/pulls", READ)
def list_associated(request, sha):
    pulls = associated_pulls(request.repo, request.repo.resolve(sha))
    return paged(request, (pull for pull in pulls if pull.merged or not pull.fork), Pull.brief_json)


@route("GET ~/pulls/{pull_number}", READ)
def get_pull(request, number):
    return pull_of(request, number).json()


@route("PATCH ~/pulls/{pull_number}", WRITE)
def update_pull(request, number):
    pull, fields = pull_of(request, number), request.json
    limit("body", fields.get("body"), BODY_LIMIT)
    pull.edit(fields.get("title"), fields.get("body"), fields.get("base"), request.caller.login)
    return pull.json()


@route("GET ~/pulls/{pull_number}/files", READ)
def list_files(request, number):
    return paged(request, pull_of(request, number).listed_files(), dict)


@route("GET ~/pulls/{pull_number}/commits", READ)
def list_commits(request, number):
    commits = pull_of(request, number).commits[:COMMITS_LIMIT]
    return paged(request, commits, lambda commit: commit_json(request.repo, commit))


@route("GET ~/pulls/{pull_number}/reviews", READ)
def list_reviews(request, number):
    return paged(request, pull_of(request, number).reviews)


@route("GET ~/pulls/{pull_number}/reviews/{review_id}", READ)
def get_review(request, number, review_id):
    return comment_of(request, review_id, Review).json()


@route("POST ~/pulls/{pull_number}/reviews", WRITE)
def create_review(request, number):
    pull, text = pull_of(request, number), required(request, "body")
    limit("body", text, BODY_LIMIT)
    state = (REVIEW_STATES | {"COMMENT": "COMMENTED"}).get(request.json.get("event"), "PENDING")
    return pull.review(text, request.caller.login, state).json()


@route("GET ~/pulls/{pull_number}/comments", READ)
def list_review_comments(request, number):
    return paged(request, since(request, pull_of(request, number).review_comments))
