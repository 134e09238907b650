import pytest

from labelbot.github.pulls import get_pull
from labelbot.model.errors import RateLimited
from labelbot.tasks.ci import budget
from tests.ci.stage import failing, fill


def big_pull(ci, workflows, broken_on_trunk=False):
    """300 jobs, of which 60 have failed and one is still running, on a trunk with some history."""
    names = [f"test (config {n})" for n in range(300)]
    here = dict.fromkeys(names, "success")
    here |= {name: failing(f"test_{n}") for n, name in enumerate(names[::5])}
    there = here if broken_on_trunk else dict.fromkeys(names, "success")
    size = len(names) // workflows
    parts = {f"Part {n}": names[n * size : (n + 1) * size] for n in range(workflows)}
    for _ in range(12):
        ci.land()
    pull = ci.pull()
    for workflow, part in parts.items():
        fill(ci.repo.start_run(workflow), {name: there[name] for name in part})
        states = {name: here[name] if name != names[-1] else "in_progress" for name in part}
        run = fill(pull.start_run(workflow), states)
    ci.hub.requests.clear()
    return pull, run.jobs[names[-1]]


def spent(ci):
    """Requests to the API, and to the storage host, since this was last asked."""
    counts = len(ci.hub.requests), len(ci.hub.storage.requests)
    ci.hub.requests.clear()
    ci.hub.storage.requests.clear()
    return counts


@pytest.fixture(autouse=True)
def no_deadline(monkeypatch):
    monkeypatch.setattr(budget, "ROUND_SECONDS", 3600)


@pytest.mark.parametrize("workflows", [1, 6])
def test_300_jobs_with_60_failures_cost_150_requests_and_one_more_failure_10(ci, workflows):
    pull, last = big_pull(ci, workflows)

    assert ci.summary(pull).headline == "❌ 60 new failures, 1 pending"
    first = spent(ci)
    last.finish("failure", log=failing("test_last"))
    last.run.finish()
    assert ci.summary(pull).headline == "❌ 61 new failures"
    second = spent(ci)

    print(f"{workflows} workflows: (API, storage) {first} at first, then {second}")
    assert sum(first) <= 150
    assert sum(second) <= 10


def test_60_failures_that_trunk_shares_cost_150_api_requests(ci):
    pull, _ = big_pull(ci, 6, broken_on_trunk=True)

    headline = ci.summary(pull).headline
    api, storage = spent(ci)

    print(f"broken trunk: (API, storage) {api, storage}")
    assert headline == "⏳ No new failures so far: 60 unrelated failures, 1 pending"
    assert api <= 150
    assert storage <= 120


def test_what_one_round_cannot_examine_is_shown_as_such_and_finished_by_the_next(ci, monkeypatch):
    monkeypatch.setattr(budget, "ROUND_REQUESTS", 12)
    ci.land({f"test {n}": "success" for n in range(10)})
    pull = ci.pull({f"test {n}": failing("test_add") for n in range(10)})

    (again,) = ci.refresh(pull)
    assert "not examined yet" in pull.bot_comments[0].body

    assert ci.summary(pull, round=again.args.round).headline == "❌ 10 new failures"
    assert len(ci.hub.storage.requests) == 10


def test_the_logs_of_a_mass_cancellation_are_not_read(ci):
    pull = ci.pull({f"test {n}": "cancelled" for n in range(30)})

    assert len(ci.summary(pull).sections["Cancelled"]) == 30
    assert ci.hub.storage.requests == []


def test_summaries_slow_down_as_the_quota_falls(ci):
    pull, delays = ci.pull(), []
    for remaining in (4000, 2500, 1500):
        ci.hub.set_remaining(remaining)
        get_pull(ci.scope.repo, pull.number)
        delays += [job.delay for job in ci.event(pull.head_sha)]

    assert delays[0] == 10 < delays[1] < delays[2] <= 300


def test_the_last_fifth_of_the_quota_is_left_and_the_summary_follows_the_reset(ci):
    pull = ci.pull({f"test {n}": failing("test_add") for n in range(20)})
    ci.hub.set_remaining(1015)

    (later,) = ci.refresh(pull)

    assert ci.scope.repo.client.quota["core"].remaining == 1000
    assert pull.bot_comments == []
    ci.hub.advance(later.delay)
    assert ci.summary(pull).headline == "⚠️ 20 failures of unknown origin"


def test_summaries_leave_most_of_a_minutes_writes_to_others(ci, monkeypatch):
    monkeypatch.setattr(budget, "WRITES_A_MINUTE", 2)
    pulls = [ci.pull({"test": "success"}) for _ in range(3)]

    postponed = [job for pull in pulls for job in ci.refresh(pull)]

    assert [(job.number, job.delay) for job in postponed] == [(pulls[2].number, 60)]
    ci.hub.advance(61)
    assert ci.summary(pulls[2]).headline == "✅ 1 job passed"


def test_a_limit_of_githubs_own_fails_the_job_so_that_other_jobs_wait_too(ci):
    pull = ci.pull({"test": "success"})
    ci.hub.faults.rate_limit("GET */pulls*", secondary=True, wait=3000, times=2)

    with pytest.raises(RateLimited):
        ci.event(pull.head_sha)
    with pytest.raises(RateLimited):
        ci.refresh(pull)
