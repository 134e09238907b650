"""Whom the desk answers, what it refuses to save, and the command that starts it."""

import json
import signal
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
import requests
from click.testing import CliRunner

from labelbot.cli.main import main
from labelbot.desk.app import create_app
from labelbot.desk.session import Session

OWN = {"Origin": "http://localhost"}
HIDE = {"summary": "Hide", "edits": [{"ids": [0], "hide": True}]}


@pytest.fixture
def client(make_notes, tmp_path):
    return create_app(Session(make_notes()), "secret", tmp_path / "CHANGELOG.md").test_client()


def decide(client, **edit):
    return client.post("/secret/api/decide", json=HIDE | {"edits": [edit]}, headers=OWN)


STRANGERS = {
    "no secret": ("/api/decide", OWN),
    "a wrong secret": ("/sécret/api/decide", OWN),
    "another host": ("/secret/api/decide", {"Host": "x.test", "Origin": "http://x.test"}),
    "another site": ("/secret/api/decide", {"Origin": "https://x.test"}),
    "another port": ("/secret/api/decide", {"Origin": "http://localhost:3000"}),
    "no origin": ("/secret/api/decide", {}),
}


@pytest.mark.parametrize(("path", "headers"), STRANGERS.values(), ids=STRANGERS)
def test_a_stranger_decides_nothing(client, overrides, path, headers):
    assert client.post(path, json=HIDE, headers=headers).status_code == 403
    assert not overrides.exists()


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/api/release", "/api/notes.md"])
def test_everything_needs_the_secret_and_carries_the_policy(client, path):
    assert client.get(path).status_code == 403
    with client.get(f"/secret{path}") as response:
        policy = response.headers["Content-Security-Policy"]
        assert response.status_code == 200
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


BAD_EDITS = {
    "an unknown change": ({"ids": [0, 99], "hide": True}, "no such change"),
    "a negative id": ({"ids": [-1], "hide": True}, "no such change"),
    "a reverted change": ({"ids": [8], "hide": False}, "not new in this release"),
    "an unknown field": ({"ids": [0], "status": "listed"}, "Unknown field"),
    "a name that is no text": ({"ids": [0], "areas": [1]}, "Not a valid string"),
    "endless wording": ({"ids": [0], "text": "x" * 10_001}, "maximum length"),
    "a merge into nothing": ({"ids": [0], "merge_into": "that one"}, "a PR's number"),
}


@pytest.mark.parametrize(("edit", "message"), BAD_EDITS.values(), ids=BAD_EDITS)
def test_a_bad_edit_is_refused_whole(client, overrides, edit, message):
    response = decide(client, **edit)
    assert response.status_code == 400
    assert message in response.text
    assert not overrides.exists()


def test_an_edit_made_by_hand_is_seen_and_kept(client, overrides):
    revision = client.get("/secret/api/release").json["revision"]
    by_hand = '# Ask Ada\n[1]\ntext = "By hand"\n'
    overrides.write_text(by_hand)

    rows = client.get(f"/secret/api/release?revision={revision}").json["rows"]
    assert rows[0]["wording"] == "By hand"
    decide(client, ids=[0], areas=["cuda"])
    assert overrides.read_text() == f'{by_hand}areas = ["cuda"]\n'
    client.post("/secret/api/undo", headers=OWN)
    assert overrides.read_text() == by_hand


def test_the_command_serves_until_interrupted_and_notes_reads_its_decisions(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for number in (1, 2):
        change = {"number": number, "title": f"Change {number}", "labels": []}
        (tmp_path / f"{number}.json").write_text(json.dumps({"schema": 1, "changes": [change]}))
    options = ["--load", "1.json", "2.json", "--offline", "--tag", "v9.0.0"]
    command = [sys.executable, "-m", "labelbot", "desk", "--no-browser", *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as desk:
        try:
            url = urlsplit(desk.stdout.readline().strip())
            assert url.hostname == "127.0.0.1"
            origin = {"Origin": f"http://{url.netloc}"}
            assert len(requests.get(f"{url.geturl()}api/release").json()["rows"]) == 2
            assert requests.post(f"{url.geturl()}api/decide", json=HIDE, headers=origin).ok
            saved = requests.get(f"{url.geturl()}api/notes.json").json()
            assert (saved["to"], saved["tagged"]) == ("v9.0.0", False)
            desk.send_signal(signal.SIGINT)
            _, said = desk.communicate(timeout=30)
        finally:
            desk.kill()

    assert desk.returncode == 0
    assert url.path not in said
    notes = CliRunner().invoke(main, ["notes", *options]).stdout
    assert ("Change 1" in notes, "Change 2" in notes) == (False, True)


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(main, ["desk", "--offline", "--port", str(port)])
    assert result.exit_code == 2
    assert f"Could not listen on port {port}" in result.stderr
