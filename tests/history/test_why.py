"""`labelbot why`, and what the offline command loads."""

import subprocess
import sys

import pytest
from click.testing import CliRunner

from labelbot.cli.main import main


@pytest.fixture
def story(project):
    project.commit("Add a dial (#1)")
    project.tag("v1.1.0")
    project.fix = project.commit("Fix the slow start (#2)")
    project.revert(
        project.commit("feat: add a \x1b[31mknob (#3)", "knob.py"), message="Revert #3 (#4)"
    )
    project.commit("Reland #3 (#5)\n\nDifferential Revision: D7", "knob.py")
    project.on("hotfix", at=project.first)
    project.pick(project.fix, "Backport PR #2: Fix the slow start (#9)")
    project.on("main")
    return project


def why(project, *arguments):
    where = ["--clone", str(project.directory), "--repo", "octo/widgets", "--offline"]
    return CliRunner().invoke(main, ["why", *arguments, *where])


@pytest.mark.parametrize(
    "subject", ["2", "#2", "https://github.com/octo/widgets/pull/2/files", "{sha}", "{sha:.8}"]
)
def test_a_change_that_already_shipped_is_explained_with_its_copy(story, subject):
    result = why(story, subject.format(sha=story.fix.sha), "hotfix..main")

    copy = f"#9 ({story.tips['hotfix'].sha[:10]})"
    assert result.stdout.splitlines()[2:5] == [
        "#2 Fix the slow start",
        f"  Left out (already_released): shipped in hotfix as {copy}.",
        f"  - hotfix holds {copy}, which has the same PR, #2.",
    ]


def test_a_relanded_pr_is_explained_at_each_landing(story):
    text = why(story, "3").stdout

    assert text.startswith("In v1.1.0..HEAD:")
    assert text.index("Left out (reverted): reverted by #4") < text.index("Listed: ")
    assert "Also in   #5" in text
    assert "\x1b" not in text


def test_with_no_range_an_older_pr_is_explained_in_its_own_release(story):
    result = why(story, "1")

    assert result.stdout.startswith("In v1.0.0..v1.1.0:\n\n#1 Add a dial")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (
            ["1", "v1.1.0..main"],
            1,
            "#1 is not in v1.1.0..main. The first release to hold it is v1.1.0.",
        ),
        (["77"], 1, "#77 is not in v1.1.0..HEAD."),
        (["abcdef1"], 1, "abcdef1 is not in v1.1.0..HEAD."),
        (["GH-77"], 1, "#77 is not in v1.1.0..HEAD."),
        (["a/lib#2"], 2, "a/lib#2 is not a PR of octo/widgets, whose notes these are."),
        (["knob"], 2, "'knob' is neither a PR's number nor a commit id."),
    ],
)
def test_what_cannot_be_explained_gets_a_message(story, arguments, status, message):
    result = why(story, *arguments)

    assert (result.exit_code, result.stderr.splitlines()[-1]) == (status, f"Error: {message}")


def test_offline_notes_load_no_heavy_library(story):
    command = [sys.executable, "-X", "importtime", "-m", "labelbot", "notes", "--offline"]
    done = subprocess.run(command, cwd=story.directory, capture_output=True, text=True, check=True)

    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "labelbot.git.history" in loaded
    assert not loaded & {"re2", "github", "requests", "rich", "marshmallow", "sqlalchemy"}
