"""The real server and command line, against a GitHub that shares none of our assumptions."""

import json
import time
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from labelbot.cli.main import main
from labelbot.github.auth import App, load_private_key
from labelbot.jobs import inline
from tests.contract.emulator import REPO, Emulator, free_port
from tests.contract.published import needs_packages
from tests.system.server import Server, eventually

pytestmark = needs_packages

CUDA, CPU = "release notes: cuda", "release notes: cpu/x86"
RED, GREEN = {"release-notes": "failure"}, {"release-notes": "success"}


@pytest.fixture(scope="module")
def github():
    return Emulator()


@pytest.fixture(scope="module")
def server(github, tmp_path_factory):
    port, folder = free_port(), tmp_path_factory.mktemp("server")
    server = Server.for_hub(folder, github, PORT=port, GITHUB_TOKEN=github.token("octo"))
    with github.running(f"http://127.0.0.1:{port}/webhook"), server:
        for name in (CUDA, CPU):
            github.call("POST", "/labels", name=name)
        yield server
        assert [record for record in server.logged() if record["level"] == "error"] == []
        assert {record["outcome"] for record in server.logged("delivery")} <= {"queued", "ignored"}


@pytest.fixture
def until(server):
    return lambda probe: eventually(probe, 30, server.log)


def test_a_pull_request_goes_from_a_red_check_to_the_notes(github, server, until):
    github.create_ref("tags/v1.0.0")
    pull = github.open_pull("Export models to CUDA", "cuda")
    until(lambda: pull.conclusions == RED)
    [reminder] = until(lambda: pull.bot_comments)
    assert "@labelbot label" in reminder

    pull.comment(f'@labelbot label "{CUDA}"')
    until(lambda: pull.conclusions == GREEN and not pull.bot_comments)
    assert pull.labels == {CUDA}

    pull.merge()
    notes = server.run("notes", "v1.0.0..main", "--repo", REPO, "--format", "json")
    assert notes.returncode == 0, notes.stderr
    [change] = json.loads(notes.stdout)["changes"]
    assert (change["number"], change["title"]) == (pull.number, "Export models to CUDA")
    assert (change["status"], change["areas"]) == ("listed", ["cuda"])


def test_the_check_follows_labels_however_they_come_and_go(github, until):
    pull = github.open_pull("Vectorise the kernels", "kernels")
    github.call("POST", f"/issues/{pull.number}/labels", labels=[CPU])
    until(lambda: pull.conclusions == GREEN)

    pull.comment("@labelbot unlabel cpu/x86")
    until(lambda: pull.conclusions == RED)
    assert pull.labels == set()


def test_a_strangers_command_is_refused_with_one_reply(github, server, until):
    pull = github.open_pull("Speed up the build", "build")
    pull.comment("@labelbot label cuda", by="stranger")
    until(lambda: any("stranger" in text for text in pull.bot_comments))

    pull.comment("@labelbot label cuda", by="octo")
    until(lambda: pull.conclusions == GREEN)
    server.settle(("ready", "running"))
    assert len(pull.bot_comments) == 1


def test_a_note_reaches_the_description(github, until):
    pull = github.open_pull("Fix it", "fix")
    pull.comment("@labelbot note Loading no longer leaks memory.")
    until(lambda: "```release-note\nLoading no longer leaks memory." in pull.body)


def test_a_dry_run_explains_the_verdict(github, server):
    pull = github.open_pull("Tidy the docs", "docs")
    result = server.run("check", f"{REPO}#{pull.number}")
    assert result.returncode == 1, result.stderr
    assert "@labelbot label" in result.stdout


def test_the_action_finds_a_runs_pr_and_turns_its_check_green(tmp_path, monkeypatch):
    """The emulator has no GraphQL, statuses or Actions, so this is the path through REST."""
    monkeypatch.setattr(inline, "time", SimpleNamespace(time=time.time, sleep=lambda _: None))
    with Emulator().running(f"http://127.0.0.1:{free_port()}/unused") as github:
        github.call("POST", "/labels", name=CUDA)
        pull = github.open_pull("Export models to CUDA", "cuda")
        app = App(str(github.app_id), load_private_key(github.private_key), github.url)
        home = github.call("GET", "")
        run = {"event": "pull_request", "head_sha": pull.head_sha, "head_branch": "cuda"}
        event = {"repository": home, "workflow_run": run | {"head_repository": home}}
        (tmp_path / "event.json").write_text(json.dumps(event))
        variables = {
            "GH_TOKEN": app.installation(100).credentials.token(),
            "GITHUB_API_URL": github.url,
            "GITHUB_EVENT_NAME": "workflow_run",
            "GITHUB_EVENT_PATH": str(tmp_path / "event.json"),
        }

        def look():
            result = CliRunner().invoke(main, ["run", "--app-slug", "labelbot"], env=variables)
            return result.exit_code, pull.conclusions, len(pull.bot_comments)

        assert look() == (0, RED, 1)
        github.call("POST", f"/issues/{pull.number}/labels", labels=[CUDA])
        assert look() == (0, GREEN, 0)
