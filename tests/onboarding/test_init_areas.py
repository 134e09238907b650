"""What `labelbot init` proposes from a clone's recent changes, and for CI."""

import subprocess

import pytest

from labelbot.config.load import parse_config

REMOTE = "git@github.com:octo/widgets.git"
FOLDERS = ["backends/arm", "backends/cuda", "backends/[mps]", "runtime", "security"]
CONFIG = ".github/labelbot.yml"


@pytest.fixture
def project(clone):
    """`project(files, remote)` has 20 changes in each of five folders, and 25 in none."""

    def make(files=None, remote=None, more=()):
        root = clone(files, remote)
        paths = [f"{folder}/part{n}.py" for n in range(20) for folder in FOLDERS]
        stream = "".join(
            f"commit refs/heads/trunk\ncommitter A <a@example.com> {n} +0000\ndata <<E\nChange it\n"
            f"E\nM 644 inline {path}\ndata <<E\n{n}\nE\n"
            for n, path in enumerate(["README.md"] * 25 + paths + list(more), 1)
        )
        subprocess.run(["git", "fast-import", "--quiet"], input=stream, text=True, check=True)
        subprocess.run(["git", "symbolic-ref", "HEAD", "refs/heads/trunk"], check=True)
        return root

    return make


def written(root):
    return parse_config((root / CONFIG).read_text("utf-8"), "labelbot.yml")


def test_the_areas_become_labels_that_the_next_pull_gets(project, labelbot, make_repo):
    root = project()

    output = labelbot("init", "--offline").output

    assert "4 area labels with rules" in output
    assert "would have placed 64% of the last 125 changes" in output
    repo = make_repo((root / CONFIG).read_text("utf-8"), labels=[])
    assert repo.open_pull(files=["backends/arm/new.py"]).labels == {"release notes: arm"}
    assert len(repo.open_pull(files=["backends/[mps]/new.py"]).labels) == 1
    assert repo.open_pull(files=["README.md"]).check.conclusion == "neutral"


def test_a_repository_with_area_labels_gets_rules_for_those_and_no_more(project, labelbot, hub):
    hub.create_repo(labels=["area/ARM", "area/runtime", "area/web"])
    root = project(remote=REMOTE)

    assert "would have placed 32%" in labelbot("init").output

    config = written(root)
    rules = {rule.label: rule.any_file for rule in config.rules.add}
    assert rules == {"area/ARM": ("backends/arm/**",), "area/runtime": ("runtime/**",)}
    assert config.labels.declared == ()


def test_an_areas_examples_get_its_label(project, labelbot):
    folders = ("examples/arm", "examples/models", "backends/arm/tests/runtime")
    root = project(more=[f"{folder}/demo{n}.py" for n in range(6) for folder in folders])
    labelbot("init", "--offline")

    config = written(root)
    rules = {rule.label.rpartition(" ")[2]: rule.any_file for rule in config.rules.add}
    assert rules["arm"] == ("backends/arm/**", "examples/arm/**")
    assert rules["examples"] == ("examples/**", "!examples/arm/**")
    assert rules["runtime"] == ("runtime/**",)


@pytest.mark.parametrize("count", [20, 100])
def test_the_notes_keep_their_topics_under_the_proposed_rules(project, labelbot, count):
    project()

    def sections():
        text = labelbot("notes", f"HEAD~{count}..HEAD", "--offline").stdout
        return [line for line in text.splitlines() if line.startswith("## ")]

    before = sections()
    labelbot("init", "--offline")

    assert sections() == before
    assert "## Arm" not in before


def test_release_drafters_rules_stay(project, labelbot):
    root = project({"release-drafter.yml": "autolabeler: [{label: docs, files: ['*.md']}]"})
    labelbot("init")
    assert [rule.label for rule in written(root).rules.add[:2]] == ["docs", "release notes: arm"]


def test_notes_that_follow_githubs_file_get_no_areas(project, labelbot):
    root = project({"release.yml": "changelog: {categories: [{title: Fixes, labels: [bug]}]}"})
    labelbot("init")
    assert written(root).rules.add == ()


def test_it_proposes_a_ci_summary_that_waits_for_a_failure(clone, labelbot):
    root = clone()

    assert "only when a job has failed" in labelbot("init").output
    assert (written(root).ci.enabled, written(root).ci.only_on_failure) == (True, True)
