"""A repository's commit graph, written by a story or loaded from a real clone."""

import functools
import hashlib
import subprocess
from dataclasses import dataclass, field
from datetime import datetime

LOG_FORMAT = "%x01%H%x02%P%x02%an%x02%ae%x02%cI%x02%B%x02"


@dataclass(eq=False)
class Commit:
    sha: str
    message: str
    parents: list = field(repr=False)
    # Against the first parent: path -> text, bytes, a function that reads them, or None if deleted.
    changes: dict = field(repr=False)
    login: str | None
    name: str
    email: str
    date: datetime
    order: int = 0  # parents come before their children


def as_changes(files):
    return dict(files) if isinstance(files, dict) else {path: f"{path}\n" for path in files}


class Graph:
    def __init__(self, hub):
        self.hub = hub
        self.commits, self.branches, self.tags = {}, {}, {}

    def add(self, message, parents, files, by, sha=None):
        sha = sha or hashlib.sha1(str(self.hub.next_id()).encode()).hexdigest()
        name = by or "Nobody"
        email = f"{name}@users.noreply.github.com"
        changes = as_changes(files)
        return self._keep(Commit(sha, message, parents, changes, by, name, email, self.hub.now()))

    def _keep(self, commit):
        commit.order = len(self.commits)
        self.commits[commit.sha] = commit
        return commit

    def resolve(self, ref):
        name = ref.removeprefix("refs/")
        exact = (
            self.commits.get(ref)
            or self.branches.get(name.removeprefix("heads/"))
            or self.tags.get(name.removeprefix("tags/"))
        )
        if exact or len(ref) < 7:
            return exact
        return next((commit for sha, commit in self.commits.items() if sha.startswith(ref)), None)

    def ancestors(self, commit):
        seen, pending = {commit}, [commit]
        while pending:
            for parent in pending.pop().parents:
                if parent not in seen:
                    seen.add(parent)
                    pending.append(parent)
        return seen

    def between(self, base, head):
        """The commits of base..head, oldest first."""
        commits = self.ancestors(head) - (self.ancestors(base) if base else set())
        return sorted(commits, key=lambda commit: commit.order)

    def history(self, head):
        return self.between(None, head)[::-1]

    def merge_base(self, one, other):
        common = self.ancestors(one) & self.ancestors(other)
        return max(common, key=lambda commit: commit.order, default=None)

    def tree(self, commit):
        """Every path at a commit, with its content as `changes` holds it."""
        files = {}
        while commit:
            for path, content in commit.changes.items():
                files.setdefault(path, content)
            commit = commit.parents[0] if commit.parents else None
        return {path: content for path, content in files.items() if content is not None}

    def load(self, clone, revisions=("--branches", "--tags"), logins=None):
        """Replace the graph with a real clone's. `logins` maps authors' emails to accounts."""
        git = functools.partial(_git, clone)
        self.commits, self.branches, self.tags = {}, {}, {}
        options = ["--reverse", "--date-order", "--name-status", "--no-renames", "-z"]
        log = git("log", *options, "--diff-merges=1", f"--format={LOG_FORMAT}", *revisions, "--")
        for record in log.decode(errors="replace").split("\x01")[1:]:
            self._keep(self._parse(record, git, logins or {}))
        refs = git("for-each-ref", "--format=%(refname) %(objectname) %(*objectname)").decode()
        for line in refs.splitlines():
            ref, *shas = line.split()
            _, kind, name = [*ref.split("/", 2), ""][:3]
            if kind in ("heads", "tags") and shas[-1] in self.commits:
                (self.branches if kind == "heads" else self.tags)[name] = self.commits[shas[-1]]

    def _parse(self, record, git, logins):
        sha, parent_ids, name, email, date, message, listing = record.split("\x02")
        parents = [self.commits[each] for each in parent_ids.split() if each in self.commits]
        words = listing.strip("\0\n").split("\0")
        changes = {
            path: None if status == "D" else functools.partial(git, "show", f"{sha}:{path}")
            for status, path in zip(words[::2], words[1::2], strict=False)
        }
        account, _, host = email.partition("@")
        private = account.rpartition("+")[2] if host == "users.noreply.github.com" else None
        login, moment = logins.get(email, private), datetime.fromisoformat(date)
        return Commit(sha, message.rstrip("\n"), parents, changes, login, name, email, moment)


def _git(clone, *arguments):
    return subprocess.run(["git", "-C", clone, *arguments], capture_output=True, check=True).stdout


def combined_changes(commits):
    return {path: content for commit in commits for path, content in commit.changes.items()}
