"""`labelbot doctor`: a healthy installation, and then one fault at a time."""

import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from labelbot.doctor import machine, repository
from labelbot.jobs.backlog import SET_ASIDE
from labelbot.jobs.migration import migrate
from labelbot.jobs.queue import open_queue
from labelbot.jobs.tickets import Ticket
from labelbot.model.jobs import Job, JobKind
from tests.conftest import LABELS
from tests.fake_github.routing import Response
from tests.fake_github.webhooks import Delivery, record

CONFIG = ".github/labelbot.yml"


@pytest.fixture
def repo(hub, monkeypatch):
    monkeypatch.setenv("LABELBOT_APP_ID", str(hub.app_id))
    monkeypatch.setenv("LABELBOT_PRIVATE_KEY", hub.private_key)
    monkeypatch.setenv("LABELBOT_WEBHOOK_SECRET", hub.webhook_secret)
    hub.app.webhook_url = "https://bot.example.org/webhook"
    repo = hub.create_repo(labels=LABELS)
    repo.required_checks["main"] = ["release-notes"]
    deliver(repo, 202)
    return repo


@pytest.fixture
def doctor(repo, labelbot):
    return lambda **variables: labelbot("doctor", "--repo", repo.full_name, **variables)


def deliver(repo, *statuses):
    for status in statuses:
        record(repo.hub, Delivery("ping", {}, str(repo.hub.next_id())), status)


def configure(text):
    return lambda repo: repo.commit({CONFIG: text})


def complaints(result):
    """The first word and the text of each finding that is not `ok`. Each must have a fix."""
    findings = result.stdout.replace("\n" + " " * 19, " ").splitlines()
    found = [tuple(line.split(None, 1)) for line in findings if line.startswith(("warn", "FAIL"))]
    assert all("Fix: " in text for _, text in found)
    return found


def test_a_healthy_installation_has_no_complaint_and_nothing_is_changed(hub, here, doctor):
    result = doctor()

    assert (result.exit_code, complaints(result)) == (0, [])
    assert "release-notes is required on main" in result.output
    assert hub.writes == []
    assert list(here.iterdir()) == []


FAILURES = {
    "lacks: checks: write": lambda r: r.hub.app.permissions.update(checks="read"),
    "does not receive issue_comment": lambda r: r.hub.app.events.remove("issue_comment"),
    "octo has not approved statuses": lambda r: r.installation.permissions.pop("statuses"),
    "no webhook address": lambda r: setattr(r.hub.app, "webhook_url", None),
    "LABELBOT_WEBHOOK_SECRET": lambda r: deliver(r, 401),
    "2 of the last 3 failed: 2 with no answer": lambda r: deliver(r, 0, 0),
    "not installed on octo/widgets": lambda r: r.installation.remove(r),
    f"{CONFIG}:2: gate.mod: unknown key": configure("gate:\n  mod: block"),
    "gate.mode is off": configure("gate: {mode: off}"),
    "may not write contents": lambda r: (
        r.hub.app.permissions.update(contents="read"),
        r.commit({CONFIG: "notes: {keep_draft: true}"}),
    ),
    "on_publish is on, but the App does not receive release": lambda r: (
        r.hub.app.events.remove("release"),
        r.commit({CONFIG: "released: {on_publish: true}"}),
    ),
    "Could not check": lambda r: r.hub.faults.fail("GET */hook/config", 403, times=None),
}
WARNINGS = {
    "does not end in /webhook": lambda r: setattr(r.hub.app, "webhook_url", "https://relay.test/x"),
    "without verified TLS": lambda r: setattr(r.hub.app, "webhook_url", "http://bot.test/webhook"),
    "no event lately": lambda r: r.hub.attempts.clear(),
    "The latest arrived": lambda r: deliver(r, 502, 202),
    "is not required": lambda r: r.required_checks.clear(),
    'do not exist: "area: gone"': configure('labels: {areas: {"area: gone": gone}}'),
    "does not exist": configure("rules: {labeler: .github/labeler.yml}"),
}


def test_an_app_from_before_the_marks_is_healthy_without_their_event(hub, repo, doctor):
    hub.app.events.remove("release")
    result = doctor()
    assert (result.exit_code, complaints(result)) == (0, [])
    assert "lacks only release" in result.output


@pytest.mark.parametrize("said", [*FAILURES, *WARNINGS])
def test_one_fault_gives_one_complaint_with_its_fix(repo, doctor, said):
    (FAILURES | WARNINGS)[said](repo)
    result = doctor()

    ((health, text),) = complaints(result)
    assert said in text
    assert (health, result.exit_code) == (("FAIL", 1) if said in FAILURES else ("warn", 0))


@pytest.mark.parametrize(
    ("variables", "said"),
    [
        ({"LABELBOT_APP_ID": "7"}, "belong to one App"),
        ({"DATABASE_URL": "sqlite:///gone/labelbot.sqlite3"}, "cannot be written"),
        ({"LABELBOT_ALLOWED_OWNERS": "others"}, "octo is not served"),
    ],
)
def test_a_wrong_setting_fails(doctor, variables, said):
    result = doctor(**variables)

    assert result.exit_code == 1
    assert said in complaints(result)[-1][1]


def test_a_ruleset_counts_as_requiring_the_check(repo, doctor):
    repo.ruleset_checks, repo.required_checks = repo.required_checks, {}

    assert complaints(doctor()) == []


def test_a_check_that_must_come_from_another_app_fails(doctor, monkeypatch):
    monkeypatch.setattr(repository, "required_checks", lambda *_: {"release-notes": 15368})

    assert "from another App" in complaints(doctor())[0][1]


def test_a_suspended_installation_fails(hub, repo, doctor):
    repo.installation.suspended_at = hub.now()

    assert "octo has suspended the App" in complaints(doctor())[0][1]


def test_a_fast_clock_fails(doctor, monkeypatch):
    monkeypatch.setattr(machine, "time", SimpleNamespace(time=lambda: time.time() + 600))

    assert "ahead of GitHub's" in complaints(doctor())[0][1]


def test_a_webhook_that_sends_forms_is_healthy_since_the_server_reads_them(hub, doctor):
    hook = {"url": hub.app.webhook_url, "content_type": "form", "insecure_ssl": "0"}
    hub.faults.add("GET /app/hook/config", lambda *_: Response(200, hook))

    assert complaints(doctor()) == []


def test_a_database_is_unusable_then_empty_then_ready(here, doctor):
    file = here / "labelbot.sqlite3"
    file.write_text("This is not a database, though it is long enough to be one.")
    assert "is damaged (file is not a database)" in complaints(doctor())[0][1]

    file.unlink()
    with closing(sqlite3.connect(file)):
        assert "labelbot migrate" in complaints(doctor())[0][1]

    migrate(f"sqlite:///{file}")
    assert complaints(doctor()) == []


def test_jobs_that_were_set_aside_are_counted_and_waiting_ones_are_not(here, doctor):
    file = here / "labelbot.sqlite3"
    migrate(url := f"sqlite:///{file}")
    tickets = [Ticket(Job(JobKind.SWEEP, None)) for _ in range(3)]
    with open_queue(url) as queue:
        queue.put(tickets)
    with closing(sqlite3.connect(file)) as connection, connection:
        ending = "UPDATE workflow_status SET status = ? WHERE workflow_uuid = ?"
        connection.executemany(ending, zip(SET_ASIDE, (t.id for t in tickets), strict=False))
    result = doctor()

    ((health, text),) = complaints(result)
    assert (health, result.exit_code) == ("warn", 0)
    assert "set aside: 2. Fix: `labelbot jobs`" in text


@pytest.mark.parametrize("command", ["doctor", "serve"])
def test_without_credentials_a_command_points_to_setup(labelbot, command):
    result = labelbot(command)

    assert result.exit_code == 2
    assert "labelbot setup" in result.stderr


@pytest.mark.parametrize("answer", [(204, None), (200, []), (200, {"status": "ok"})])
def test_an_address_at_which_another_service_answers_is_named(hub, here, doctor, answer):
    hub.faults.answer("*", *answer, times=None)
    result = doctor()

    assert result.exit_code == 1
    assert any("does not answer as GitHub's API does" in text for _, text in complaints(result))
