import pytest

CUDA = "release notes: cuda"
RULE = "rules: {add: [{label: 'release notes: cuda', any_file: 'src/**'}]}"


@pytest.mark.parametrize("status", [403, 502])
@pytest.mark.parametrize(
    "pattern", ["POST */comments", "GET */comments", "GET */files", "GET */pulls/*/commits"]
)
def test_the_check_concludes_whatever_else_fails(repo, hub, bot, pattern, status):
    bot.tolerant = True
    fault = hub.faults.fail(pattern, status, times=None)

    pull = repo.open_pull()
    assert pull.check.conclusion == "failure"
    pull.add_label(CUDA)

    assert pull.check.conclusion == "success"
    assert fault.struck
    assert bot.failures


def test_a_diff_too_large_to_list_is_no_fault(repo, hub):
    hub.faults.fail("GET */files", 422, times=None)
    pull = repo.open_pull()
    assert (pull.check.conclusion, len(pull.bot_comments)) == ("failure", 1)


@pytest.mark.parametrize("status", [404, 502])
def test_a_failing_reaction_stops_nothing(repo, hub, bot, status):
    bot.tolerant = True
    hub.faults.fail("POST */reactions", status, times=None)
    pull = repo.open_pull()

    pull.comment("@labelbot label cuda")

    assert (pull.check.conclusion, pull.bot_comments) == ("success", [])


@pytest.mark.parametrize("pattern", ["POST */comments", "POST */check-runs"])
def test_a_write_whose_answer_was_lost_is_not_doubled(repo, hub, pattern):
    fault = hub.faults.lose(pattern)

    pull = repo.open_pull()

    assert (fault.struck, len(pull.checks), len(pull.bot_comments)) == (1, 1, 1)


def test_a_reply_whose_answer_was_lost_is_not_doubled(repo, hub):
    pull = repo.open_pull(labels=[CUDA])
    hub.faults.lose("POST */comments")

    pull.comment("@labelbot label nonsense")

    assert len(pull.bot_comments) == 1


def test_a_passing_fault_posts_no_error(repo, hub):
    pull = repo.open_pull()
    hub.faults.fail("POST */issues/*/labels", times=2)
    hub.faults.rate_limit("PATCH */check-runs/*", secondary=True)

    command = pull.comment("@labelbot label cuda")

    assert (pull.check.conclusion, pull.bot_comments, command.reactions) == ("success", [], ["+1"])


def test_a_failing_reply_does_not_run_its_command_again(repo, hub, bot):
    bot.tolerant = True
    pull = repo.open_pull()
    hub.faults.fail("POST */comments", times=None)
    pull.comment("@labelbot label cuda, nonsense")
    hub.faults.clear()

    pull.remove_label(CUDA)

    assert pull.labels == set()
    assert sum("nonsense" in comment.body for comment in pull.bot_comments) == 1


def test_a_label_that_could_not_be_added_does_not_count(make_repo, hub, bot):
    bot.tolerant = True
    repo = make_repo(RULE)
    hub.faults.fail("POST */issues/*/labels", times=None)

    pull = repo.open_pull()

    assert (pull.check.conclusion, pull.bot_comments) == ("failure", [])


def test_a_setback_loses_no_job_for_another_pull(repo, hub, bot):
    bot.tolerant = True
    first = repo.open_pull(labels=[CUDA])
    second = repo.open_pull(head_sha=first.head_sha, base="release/1.0")
    hub.faults.fail("DELETE */comments/*", 403, times=None)

    second.close()

    assert first.check.conclusion == "success"
    assert len(bot.failures) == 1


def test_a_missing_permission_for_the_config_is_named_in_the_check(repo):
    del repo.installation.permissions["contents"]

    pull = repo.open_pull(labels=[CUDA])

    assert pull.check.conclusion == "success"
    assert "contents: read" in pull.check.summary


def test_a_label_whose_answer_was_lost_is_still_known_as_ours(make_repo, hub):
    repo = make_repo("rules: {not_user_facing: {enabled: true}}")
    hub.faults.lose("POST */issues/*/labels")
    pull = repo.open_pull(files=["docs/index.md"])
    assert pull.labels == {"topic: not user facing"}

    pull.push(files=["src/widget.py"])

    assert pull.labels == set()


def test_a_label_that_a_person_set_again_unseen_is_theirs(make_repo, hub):
    pull = make_repo("rules: {not_user_facing: {enabled: true}}").open_pull(files=["docs/index.md"])
    with hub.together():
        pull.remove_label("topic: not user facing")
        pull.add_label("topic: not user facing")

    pull.push(files=["src/widget.py"])

    assert pull.labels == {"topic: not user facing"}


def test_a_failing_reaction_holds_up_no_later_reply(repo, hub, bot):
    bot.tolerant = True
    hub.faults.fail("POST */reactions", times=None)
    pull = repo.open_pull()
    pull.comment("@labelbot label cuda")

    pull.comment("@labelbot label nonsense")

    assert "nonsense" in pull.bot_comments[0].body


def test_a_stack_that_fails_halfway_fails_its_job_and_is_finished_later(repo, hub, bot):
    bot.tolerant = True
    pulls = [repo.open_pull(body="Stacked PRs:\n* #1\n* #2\n* #3") for _ in range(3)]
    hub.faults.fail("POST */issues/3/labels", times=None)
    pulls[0].comment("@labelbot label --stack cuda")
    assert len(bot.failures) == 1

    hub.faults.clear()
    bot.reconcile(pulls[0])

    assert [pull.check.conclusion for pull in pulls] == ["success"] * 3
