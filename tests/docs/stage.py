"""A small project, as a clone and on the fake, that has what the manual's commands name."""

import subprocess

from tests.conftest import LABELS

NAME = "octo/widgets"
CONFIG = "gate:\n  mode: block\n"
# Each is a PR's number, its area, the rest of its message, and the tag that follows it.
HISTORY = [
    (1, "mps", "", "v1.0.0"),
    (2, "mps", "", "v1.0.1"),
    (14574, "cuda", "Differential Revision: D82987410", "v1.1.0"),
    (4, "cuda", "", "v2.0.0"),
    (5, "cuda", "", None),
]
OPEN_PULL = 123


def git(folder, *args):
    who = ("-c", "user.name=Ada", "-c", "user.email=ada@example.org", "-c", "commit.gpgsign=false")
    done = subprocess.run(["git", *who, *args], cwd=folder, check=True, capture_output=True)
    return done.stdout.decode().strip()


def make_clone(folder):
    """Return each PR's commit."""
    git(folder, "init", "--initial-branch", "main")
    git(folder, "remote", "add", "origin", f"https://github.com/{NAME}.git")
    commits = {}
    for number, area, body, tag in HISTORY:
        (folder / f"{area}.py").write_text(f"version = {number}\n")
        git(folder, "add", "--all")
        git(folder, "commit", "--message", f"Improve {area} (#{number})\n\n{body}")
        commits[number] = git(folder, "rev-parse", "HEAD")
        if tag:
            git(folder, "update-ref", f"refs/tags/{tag}", "HEAD")
    git(folder, "branch", "release/1.1", "v1.1.0")
    (folder / "job.log").write_text("FAILED tests/test_a.py::test_b - assert 1 == 2\n")
    return commits


def publish(hub, folder, commits):
    repo = hub.create_repo(NAME, labels=LABELS)
    repo.git.load(folder)
    for number, area, _, _ in HISTORY:
        labels = [f"release notes: {area}"]
        pull = repo.open_pull(number=number, title=f"Improve {area}", labels=labels)
        pull.merge(commit=commits[number])
    repo.open_pull(number=OPEN_PULL, labels=["release notes: cuda"])
    repo.create_release("v1.1.0")
    hub.app.webhook_url = "https://labelbot.example.org/webhook"
