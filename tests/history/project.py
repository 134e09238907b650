"""Real git repositories for stories, whose objects are written directly, for speed."""

import subprocess
import zlib
from dataclasses import dataclass, field
from hashlib import sha1

from labelbot.config.root import Config
from labelbot.git.clone import Clone
from labelbot.tasks.history.release import read_release
from labelbot.tasks.history.span import ReleaseRequest

REPO = "octo/widgets"
START = 1_700_000_000


@dataclass(eq=False)
class Commit:
    """`edits` maps a path to its (old, new) lines; a file with no lines does not exist."""

    sha: str
    message: str
    author: str
    tree: dict = field(repr=False)
    edits: dict = field(repr=False)
    written: int = 0


class Project:
    def __init__(self, directory):
        self.directory = directory
        self.said, self.commits, self._written = [], [], set()
        self.branch, self.tips, self._count = "main", {}, 0
        directory.mkdir()
        self.git("init", "--quiet", "--initial-branch=main", "--template=")
        self.first = self.commit("Start", {"README.md": "Widgets\n"}, by="founder")
        self.tag("v1.0.0")

    def git(self, *arguments):
        command = ["git", "-C", str(self.directory), *arguments]
        return subprocess.run(command, capture_output=True, check=True).stdout.decode()

    @property
    def tip(self):
        return self.tips[self.branch]

    def on(self, branch, at=None):
        """Switch to a branch, which starts at `at` or at the current tip if it is new."""
        if branch not in self.tips:
            self.tips[branch] = at or self.tip
            self._point(f"refs/heads/{branch}", self.tips[branch])
        self.branch = branch

    def tag(self, name, at=None):
        self._point(f"refs/tags/{name}", at or self.tip)

    def wait(self, days):
        self._count += 24 * days

    def commit(self, message, files=None, by="alice", merging=None, written=None):
        """`files` is a path or a list of paths to add a line to, or maps paths to lines or text."""
        self._count += 1
        parent = self.tips.get(self.branch)
        before = parent.tree if parent else {}
        files = f"file{self._count}.py" if files is None else files
        if not isinstance(files, dict):
            paths = [files] if isinstance(files, str) else files
            files = {path: [*before.get(path, ()), f"line {self._count}"] for path in paths}
        edits = {path: (before.get(path, []), lines) for path, lines in files.items()}
        now = START + 3600 * self._count
        made = Commit("", message, by, before | files, edits, written or now)
        self._write(made, [each for each in (parent, merging) if each], now)
        self.commits.append(made)
        self.tips[self.branch] = made
        self._point(f"refs/heads/{self.branch}", made)
        return made

    def pick(self, commit, message=None, by=None):
        """Make the same edits here."""
        files = self._applied(commit.edits)
        message, written = message or commit.message, None if by else commit.written
        return self.commit(message, files, by or commit.author, written=written)

    def amend(self, commit, message, by="alice"):
        """Make the same edits here, and add a line to each file."""
        files = {path: [*lines, "adapted"] for path, lines in self._applied(commit.edits).items()}
        return self.commit(message, files, by)

    def revert(self, *commits, message=None, only=None):
        files = {}
        for commit in commits:
            undoing = {p: edit[::-1] for p, edit in commit.edits.items() if p in (only or [p])}
            files |= self._applied(undoing, files)
        subject = commits[0].message.partition("\n")[0]
        usual = f'Revert "{subject}"\n\nThis reverts commit {commits[0].sha}.'
        return self.commit(message or usual, files, by="sheriff")

    def merge(self, branch, message=None):
        other, ours = self.tips[branch], self.tip.tree
        files = {}
        for path, lines in other.tree.items():
            if new := [line for line in lines if line not in ours.get(path, ())]:
                files[path] = [*ours.get(path, ()), *new]
        return self.commit(message or f"Merge branch '{branch}'", files, "maintainer", other)

    def merge_pull(self, number, title, *messages):
        """Land a PR with a merge commit, and return that and the PR's own commits."""
        base = self.branch
        self.on(f"pull-{number}")
        commits = [self.commit(message) for message in messages]
        self.on(base)
        subject = f"Merge pull request #{number} from alice/pull-{number}"
        return self.merge(f"pull-{number}", f"{subject}\n\n{title}"), *commits

    def release(self, range="v1.0.0..main", config=None, **request):
        request = {"clone": Clone.find(self.directory), "repo": REPO} | request
        wanted = ReleaseRequest(range=range, say=self.said.append, **request)
        return read_release(wanted, config or Config())

    def verdicts(self, range="v1.0.0..main", **request):
        return verdicts(self.release(range, **request))

    def _applied(self, edits, pending=None):
        files = {}
        for path, (old, new) in edits.items():
            lines = (pending or {}).get(path, self.tip.tree.get(path, []))
            kept = [line for line in lines if line in new or line not in old]
            files[path] = [*kept, *(line for line in new if line not in old)]
        return files

    def _point(self, ref, commit):
        file = self.directory / ".git" / ref
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{commit.sha}\n")

    def _write(self, commit, parents, now):
        who = commit.author if "<" in commit.author else f"{commit.author} <{commit.author}@a.test>"
        header = [
            f"tree {self._tree({path: lines for path, lines in commit.tree.items() if lines})}",
            *(f"parent {parent.sha}" for parent in parents),
            f"author {who} {commit.written} +0000",
            f"committer {who} {now} +0000",
        ]
        commit.sha = self._object("commit", "\n".join([*header, "", commit.message, ""]).encode())

    def _tree(self, files):
        entries, folders = {}, {}
        for path, lines in files.items():
            name, _, rest = path.partition("/")
            if rest:
                folders.setdefault(name, {})[rest] = lines
            else:
                # Dots give an edit the same surroundings, on whichever branch it is made.
                text = lines if isinstance(lines, str) else "\n.\n.\n".join(["", *lines, ""])
                entries[name] = f"100644 {name}", self._object("blob", text.encode())
        for name, inside in folders.items():
            entries[f"{name}/"] = f"40000 {name}", self._tree(inside)
        rows = (entries[name] for name in sorted(entries))
        return self._object("tree", b"".join(f"{a}\0".encode() + bytes.fromhex(b) for a, b in rows))

    def _object(self, kind, data):
        data = f"{kind} {len(data)}\0".encode() + data
        sha = sha1(data).hexdigest()
        if sha not in self._written:
            self._written.add(sha)
            file = self.directory / ".git/objects" / sha[:2] / sha[2:]
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(zlib.compress(data))
        return sha


def verdicts(release):
    """Each change as its number, or else its title, and what history says of it."""
    return [
        (change.number or change.title, "new" if change.status.shipped else str(change.status))
        for change in release.changes
    ]
