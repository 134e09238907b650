"""The summary as people meet it: from webhooks, beside the gate and the commands."""

import pytest

from tests.ci.stage import Summary, failing, fill


@pytest.fixture
def repo(make_repo):
    return make_repo("ci: {enabled: true}")


def summary_on(pull):
    (comment,) = [each for each in pull.bot_comments if "labelbot:ci-summary" in each.body]
    return Summary(comment.body)


def test_a_contributor_on_a_fork_learns_which_failure_is_theirs(repo):
    fill(repo.start_run(), {"test": "success", "docs": failing("test_links")})
    pull = repo.open_pull(by="outsider", fork=True)

    fill(pull.start_run(), {"test": failing("test_add"), "docs": failing("test_links")})

    assert summary_on(pull).sections == {
        "New failures": ["CI / test"],
        "Broken trunk": ["CI / docs"],
    }
    assert "`release-notes` check" in summary_on(pull)

    pull.comment('@labelbot label "release notes: cuda"', by="outsider")

    assert "`release-notes` check" not in summary_on(pull)


def test_a_burst_of_jobs_is_one_write_within_half_a_minute(repo, bot, hub):
    pull = repo.open_pull(labels=["release notes: cuda"])
    bot.patient = False
    hub.requests.clear()

    fill(pull.start_run(), {f"test {n}": "success" for n in range(10)})
    bot.wait(30)

    assert summary_on(pull).headline == "✅ 10 jobs passed"
    assert len([request for request in hub.writes if "comments" in request.path]) == 1


@pytest.mark.parametrize("verb", ["ci", "drci"])
def test_a_command_makes_up_for_lost_events(repo, hub, verb):
    pull = repo.open_pull(by="outsider")
    with hub.quietly():
        fill(pull.start_run(), {"test": "success"})

    pull.comment(f"@labelbot {verb}", by="outsider")

    assert summary_on(pull).headline == "✅ 1 job passed"


def test_a_rerun_takes_the_old_failure_down_at_once(repo):
    pull = repo.open_pull(labels=["release notes: cuda"])
    run = fill(pull.start_run(), {"test": failing("test_add")})

    run.rerun()

    assert summary_on(pull).headline == "⏳ No failures so far: 1 pending"


@pytest.fixture
def quiet(make_repo):
    """A PR in a repository that wants a summary only on failure."""
    repo = make_repo("ci: {enabled: true, only_on_failure: true}")
    return repo.open_pull(labels=["release notes: cuda"])


def test_the_summary_can_wait_for_a_failure_and_then_follows_its_cure(quiet):
    fill(quiet.start_run("Docs"), {"build": "success", "links": "cancelled"})
    assert quiet.bot_comments == []

    run = fill(quiet.start_run(), {"test": failing("test_add")})
    assert "1 failure" in summary_on(quiet).headline

    run.rerun().jobs["test"].finish("success")
    run.finish()
    assert "No new failures" in summary_on(quiet).headline


def test_a_summary_that_waits_for_a_failure_comes_when_asked(quiet):
    fill(quiet.start_run(), {"test": "success"})

    quiet.comment("@labelbot ci")

    assert summary_on(quiet).headline == "✅ 1 job passed"
