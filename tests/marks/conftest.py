from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from labelbot.cli.main import main
from labelbot.tasks.marks import marker, pace


@pytest.fixture(autouse=True)
def clock(hub, monkeypatch):
    """Waiting moves the fake's clock, and takes no time."""
    fake = SimpleNamespace(time=lambda: hub.now().timestamp(), sleep=hub.advance)
    for module in (marker, pace):
        monkeypatch.setattr(module, "time", fake)
    return fake


@pytest.fixture
def project(hub, online):
    """A repository that no server serves."""
    repo = hub.create_repo("octo/widgets")
    repo.create_release("v1.0.0")
    return repo


@pytest.fixture
def released(online):
    """Run `labelbot released`, and check its exit status."""

    def run(*arguments, status=0, **variables):
        command = ["released", *arguments, "--repo", "octo/widgets"]
        result = CliRunner().invoke(main, command, env=variables, catch_exceptions=False)
        assert result.exit_code == status, result.stderr
        return result

    return run
