"""An empty directory to work in, and the command line pointed at the fake."""

import subprocess
import time
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from labelbot.cli.main import main
from labelbot.jobs import inline


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def labelbot(hub, here, monkeypatch):
    """`labelbot(*args, **variables)` runs the command. A traceback fails the test."""
    monkeypatch.setenv("GITHUB_API_URL", hub.url)

    def run(*args, **variables):
        return CliRunner().invoke(main, args, env=variables, catch_exceptions=False)

    return run


@pytest.fixture
def clone(here):
    """`clone(files, remote)` makes the directory a work tree with these files in .github."""

    def make(files=None, remote=None):
        subprocess.run(["git", "init", "--quiet"], check=True)
        if remote:
            subprocess.run(["git", "remote", "add", "origin", remote], check=True)
        for name, text in (files or {}).items():
            (here / ".github").mkdir(exist_ok=True)
            (here / ".github" / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return here

    return make


@pytest.fixture
def slept(monkeypatch):
    """The pauses of `labelbot run`, which then take no time."""
    pauses = []
    monkeypatch.setattr(inline, "time", SimpleNamespace(time=time.time, sleep=pauses.append))
    return pauses
