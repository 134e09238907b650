"""`labelbot init` as a command: where it reads and writes, and what it says."""

import pytest

from labelbot.config.gate import Mode
from labelbot.config.load import parse_config
from tests.conftest import LABELS

REMOTE = "git@github.com:octo/widgets.git"
DRAFTER = "categories:\n  - title: Fixes\n    label: fix\nexclude-labels: skip-changelog\n"


def written(root):
    return parse_config((root / ".github/labelbot.yml").read_text("utf-8"), "labelbot.yml")


def test_with_no_remote_it_uses_the_files_alone_and_says_so(hub, clone, labelbot):
    root = clone({"release-drafter.yml": DRAFTER})
    result = labelbot("init")

    assert result.exit_code == 0
    assert "Using the files alone" in result.output
    assert written(root).notes.placing_labels == ("fix",)
    assert hub.requests == []


@pytest.mark.parametrize("status", [401, 404, 502])
def test_when_github_will_not_answer_it_succeeds_all_the_same(hub, clone, labelbot, status):
    hub.create_repo()
    hub.faults.fail("GET */labels", status, times=None)
    clone(remote=REMOTE)
    result = labelbot("init")

    assert result.exit_code == 0
    assert f"Using the files alone, without the repository's labels. GitHub answered {status}" in (
        result.output
    )


@pytest.mark.parametrize(("labels", "mode"), [(LABELS, Mode.BLOCK), (["bug"], Mode.ADVISE)])
def test_writing_a_config_does_not_change_whether_the_check_blocks(
    hub, clone, labelbot, labels, mode
):
    hub.create_repo(labels=labels)
    root = clone(remote=REMOTE)

    assert f"gate.mode is `{mode}`" in labelbot("init").output
    assert written(root).gate.mode is mode
    assert hub.writes == []


def test_from_a_subdirectory_it_writes_at_the_top(clone, labelbot, monkeypatch):
    root = clone()
    (root / "src").mkdir()
    monkeypatch.chdir(root / "src")

    assert "Wrote ../.github/labelbot.yml" in labelbot("init").output
    assert written(root).from_file


@pytest.mark.parametrize("name", ["labelbot.yml", "labelbot.yaml"])
def test_it_never_replaces_or_shadows_a_config(clone, labelbot, name):
    root = clone({name: "# Mine\n"})

    assert labelbot("init").exit_code == 2
    assert {file.name: file.read_text() for file in (root / ".github").iterdir()} == {
        name: "# Mine\n"
    }


def test_the_labels_that_are_missing_are_created_later_and_only_once(hub, clone, labelbot):
    repo = hub.create_repo(labels=["FIX"])
    clone({"release-drafter.yml": DRAFTER}, REMOTE)
    assert '--create-labels` creates "skip-changelog".' in labelbot("init").output

    for _ in range(2):
        assert labelbot("init", "--create-labels", GH_TOKEN=hub.user_token()).exit_code == 0

    assert set(repo.labels) == {"FIX", "skip-changelog"}
    assert len(hub.writes) == 1


@pytest.mark.parametrize(("remote", "said"), [(None, "needs GitHub"), (REMOTE, "needs a token")])
def test_labels_cannot_be_created_without_github_and_a_token(clone, labelbot, remote, said):
    root = clone(remote=remote)
    result = labelbot("init", "--create-labels")

    assert result.exit_code == 2
    assert said in result.stderr
    assert not (root / ".github").exists()


def test_a_file_as_windows_saves_it_gives_the_same_config(clone, labelbot):
    root = clone({"release-drafter.yaml": "\ufeff" + DRAFTER.replace("\n", "\r\n")})
    labelbot("init")

    assert written(root).labels.skip[0] == "skip-changelog"
    assert written(root).notes.placing_labels == ("fix",)


@pytest.mark.parametrize("text", ["a: [", "- a list", "é".encode("utf-16")])
def test_files_that_cannot_be_read_are_named_and_left(clone, labelbot, text):
    names = ("release.yml", "release-drafter.yml", "labeler.yml", "pytorch-probot.yml")
    clone(dict.fromkeys(names, text))
    result = labelbot("init")

    assert result.exit_code == 0
    left = result.output.partition("Not carried over:")[2]
    assert all(f".github/{name}" in left for name in names)


def test_every_real_file_gives_a_short_config_that_passes_the_check(shared, clone, labelbot):
    files = sorted((shared / "configs").glob("*/*.yml"))
    assert files
    for file in files:
        root = clone({f"{file.parent.name}.yml": file.read_bytes()})
        result, checked = labelbot("init"), labelbot("config", "check")

        assert (result.exit_code, checked.exit_code) == (0, 0), file
        assert f".github/{file.parent.name}.yml" in result.output, file
        assert len((root / ".github/labelbot.yml").read_text().splitlines()) < 50, file
        for each in (root / ".github").iterdir():
            each.unlink()
