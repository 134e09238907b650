"""The label that marks a PR which still needs one."""

import pytest

CUDA, NEEDS = "release notes: cuda", "needs release notes"


@pytest.fixture
def repo(make_repo):
    return make_repo(f"gate: {{needs_label: {NEEDS}}}")


def test_it_comes_and_goes_with_the_need(repo):
    pull = repo.open_pull()
    assert pull.labels == {NEEDS}

    pull.comment("@labelbot label cuda")
    assert pull.labels == {CUDA}

    pull.remove_label(CUDA)
    assert pull.labels == {NEEDS}


def test_it_stays_after_a_merge_and_goes_when_the_pull_is_given_up(repo):
    merged, closed = repo.open_pull(), repo.open_pull()

    merged.merge()
    closed.close()

    assert (merged.labels, closed.labels) == ({NEEDS}, set())


def test_it_is_not_put_back_after_a_person_took_it_off(repo):
    pull = repo.open_pull()

    pull.remove_label(NEEDS, by="maintainer")
    pull.push()

    assert (pull.labels, pull.check.conclusion) == (set(), "failure")


def test_a_pull_that_is_exempt_or_labelled_by_a_rule_never_gets_it(make_repo):
    rules = f"rules: {{add: [{{label: '{CUDA}', title: CUDA}}]}}"
    repo = make_repo(f"gate: {{needs_label: {NEEDS}}}\n{rules}")

    repo.open_pull(by="dependabot[bot]")
    repo.open_pull(title="Speed up CUDA")

    assert NEEDS not in repo.labels


def test_it_is_no_area_even_if_it_is_named_like_one(make_repo):
    pull = make_repo("gate: {needs_label: 'release notes: needed'}").open_pull()

    assert (pull.labels, pull.check.conclusion) == ({"release notes: needed"}, "failure")
    assert "notes: needed" not in pull.bot_comments[0].body


def test_turning_the_gate_off_takes_it_off(repo):
    pull = repo.open_pull()

    repo.commit({".github/labelbot.yml": f"gate: {{needs_label: {NEEDS}, mode: 'off'}}"})

    assert pull.labels == set()
