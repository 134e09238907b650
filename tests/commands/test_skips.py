"""A command that places a PR in the notes must not leave it hidden in silence."""

import pytest

CUDA, NONE, INTERNAL = "release notes: cuda", "release notes: none", "topic: not user facing"
SAYS_NONE = "```release-note\nNONE\n```"


def test_an_author_who_thinks_again_is_no_longer_hidden(repo):
    pull = repo.open_pull(by="outsider")
    pull.comment(f'@labelbot label "{NONE}"', by="outsider")

    pull.comment("@labelbot label cuda", by="outsider")

    assert (pull.labels, pull.bot_comments) == ({CUDA}, [])
    assert "The release notes will show" in pull.check.summary


@pytest.mark.parametrize(
    ("command", "labels"),
    [
        ("label cuda", {CUDA}),
        ("label bug fixes", {CUDA, "topic: bug fixes"}),
        ("note Kernels start sooner.", {CUDA}),
        ("note NONE", {CUDA, NONE, INTERNAL}),
        ("label ciflow/trunk", {CUDA, NONE, INTERNAL, "ciflow/trunk"}),
        ("unlabel cuda", {NONE, INTERNAL}),
        (f'label mps "{INTERNAL}"', {CUDA, NONE, INTERNAL, "release notes: mps"}),
    ],
)
def test_only_placing_or_wording_a_change_takes_skip_labels_off(repo, command, labels):
    pull = repo.open_pull(labels=[CUDA, NONE, INTERNAL])
    pull.comment(f"@labelbot {command}", by="maintainer")
    assert (pull.labels, pull.bot_comments) == (labels, [])


@pytest.mark.parametrize("asked", [f'cuda "{NONE}"', f'"{NONE}"\n@labelbot label cuda'])
def test_whoever_names_both_an_area_and_none_is_told_which_wins(repo, asked):
    pull = repo.open_pull()

    command = pull.comment(f"@labelbot label {asked}")

    (reply,) = pull.bot_comments
    assert f'`@labelbot unlabel "{NONE}"`' in reply.body
    assert (pull.labels, command.reactions) == ({CUDA, NONE}, [])


def test_a_skip_label_that_they_may_not_remove_is_named(make_repo):
    pull = make_repo(f"commands: {{reserved_labels: '{NONE}'}}").open_pull(labels=[NONE, INTERNAL])

    command = pull.comment("@labelbot label cuda", by=pull.author)

    (reply,) = pull.bot_comments
    assert f"`{NONE}` still hides this change. Only someone with write access" in reply.body
    assert f"Removed `{INTERNAL}`" in reply.body
    assert pull.labels == {CUDA, NONE}
    assert not command.reactions


def test_a_refused_command_takes_nothing_off(make_repo):
    pull = make_repo(f"commands: {{open_labels: '{NONE}'}}").open_pull(labels=[NONE])
    pull.comment("@labelbot label cuda", by="stranger")
    assert pull.labels == {NONE}


@pytest.mark.parametrize(("more", "replies"), [("", 1), ("\n@labelbot note Faster.", 0)])
def test_a_description_that_still_says_none_is_named(repo, more, replies):
    pull = repo.open_pull(body=SAYS_NONE)

    pull.comment(f"@labelbot label cuda{more}")

    assert ["still hides this change" in each.body for each in pull.bot_comments] == [
        True
    ] * replies


def test_a_rule_does_not_put_its_skip_label_back(make_repo):
    pull = make_repo("rules: {not_user_facing: {enabled: true}}").open_pull(files=["docs/a.md"])
    assert pull.labels == {INTERNAL}

    pull.comment("@labelbot label cuda")
    pull.push(files=["docs/b.md"])

    assert pull.labels == {CUDA}


def test_each_pull_of_a_stack_is_shown(repo):
    listing = "Stacked PRs:\n * #11\n * #12\n"
    below, above = (repo.open_pull(number=n, body=listing, labels=[NONE]) for n in (11, 12))

    above.comment("@labelbot label --stack cuda")

    assert below.labels == above.labels == {CUDA}
