"""GitHub denies what it has just announced, answers late, or forgets what we wrote."""

import pytest

from labelbot.model.errors import NotFound
from labelbot.model.jobs import Job, JobKind
from labelbot.model.stored import DAY, REVISION, Revision, UpkeepArgs

CUDA = "release notes: cuda"
RULE = f'rules: {{add: [{{label: "{CUDA}", any_file: "cuda/**"}}]}}'


def sweep(bot, repo):
    bot.run(Job(JobKind.SWEEP, bot.ref(repo), args=UpkeepArgs(), background=True))


@pytest.mark.parametrize("times", [1, 3])
def test_a_pr_that_is_not_there_yet_gets_its_check(hub, repo, times):
    hub.faults.fail("GET */pulls/1", 404, times=times)
    assert repo.open_pull().check.conclusion == "failure"


def test_its_command_is_not_taken_for_an_issues(hub, repo):
    hub.faults.fail("GET */pulls/1", 404)
    pull = repo.open_pull(body="@labelbot label cuda")
    assert (pull.labels, pull.check.conclusion) == ({CUDA}, "success")


def test_a_pr_that_never_appears_is_an_error(hub, repo):
    hub.faults.fail("GET */pulls/1", 404, times=None)
    with pytest.raises(NotFound, match="#1"):
        repo.open_pull()


def test_files_that_are_not_there_yet_are_asked_for_again(hub, make_repo):
    repo = make_repo(RULE)
    hub.faults.fail("GET */pulls/1/files", 404, times=2)
    pull = repo.open_pull(files=["cuda/a.cu"])
    assert (pull.labels, pull.bot_comments) == ({CUDA}, [])


def test_so_are_its_commits(hub, repo):
    hub.faults.fail("GET */pulls/1/commits", 404)
    pull = repo.open_pull(messages=["Speed it up\n\nRelease Notes: cuda"])
    assert pull.labels == {CUDA}


def test_files_that_stay_away_hold_up_no_check_and_are_never_cached(hub, make_repo):
    repo = make_repo(RULE)
    hub.faults.fail("GET */pulls/1/files", 404, times=None)
    pull = repo.open_pull(files=["cuda/a.cu"])
    assert pull.check.conclusion == "failure"

    hub.faults.clear()
    pull.comment("@labelbot recheck")
    assert pull.labels == {CUDA}


def test_no_files_as_an_earlier_release_cached_them_are_read_again(hub, bot, make_repo):
    repo = make_repo(RULE)
    with hub.quietly():
        pull = repo.open_pull(files=["cuda/a.cu"])
    bot.scope(repo).documents(1).put(REVISION, Revision(f"main..{pull.head_sha}"))
    pull.comment("@labelbot recheck")
    assert pull.labels == {CUDA}


@pytest.mark.parametrize("on_issue", [False, True])
def test_a_reply_that_takes_effect_after_its_504_does_not_stay_doubled(hub, repo, on_issue):
    thread = repo.open_issue() if on_issue else repo.open_pull(labels=[CUDA])
    land = hub.faults.late("POST */comments")
    thread.comment("@labelbot help")
    with hub.quietly():
        land()
    first, _ = thread.bot_comments

    thread.comment("@labelbot label bug", by="maintainer")
    assert thread.bot_comments == [first]


def test_the_sweep_skips_a_repository_without_prs_until_it_has_them(hub, bot, repo):
    with hub.quietly():
        pull = repo.open_pull()
    hub.advance(DAY)
    repo.has_pull_requests = False
    sweep(bot, repo)
    assert pull.check is None

    repo.has_pull_requests = True
    sweep(bot, repo)
    assert pull.check.conclusion == "failure"


@pytest.mark.parametrize("days", [3, 90])
def test_the_sweep_restores_a_check_that_has_expired(hub, bot, repo, days):
    repo.retention_days = days
    pull = repo.open_pull(labels=[CUDA], fork=True)
    hub.advance(600)
    sweep(bot, repo)
    hub.advance((days + 1) * DAY)
    assert pull.required_check == "expected"

    sweep(bot, repo)
    assert (pull.required_check, pull.comments) == ("passing", [])


def test_an_idle_pr_costs_the_sweeps_one_request_a_day(hub, bot, repo):
    repo.open_pull(labels=[CUDA])
    hub.advance(600)
    sweep(bot, repo)
    hub.requests.clear()
    for _ in range(4):
        hub.advance(DAY / 4 + 1)
        sweep(bot, repo)
    assert sum(request.path.endswith("/check-runs") for request in hub.requests) == 1
    assert hub.writes == []
