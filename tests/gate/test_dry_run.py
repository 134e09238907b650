import pytest
from click.testing import CliRunner

from labelbot.cli.main import main


@pytest.fixture
def check(hub):
    env = {"GITHUB_API_URL": hub.url, "GH_TOKEN": hub.user_token()}
    return lambda *arguments: CliRunner().invoke(main, ["check", *arguments], env=env)


@pytest.mark.parametrize(
    "name", ["octo/widgets#1", "https://github.com/octo/widgets/pull/1/files#diff-1"]
)
def test_it_prints_the_plan_and_writes_nothing(repo, hub, check, name):
    with hub.quietly():
        repo.open_pull()

    result = check(name)

    assert result.exit_code == 1
    assert "as failure: Needs an area label" in result.stdout
    assert "This PR needs a release-notes label" in result.stdout
    assert hub.writes == []


def test_a_config_can_be_tried_before_it_is_pushed(repo, hub, check, tmp_path):
    repo.open_pull()
    config = tmp_path / "labelbot.yml"
    config.write_text("rules: {add: [{label: 'release notes: cuda', any_file: 'src/**'}]}")

    result = check("octo/widgets#1", "--config", str(config))

    assert result.exit_code == 0
    assert 'Add "release notes: cuda", because it changes `src/widget.py`.' in result.stdout


@pytest.mark.parametrize(
    ("name", "status", "message"),
    [("widgets", 2, "OWNER/REPO#NUMBER"), ("octo/widgets#7", 3, "Found no PR octo/widgets#7")],
)
def test_a_wrong_name_is_one_message(repo, check, name, status, message):
    result = check(name)
    assert result.exit_code == status
    assert message in result.stderr


@pytest.mark.parametrize("address", ["127.0.0.1", "http://[x", "https://", "http://127.0.0.1:x"])
def test_a_malformed_api_address_is_refused(address):
    result = CliRunner().invoke(main, ["check", "octo/widgets#1"], env={"GITHUB_API_URL": address})
    assert (result.exit_code, "GITHUB_API_URL must be" in result.stderr) == (2, True)
