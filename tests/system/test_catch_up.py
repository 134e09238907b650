"""Installations coming and going, and making up for events that never arrived."""

import pytest
from sqlalchemy import func, select

from labelbot.jobs import schedule
from labelbot.jobs.pacing import STARTS
from labelbot.jobs.schedule import Schedule
from labelbot.model.jobs import Job, JobKind
from labelbot.store.store import Store
from labelbot.store.tables import metadata
from labelbot.tasks.upkeep.installation import catch_up
from tests.fake_github import webhooks
from tests.system.by_hand import ByHand, open_labelled, ref_of
from tests.system.databases import on_both_databases


@pytest.fixture
def hand(hub, service):
    """Its store keeps the fake's time."""
    service.store = Store(service.store.database, lambda: hub.now().timestamp())
    return ByHand(hub, service)


def catch_up_now(hand):
    hand.hub.requests.clear()
    hand.service.enqueue(catch_up())
    hand.run_all()


def pulls_read(hub):
    numbers = (each.path.rpartition("/pulls/")[2] for each in hub.reads)
    return {int(number) for number in numbers if number.isdigit()}


def rows_about(hand, repo):
    owned = [table for table in metadata.tables.values() if "repo_id" in table.c]
    counts = (select(func.count()).where(table.c.repo_id == repo.id) for table in owned)
    jobs = hand.waiting(status=["ENQUEUED", "DELAYED", "CANCELLED"])
    stored = sum(hand.service.store.database.rows(count)[0][0] for count in counts)
    return stored + sum(ticket.repo_id == repo.id for ticket in jobs)


def test_a_new_installation_gets_checks_but_no_reminders_and_runs_no_old_command(
    hub, hand, make_repo
):
    repo = make_repo(installed=False)
    with hub.quietly():
        bare, labelled, closed = repo.open_pull(), open_labelled(repo), repo.open_pull()
        bare.comment("@labelbot label cuda", by="maintainer")
        closed.close()
    hub.advance(3600)

    hub.install(repo)
    hand.deliver()
    hand.run_all()

    assert (bare.check.conclusion, labelled.check.conclusion) == ("failure", "success")
    assert (bare.labels, bare.bot_comments, closed.checks, hand.waiting()) == (set(), [], [], [])


def test_a_sweep_reads_only_what_changed_since_the_last(hub, hand, repo):
    with hub.quietly():
        _, changed, ancient = (open_labelled(repo) for _ in range(3))
        ancient.close()
        hub.advance(600)
        catch_up_now(hand)
        hub.advance(600)
        changed.remove_label("release notes: cuda")
        ancient.comment("Does anyone remember this?", by="outsider")
        hub.advance(600)

    catch_up_now(hand)
    assert (pulls_read(hub), changed.check.conclusion) == ({changed.number}, "failure")

    catch_up_now(hand)
    assert (pulls_read(hub), hub.writes) == (set(), [])


def test_a_sweep_whose_findings_were_lost_finds_them_again(hub, hand, repo):
    pull = open_labelled(repo)
    hub.advance(600)
    hand.service.enqueue([Job(JobKind.SWEEP, ref_of(repo), background=True)])
    hand.run()
    hand.service.queue.cancel(hand.waiting())

    catch_up_now(hand)

    assert pull.check.conclusion == "success"


def test_only_the_deliveries_that_never_got_through_are_asked_for_again(hub, hand, repo):
    histories = [[502], [0, 503], [401], [202], [0, 202], [400], [413]]
    for _ in range(len(histories) + 1):
        open_labelled(repo)
    expired, *deliveries = hub.take_deliveries()
    webhooks.record(hub, expired, 502)
    hub.advance(4 * 86400)
    for delivery, statuses in zip(deliveries, histories, strict=True):
        for status in statuses:
            webhooks.record(hub, delivery, status)
    hub.advance(600)

    for expected in (deliveries[:3], []):
        catch_up_now(hand)
        assert [each for each in hub.take_deliveries() if each.event == "pull_request"] == expected


def test_a_host_that_keeps_no_deliveries_is_still_swept(hub, hand, repo):
    pull = open_labelled(repo)
    hub.faults.fail("GET /app/hook/deliveries", status=404, times=None)
    catch_up_now(hand)
    assert pull.check.conclusion == "success"


def test_training_is_scheduled_once_a_day(hub, hand, repo):
    trainings = []
    for hours in (0, 1, 24):
        hub.advance(hours * 3600)
        catch_up_now(hand)
        finished = hand.waiting(JobKind.TRAIN, status=["CANCELLED"])
        trainings.append(len({ticket.key for ticket in finished}))

    assert trainings == [1, 1, 2]


@on_both_databases
@pytest.mark.parametrize("heard", [True, False], ids=["heard", "missed"])
def test_what_is_uninstalled_is_forgotten(hub, hand, make_repo, heard):
    repos = kept, removed, gone = list(map(make_repo, ["octo/kept", "octo/removed", "acme/gone"]))
    for repo in repos:
        repo.open_pull().comment("@labelbot label cuda", by="maintainer")
    hand.deliver()
    hand.run_all()
    hub.take_deliveries()
    assert all(rows_about(hand, repo) for repo in repos)

    kept.installation.remove(removed)
    gone.installation.uninstall()
    if heard:
        hand.deliver()
        hand.run_all()
    else:
        catch_up_now(hand)

    assert [bool(rows_about(hand, repo)) for repo in repos] == [True, False, False]


def test_a_removal_that_arrives_after_the_repository_came_back_deletes_nothing(hub, hand, repo):
    since = hand.service.store.repositories.remember(ref_of(repo))
    hub.advance(600)
    repo.installation.remove(repo)
    hub.install(repo)

    hand.deliver()
    hand.run_all()

    assert hand.service.store.repositories.remember(ref_of(repo)) == since


def test_a_suspended_installation_is_left_alone_and_swept_whole_when_it_resumes(hub, hand, repo):
    installation, pull = repo.installation, open_labelled(repo)
    hub.advance(600)
    catch_up_now(hand)
    hub.take_deliveries()

    installation.suspended_at = hub.now()
    catch_up_now(hand)
    assert not [each for each in hub.requests if each.path.startswith("/repos/")]
    assert rows_about(hand, repo)

    installation.suspended_at = None
    installation.emit("installation", "unsuspend")
    hand.deliver()
    hand.run_all()
    assert pulls_read(hub) == {pull.number}


def test_each_worker_catches_up_as_it_starts_and_then_one_does_so_per_period(hand, monkeypatch):
    now = [6000]
    monkeypatch.setattr(schedule, "time", type("Clock", (), {"time": lambda: now[0]}))
    workers, counts = [Schedule(hand.service, name) for name in ("one", "two")], []
    for seconds in (0, 599, 1):
        now[0] += seconds
        for worker in workers:
            worker.tick()
        counts.append(len(hand.waiting()) // len(catch_up()))

    assert counts == [2, 2, 3]


def test_catching_up_does_not_wait_behind_a_backlog_of_redeliveries(hand, repo):
    pull = open_labelled(repo)
    for _ in range(100):
        hand.service.store.paces.reserve(0, STARTS)

    hand.service.enqueue(catch_up())
    hand.run_ready()

    assert pull.check.conclusion == "success"
