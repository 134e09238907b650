"""What the first release stored still opens. Add samples here, and never change one."""

import json
from hashlib import sha256
from pathlib import Path

import pytest
from click.testing import CliRunner

from labelbot.cli.main import main
from labelbot.jobs.tickets import Ticket
from labelbot.model.stored import Record

HERE = Path(__file__).parent
CUDA, FIX = "release notes: cuda", "topic: bug fixes"
COMMAND = "@labelbot note Better words\n@labelbot label nonsense"


def notes(*arguments, **env):
    result = CliRunner().invoke(main, ["notes", *map(str, arguments)], env=env)
    assert result.exit_code == 0, result.output
    return result


def stored_ticket(repo, kind, **args):
    ref = {"id": repo.id, "full_name": "octo/widgets", "installation_id": repo.installation.id}
    job = {"kind": kind, "repo": ref, "number": 1, "args": args, "delay": 0, "background": False}
    tries = {"turn": 0, "outages": 0, "refusals": 0, "rate_limits": 0, "failing_since": None}
    arrival = {"key": "c7c56cea8f4a445f", "delivery": None, "received_at": 1798198659.9}
    return Ticket.from_json({"job": job | {"format": 1}, "reserved": [], **arrival, **tries})


def stored_command(repo):
    said = {"place": "comment", "id": 1026, "actor": "outsider", "at": 1798198664.0}
    rest = {"by_bot": False, "node_id": "", "button": "", "is_edit": False}
    return stored_ticket(repo, "commands", said=said | rest | {"lines": COMMAND.split("\n")})


@pytest.fixture(autouse=True)
def _outside_any_clone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def pull(repo, hub):
    with hub.quietly():
        return repo.open_pull(labels=[CUDA])


def test_a_queued_command_runs(pull, bot):
    bot.run(stored_command(pull.repo).job)

    assert "Better words" in pull.body
    assert pull.bot_comments[0].body.startswith("<!-- labelbot:reply:comment-1026-d0ff5bc4da76 -->")


def test_a_command_that_was_recorded_does_not_run_again(pull, bot):
    bot.store.documents(pull.repo.id, 1).put(Record("commands:comment-1026-d0ff5bc4da76", dict), {})
    bot.run(stored_command(pull.repo).job)
    assert (pull.body, pull.bot_comments, pull.check.conclusion) == (None, [], "success")


def test_a_waiting_reminder_and_a_note_are_remembered(repo, hub, bot):
    with hub.quietly():
        pull = repo.open_pull(body="Differential Revision: D1")
    memory = {"sha": None, "check": None, "remind_at": 1.0, "reminded": False, "inherited": None}
    bot.store.documents(repo.id, 1).put(Record("pull", dict), memory)
    bot.store.documents(repo.id, 1).put(
        Record("note", dict), {"text": "Kept", "at": 1.0, "replaced": None}
    )

    bot.run(stored_ticket(repo, "remind").job)

    assert "Kept" in pull.body
    assert "needs a release-notes label" in pull.bot_comments[0].body


@pytest.mark.parametrize("kind", ["reminder", "diff"])
def test_a_comment_is_known_by_its_marker(pull, hub, bot, kind):
    pull.comment(f"<!-- labelbot:{kind} -->\nNo longer true.", by=hub.bot)
    bot.run(stored_ticket(pull.repo, "reconcile").job)
    assert pull.bot_comments == []


@pytest.mark.parametrize("name", ["release.json", "release.csv"])
def test_a_saved_release_and_its_overrides_load(name):
    assert "- Fix a hang" in notes("--load", HERE / name).stdout

    decided = notes("--load", HERE / name, "--overrides", HERE / "overrides.toml").stdout

    assert "## Highlights" in decided
    assert "No more leaks or hangs." in decided
    assert "Fix a hang" not in decided


def test_a_drafts_record_tells_a_deleted_entry_from_a_new_one(hub):
    repo = hub.create_repo(labels=[CUDA, FIX])
    repo.tag("v1.0.0")
    for title in ("Fix a leak", "Fix a hang", "Fix a crash"):
        repo.open_pull(title=title, labels=[CUDA, FIX], files=[title]).merge()
    edited = (HERE / "draft.md").read_text().replace("- Fix a hang (#2, @outsider)\n", "")
    draft = repo.create_release("v1.1.0", body=edited, draft=True)

    access = {"GITHUB_API_URL": hub.url, "GH_TOKEN": hub.user_token()}
    notes("--repo", "octo/widgets", "--draft", "v1.1.0", **access)

    assert "Fix a crash" in draft.body
    assert "Fix a hang" not in draft.body


def test_a_changelogs_record_tells_our_lines_from_a_persons(tmp_path):
    """The record is of a section with two fixes, one of which has since been deleted by hand."""
    file, records = tmp_path / "CHANGELOG.md", tmp_path / "state/labelbot/changelogs"
    records.mkdir(parents=True)
    name = sha256(str(file.resolve()).encode()).hexdigest()[:12]
    (records / f"{name}.json").write_bytes((HERE / "changelog.json").read_bytes())
    before = "## v1.1.0\n\n- Fix a leak (#1)\n\n## v1.0.0\n\n- A kettle (#9)\n"
    file.write_text(before)
    changes = [{"number": 1, "title": "Fix a drip"}, {"number": 2, "title": "Fix a hang"}]
    saved = tmp_path / "saved.json"
    saved.write_text(json.dumps({"schema": 1, "from": "v1.0.0", "changes": changes}))

    flags = ("--load", saved, "--tag", "v1.1.0", "--changelog", file)
    notes(*flags, XDG_STATE_HOME=str(tmp_path / "state"))

    assert file.read_text() == before.replace("leak", "drip")
