"""A desk on a small release, and Chromium to sit at it."""

from contextlib import ExitStack

import pytest

from labelbot.cli.loopback import listen
from labelbot.config.root import Config
from labelbot.github.client import Client, Repo, Token
from labelbot.model.change import Release
from labelbot.tasks.notes.files import OverridesFile
from labelbot.tasks.notes.gather import Notes
from tests.desk import driving
from tests.desk.sample import CHANGES


@pytest.fixture(scope="session")
def tab():
    """One for every test, because opening a tab costs Chromium more than most tests do."""
    if not driving.CHROMIUM:
        pytest.skip("needs Chromium on PATH: apt-get install chromium")
    with driving.chromium() as browser:
        yield browser.new_context(viewport=driving.LAPTOP).new_page()


@pytest.fixture(scope="session")
def listener():
    """Chromium starts a new process for each new origin, so every desk has the same port."""
    with listen(0) as listener:
        yield listener


@pytest.fixture
def overrides(tmp_path):
    return tmp_path / "overrides.toml"


@pytest.fixture
def make_notes(overrides):
    def make(changes=CHANGES, config=None, repo=None):
        """`repo` is a repository of the fake GitHub, which a maintainer's token reaches."""
        release = Release("octo/widgets", "v1.0.0", "main", tuple(changes))
        client = repo and Client(repo.hub.url, Token(repo.hub.user_token()))
        reached = repo and Repo(client, repo.full_name)
        return Notes(release, config or Config(), OverridesFile(overrides), reached)

    return make


@pytest.fixture
def serve(make_notes, listener, tmp_path):
    """Start a desk, and return its address."""
    with ExitStack() as stack:
        yield lambda *changes, **more: stack.enter_context(
            driving.serving(make_notes(*changes, **more), listener, tmp_path / "CHANGELOG.md")
        )


@pytest.fixture
def sit(tab, serve, overrides):
    """Open a desk's page. A script error or a breach of the security policy fails the test."""
    problems = []
    watchers = {
        "weberror": lambda thrown: problems.append(str(thrown.error)),
        "console": lambda line: "Policy" in line.text and problems.append(line.text),
    }

    def open_page(*changes, **more):
        tab.goto(serve(*changes, **more))
        return driving.Seat(tab, overrides)

    for event, watcher in watchers.items():
        tab.context.on(event, watcher)
    yield open_page
    tab.emulate_media(color_scheme="light")
    for event, watcher in watchers.items():
        tab.context.remove_listener(event, watcher)
    assert problems == []


@pytest.fixture
def desk(sit):
    return sit()
