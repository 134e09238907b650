"""The server's fixtures, and the samples that the release c27af29 wrote."""

import contextlib
import itertools
import json
import sqlite3
from pathlib import Path
from types import SimpleNamespace

import pytest
import requests

from labelbot.config import settings
from labelbot.jobs.migration import migrate
from tests.conftest import LABELS
from tests.system.conftest import hand, make_service, service  # noqa: F401
from tests.system.databases import administer, postgres_database, postgres_server

SAMPLES = Path(__file__).parent / "c27af29"


@pytest.fixture
def database_url(request, tmp_path, monkeypatch):
    """The sample database, migrated, which the `jobs` command reads too."""
    kind = getattr(request, "param", "sqlite")
    dump = (SAMPLES / f"{kind}.sql").read_text("utf-8")
    schema = "main" if kind == "sqlite" else "public"
    dump += f"UPDATE {schema}.labelbot_documents SET expires_at = NULL"  # The same on any day.
    with contextlib.ExitStack() as stack:
        if kind == "sqlite":
            url = f"sqlite:///{tmp_path}/sample.sqlite3"
            with contextlib.closing(sqlite3.connect(tmp_path / "sample.sqlite3")) as connection:
                connection.executescript(dump)
        else:
            url = stack.enter_context(postgres_database(postgres_server()))
            administer(url, f"SET check_function_bodies = false; {dump}")
        monkeypatch.setenv("DATABASE_URL", url)
        migrate(settings.database_url({"DATABASE_URL": url}))
        yield url


@pytest.fixture
def pulls(hub):
    """GitHub as the sample database left it: PRs by their part, with our comments and checks."""
    saved = json.loads((SAMPLES / "github.json").read_text("utf-8"))
    ids = itertools.count(100_000)

    def next_id_is(wanted):
        hub.next_id = itertools.chain([wanted], ids).__next__

    next_id_is(saved["id"])
    files = {".github/labelbot.yml": saved["config"]}
    repo = hub.create_repo(labels=[*LABELS, "exported"], files=files, installed=False)
    restored = {}
    with hub.quietly():
        next_id_is(saved["installation"])
        hub.install(repo)
        repo.tag("v1.0.0")
        repo.open_issue()
        repo.branch("queue")
        repo.commit(branch="queue", sha=saved["queue_commit"])
        for part, old in saved["pulls"].items():
            names = ("by", "title", "body", "number", "labels", "head_sha")
            pull = restored[part] = repo.open_pull(**{name: old[name] for name in names})
            for post, texts in ((pull.comment, old["comments"]), (pull.review, old["reviews"])):
                for text in texts:
                    next_id_is(text["id"])
                    post(text["body"], by=text["by"])
            if old["check"]:
                _post_check(repo, old["check"] | {"head_sha": pull.head_sha})
            if old["state"] == "closed":
                pull.close()
    return SimpleNamespace(**restored)


def _post_check(repo, check):
    headers = {"Authorization": f"Bearer {repo.hub.installation_token(repo)}"}
    requests.post(f"{repo.url}/check-runs", json=check, headers=headers).raise_for_status()
