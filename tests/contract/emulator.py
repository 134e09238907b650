"""`emulate`, a GitHub that other people wrote, with the App installed on one repository."""

import base64
import contextlib
import json
import socket
import subprocess
from pathlib import Path

import requests

from labelbot.github.app import EVENTS, PERMISSIONS
from tests.fake_github import FakeGitHub, auth

REPO = "octo/widgets"
PEOPLE = ("octo", "author", "stranger")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Emulator:
    app_id, webhook_secret = FakeGitHub.app_id, FakeGitHub.webhook_secret
    bot = "labelbot[bot]"

    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.private_key = auth.key_pair()[0]

    @contextlib.contextmanager
    def running(self, webhook_url):
        options = {"port": self.port, "baseUrl": self.url, "seed": self._seed(webhook_url)}
        command = ["node", Path(__file__).with_suffix(".mjs"), json.dumps(options)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node:
            assert node.stdout.readline(), "The emulator did not start."
            yield self

    def _seed(self, webhook_url):
        app = {
            "app_id": self.app_id,
            "slug": "labelbot",
            "name": "labelbot",
            "private_key": self.private_key,
            "permissions": {name: each.level for name, each in PERMISSIONS.items()},
            "events": EVENTS,
            "webhook_url": webhook_url,
            "webhook_secret": self.webhook_secret,
            "installations": [{"installation_id": 100, "account": "octo"}],
        }
        github = {
            "users": [{"login": login} for login in PEOPLE],
            "repos": [{"owner": "octo", "name": "widgets"}],
            "apps": [app],
        }
        tokens = {self.token(login): {"login": login, "scopes": ["repo"]} for login in PEOPLE}
        return {"github": github, "tokens": tokens}

    def token(self, login):
        return f"token-of-{login}"

    def call(self, method, path, by="octo", **body):
        url, headers = (
            f"{self.url}/repos/{REPO}{path}",
            {"Authorization": f"Bearer {self.token(by)}"},
        )
        response = requests.request(method, url, headers=headers, json=body or None)
        assert response.ok, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if response.content else None

    def create_ref(self, name):
        sha = self.call("GET", "/git/ref/heads/main")["object"]["sha"]
        self.call("POST", "/git/refs", ref=f"refs/{name}", sha=sha)

    def commit(self, path, text, branch="main"):
        content = base64.b64encode(text.encode()).decode()
        self.call("PUT", f"/contents/{path}", message=f"Add {path}", content=content, branch=branch)

    def open_pull(self, title, branch):
        self.create_ref(f"heads/{branch}")
        self.commit(f"src/{branch}.py", "pass\n", branch)
        opened = self.call("POST", "/pulls", by="author", title=title, head=branch, base="main")
        return Pull(self, opened["number"], opened["head"]["sha"])


class Pull:
    def __init__(self, github, number, head_sha):
        self.github, self.number, self.head_sha = github, number, head_sha

    @property
    def conclusions(self):
        runs = self.github.call("GET", f"/commits/{self.head_sha}/check-runs")["check_runs"]
        return {run["name"]: run["conclusion"] for run in runs}

    @property
    def body(self):
        return self.github.call("GET", f"/pulls/{self.number}")["body"] or ""

    @property
    def labels(self):
        return {each["name"] for each in self.github.call("GET", f"/pulls/{self.number}")["labels"]}

    @property
    def bot_comments(self):
        comments = self.github.call("GET", f"/issues/{self.number}/comments")
        return [each["body"] for each in comments if each["user"]["login"] == self.github.bot]

    def comment(self, text, by="author"):
        self.github.call("POST", f"/issues/{self.number}/comments", by, body=text)

    def merge(self):
        self.github.call("PUT", f"/pulls/{self.number}/merge", merge_method="squash")
