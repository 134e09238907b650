"""After a rollback, or during a rolling deploy, this release meets what a later one stored."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner
from sqlalchemy import text

from labelbot.cli.main import main
from labelbot.jobs.retries import LONGEST_DELAY, left_for_another
from labelbot.jobs.tickets import Ticket
from labelbot.model import stored
from labelbot.model.acts import Cause
from labelbot.model.diff import Trail
from labelbot.model.jobs import Job, JobKind
from labelbot.store import tables
from tests.diffs.conftest import Api
from tests.diffs.exports import CUDA, mirror, open_export
from tests.system.by_hand import ref_of
from tests.system.databases import on_both_databases

SAID = {"place": "discussion", "id": 1, "actor": "ada", "at": 1.0}
LATER_JOBS = {
    "a new kind": {"kind": "announce", "args": {"tag": "v2", "to": [1, 2]}},
    "a new choice in an argument": {"kind": "commands", "args": {"said": SAID}},
    "a new format": {"kind": "reconcile", "args": {}, "format": 2},
}


def later_ticket(pull, **job):
    place = {"topic": f"{pull.repo.id}:2:{job['kind']}:later:", "queue": "reports", "lane": "9:9"}
    repo = stored.dump(ref_of(pull.repo))
    return Ticket.from_json({"job": {"repo": repo, "number": pull.number, **job}, **place})


@pytest.fixture
def hand(hand):
    """With none of the sample's jobs left."""
    hand.service.queue.delete([each.workflow_id for each in hand.workflows()])
    return hand


@pytest.mark.parametrize("job", LATER_JOBS.values(), ids=LATER_JOBS)
def test_a_job_that_we_cannot_do_waits_unchanged_in_its_queue(hand, pulls, hub, job):
    hand.service.submit([later_ticket(pulls.failed, **job)])
    hub.requests.clear()

    for _ in range(6):
        hand.run()

    (workflow,) = hand.workflows(status=["DELAYED"])
    assert workflow.input["args"][0]["job"].items() >= job.items()
    assert (workflow.queue_name, workflow.queue_partition_key) == ("reports", "9:9")
    assert hub.requests == []


def test_such_a_job_is_offered_again_soon_and_then_ever_less_often():
    ticket = Ticket(Job(JobKind.RECONCILE, None), received_at=0)
    delays = [left_for_another(ticket, now).job.delay for now in (0, 100, 10**8)]
    assert delays == [1, 11, LONGEST_DELAY]


@on_both_databases
@pytest.mark.parametrize(("verb", "left"), [("retry", 1), ("drop", 0)])
def test_the_jobs_command_lists_retries_and_drops_a_new_kind(hand, pulls, verb, left):
    job, database = LATER_JOBS["a new kind"], hand.service.store.database
    hand.service.submit([later_ticket(pulls.failed, **job)])
    table = "workflow_status" if database.file else "dbos.workflow_status"
    database.execute(text(f"UPDATE {table} SET status = 'ERROR'"))

    assert "announce  octo/widgets#2" in CliRunner().invoke(main, ["jobs"]).stdout
    assert CliRunner().invoke(main, ["jobs", verb, "--all"]).exit_code == 0

    assert hand.service.queue.set_aside() == []
    waiting = [(each.job.args, each.queue) for each in hand.waiting()]
    assert waiting == [(job["args"], "reports")] * left


def test_unknown_fields_of_a_job_are_ignored_at_every_depth(repo, bot):
    ticket = Ticket(Job(JobKind.HEAD, bot.ref(repo), args=stored.CommitArgs("abc")))
    data = json.loads(json.dumps(stored.dump(ticket)))
    for part in (data, data["job"], data["job"]["repo"], data["job"]["args"]):
        part["new"] = [1]
    assert Ticket.from_json(data) == ticket


def test_unknown_fields_of_a_document_are_ignored(repo, bot):
    documents = bot.store.documents(repo.id, 1)
    documents.put(replace(stored.TRAIL, form=dict), {"claimed": "D1", "new": True})
    assert documents.get(stored.TRAIL) == Trail(claimed="D1")


@pytest.mark.parametrize("garbage", [[[["?"]]], {"area": {"?": 1}}, "?", -1])
def test_a_pr_gets_its_check_though_no_document_can_be_read(repo, bot, garbage):
    pull = open_export(repo)
    command = pull.comment("@labelbot label cuda", by="maintainer")
    bot.store.documents(repo.id).put(stored.MODELS.of(1), {})
    bot.store.documents(repo.id).put(stored.MODELS_EDITION.of(1), "first")
    bot.store.database.execute(tables.documents.update().values(value=garbage))

    pull.remove_label(CUDA)

    assert (CUDA in pull.labels, command.reactions) == (False, ["+1"])
    assert pull.check.conclusion == "failure"
    assert "D100" in mirror(pull)


def test_a_new_cause_of_a_label_and_a_new_status_of_a_diff_stop_nothing(repo, bot):
    pull = repo.open_pull(labels=[CUDA])
    Api(bot).report(pull)
    bot.store.database.execute(
        tables.label_acts.update().values(cause="new"),
        tables.reports.update().values(status="new", details={"new": 1}),
    )

    pull.push()

    assert pull.check.conclusion == "success"
    assert "D100" in mirror(pull)
    assert {act.cause for act in bot.store.pulls.acts(repo.id, pull.number)} == {Cause.PERSON}
