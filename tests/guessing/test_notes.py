"""Guesses in the notes: they move entries, and decide nothing."""

import json

import pytest
from click.testing import CliRunner

from labelbot.cli.main import main
from labelbot.config.release_file import with_release_file
from labelbot.config.root import Config
from labelbot.model.change import Release
from labelbot.model.override import Override
from labelbot.notes.categorize import categorize
from labelbot.notes.markdown import render
from tests.guessing.test_areas import BACKENDS
from tests.history.project import Project
from tests.notes.samples import CUDA, FEATURE, FIX, SKIP, change, configured, save, shape

CODE = ("src/boil.py",)
THREE = (
    change(1, "Add support for green tea", files=CODE),
    change(2, "Fix a crash in the lid", files=CODE),
    change(3, "Run the tests on Windows", files=(".github/workflows/test.yml",)),
)
LARGE = [each.but(number=number) for number, each in enumerate(BACKENDS, 100)]


def guessed(*changes, config=None, overrides=None):
    read = Release("octo/widgets", "v1.0.0", "v1.1.0", changes)
    return categorize(read, config or Config(), overrides, guess=True)


def headings(*changes, config=None, **more):
    return shape(render(guessed(*changes, config=config, **more), config or Config()))


@pytest.fixture
def saved(folder):
    rows = ({"number": c.number, "title": c.title, "files": c.files} for c in THREE)
    return save(*rows, **{"from": "v1.0.0"})


def test_a_first_run_sorts_changes_and_says_that_it_guessed(notes, saved):
    result = notes("--load", saved, "--offline")
    assert list(shape(result.stdout)) == ["New features", "Bug fixes", "For developers"]
    assert "guess" not in result.stdout.lower()
    assert "Guessed the topic of 3 changes." in result.stderr


def test_a_guess_decides_nothing(notes, saved):
    with_guess, without = (
        json.loads(
            notes("--load", saved, "--offline", "--format=json", "--strict", flag, status=1).stdout
        )
        for flag in ("--guess", "--no-guess")
    )
    assert with_guess["next_version"] == without["next_version"]
    assert [c | {"guess": None} for c in with_guess["changes"]] == without["changes"]
    assert list(with_guess["changes"][1]["guess"]) == ["area", "topic", "confidence", "reason"]


def test_the_config_turns_guessing_off_and_the_flag_beats_it(notes, saved, folder):
    (folder / "own.yml").write_text("notes: {guess: false}")
    options = ("--load", saved, "--offline", "--config", "own.yml")
    assert list(shape(notes(*options).stdout)) == ["Uncategorized"]
    assert "Bug fixes" in shape(notes(*options, "--guess").stdout)


def test_why_gives_the_reason(saved):
    said = CliRunner().invoke(main, ["why", "2", "--load", saved, "--offline"]).stdout
    assert "Listed by a guess (uncategorized)" in said
    assert "the topic bug fixes" in said
    assert "because the title says `Fix`." in said


def test_why_does_not_say_that_a_guess_placed_a_merged_change(saved, folder):
    (folder / "own.toml").write_text("[2]\nmerge_into = 1\n")
    asked = ["why", "2", "--load", saved, "--offline", "--overrides", "own.toml"]
    said = CliRunner().invoke(main, asked).stdout
    assert "Listed with another (uncategorized): merged into the entry of #1" in said


def test_saved_guesses_are_neither_learned_from_nor_taken_for_edits(notes, saved, folder):
    first = notes("--load", saved, "--offline", "--format=json").stdout
    (folder / "again.json").write_text(first.replace('"bug fixes"', '"performance"'))
    assert notes("--load", "again.json", "--offline", "--format=json").stdout == first
    notes("--load", saved, "--offline", "-o", "sheet.csv")
    notes("--load", "sheet.csv", "--offline", "--strict", status=1)


def test_labels_and_overrides_beat_a_guess():
    labelled, skipped = THREE[1].but(labels=(FEATURE,)), THREE[2].but(labels=(SKIP,))
    release = guessed(THREE[0], labelled, skipped, overrides={"1": Override(topics=("docs",))})
    assert [each.guess for each in release.changes] == [None, None, None]


def test_a_change_whose_author_wrote_a_note_is_not_internal_work():
    noted = THREE[2].but(body="```release-note\nWindows is supported.\n```")
    assert guessed(noted).changes[0].guess.topic != "devs"


def test_a_large_release_keeps_each_area_together_without_its_tag():
    found = headings(*LARGE)
    arm, vulkan = (
        [e for at in found if at.endswith(n) for e in found[at]] for n in ("Arm", "Vulkan")
    )
    assert (len(arm), len(vulkan)) == (30, 20)
    assert (arm[0], vulkan[0]) == ("Add op 0 (#100)", "Add shader 0 (#130)")


def test_a_lone_entry_gets_no_subheading_and_keeps_its_tag():
    fix = change(1, "[ET-VK] Fix a crash", files=("backends/vulkan/part0/shader.glsl",))
    assert "ET-VK: Fix a crash (#1)" in headings(fix, *LARGE)["Bug fixes"]


def test_a_found_area_takes_the_name_of_its_label():
    labelled = [
        c.but(labels=("release notes: gpu",)) if 130 <= c.number < 135 else c for c in LARGE
    ]
    found = headings(*labelled)
    assert sum(len(found[at]) for at in found if at.endswith("GPU")) == 20
    assert not any("Vulkan" in at for at in found)


def test_notes_that_go_by_area_labels_keep_that_layout():
    labelled = [change(n, "Fix a crash", CUDA, files=CODE) for n in (4, 5)]
    assert list(headings(*labelled, THREE[1])) == ["Bug fixes", "CUDA"]


def test_grouping_by_area_takes_guessed_areas_too():
    found = headings(*LARGE, config=configured("notes: {group_by: area}"))
    assert {at.partition(" / ")[0] for at in found} >= {"Arm", "Vulkan", "XNNPACK"}


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ("", ["Enhancements", "Mended", "Documentation", "For developers"]),
        ("    - {title: The rest, labels: ['*']}\n", ["Enhancements", "Mended", "The rest"]),
    ],
)
def test_guesses_use_the_categories_of_release_yml(rest, expected):
    text = (
        "changelog:\n  categories:\n    - {title: Enhancements, labels: [enhancement]}\n"
        f"    - {{title: Mended, labels: [bug]}}\n{rest}"
    )
    config = with_release_file(Config(), text, ".github/release.yml")
    assert list(headings(*THREE, change(4, "docs: explain tea"), config=config)) == expected


def test_labels_in_the_release_teach():
    asked = change(1, "Add support for a gasket to the lid", files=CODE)
    taught = [
        change(n, f"Add support for a gasket to pot {n}", FIX, files=CODE) for n in range(2, 40)
    ]
    assert guessed(asked).changes[0].guess.topic == "new features"
    assert guessed(asked, *taught).changes[0].guess.topic == "bug fixes"


def gaskets(project, numbers, version, heading):
    for number in numbers:
        project.commit(f"Add support for a gasket to pot {number} (#{number})", "src/pot.py")
    entries = "".join(f"- A gasket (#{number})\n" for number in numbers)
    text = f"## {version}\n\n### {heading}\n\n{entries}\n{project.tip.tree.get('CHANGELOG.md', '')}"
    project.commit(f"Release {version}", {"CHANGELOG.md": text})
    project.tag(f"v{version}")


def test_the_changelog_teaches_later_releases_and_never_its_own(notes, folder):
    project = Project(folder / "kettle")
    gaskets(project, range(1, 40), "1.1.0", "Fixed")
    gaskets(project, [50], "1.2.0", "Added")

    def guess(*arguments):
        options = ("--clone", "kettle", "--offline", "-o", "out.json")
        notes(*arguments, *options)
        return json.loads((folder / "out.json").read_text())["changes"][0]["guess"]

    assert guess("v1.0.0..v1.1.0")["topic"] == "new features"
    learned = guess("v1.1.0..v1.2.0")
    assert learned["topic"] == "bug fixes"
    assert learned["reason"] == "the project has put changes like it there"
    (folder / "out.json").rename("saved.json")
    assert guess("--load", "saved.json") == learned
