"""A write that would lose text is refused, before anything at all is written."""

import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from labelbot.cli.main import main
from tests.notes.samples import FIX, save

LOAD = ("--load", "changes.json")


@pytest.fixture
def files(notes, folder):
    """Saved changes, overrides and a changelog, and a function that reads all files back."""
    save((1, "Fix a leak", FIX), (2, "Fix a drip", FIX), to="v1.1.0")
    notes(*LOAD, "-o", "sheet.csv")
    Path("widgets-overrides.toml").write_text("# Ours\n[1]\nhighlight = true\n")
    Path("CHANGELOG.md").write_text("## 1.0.0\n\n- B\n\n## 0.9.0\n\n- A\n")
    Path("own.j2").write_text("{{ to }}")
    return lambda: {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def edit_sheet(change):
    with Path("sheet.csv").open(newline="") as file:
        rows = [change(row) for row in csv.reader(file)]
    with Path("sheet.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)


@pytest.mark.parametrize(
    ("flags", "problem"),
    [
        ("-o widgets-overrides.toml", "would overwrite the overrides"),
        ("--overrides new.toml -o ./new.toml", "would overwrite the overrides"),
        ("--changelog widgets-overrides.toml", "would overwrite the overrides"),
        ("--template own.j2 -o own.j2", "would overwrite the template"),
        ("-o changes.json --format csv", "lose its JSON"),
        ("-o changes.json --area none", "lose the changes of other areas"),
        ("-o CHANGELOG.md", "would overwrite the notes of 1.0.0, 0.9.0"),
        ("-o dcos/notes.md", "there is no folder"),
        ("-o notes.md --changelog dcos/NEWS.md", "there is no folder"),
        ("--changelog v1.0.0..v1.1.0", "Give the range before it"),
    ],
)
def test_an_output_that_would_lose_text_is_refused(notes, files, flags, problem):
    before = files()

    assert problem in notes(*LOAD, *flags.split(), status=2).stderr
    assert files() == before


@pytest.mark.parametrize("flag", ["-o", "--changelog"])
def test_a_read_only_file_and_a_loop_of_links_are_refused(notes, files, flag):
    Path("kept.md").write_text("Ours")
    Path("kept.md").chmod(0o444)
    Path("loop.md").symlink_to("loop.md")

    assert "it is read-only" in notes(*LOAD, flag, "kept.md", status=2).stderr
    assert "symbolic links" in notes(*LOAD, flag, "loop.md", status=2).stderr
    assert Path("kept.md").read_text() == "Ours"


def test_a_loaded_file_may_be_refreshed_unless_something_was_added_to_it(notes, files):
    notes("--load", "sheet.csv", "-o", "sheet.csv")
    notes(*LOAD, "-o", "changes.json")
    edit_sheet(lambda row: [*row, "Owner"])
    data = json.loads(Path("changes.json").read_text())
    data["changes"][1]["reviewer"] = "Ann"
    Path("changes.json").write_text(json.dumps(data))
    before = files()

    assert "`Owner`" in notes("--load", "sheet.csv", "-o", "sheet.csv", status=2).stderr
    assert "reviewer" in notes(*LOAD, "-o", "changes.json", status=2).stderr
    assert files() == before


def test_a_refused_changelog_leaves_the_overrides_and_the_output_alone(notes, files):
    edit_sheet(lambda row: ["No more drips" if cell == "Fix a drip" else cell for cell in row])
    flags = "--load", "sheet.csv", "-o", "notes.md", "--changelog", "CHANGELOG.md"
    before = files()
    assert "+- No more drips" in notes(*flags, "--dry-run").stdout
    assert files() == before
    Path("CHANGELOG.md").write_text("<<<<<<< HEAD\n")
    before = files()

    assert "merge conflict" in notes(*flags, status=2).stderr
    assert files() == before

    Path("CHANGELOG.md").write_text("")
    assert "Saved the edits to 1 change" in notes(*flags).stderr
    for name in ("widgets-overrides.toml", "notes.md", "CHANGELOG.md"):
        assert "No more drips" in Path(name).read_text()


def test_writing_to_a_log_that_the_shell_appends_to_keeps_the_log(files):
    Path("log").write_text("Earlier\n")
    run = "from labelbot.cli.main import main; main()"
    with Path("log").open("a") as log:
        command = [sys.executable, "-c", run, "notes", *LOAD, "-o", "/dev/stdout"]
        subprocess.run(command, stdout=log, stderr=subprocess.DEVNULL, check=True)

    assert Path("log").read_text().startswith("Earlier\n# v1.1.0")


def test_overrides_outside_the_release_take_one_line(notes, files):
    keys = [2, *range(10, 22), "abcdef1"]
    Path("widgets-overrides.toml").write_text("".join(f"[{key}]\nhide = true\n" for key in keys))

    lines = [line for line in notes(*LOAD).stderr.splitlines() if "outside" in line]
    why = CliRunner().invoke(main, ["why", "21", *LOAD])

    assert len(lines) == 1
    assert "no effect: #21, #20," in lines[0]
    assert lines[0].endswith("#12 and 3 more.")
    assert "Its override in widgets-overrides.toml has no effect" in why.stderr


def test_with_no_file_named_the_projects_changelog_is_written(notes, files):
    Path("CHANGELOG.md").rename("HISTORY.md")

    notes(*LOAD, "--changelog")

    assert Path("HISTORY.md").read_text().startswith("## 1.1.0\n")
