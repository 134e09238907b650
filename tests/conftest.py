"""Fixtures for stories: a fake GitHub, the bot that serves it, and repositories."""

import os
from pathlib import Path
from textwrap import dedent
from uuid import uuid4

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from labelbot.cli.main import main
from tests.fake_github import FakeGitHub

pytest_plugins = ["tests.contract.watch"]

# Seeded, and with no deadline, so that a run's result depends on neither luck nor load.
_STEADY = {"deadline": None, "database": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("quick", derandomize=True, **_STEADY)
settings.register_profile("deep", max_examples=3000, **_STEADY)  # --hypothesis-profile deep
settings.load_profile("quick")

SHARED = Path(__file__).resolve().parents[2] / "shared"
NO_DATA = "needs the real-world data in ../shared"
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


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail what lacks a tool or a server.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    # The real-world data is the one thing that CI cannot install.
    if (
        report.skipped
        and item.config.getoption("--no-skips")
        and NO_DATA not in str(report.longrepr)
    ):
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path_factory):
    """No test may pick up the token or the settings of whoever runs it."""
    for name in list(os.environ):
        if name.startswith(("GH_", "GITHUB_", "LABELBOT_")) and not name.startswith(
            "LABELBOT_TEST"
        ):
            monkeypatch.delenv(name)
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / uuid4().hex))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.getbasetemp() / "state"))


@pytest.fixture(scope="session")
def shared():
    """Real histories, labels and logs, which are too large to keep in this repository."""
    if not (SHARED / "history").is_dir():
        pytest.skip(NO_DATA)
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


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working directory outside any repository, with no token and no GitHub."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    monkeypatch.setenv("GITHUB_API_URL", "http://127.0.0.1:1")
    return tmp_path


@pytest.fixture
def online(folder, hub, monkeypatch):
    """A maintainer's token for the fake GitHub."""
    monkeypatch.setenv("GITHUB_API_URL", hub.url)
    monkeypatch.setenv("GH_TOKEN", hub.user_token("maintainer"))


@pytest.fixture
def notes(folder):
    """Run `labelbot notes`, and check its exit status."""

    def run(*arguments, status=0):
        result = CliRunner().invoke(main, ["notes", *map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == status, result.stderr
        return result

    return run
