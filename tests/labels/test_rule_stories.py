"""Rules on live PRs: they run before the gate, and people win."""

import pytest

CUDA, MPS, INTERNAL = "release notes: cuda", "release notes: mps", "topic: not user facing"
CONFIG = f"""
rules:
  add:
    - {{label: "{CUDA}", any_file: "cuda/**"}}
  implies:
    "{MPS}": ciflow/trunk
  not_user_facing: {{enabled: true}}
"""


@pytest.fixture
def repo(make_repo):
    return make_repo(CONFIG)


def test_a_pr_that_a_rule_labels_is_never_red_or_reminded(repo, hub):
    pull = repo.open_pull(files=["cuda/kernel.cu"])

    assert pull.labels == {CUDA}
    assert [check.conclusion for check in pull.checks] == ["success"]
    assert not [write for write in hub.writes if write.path.endswith("/comments")]


@pytest.mark.parametrize(
    "remove",
    [
        lambda pull: pull.remove_label(CUDA, by="maintainer"),
        lambda pull: pull.comment(f'@labelbot unlabel "{CUDA}"', by="outsider"),
    ],
    ids=["by hand", "by command"],
)
def test_a_label_that_a_person_removed_stays_off(repo, remove):
    pull = repo.open_pull(files=["cuda/kernel.cu"])

    remove(pull)
    pull.push(files=["cuda/other.cu"])

    assert pull.labels == set()
    assert pull.check.conclusion == "failure"


def test_a_removal_that_we_never_heard_of_counts_too(repo, hub):
    with hub.quietly():
        pull = repo.open_pull(files=["cuda/kernel.cu"], labels=[CUDA])
        pull.remove_label(CUDA, by="maintainer")

    pull.push(files=["cuda/other.cu"])

    assert pull.labels == set()


def test_a_persons_area_gets_no_second_one_but_implies_its_labels(repo):
    pull = repo.open_pull(files=["cuda/kernel.cu"], labels=[MPS])

    assert pull.labels == {MPS, "ciflow/trunk"}


def test_a_test_only_pr_is_skipped_until_it_touches_the_source(repo):
    pull = repo.open_pull(files=["tests/test_widget.py"])
    assert (pull.labels, pull.check.conclusion) == ({INTERNAL}, "success")

    pull.push(files=["src/widget.py"])

    assert (pull.labels, pull.check.conclusion) == (set(), "failure")


def test_a_skip_label_that_a_person_set_outlives_the_rule(repo):
    pull = repo.open_pull(files=["tests/test_widget.py"], labels=[INTERNAL])

    pull.push(files=["src/widget.py"])

    assert pull.labels == {INTERNAL}


def test_choosing_an_area_takes_back_the_rules_skip_label(repo):
    pull = repo.open_pull(files=["docs/cuda.md"])

    pull.comment(f'@labelbot label "{CUDA}"', by="outsider")

    assert pull.labels == {CUDA}


def test_a_file_on_a_later_page_is_seen(repo):
    pull = repo.open_pull(files=[*(f"ci/{index}.sh" for index in range(120)), "cuda/kernel.cu"])

    assert pull.labels == {CUDA}


def test_no_rule_speaks_of_all_files_when_github_hides_some(repo):
    pull = repo.open_pull(files=[f"docs/{index}.md" for index in range(3001)])

    assert pull.labels == set()


LABELER = {".github/labeler.yml": f'"{MPS}": [changed-files: [any-glob-to-any-file: mps/**]]'}
FOLLOW = "rules: {labeler: .github/labeler.yml}"


@pytest.mark.parametrize(("config", "labels"), [(FOLLOW, {MPS}), (None, set())])
def test_the_labeler_file_is_followed_only_when_the_config_asks(make_repo, config, labels):
    assert make_repo(config, files=LABELER).open_pull(files=["mps/a.mm"]).labels == labels


def test_a_change_to_the_labeler_file_applies_to_the_next_pr(make_repo):
    repo = make_repo(FOLLOW, files=LABELER)
    repo.open_pull(files=["metal/a.mm"])

    repo.commit(files={".github/labeler.yml": f'"{MPS}": metal/**'})

    assert repo.open_pull(files=["metal/b.mm"]).labels == {MPS}


def test_another_actions_labeler_file_is_a_warning_on_the_check(make_repo):
    repo = make_repo(FOLLOW, files={".github/labeler.yml": "labels: [{label: a, matcher: {}}]"})

    pull = repo.open_pull(labels=[CUDA])

    assert pull.check.conclusion == "success"
    assert "may belong to another action" in pull.check.summary
