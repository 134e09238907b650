"""Other programs may act under our App's name. Only our own writes are ignored."""

CUDA = "release notes: cuda"


def test_a_pr_that_our_app_opened_gets_a_check(hub, repo):
    assert repo.open_pull(by=hub.bot).check.conclusion == "failure"


def test_the_check_follows_what_others_do_under_our_name(hub, repo):
    pull = repo.open_pull()
    pull.add_label(CUDA, by=hub.bot)
    assert pull.check.conclusion == "success"
    pull.push(by=hub.bot)
    assert pull.check.conclusion == "success"
    pull.remove_label(CUDA, by=hub.bot)
    assert pull.check.conclusion == "failure"
    pull.edit(body="```release-note\nNONE\n```", by=hub.bot)
    assert pull.check.conclusion == "success"


def test_a_command_under_our_name_runs_if_allowed_and_not_in_a_comment_of_ours(hub, make_repo):
    pull = make_repo(f'commands: {{allowed_bots: ["{hub.bot}"]}}').open_pull()
    pull.comment("<!-- labelbot:reply:x -->\n\n@labelbot label mps", by=hub.bot)
    pull.comment("@labelbot label cuda", by=hub.bot)
    assert pull.labels == {CUDA}
