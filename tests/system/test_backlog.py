"""In a backlog, an event whose change a finished reconcile has seen costs one request."""

import pytest

from labelbot.jobs import turns
from labelbot.model.jobs import JobKind
from tests.system.by_hand import open_labelled

CUDA = "release notes: cuda"


@pytest.fixture
def behind(monkeypatch):
    monkeypatch.setattr(turns, "LATE", -1)


@pytest.fixture
def pull(repo, hand, hub, behind):
    """A PR that has been reconciled since it changed, whose event is `pull.late`."""
    pull = open_labelled(repo)
    hand.deliver()
    pull.edit(title="Better")
    (pull.late,) = hub.take_deliveries()
    hand.run_all()
    hub.requests.clear()
    return pull


def requests_for(hand, *deliveries):
    for delivery in deliveries:
        hand.post(delivery)
    hand.run_all()
    return [each.path.rpartition("/")[2] for each in hand.hub.requests]


def test_a_late_event_only_reads_the_pr(hand, pull):
    assert requests_for(hand, pull.late) == [str(pull.number)]


def test_without_a_backlog_it_gets_a_whole_look(hand, pull, monkeypatch):
    monkeypatch.setattr(turns, "LATE", 3600)
    assert "check-runs" in requests_for(hand, pull.late)


def test_a_change_whose_own_event_was_lost_is_seen(hand, hub, pull):
    with hub.quietly():
        pull.remove_label(CUDA)
    requests_for(hand, pull.late)
    assert pull.check.conclusion == "failure"


@pytest.mark.parametrize("failures", [0, 3])
def test_an_event_that_the_pr_may_not_show_gets_a_whole_look(hand, hub, pull, failures):
    if failures:
        hub.faults.fail("GET */pulls/*", times=failures)
    updated_at = pull.updated_at
    pull.review("Fine.")
    pull.updated_at = updated_at  # GitHub's times have whole seconds.
    assert "check-runs" in requests_for(hand, pull.late, *hub.take_deliveries())


def test_a_pr_that_changes_back_after_a_job_failed_halfway_is_put_right(hand, hub, pull):
    updated_at = pull.updated_at
    pull.remove_label(CUDA)
    hub.faults.lose("PATCH */check-runs/*")
    hand.deliver()
    hand.run()
    assert pull.check.conclusion == "failure"

    pull.add_label(CUDA)
    pull.updated_at = updated_at
    requests_for(hand, *hub.take_deliveries())

    assert pull.check.conclusion == "success"


def test_a_job_that_is_run_again_still_asks_for_the_reminder(hand, repo, behind):
    repo.open_pull()
    hand.deliver()
    hand.run(ticket := hand.waiting()[0])
    hand.service.queue.cancel(hand.waiting())  # As if its process died before storing that.
    hand.hub.requests.clear()

    hand.run(ticket)

    assert len(hand.hub.requests) == 1
    assert [each.job.kind for each in hand.waiting()] == [JobKind.REMIND]


def test_a_late_event_does_the_work_of_a_background_job_that_gave_way_to_it(hand, hub, repo, pull):
    repo.commit({".github/labelbot.yml": "gate: {require_topic: true}"})
    hand.deliver()
    hand.run(hand.waiting(JobKind.PUSH)[0])
    (for_the_config,) = hand.waiting(JobKind.RECONCILE)
    hand.post(pull.late)

    hand.run(for_the_config)
    hand.run_all()

    assert pull.check.conclusion == "failure"


def test_an_event_that_absorbs_a_second_try_for_the_files_goes_on_trying(hand, hub, repo):
    repo.commit({".github/labelbot.yml": f'rules: {{add: [{{label: "{CUDA}", any_file: "*"}}]}}'})
    hub.take_deliveries()
    hub.faults.fail("GET */pulls/1/files", 404, times=2)
    pull = repo.open_pull(files=["a.cu"])
    hand.deliver()
    hand.run()
    pull.edit(title="Better")
    hand.deliver()

    hand.run_ready()
    hand.run_all()

    assert pull.labels == {CUDA}
