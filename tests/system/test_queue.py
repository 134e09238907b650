"""Which jobs wait for, absorb or overtake which."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from labelbot.jobs import turns
from labelbot.jobs.batching import Batcher
from labelbot.jobs.tickets import LANES, SLOTS, QueueName, Ticket
from labelbot.model.github import RepoRef
from labelbot.model.jobs import Job, JobKind
from tests.system.by_hand import open_labelled, reconcile
from tests.system.databases import on_both_databases
from tests.system.server import eventually

REF = RepoRef(7, "octo/widgets", 3)


@pytest.fixture
def pull(repo):
    return open_labelled(repo, by="outsider")


def reads_of(pull):
    return sum(each.path.endswith(f"/pulls/{pull.number}") for each in pull.hub.reads)


def place(kind, number=1):
    ticket = Ticket(Job(kind, REF, number, args={}))
    return ticket.queue, ticket.lane


def test_jobs_that_write_to_one_pull_request_share_a_lane():
    kinds = [JobKind.RECONCILE, JobKind.COMMANDS, JobKind.REMIND, JobKind.CLOSED, JobKind.LANDED]
    assert len(set(map(place, kinds))) == 1


@pytest.mark.parametrize("kind", ["ci_event", "ci_summary", "train", "draft", "sweep"])
def test_slow_work_is_never_in_the_queue_of_the_gate(kind):
    assert place(JobKind(kind))[0] is not QueueName.GATE


def test_one_installation_cannot_fill_a_process():
    lanes = {place(JobKind.RECONCILE, number) for number in range(1000)}
    assert len(lanes) == LANES[QueueName.GATE]
    assert all(LANES[queue] < SLOTS[queue] for queue in QueueName)


def test_a_lane_takes_live_jobs_in_order_of_arrival_and_then_background_ones():
    job = Job(JobKind.RECONCILE, REF, 1)
    early_sweep = Ticket(replace(job, background=True), received_at=1)
    first, second = Ticket(job, received_at=2.001).later(5), Ticket(job, received_at=2.003)

    assert first.priority < second.priority < early_sweep.priority < 2**31


@on_both_databases
def test_one_reconcile_answers_all_the_events_that_wait_for_its_pull_request(hand, repo, pull):
    other = open_labelled(repo, number=pull.number + LANES[QueueName.GATE])
    for turn in range(20):
        pull.edit(title=f"Try {turn}")
    hand.deliver()

    hand.run()

    assert (reads_of(pull), pull.check.conclusion) == (1, "success")
    assert [ticket.job.number for ticket in hand.waiting()] == [other.number]


def test_an_absorbed_delivery_is_still_known_when_it_comes_again(hub, hand, pull):
    pull.edit(title="Again")
    deliveries = hub.take_deliveries()
    for _ in range(2):
        assert list(map(hand.post, deliveries)) == [202, 202]
        hand.run_ready()

    assert reads_of(pull) == 1


def test_an_event_during_a_run_gets_a_run_of_its_own(hub, hand, pull):
    def unlabel():
        pull.remove_label("release notes: cuda")
        hand.service.enqueue([reconcile(pull)])

    hand.deliver()
    hub.faults.after("GET */pulls/1", unlabel)
    hand.run_ready()

    assert pull.check.conclusion == "failure"


def test_a_burst_is_waited_out_and_a_lone_event_is_not(hand, pull, monkeypatch):
    now, pauses = [time.time()], []

    class Clock:
        def time(self):
            return now[0]

        def sleep(self, seconds):
            pauses.append(seconds)
            now[0] += seconds + 0.001
            if len(pauses) < 3:
                arrive()

    def arrive():
        hand.service.submit([Ticket(reconcile(pull), received_at=now[0])])

    monkeypatch.setattr(turns, "time", Clock())
    arrive()
    hand.run()
    assert pauses == []

    arrive()
    hand.run()

    assert (len(pauses), reads_of(pull), hand.waiting()) == (3, 2, [])


def test_a_live_job_absorbs_a_background_one_and_never_the_reverse(hand, pull):
    hand.service.enqueue([reconcile(pull, background=True)] * 2 + [reconcile(pull)])
    live, background, _ = hand.waiting()

    hand.run(background)
    assert (live in hand.waiting(), reads_of(pull)) == (True, 0)

    hand.run(live)
    assert (hand.waiting(), reads_of(pull)) == ([], 1)


@pytest.mark.parametrize("arrival", [list, reversed], ids=["in order", "reversed"])
def test_commands_run_as_they_were_written_even_when_the_first_must_be_retried(
    hub, hand, pull, arrival
):
    hand.deliver()
    hand.run_ready()
    hub.take_deliveries()
    pull.review("@labelbot label mps", by="outsider")
    pull.review("@labelbot unlabel mps", by="outsider")
    for delivery in arrival(hub.take_deliveries()):
        hand.post(delivery)
    hub.faults.fail("GET */pulls/1", times=3)
    hub.requests.clear()

    for _ in range(4):
        for ticket in hand.waiting(JobKind.COMMANDS):
            hand.run(ticket)

    changes = [each.method for each in hub.writes if "/labels" in each.path]
    assert (changes, pull.labels) == (["POST", "DELETE"], {"release notes: cuda"})
    assert hand.waiting() == []


def test_a_command_that_has_long_waited_for_an_earlier_one_looks_again_less_often(hub, hand, pull):
    hub.take_deliveries()
    pull.comment("@labelbot label mps", by="outsider")
    pull.comment("@labelbot unlabel mps", by="outsider")
    hand.deliver()
    first, second = hand.waiting()

    hand.run(replace(second, received_at=time.time() - 3600))

    [again] = (ticket for ticket in hand.waiting() if ticket != first)
    assert 60 < again.job.delay < 120


def test_a_follow_up_waits_as_long_as_it_asks(hand, repo):
    repo.open_pull()
    hand.deliver()
    hand.run()

    [reminder] = hand.waiting(status=["DELAYED"])
    assert (reminder.job.kind, reminder.delivery) == (JobKind.REMIND, None)


@on_both_databases
def test_purging_removes_finished_jobs_once_they_are_old_and_no_others(hand, pull):
    queue = hand.service.queue
    hand.deliver()
    hand.run()
    hand.service.enqueue([reconcile(pull), reconcile(pull, delay=60)])

    queue.purge()
    assert len(hand.waiting(status=["CANCELLED"])) == 1

    queue.purge(retention=-60)
    assert (hand.waiting(status=["CANCELLED"]), len(hand.waiting())) == ([], 2)


def test_writers_that_come_during_a_commit_share_the_next_and_its_fate():
    batches, disk_is_done = [], threading.Event()

    def commit(items):
        batches.append(sorted(items))
        disk_is_done.wait()
        if len(items) > 1:
            raise OSError("The disk is full.")

    batcher = Batcher(commit)
    with ThreadPoolExecutor(3) as pool:
        writers = [pool.submit(batcher.write, ["a"])]
        eventually(lambda: batches)
        writers += [pool.submit(batcher.write, [item]) for item in "bc"]
        eventually(lambda: len(batcher._waiting) == 2)
        disk_is_done.set()

    assert batches == [["a"], ["b", "c"]]
    assert [type(writer.exception()) for writer in writers] == [type(None), OSError, OSError]
