"""Settings: every mistake is named at once, and no value is ever quoted."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from labelbot.cli.main import main
from labelbot.config import settings
from labelbot.config.settings import environment, load_settings
from labelbot.config.tokens import find_token
from labelbot.model.errors import UsageError
from tests.fake_github.auth import key_pair
from tests.system.by_hand import private_key

ROOT = Path(__file__).parents[2]
TOKEN, OTHER = "0123456789abcdef", "ZmVkY2JhOTg3NjU0MzIxMA=="


def load(**more):
    least = {
        "LABELBOT_APP_ID": "42",
        "LABELBOT_PRIVATE_KEY": key_pair()[0],
        "LABELBOT_WEBHOOK_SECRET": "hush",
    }
    return load_settings(least | more, private_key)


def problems(**more):
    with pytest.raises(UsageError) as caught:
        load(**more)
    return str(caught.value)


@pytest.mark.parametrize("command", ["serve", "worker"])
def test_without_credentials_a_command_names_them_all_and_points_to_setup(
    command, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, [command])

    assert result.exit_code == 2
    for name in ("LABELBOT_APP_ID", "LABELBOT_PRIVATE_KEY", "LABELBOT_WEBHOOK_SECRET"):
        assert f"{name} is not set" in result.stderr
    assert "`labelbot setup`" in result.stderr
    assert list(tmp_path.iterdir()) == []


BAD = {
    "LABELBOT_APP_ID": "my-app",
    "LABELBOT_PRIVATE_KEY": "-----BEGIN RSA PRIVATE KEY-----\\ncut short",
    "GITHUB_API_URL": "ghe.example/api/v3",
    "DATABASE_URL": "mysql://root:hunter2@db/labelbot",
    "PORT": "eighty",
    "WEB_CONCURRENCY": "-3",
    "LABELBOT_ALLOWED_OWNERS": "octo/widgets",
    "LABELBOT_DIFF_TOKENS": "a-token-with-no-repository",
    "LABELBOT_SWEEP_INTERVAL": "10m",
    "LABELBOT_WORKER_TIMEOUT": "0.5",
    "LABELBOT_LOG_LEVEL": "loud",
}


def test_one_message_names_every_bad_setting_and_quotes_none():
    message = problems(**BAD)

    assert [line.split()[0] for line in message.splitlines()[1:]] == sorted(BAD)
    assert not [value for value in BAD.values() if value in message]


@pytest.mark.parametrize(
    "url",
    ["sqlite://", "sqlite:///:memory:", "labelbot.db", "postgres://", "postgres://me:a/b@db/name"],
)
def test_a_database_that_cannot_hold_the_queue_is_refused(url):
    assert "DATABASE_URL must read" in problems(DATABASE_URL=url)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_postgresql_may_be_spelled_as_any_host_spells_it(scheme):
    loaded = load(DATABASE_URL=f"{scheme}://me:pw@db:5432/name?sslmode=require")
    assert loaded.database_url == "postgresql+psycopg://me:pw@db:5432/name?sslmode=require"


@pytest.mark.parametrize(
    "write",
    [
        pytest.param(lambda pem: f'"{pem}"', id="real newlines in quotes"),
        pytest.param(lambda pem: pem.replace("\n", "\\n"), id="escaped newlines"),
        pytest.param(lambda pem: "'" + pem.replace("\n", "\\n") + "'", id="escaped, in quotes"),
    ],
)
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_a_dotenv_file_works_as_people_save_it(write, encoding, newline, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PORT", "9000")
    text = "LABELBOT_APP_ID = 42\nPORT=1\nexport LABELBOT_WEBHOOK_SECRET=a${HOME}b\n"
    text += f"LABELBOT_PRIVATE_KEY={write(key_pair()[0])}\n"
    Path(".env").write_text(text, encoding=encoding, newline=newline)

    loaded = load_settings(environment(), private_key)

    assert (loaded.app_id, loaded.port, loaded.webhook_secret) == ("42", 9000, "a${HOME}b")
    assert loaded.private_key.private_numbers() == load().private_key.private_numbers()


def test_a_dotenv_file_in_another_encoding_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(".env").write_text("PORT=1\n", encoding="utf-16")
    with pytest.raises(UsageError, match=r"\.env is not UTF-8"):
        environment()


def test_the_key_comes_from_its_text_or_from_a_file_and_not_from_both(tmp_path):
    file = tmp_path / "app.pem"
    from_file = {"LABELBOT_PRIVATE_KEY": "", "LABELBOT_PRIVATE_KEY_FILE": str(file)}
    assert "LABELBOT_PRIVATE_KEY_FILE names a file that cannot be read" in problems(**from_file)

    file.write_text(key_pair()[0])

    assert load(**from_file).private_key.private_numbers() == load().private_key.private_numbers()
    assert "both set" in problems(LABELBOT_PRIVATE_KEY_FILE=str(file))


def test_a_token_reaches_only_its_repositories():
    tokens = load(
        LABELBOT_DIFF_TOKENS=f"{TOKEN}=Octo/Widgets, octo/x;\n{OTHER} = acme/*;"
    ).diff_tokens
    names = ["octo/widgets", "OCTO/X", "octo/widgets2", "acme/any", "acme2/any"]

    assert list(filter(find_token(tokens, TOKEN).reaches, names)) == ["octo/widgets", "OCTO/X"]
    assert list(filter(find_token(tokens, OTHER).reaches, names)) == ["acme/any"]
    assert [find_token(tokens, wrong) for wrong in ("", TOKEN[:-1], "é")] == [None] * 3


@pytest.mark.parametrize(
    "text", ["short=octo/widgets", f"{TOKEN}=*", f"{TOKEN}=", f"{TOKEN}=a/b,{OTHER}=c/d"]
)
def test_a_weak_or_unbounded_token_is_refused(text):
    assert "LABELBOT_DIFF_TOKENS entry 1" in problems(LABELBOT_DIFF_TOKENS=text)


def test_settings_print_no_secret():
    secret = {"DATABASE_URL": "postgres://a:hunter2@b/c", "LABELBOT_DIFF_TOKENS": f"{TOKEN}=a/b"}
    assert not re.search(f"hush|hunter2|{TOKEN}", repr(load(**secret)))


def test_the_example_file_shows_every_setting_with_its_real_default():
    shown = dict(re.findall(r"(?m)^#?([A-Z_]+)=(.*)", (ROOT / "config/env.example").read_text()))
    read = {field.data_key for field in settings._Variables().fields.values()}

    assert shown.keys() == read | {"LABELBOT_PRIVATE_KEY", "LABELBOT_PRIVATE_KEY_FILE"}
    assert load(**{name: value for name, value in shown.items() if value}) == load()
