"""`labelbot diff`, on a clone, on the database, and on ExecuTorch's real history."""

import json
import os
import re
import subprocess

import pytest
from click.testing import CliRunner

from labelbot.cli.main import main
from labelbot.store.database import Database
from labelbot.store.migrations import upgrade
from labelbot.store.store import Store
from tests.diffs.exports import CUDA, landing_message, open_export

URL = "https://github.com/octo/widgets"


def git(directory, *arguments):
    person = ["-c", "user.name=Ada", "-c", "user.email=ada@example.test"]
    environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull}
    command = ["git", "-C", directory, *person, *arguments]
    return subprocess.check_output(command, env=environment, text=True).strip()


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def look_up(*arguments, fields=("number", "diff", "release")):
    done = run("diff", *arguments, "--format", "json")
    assert done.exit_code == 0, done.stderr
    return [tuple(each[name] for name in fields) for each in json.loads(done.stdout)["results"]]


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    directory = tmp_path_factory.mktemp("clone")
    git(directory, "init", "-q", "-b", "main")
    git(directory, "remote", "add", "origin", URL)

    def commit(message, *tags):
        git(directory, "commit", "-q", "--allow-empty", "-m", message)
        for tag in tags:
            git(directory, "tag", tag)
        return git(directory, "rev-parse", "HEAD")

    def land(number, *tags):
        trailers = f"Differential Revision: D{number}00\nPull Request resolved: {URL}/pull/{number}"
        return commit(f"Change {number}\n\n{trailers}", *tags)

    commit("Begin", "v1.0.0")
    land(1)
    fix = land(2)
    land(3)
    commit("Revert D300: Change 3\n\nDifferential Revision: D300")
    commit("Plain (#4)\n\nFollows #1 and D100.", "v1.1.0-rc1")
    commit("Spin\n\nPiperOrigin-RevId: 712345678", "v1.1.0", "v1.10.0")
    land(11)
    git(directory, "switch", "-q", "-c", "release/1.0", "v1.0.0")
    commit(f"Change 2 (#7)\n\n(cherry picked from commit {fix})", "v1.0.1")
    git(directory, "switch", "-q", "-c", "gh/ada/1/orig", "main")
    land(5, "ciflow/trunk/5")
    return directory


QUESTIONS = {
    "a diff": ("D100", [(1, "D100", "v1.1.0")]),
    "a diff in lower case": (" d100 ", [(1, "D100", "v1.1.0")]),
    "a diff's address": ("https://review.example.com/D100?tab=1", [(1, "D100", "v1.1.0")]),
    "a PR": ("1", [(1, "D100", "v1.1.0")]),
    "a PR's address": (f"{URL}/pull/1/files", [(1, "D100", "v1.1.0")]),
    "a PR with no diff": ("#4", [(4, None, "v1.1.0")]),
    "one that is not released": ("D1100", [(11, "D1100", None)]),
    "one that was backported": ("D200", [(2, "D200", "v1.1.0"), (7, "D200", "v1.0.1")]),
    "one that was reverted before any release": ("D300", [(3, "D300", None)]),
}


@pytest.mark.parametrize(("typed", "found"), QUESTIONS.values(), ids=QUESTIONS)
def test_a_clone_alone_answers(clone, typed, found):
    assert sorted(look_up(typed, "--clone", clone)) == found


def test_the_answer_reads_as_a_record(clone, monkeypatch):
    monkeypatch.chdir(clone)
    assert re.sub("[0-9a-f]{40}", "SHA", run("diff", "3").stdout).splitlines() == [
        "Diff     D300",
        "PR       #3",
        "Title    Change 3",
        "Commit   SHA",
        "Reverted SHA",
        "Labels   unknown",
        "Release  none",
    ]


def test_a_number_may_be_a_copybara_id(clone, request):
    config = request.config.rootpath / "config/examples/copybara.yml"
    found = look_up("712345678", "--clone", clone, "--config", config)
    assert found == [(None, "712345678", "v1.1.0")]


@pytest.mark.parametrize(
    ("typed", "status", "advice"),
    [
        ("D500", 1, "may not have landed"),
        ("D10", 1, "D10"),
        ("what is this", 2, "Give a diff's id"),
    ],
)
def test_what_has_not_landed_is_not_found(clone, typed, status, advice):
    done = run("diff", typed, "--clone", clone)
    assert (done.exit_code, done.stdout) == (status, "")
    assert advice in done.stderr


@pytest.fixture
def database(bot, tmp_path, monkeypatch):
    """The bot keeps its state in a migrated file, as the server does."""
    url = f"sqlite:///{tmp_path}/labelbot.db"
    upgrade(Database.at(url))
    bot.store = Store(Database.at(url), bot.store.clock)
    monkeypatch.setenv("DATABASE_URL", url)
    monkeypatch.chdir(tmp_path)


def test_the_database_alone_answers_and_a_token_adds_the_release(database, repo, hub, monkeypatch):
    pull = open_export(repo, labels=[CUDA])
    sha = pull.merge(message=landing_message(pull))
    repo.tag("v1.0.0")
    repo.create_release("v1.0.0")

    assert look_up("D100", fields=("number", "commit", "labels")) == [(1, sha, [CUDA, "exported"])]
    assert "Release  unknown" in run("diff", "1").stdout

    monkeypatch.setenv("GITHUB_API_URL", hub.url)
    monkeypatch.setenv("GH_TOKEN", hub.user_token("maintainer"))
    assert look_up("1") == [(1, "D100", "v1.0.0")]


def test_the_database_adds_labels_to_what_the_clone_knows(database, repo, clone):
    open_export(repo)
    found = look_up("D100", "--clone", clone, fields=("number", "labels", "release"))
    assert found == [(1, ["exported"], "v1.1.0")]


def test_a_database_that_is_not_there_is_not_made(clone, tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path}/typo.db")
    monkeypatch.chdir(tmp_path)

    alone, beside_a_clone = run("diff", "D100"), run("diff", "D100", "--clone", clone)

    assert (alone.exit_code, beside_a_clone.exit_code) == (2, 0)
    assert "does not exist" in alone.stderr
    assert "does not exist" in beside_a_clone.stderr
    assert list(tmp_path.iterdir()) == []


def test_public_notes_leave_diffs_out_unless_asked(clone, tmp_path):
    notes = "notes", "v1.0.0..v1.1.0", "--clone", clone, "--offline"
    assert "D100" in run(*notes, "--format", "csv").stdout
    assert "Change 1" in run(*notes).stdout
    assert "D100" not in run(*notes).stdout

    (tmp_path / "asked.yml").write_text("notes: {diff_ids: true}")
    assert "D100" in run(*notes, "--config", tmp_path / "asked.yml").stdout


@pytest.fixture(scope="module")
def executorch(shared, tmp_path_factory):
    directory = tmp_path_factory.mktemp("executorch")
    git(directory, "clone", "-q", "--bare", shared / "history/executorch.bundle", ".")
    return directory


def test_a_real_diff_is_found_with_its_pr_and_release(executorch):
    assert look_up("D82987410", "--clone", executorch) == [(14574, "D82987410", "v1.1.0")]


def test_the_notes_carry_every_real_diff(executorch):
    log = git(executorch, "log", "--format=%B", "v0.1.0..v1.2.0")
    expected = set(re.findall(r"^Differential Revision:\s*\[?(D\d+)", log, re.MULTILINE))
    where = "--clone", executorch, "--repo", "pytorch/executorch", "--offline"

    notes = json.loads(run("notes", "v0.1.0..v1.2.0", *where, "--format", "json").stdout)

    assert len(expected) > 5000
    assert expected - {diff for change in notes["changes"] for diff in change["diffs"]} == set()
