"""Fixtures for stories: a fake GitHub, the bot that serves it, and repositories."""

import os
from pathlib import Path
from textwrap import dedent

import pytest

from tests.fake_github import FakeGitHub

pytest_plugins = ["tests.contract.watch"]

SHARED = Path(__file__).resolve().parents[2] / "shared"
LABELS = {
    "release notes: cuda": "The CUDA backend",
    "release notes: mps": "Apple GPUs",
    "release notes: none": None,
    "topic: bug fixes": None,
    "topic: new features": None,
    "topic: not user facing": None,
    "good first issue": None,
    "ciflow/trunk": None,
    "bug": "Something is not working",
}


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch):
    """No test may pick up the token or the settings of whoever runs it."""
    for name in list(os.environ):
        if name.startswith(("GH_", "GITHUB_", "LABELBOT_")) and not name.startswith(
            "LABELBOT_TEST"
        ):
            monkeypatch.delenv(name)
    monkeypatch.delenv("DATABASE_URL", raising=False)


@pytest.fixture(scope="session")
def shared():
    """Real histories, labels and logs, which are too large to keep in this repository."""
    if not (SHARED / "history").is_dir():
        pytest.skip("needs the real-world data in ../shared")
    return SHARED


@pytest.fixture
def hub():
    with FakeGitHub() as hub:
        yield hub


@pytest.fixture
def bot(hub):
    from tests.harness import Bot

    return Bot(hub)


@pytest.fixture
def make_repo(hub, bot):
    """`make_repo(config, labels=, files=)` is a repository that the bot already serves."""

    def make(config=None, labels=LABELS, files=None, name="octo/widgets"):
        own = {} if config is None else {".github/labelbot.yml": dedent(config)}
        repo = hub.create_repo(name, labels=labels, files=own | (files or {}))
        repo.grant("triager", "triage")
        bot.scope(repo)
        return repo

    return make


@pytest.fixture
def repo(make_repo):
    return make_repo()
