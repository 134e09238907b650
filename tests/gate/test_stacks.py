"""GitHub's own stacks, whose PRs each target the one below."""

import pytest

CUDA = "release notes: cuda"


def open_stack(repo, base=None, authors=("outsider",) * 3):
    pulls = []
    for author in authors:
        pulls.append(repo.open_pull(by=author, base=pulls[-1].branch if pulls else base))
    repo.stack(*pulls)
    return pulls


@pytest.mark.parametrize(
    ("base", "exempt", "conclusion"),
    [("nightly", "nightly", "success"), ("main", "topic-*", "failure")],
)
def test_each_pr_is_judged_against_the_stacks_base(make_repo, base, exempt, conclusion):
    pulls = open_stack(make_repo(f'gate: {{exempt_branches: ["{exempt}"]}}'), base)
    assert [pull.check.conclusion for pull in pulls] == [conclusion] * 3


def test_one_command_labels_the_whole_stack(repo):
    pulls, other = open_stack(repo), repo.open_pull()
    pulls[1].comment("@labelbot label cuda --stack")

    assert [(pull.labels, pull.check.conclusion) for pull in pulls] == [({CUDA}, "success")] * 3
    assert other.labels == set()


def test_a_stack_gives_no_right_to_label_another_authors_pr(repo):
    theirs, own = open_stack(repo, authors=("someone", "outsider"))
    own.comment("@labelbot label cuda --stack")
    assert theirs.labels == set()
