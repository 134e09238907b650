"""Failures, rate limits and the pace of background work."""

from dataclasses import replace

import pytest
from sqlalchemy.exc import OperationalError

from labelbot.jobs import pacing
from labelbot.jobs.queue import POLL_INTERVAL
from labelbot.jobs.retries import next_try
from labelbot.jobs.runner import GaveUp, Runner
from labelbot.jobs.tickets import Ticket
from labelbot.model import errors
from labelbot.model.jobs import Job, JobKind
from labelbot.store.queue import Pace
from tests.system.by_hand import ByHand, open_labelled, reconcile

SLOW = Pace("slow", interval=1000, burst=2)


def schedule(error, most=1000):
    """Return (time, delay) for each retry of a job that always fails."""
    ticket, now, tries = Ticket(Job(JobKind.RECONCILE, None)), 1, []
    while len(tries) < most and (ticket := next_try(ticket, error, now)):
        tries.append((now - 1, ticket.job.delay))
        now += ticket.job.delay
    return tries


@pytest.mark.parametrize(
    "error",
    [
        errors.Unavailable("502"),
        errors.GitHubError("key", 401),
        OperationalError("", {}, OSError()),
    ],
    ids=["GitHub is down", "the key is refused", "the database is down"],
)
def test_an_outage_is_retried_eagerly_for_five_minutes_and_patiently_for_a_day(error):
    tries = schedule(error)
    queue_lag = 1 + POLL_INTERVAL

    assert max(delay for at, delay in tries if at < 300) + queue_lag < 10
    assert min(delay for at, delay in tries if at > 3600) >= 300
    assert 23 < sum(tries[-1]) / 3600 < 25


@pytest.mark.parametrize(
    "error",
    [errors.Forbidden("no"), errors.NotFound("no"), errors.Rejected("no"), KeyError("a bug")],
    ids=lambda error: type(error).__name__,
)
def test_a_refusal_gets_three_more_tries(error):
    assert len(schedule(error)) == 3


def test_a_rate_limit_waits_as_told_or_else_ever_longer_and_never_gives_up():
    assert {delay for _, delay in schedule(errors.RateLimited(1800))} == {1800}
    assert [delay for _, delay in schedule(errors.RateLimited(60), 3)] == [60, 120, 240]


@pytest.mark.parametrize("wait", [0, 1])
def test_a_rate_limit_that_names_no_real_wait_is_still_backed_off_from(wait):
    assert schedule(errors.RateLimited(wait), 10)[-1][1] == 8


def test_a_job_that_is_rerun_after_storing_its_retry_is_not_lost_when_it_fails_again(
    hub, hand, repo
):
    pull = open_labelled(repo)
    hand.deliver()
    [ticket] = hand.waiting()
    hub.faults.fail("GET */pulls/1", times=3 * 2)

    hand.run(ticket)  # Its worker dies before the queue records that it has ended.
    hand.run(ticket)
    hand.run_all()

    assert pull.check.conclusion == "success"


def test_a_passing_fault_ends_in_the_right_check_and_no_comment(hub, hand, repo):
    pull = open_labelled(repo)
    hub.faults.fail("GET */pulls/1", times=3 * 5)
    hub.faults.lose("POST */check-runs")
    hand.deliver()

    hand.run_all()

    assert ([check.conclusion for check in pull.checks], pull.comments) == (["success"], [])


def test_a_rate_limit_pauses_its_installation_in_every_process_and_no_other(
    hub, hand, make_repo, make_service
):
    limited, free = make_repo("octo/widgets"), make_repo("acme/gadgets")
    first, second, third = (open_labelled(repo) for repo in (limited, limited, free))
    hub.faults.rate_limit("GET /repos/octo/*", secondary=True, wait=900)
    hand.service.enqueue([reconcile(first)])
    hand.run()
    hub.requests.clear()

    other_process = ByHand(hub, make_service())
    other_process.service.enqueue([reconcile(second), reconcile(third)])
    other_process.run_ready()

    assert not [each for each in hub.requests if each.path.startswith("/repos/octo/")]
    assert third.check.conclusion == "success"
    assert [800 < ticket.job.delay <= 900 for ticket in hand.waiting()] == [True, True]


def test_a_spent_graphql_quota_does_not_hold_up_checks(hub, hand, repo):
    pull = open_labelled(repo)
    limit = hub.faults.graphql_rate_limit(wait=900)
    hand.service.enqueue([replace(reconcile(pull), kind=JobKind.TRAIN, number=0)])
    hand.run()

    hand.deliver()
    hand.run_ready()

    assert (limit.struck, pull.check.conclusion) == (1, "success")


def test_a_job_that_is_set_aside_names_the_permission_and_may_be_redelivered(hub, hand, repo):
    pull = open_labelled(repo)
    [delivery] = hub.take_deliveries()
    repo.installation.permissions["checks"] = "read"
    hand.post(delivery)
    with pytest.raises(GaveUp, match='needs the permission "checks: write"'):
        hand.run_all()

    repo.installation.permissions["checks"] = "write"
    hub.faults.fail("GET */pulls/1", times=3)
    hand.post(delivery)
    hand.run_all()

    assert pull.check.conclusion == "success"


def test_a_worker_that_may_have_been_replaced_writes_nothing(hub, hand, repo):
    def fence(writes):
        if writes:
            raise errors.Unavailable("Replaced.")

    open_labelled(repo)
    hand.deliver()
    hand.runner = Runner(hand.service, fence)
    hand.run()

    assert (hub.writes, [ticket.outages for ticket in hand.waiting()]) == ([], [1])


@pytest.mark.parametrize(("name", "pace"), [("STARTS", SLOW), ("WRITES", [SLOW])])
def test_background_jobs_book_turns_while_live_ones_go_straight_through(
    hand, repo, monkeypatch, name, pace
):
    monkeypatch.setattr(pacing, name, pace)
    *swept, live = (open_labelled(repo) for _ in range(5))
    hand.service.enqueue(reconcile(pull, background=True) for pull in swept)
    hand.run_ready()
    hand.service.enqueue([reconcile(live)])
    hand.run_ready()

    assert (sum(len(pull.checks) for pull in swept), len(live.checks)) == (2, 1)
    booked = hand.waiting()
    assert sorted(round(ticket.job.delay, -3) for ticket in booked) == [1000, 2000]

    for ticket in booked:
        hand.run(ticket)
    assert [len(pull.checks) for pull in swept] == [1] * 4


def test_background_writes_leave_room_within_githubs_secondary_limits():
    for seconds, allowed in [(60, 80), (3600, 500)]:
        assert min(pace.burst + seconds / pace.interval for pace in pacing.WRITES) < allowed * 0.8


def test_background_jobs_leave_the_last_of_the_quota_to_live_ones(hub, hand, repo):
    first, swept, live = (open_labelled(repo) for _ in range(3))
    hub.set_remaining(hub.rate_limit // 5)
    for job in (reconcile(first), reconcile(swept, background=True), reconcile(live)):
        hand.service.enqueue([job])
        hand.run_ready()

    assert (len(swept.checks), len(live.checks)) == (0, 1)
    assert hand.waiting()[0].job.delay > 3000
