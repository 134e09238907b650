"""Four real threads, retold: an export, two kinds of stack, and a PR that was superseded."""

from tests.diffs.exports import (
    CUDA,
    EXPORTER,
    FIXES,
    export_again,
    is_reminded,
    landing_message,
    mirror,
    open_export,
)


def test_a_pr_exported_three_times_has_one_mirror(repo):
    repo.grant("reviewer", "write")
    pull = open_export(repo, "D82987410", number=14574)
    pull.comment("Here are your test results: five new failures.", by="ci-helper[bot]")
    pull.review("Review automatically exported from Phabricator.", by="reviewer", state="APPROVED")
    export_again(pull, "D82987410")
    export_again(pull, "D82987410")

    assert sum(comment.author == EXPORTER for comment in pull.comments) == 3
    assert "**Accepted by:** `reviewer`" in mirror(pull)
    assert "**Exports:** 3" in mirror(pull)
    assert pull.check.conclusion == "failure"

    pull.comment(f'@labelbot label "{CUDA}"', by="employee")
    sha = pull.merge(message=landing_message(pull, "D82987410"))

    assert pull.labels == {"exported", CUDA}
    assert [comment.body for comment in pull.bot_comments] == [mirror(pull)]
    assert f"**State:** landed in {sha}" in mirror(pull)


def ghstack(repo, authors):
    numbers = [125715, 125964, 125965]
    pulls = []
    for number, author in zip(numbers, authors, strict=True):
        items = "".join(f"* {'__->__ ' * (n == number)}#{n}\n" for n in reversed(numbers))
        body = f"Stack from [ghstack](https://x.test) (oldest at bottom):\n{items}"
        repo.branch(base := f"gh/{author}/{number}/base")
        pulls.append(repo.open_pull(by=author, number=number, body=body, base=base))
    return pulls


def test_a_ghstack_is_gated_like_the_default_branch_and_labelled_by_one_command(make_repo):
    stack = ghstack(make_repo('gate: {exempt_branches: "*/*"}'), ["ada"] * 3)
    assert [pull.check.conclusion for pull in stack] == ["failure"] * 3

    stack[-1].comment("@labelbot label --stack cuda", by="ada")

    assert [pull.labels for pull in stack] == [{CUDA}] * 3
    assert [pull.check.conclusion for pull in stack] == ["success"] * 3
    assert [pull.bot_comments for pull in stack] == [[]] * 3


def test_a_stack_command_passes_over_anothers_pr_and_says_so(repo):
    bottom, middle, top = ghstack(repo, ["grace", "ada", "ada"])

    top.comment("@labelbot label --stack cuda", by="ada")

    assert (bottom.labels, middle.labels, top.labels) == (set(), {CUDA}, {CUDA})
    assert f"#{bottom.number}" in top.bot_comments[-1].body


def test_a_stack_pr_stack_of_one_is_labelled_without_complaint(repo):
    body = "Stacked PRs:\n * __->__#1659\n\n\n--- --- ---\n\nBuild everything one way"
    pull = repo.open_pull(by="ada", number=1659, body=body, branch="ada/stack/7")
    assert is_reminded(pull)

    pull.comment("@labelbot label --stack cuda", by="ada")

    assert (pull.labels, pull.check.conclusion, pull.bot_comments) == ({CUDA}, "success", [])


def test_a_pr_closed_as_superceded_leaves_its_labels_to_its_successor(repo, bot):
    body = "Fixes #ISSUE_NUMBER\n\ncc @someone @another"
    old = repo.open_pull(by="ada", number=107964, body=body, labels=[CUDA, FIXES])
    new = repo.open_pull(by="ada", number=108080)

    old.close(by="ada")
    old.comment("Superceded by #108080", by="ada")

    assert (old.labels, old.bot_comments) == ({CUDA, FIXES}, [])
    assert (new.labels, new.check.conclusion, new.bot_comments) == ({CUDA, FIXES}, "success", [])
