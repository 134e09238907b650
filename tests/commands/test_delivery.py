CUDA = "release notes: cuda"


def held_back(hub, action):
    """Do something, and return its deliveries, which the bot has not had."""
    with hub.serving():
        action()
        hub.advance(2)
        return hub.take_deliveries()


def test_a_repeated_delivery_runs_nothing_again(repo, hub, bot):
    pull = repo.open_pull()
    deliveries = held_back(hub, lambda: pull.comment("@bot label cuda nonsense"))
    bot.receive(*deliveries)
    bot.settle()
    pull.remove_label(CUDA)
    comments = list(pull.comments)

    bot.receive(*deliveries)
    bot.settle()

    assert (pull.labels, pull.comments) == (set(), comments)


def test_comments_run_in_their_order_whatever_their_deliveries_do(repo, hub, bot):
    pull = repo.open_pull()
    first = held_back(hub, lambda: pull.comment("@bot label cuda\n@bot note First"))
    pull.comment("@bot unlabel cuda\n@bot note Second")

    bot.receive(*first)
    bot.settle()

    assert pull.labels == set()
    assert "Second" in pull.body


def test_a_late_review_does_not_undo_a_later_command(repo, hub, bot):
    pull = repo.open_pull()
    review = held_back(hub, lambda: pull.review("@bot label cuda"))
    pull.comment("@bot unlabel cuda")

    bot.receive(*review)
    bot.settle()

    assert pull.labels == set()


def test_of_two_commands_in_one_second_the_later_stands_though_it_arrives_first(
    hub, bot, monkeypatch
):
    """They precede our first sight of the repository, so only their events can carry them."""
    repo = hub.create_repo(labels=[CUDA])
    with hub.quietly():
        pull = repo.open_pull()
    with monkeypatch.context() as frozen:
        frozen.setattr(hub, "now", lambda moment=hub.now(): moment)  # noqa: B008
        first = held_back(hub, lambda: pull.comment("@bot label cuda"))
        second = held_back(hub, lambda: pull.comment("@bot unlabel cuda"))
    hub.advance(120)

    for deliveries in (second, first):
        bot.receive(*deliveries)
        bot.settle()

    assert pull.labels == set()


def test_a_command_whose_delivery_was_lost_runs_at_the_next_look(repo, hub, bot):
    pull = repo.open_pull()
    with hub.quietly():
        command = pull.comment("@bot label cuda")

    bot.reconcile(pull, background=True)

    assert (pull.labels, command.reactions) == ({CUDA}, ["+1"])


def test_a_command_from_before_the_installation_never_runs(hub, bot):
    with hub.quietly():
        pull = hub.create_repo(labels=[CUDA]).open_pull(body="@bot label cuda")
        pull.comment("@bot label cuda")
    hub.advance(60)

    bot.reconcile(pull, background=True)
    pull.push()

    assert pull.labels == set()


def test_a_late_review_does_not_undo_a_later_note_or_a_persons_removal(repo, hub, bot):
    pull = repo.open_pull(labels=[CUDA])
    review = held_back(hub, lambda: pull.review("@bot label cuda\n@bot note Old"))
    pull.comment("@bot note New")
    pull.remove_label(CUDA)

    bot.receive(*review)
    bot.settle()

    assert (pull.labels, pull.body) == (set(), "```release-note\nNew\n```")


def test_a_command_stands_over_an_earlier_removal_that_was_noticed_after_it(repo, hub, bot):
    pull = repo.open_pull(labels=[CUDA])
    removal = held_back(hub, lambda: pull.remove_label(CUDA))
    review = held_back(hub, lambda: pull.review("@bot label cuda"))

    bot.receive(*removal, *review)
    bot.settle()

    assert pull.labels == {CUDA}


def test_an_edit_may_go_back_to_earlier_words(repo):
    pull = repo.open_pull()
    comment = pull.comment("@bot note First")

    comment.edit("@bot note Second")
    comment.edit("@bot note First")

    assert "First" in pull.body


def test_a_sweep_runs_the_description_of_a_pull_whose_opening_was_lost(repo, hub, bot):
    with hub.quietly():
        pull = repo.open_pull(body="@bot label cuda")

    bot.reconcile(pull, background=True)

    assert (pull.labels, pull.reactions) == ({CUDA}, ["+1"])


def test_a_backlog_of_commands_reads_the_repositorys_labels_a_few_times_at_most(repo, hub, bot):
    pull = repo.open_pull()
    with hub.quietly():
        for _ in range(10):
            pull.comment("@bot recheck\n@bot label nonsense")
    hub.requests.clear()

    bot.reconcile(pull)

    assert sum(request.path.endswith("widgets/labels") for request in hub.reads) <= 2


def test_a_second_look_at_the_labels_does_not_ask_for_the_commenters_role_again(repo, hub):
    pull = repo.open_pull()
    hub.requests.clear()

    pull.comment("@bot label ciflow/trunk, nonsense", by="maintainer")

    assert pull.labels == {"ciflow/trunk"}
    assert sum(request.path.endswith("/permission") for request in hub.reads) == 1
