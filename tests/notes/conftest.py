import pytest
from click.testing import CliRunner

from labelbot.cli.main import main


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
