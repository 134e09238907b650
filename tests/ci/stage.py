"""A repository with the CI summary turned on, whose tasks a test runs one by one."""

import json
import re

from labelbot.github.client import Client, Repo, Token
from labelbot.model.github import Identity, RepoRef
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import CommitArgs, SummaryArgs
from labelbot.store.database import Database
from labelbot.store.store import Store
from labelbot.tasks.ci.summary import route, summarize
from labelbot.tasks.configuration import forget_config
from labelbot.tasks.scope import Scope

EXIT = "##[error]Process completed with exit code 1."
CANCELED = "##[error]The operation was canceled."
SHUTDOWN = "##[error]The runner has received a shutdown signal. This can happen when it is stopped."


def log(*lines, end=EXIT):
    """A job's log as the runner writes it. The first of `lines` is line 5."""
    start = ["##[group]Run ./ci.sh", "./ci.sh", "shell: /usr/bin/bash -e {0}", "##[endgroup]"]
    every = [*start, *lines, end, "Post job cleanup."]
    return "".join(f"2026-01-02T03:04:05.6789012Z {line}\n" for line in every)


def failing(*tests):
    return log(*(f"FAILED tests/test_ops.py::{test} - KeyError: 'x'" for test in tests))


class Stage:
    def __init__(self, hub):
        self.hub = hub
        self.repo = hub.create_repo("octo/widgets", files={"README.md": "Hello"})
        client = Client(hub.url, Token(hub.installation_token(self.repo)))
        store = Store(Database.in_memory(), lambda: hub.now().timestamp())
        ref = RepoRef(self.repo.id, self.repo.full_name, self.repo.installation.id)
        identity = Identity(hub.slug, hub.app_id)
        self.scope = Scope.open(ref, Repo(client, self.repo.full_name), store, identity)
        self.configure()

    def configure(self, **section):
        text = json.dumps({"ci": {"enabled": True, **section}})
        self.repo.commit({".github/labelbot.yml": text}, "Configure the bot")
        forget_config(self.scope)

    def land(self, jobs=None, message="Change something", workflow="CI"):
        """Push a commit to trunk, and run these jobs on it."""
        sha = self.repo.commit(["src/other.py"], message)
        return fill(self.repo.start_run(workflow, at=sha), jobs) if jobs else None

    def pull(self, jobs=None, workflow="CI", **details):
        pull = self.repo.open_pull(**details)
        if jobs:
            fill(pull.start_run(workflow), jobs)
        return pull

    def event(self, sha, **more):
        args = CommitArgs(sha, **more)
        return route(self.scope, Job(JobKind.CI_EVENT, self.scope.ref, args=args))

    def refresh(self, pull, **args):
        return summarize(
            self.scope, Job(JobKind.CI_SUMMARY, self.scope.ref, pull.number, SummaryArgs(**args))
        )

    def summary(self, pull, **args):
        self.refresh(pull, **args)
        (comment,) = pull.bot_comments
        return Summary(comment.body)


def fill(run, jobs):
    """`jobs` gives each name a state such as "success", or else the log with which it failed."""
    for name, given in jobs.items():
        if re.fullmatch(r"\w+", given):
            run.job(name, given, log=log(end=CANCELED) if given == "cancelled" else "")
        else:
            run.job(name, "cancelled" if CANCELED in given else "failure", log=given)
    unfinished = any(job.status != "completed" for job in run.jobs.values())
    return run if unfinished else run.finish()


class Summary(str):
    """The comment's text, read as a person would."""

    @property
    def headline(self):
        return re.search(r"^### (.*)", self, re.M)[1]

    @property
    def sections(self):
        """The names of the jobs under each heading."""
        parts = re.findall(r"<b>(.*) \(\d+\)</b>.*((?:\n(?!.*<b>).*)*)", self)
        return {title: re.findall(r"^ *- \[?`(.*?)`", text, re.M) for title, text in parts}

    @property
    def verdict(self):
        (title,) = self.sections
        return title
