"""The database of the release c27af29 opens, and its jobs are finished."""

import json
from collections import Counter
from fnmatch import fnmatchcase

from click.testing import CliRunner

from labelbot.cli.main import main
from labelbot.jobs.metrics import JOBS
from labelbot.jobs.tickets import Ticket
from labelbot.model import stored
from labelbot.model.jobs import JobKind
from labelbot.store.tables import documents
from tests.system.databases import on_both_databases

RECORDS = [each for each in vars(stored).values() if isinstance(each, stored.Record)]
KINDS = {
    *("reconcile", "remind", "recheck", "closed", "commands", "head", "merge_group", "push"),
    *("config_applied", "labels_changed", "landed", "ci_event", "ci_summary", "draft", "train"),
    *("sweep", "installation"),
}


def record_of(kind):
    """The declared record that a document's kind fits best."""
    fitting = (each for each in RECORDS if fnmatchcase(kind, each.kind.replace("{}", "*")))
    return max(fitting, key=lambda each: len(each.kind.replace("{}", "")))


def holds(ours, theirs):
    """Whether JSON that we wrote has all of theirs. The order of a set is free."""
    if isinstance(theirs, dict):
        return all(key in ours and holds(ours[key], value) for key, value in theirs.items())
    if isinstance(theirs, list) and all(isinstance(each, str) for each in theirs):
        return sorted(ours) == sorted(theirs)
    if isinstance(theirs, list):
        return len(ours) >= len(theirs) and all(map(holds, ours, theirs))
    return ours == theirs


def markers(pull):
    return Counter(each.body.partition("\n")[0] for each in (*pull.bot_comments, *pull.reviews))


@on_both_databases
def test_every_document_is_read_and_written_back_without_loss(service):
    rows = service.store.database.rows(documents.select())
    for row in rows:
        value = stored.load(record_of(row.kind).form, row.value)
        assert holds(stored.dump(value), row.value), row.kind
    assert len({record_of(row.kind).kind for row in rows}) == 36


def test_every_job_is_known_and_keeps_its_id_and_its_lane(hand):
    for state in ("ENQUEUED", "DELAYED", "ERROR"):
        workflows = hand.workflows(status=[state])
        tickets = [Ticket.from_json(each.input["args"][0]) for each in workflows]

        assert {ticket.job.kind for ticket in tickets if ticket.job.is_known} == KINDS
        assert [(each.id, each.queue, each.lane) for each in tickets] == [
            (each.workflow_id, each.queue_name, each.queue_partition_key) for each in workflows
        ]


@on_both_databases
def test_queued_delayed_and_set_aside_jobs_are_finished(hand, pulls):
    before = {part: markers(pull) for part, pull in vars(pulls).items()}
    listed = json.loads(CliRunner().invoke(main, ["jobs", "--format", "json"]).stdout)
    assert {job["kind"] for job in listed["set_aside"]} == KINDS

    assert CliRunner().invoke(main, ["jobs", "retry", "--all"]).exit_code == 0
    hand.run_all()
    for reminder in hand.waiting(JobKind.REMIND):
        hand.run(reminder)

    hand.service.metrics.flush()
    turns = [label.split() for name, label in hand.service.store.totals.read() if name == JOBS]
    assert {kind for kind, outcome in turns if outcome == "done"} >= KINDS
    assert [turn for turn in turns if turn[1] in ("retried", "set_aside")] == []
    assert hand.service.queue.set_aside() == []
    assert pulls.waiting.labels == {"release notes: mps"}
    assert pulls.waiting.check.conclusion == "success"
    # Our comments, reviews and checks were recognised, and no command was answered again.
    for part in ("failed", "exported", "successor", "reminded"):
        pull = getattr(pulls, part)
        assert (markers(pull), len(pull.checks)) == (before[part], 1), part


def test_the_samples_hold_every_marker(pulls):
    found = {marker for pull in vars(pulls).values() for marker in markers(pull)}
    kinds = {marker.split()[1].split(":")[1] for marker in found}
    assert kinds == {"reminder", "reply", "diff", "diff-accepted", "ci-summary"}


def test_a_button_of_an_old_check_still_adds_its_label(hand, pulls):
    pull = pulls.reminded
    pull.check.press(pull.check.actions[0]["identifier"])
    hand.service.queue.cancel(hand.waiting())

    hand.deliver()
    hand.run()

    assert pull.labels == {"release notes: mps"}
