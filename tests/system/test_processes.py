"""Real processes: starting, stopping, dying, and the operator's commands."""

import json
import socket

import pytest
from click.testing import CliRunner
from sqlalchemy import text

from labelbot.cli.main import main
from labelbot.jobs.tickets import SLOTS, QueueName
from tests.marks.reading import land_many, said
from tests.system.by_hand import open_labelled, reconcile, variables_for
from tests.system.databases import on_both_databases
from tests.system.server import PATIENCE, Server, eventually


@pytest.fixture
def serve(hub, tmp_path, database_url):
    return lambda **more: Server.for_hub(tmp_path, hub, DATABASE_URL=database_url, **more)


@pytest.fixture
def cli(database_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("labelbot.jobs.logs.configure_logs", lambda *_: None)

    def run(*words, **variables):
        return CliRunner().invoke(main, words, env={"DATABASE_URL": database_url} | variables)

    return run


def test_a_first_start_needs_no_database_and_catches_up_on_what_it_missed(hub, repo, tmp_path):
    pull = repo.open_pull(by="outsider")
    pull.comment("@labelbot label cuda", by="outsider")
    command = hub.deliveries[-1]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    assert hub.send_deliveries() == [0, 0]
    hub.app.webhook_url = f"http://127.0.0.1:{port}/webhook"
    settings = {"PORT": port, "LABELBOT_SWEEP_INTERVAL": 600, "LABELBOT_LOG_LEVEL": "debug"}

    with Server.for_hub(tmp_path, hub, **settings) as server:
        eventually(lambda: pull.labels and pull.check and pull.check.conclusion == "success")
        assert server.web.terminate() == 0

    assert (tmp_path / "labelbot.sqlite3").exists()
    assert len(server.logged()) == len(server.log().splitlines())
    [done] = [record for record in server.logged("job done") if record["job"] == "commands"]
    assert (done["delivery"], done["repository"], done["pull"]) == (command.guid, repo.full_name, 1)
    secrets = [hub.webhook_secret, hub.private_key.splitlines()[1], *hub.tokens, "eyJ"]
    assert not [secret for secret in secrets if secret in server.log()]


@on_both_databases
def test_the_job_of_a_killed_server_is_finished_by_another_process(hub, repo, serve, stall):
    pull = open_labelled(repo)
    stall.on("GET */pulls/1")
    with serve(LABELBOT_WORKER_TIMEOUT=3) as server:
        assert hub.send_deliveries(server.webhook_url) == [202]
        assert stall.reached.wait(PATIENCE)

        server.web.kill()
        worker = server.spawn("worker")

        assert eventually(lambda: pull.check, what=server.log).conclusion == "success"
        assert worker.terminate() == 0


def test_a_server_that_is_killed_among_a_releases_marks_doubles_none(hub, make_repo, serve, stall):
    with hub.quietly():
        repo = make_repo(files={".github/labelbot.yml": "released: {on_publish: true}"})
        repo.tag("v1.0.0")
        pulls = land_many(repo, 4)
    repo.create_release("v1.1.0")
    hub.faults.after("POST */2/comments", lambda: (stall.reached.set(), stall.released.wait()))
    with serve(LABELBOT_WORKER_TIMEOUT=2) as server:
        hub.send_deliveries(server.webhook_url)
        assert stall.reached.wait(PATIENCE), server.log()
        server.close()
        stall.released.set()
        server.start().settle(("ready", "running"))
        eventually(lambda: all(map(said, pulls)), what=server.log)
    assert list(map(said, pulls)) == [["Released in v1.1.0."]] * 4


@on_both_databases
def test_a_job_that_a_live_worker_took_and_never_started_is_run(hub, repo, serve, service):
    pull, database = open_labelled(repo), service.store.database
    table = "workflow_status" if database.engine.name == "sqlite" else "dbos.workflow_status"
    claim = text(f"UPDATE {table} SET status = 'PENDING', executor_id = :worker")
    service.enqueue([reconcile(pull, delay=3600)])

    with serve(LABELBOT_WORKER_TIMEOUT=2) as server:
        database.execute(claim.bindparams(worker=server.logged("taking jobs")[0]["worker"]))

        assert eventually(lambda: pull.check, what=server.log).conclusion == "success"


def test_sigterm_finishes_the_jobs_that_it_can_and_hands_back_the_rest(hub, repo, serve, stall):
    stuck, slow = open_labelled(repo), open_labelled(repo)
    stall.on("GET */pulls/1", times=None)
    # With an hour's timeout, only a job that was handed back can be taken up in time.
    with serve(LABELBOT_WORKER_TIMEOUT=3600) as server:
        waits = hub.faults.before("GET */pulls/2", lambda: server.web.wait_for("stopping"))
        hub.send_deliveries(server.webhook_url)
        eventually(lambda: waits.struck and stall.reached.is_set())

        assert server.web.terminate() == 0
        assert (slow.check.conclusion, stuck.checks) == ("success", [])
        assert server.logged("stopped")[0]["handed_back"] == 1

        hub.faults.clear()
        server.spawn("worker")
        assert eventually(lambda: stuck.check, what=server.log).conclusion == "success"


def test_one_installations_backlog_does_not_delay_another(hub, make_repo, serve, stall):
    busy, quiet = make_repo("octo/busy"), make_repo("acme/quiet")
    for _ in range(3 * SLOTS[QueueName.GATE]):
        open_labelled(busy)
    pull = open_labelled(quiet)
    stall.on("GET /repos/octo/*", times=None)

    with serve() as server:
        hub.send_deliveries(server.webhook_url)

        assert eventually(lambda: pull.check, what=server.log).conclusion == "success"
        assert server.logged("job failed") == []


@on_both_databases
def test_a_job_that_keeps_failing_is_listed_and_can_be_retried_or_dropped(hub, repo, serve, cli):
    pulls = [open_labelled(repo) for _ in range(2)]
    repo.installation.permissions["checks"] = "read"
    with serve() as server:
        hub.send_deliveries(server.webhook_url)
        eventually(lambda: server.metric("labelbot_queue_depth", state="set_aside") == 2)

        listing = cli("jobs").stdout
        assert "reconcile  octo/widgets#1\n    GitHub answered 403" in listing
        assert 'needs the permission "checks: write"' in listing
        assert "Traceback" not in server.log()
        failed = json.loads(cli("jobs", "--format", "json").stdout)["set_aside"]
        ids = {job["number"]: job["id"] for job in failed}

        repo.installation.permissions["checks"] = "write"
        assert cli("jobs", "retry", ids[1], "nonesuch").exit_code == 2
        assert cli("jobs", "retry", ids[1]).stdout == "Queued 1 job again.\n"
        assert cli("jobs", "drop", "--all").stdout == "Dropped 1 job.\n"
        server.settle()

    assert [len(pull.checks) for pull in pulls] == [1, 0]
    assert cli("jobs").stdout == "0 ready, 0 running, 0 delayed, 0 set aside.\n"


def test_a_port_that_is_taken_is_named(hub, cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = {"LABELBOT_HOST": "127.0.0.1", "PORT": str(taken.getsockname()[1])}
        result = cli("serve", **variables_for(hub), **address)

    assert (result.exit_code, "Address already in use. Set PORT" in result.stderr) == (2, True)


@pytest.mark.parametrize("command", ["migrate", "jobs"])
def test_a_database_that_cannot_be_used_is_named_without_its_password(cli, tmp_path, command):
    (tmp_path / "notes.txt").write_text("This is no database, and must not become one.\n" * 9)
    no_server = f"postgres://me:hunter2@/name?host={tmp_path}"
    for url in ("sqlite:///notes.txt", "sqlite:///no/such/folder", no_server):
        result = cli(command, DATABASE_URL=url)

        assert (result.exit_code, "DATABASE_URL" in result.stderr) == (2, True)
        assert "hunter2" not in result.output
