"""Five real releases, held against what their contents show that they contain."""

import json
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from labelbot.cli.main import main

RELEASES = ["v0.6.0", "v0.7.0", "v1.0.0", "v1.0.1", "v1.1.0", "v1.2.0"]


@pytest.fixture(scope="module")
def clone(shared, tmp_path_factory):
    directory = tmp_path_factory.mktemp("executorch")
    bundle = shared / "history/executorch.bundle"
    subprocess.run(["git", "clone", "--quiet", "--bare", bundle, directory], check=True)
    return directory


def notes(clone, range):
    where = ["--clone", str(clone), "--repo", "pytorch/executorch", "--offline"]
    result = CliRunner().invoke(main, ["notes", range, *where, "--format", "json"])
    assert result.exit_code == 0, result.output
    return result.stdout


def announced(clone, range):
    changes = json.loads(notes(clone, range))["changes"]
    return [each for each in changes if each["status"] in ("listed", "uncategorized", "hidden")]


@pytest.mark.parametrize("new", RELEASES[1:])
def test_a_release_is_all_right_against_the_baseline_that_is_chosen_for_it(shared, clone, new):
    found = notes(clone, new)
    scorer = [sys.executable, shared / "history/score", shared / f"history/expected/{new}.json"]

    score = subprocess.run(scorer, input=found, capture_output=True, text=True, check=False)

    assert json.loads(found)["from"] == RELEASES[RELEASES.index(new) - 1]
    assert score.stdout.endswith("all right\n"), score.stdout


def test_picks_calls_picked_what_was_already_released_and_nothing_that_is_new(shared, clone):
    asked = ["picks", "v1.0.1", "--trunk", "v1.1.0", "--clone", str(clone), "--offline"]
    changes = json.loads(CliRunner().invoke(main, [*asked, "--format", "json"]).stdout)["changes"]
    states = {sha: each["state"] for each in changes for sha in each["commits"]}
    expected = json.loads((shared / "history/expected/v1.1.0.json").read_text())["verdicts"]

    def states_of(verdicts):
        return {states[sha] for verdict in verdicts for sha in verdict["commits"]}

    assert states_of(each for each in expected if "released" in each["why"]) == {"picked"}
    assert states_of(each for each in expected if each["announce"]) == {"missing"}


def test_prs_that_were_reverted_and_relanded_are_each_listed_once(clone):
    changes = announced(clone, "v0.7.0..v1.0.0")

    for number in (13794, 13851, 13853):
        assert sum(number in (each["number"], *each["related"]) for each in changes) == 1


def test_every_diff_id_of_ten_thousand_commits_is_with_its_commit(clone):
    changes = json.loads(notes(clone, "v0.1.0..v1.2.0"))["changes"]
    diffs = {sha: each["diffs"] for each in changes for sha in each["commits"]}
    log = ["git", "-C", clone, "log", "--format=%x00%H%B", "v0.1.0..v1.2.0"]
    written = [
        (record[:40], diff)
        for record in subprocess.check_output(log, encoding="utf-8").split("\0")
        for diff in re.findall(r"Differential Revision:\s+\[?(D\d+)", record)
    ]

    assert len(diffs) == 10_347
    assert len(written) > 6000
    assert [(sha, diff) for sha, diff in written if diff not in diffs[sha]] == []
