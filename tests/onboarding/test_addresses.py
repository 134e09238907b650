"""An API address at which something other than GitHub answers."""

import json

import pytest

PAGE = b"<!DOCTYPE html><title>Sign in</title>"
ANSWERS = {
    "a redirect to a login": (302, None, {"Location": "https://sso.example.org/login?t=secret"}),
    "a lasting redirect": (301, None, {"Location": "https://sso.example.org/login?t=secret"}),
    "a login page": (200, PAGE, {"Content-Type": "text/html"}),
    "nothing": (200, None),
    "null": (200, b"null"),
    "an empty object": (200, {}),
    "no content": (204, None),
    "another service's JSON": (200, {"status": "ok"}),
}
COMMANDS = {
    "check": ("octo/widgets#1",),
    "run": (),
    "init": ("--repo", "octo/widgets"),
    "notes": ("v1..main", "--repo", "octo/widgets"),
}


@pytest.mark.parametrize("answer", ANSWERS)
@pytest.mark.parametrize("command", COMMANDS)
def test_the_command_fails_and_names_the_address(hub, labelbot, here, monkeypatch, command, answer):
    monkeypatch.setattr("labelbot.github.client.READ_RETRY_PAUSES", ())
    hub.create_repo().open_pull()
    (here / "event.json").write_text(json.dumps(hub.take_deliveries()[0].payload))
    hub.faults.answer("*", *ANSWERS[answer], times=None)
    event = {"GITHUB_EVENT_NAME": "pull_request", "GITHUB_EVENT_PATH": "event.json"}
    result = labelbot(command, *COMMANDS[command], GH_TOKEN=hub.actions_token(), **event)

    assert result.exit_code == 3
    assert f"{hub.url} does not answer as GitHub's API does" in result.stderr
    assert "secret" not in result.output
    assert not (here / ".github").exists()


def test_a_list_in_place_of_a_pull_request_names_the_address(hub, labelbot, here):
    hub.create_repo().open_pull()
    hub.faults.answer("*", 200, [], times=None)
    result = labelbot("check", "octo/widgets#1", GH_TOKEN=hub.actions_token())

    assert result.exit_code == 3
    assert f"{hub.url} does not answer as GitHub's API does" in result.stderr


def test_a_write_that_a_proxy_swallowed_is_no_success(hub, labelbot, here):
    hub.create_repo().open_pull()
    (here / "event.json").write_text(json.dumps(hub.take_deliveries()[0].payload))
    hub.faults.answer("POST */statuses/*", 200, times=None)
    event = {"GITHUB_EVENT_NAME": "pull_request", "GITHUB_EVENT_PATH": "event.json"}
    assert labelbot("run", GH_TOKEN=hub.actions_token(), **event).exit_code == 3
