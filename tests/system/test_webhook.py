"""The HTTP side: what is acknowledged, what is refused, and what the probes say."""

import contextlib
import io
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from sqlalchemy import text

from labelbot.model.jobs import JobKind
from labelbot.store import database
from labelbot.web.app import create_app
from labelbot.web.webhook import MAX_BODY_BYTES, is_signed
from tests.system.by_hand import ByHand, ref_of
from tests.system.databases import on_both_databases, outage
from tests.system.server import signed_headers


@pytest.fixture
def opened(hub, repo):
    repo.open_pull()
    [delivery] = hub.take_deliveries()
    return delivery


def send(hand, body, event="pull_request", **headers):
    signed = signed_headers(hand.hub.webhook_secret, event, body)
    return hand.web.post("/webhook", data=body, headers=signed | headers)


def test_githubs_own_example_of_a_signature_is_accepted():
    signature = "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"
    assert is_signed(b"Hello, World!", signature, ["It's a Secret to Everybody"])
    assert not is_signed(b"Hello, World?", signature, ["It's a Secret to Everybody"])


@on_both_databases
def test_a_delivery_is_stored_once_and_acknowledged_without_asking_github(hand, opened):
    assert [hand.post(opened), hand.post(opened)] == [202, 202]

    [ticket] = hand.waiting()
    assert (ticket.job.kind, ticket.delivery) == (JobKind.RECONCILE, opened.guid)
    assert hand.hub.requests == []


def test_a_form_body_is_as_good_as_json(hand, opened):
    body = urlencode({"payload": opened.body}).encode()
    answer = send(hand, body, **{"Content-Type": "application/x-www-form-urlencoded"})

    assert answer.status_code == 202
    assert hand.waiting()[0].job.number == 1


@pytest.mark.parametrize("signature", ["", "sha256=", "sha256=" + "0" * 64, "sha1=abc", "sha256=é"])
def test_a_bad_signature_is_refused_before_the_body_is_parsed(hand, signature):
    assert send(hand, b"not JSON", **{"X-Hub-Signature-256": signature}).status_code == 401


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"null", b"\xff", b"[" * 100_000, b'{"action": "opened"}'],
    ids=lambda body: repr(body[:20]),
)
def test_a_signed_body_that_makes_no_sense_is_refused_with_a_reason(hand, body):
    answer = send(hand, body)

    assert (answer.status_code, list(answer.json)) == (400, ["error"])
    assert hand.waiting() == []


@pytest.mark.parametrize("event", ["ping", "an_event_of_next_year"])
def test_an_event_that_needs_nothing_is_ignored(hand, event):
    assert send(hand, b'{"zen": "Keep it simple."}', event).status_code == 200
    assert hand.waiting() == []


def test_a_body_over_the_limit_is_refused_whether_or_not_it_says_its_length(hand):
    body = b" " * MAX_BODY_BYTES + b"{}"
    chunked = {
        "input_stream": io.BytesIO(body),
        "headers": {"Transfer-Encoding": "chunked"},
        "environ_overrides": {"wsgi.input_terminated": True},
    }

    assert send(hand, body, "ping").status_code == 413
    assert hand.web.post("/webhook", **chunked).status_code == 413
    assert send(hand, body[2:], "ping").status_code == 200


def test_a_chunked_diff_report_over_its_limit_is_refused_as_too_large(make_service, repo):
    token = "a-token-of-some-length"
    service = make_service(LABELBOT_DIFF_TOKENS=f"{token}=octo/*")
    service.store.repositories.remember(ref_of(repo))
    web = create_app(service).test_client()

    answer = web.put(
        "/api/v1/repos/octo/widgets/pulls/1/diff",
        input_stream=io.BytesIO(b" " * 70_000 + b"{}"),
        headers={"Transfer-Encoding": "chunked", "Authorization": f"Bearer {token}"},
        environ_overrides={"wsgi.input_terminated": True},
    )

    assert answer.status_code == 413


def test_a_delivery_takes_sqlites_lock_in_the_first_gap(hand, opened, database_url, monkeypatch):
    pauses = []
    with contextlib.ExitStack() as lock:
        lock.enter_context(outage(database_url))

        def pause(seconds):
            pauses.append(seconds)
            if len(pauses) == 50:
                lock.close()

        monkeypatch.setattr(database, "time", SimpleNamespace(monotonic=lambda: 0, sleep=pause))
        assert hand.post(opened) == 202

    assert pauses == [0.001] * 50
    assert hand.service.store.database.rows(text("PRAGMA busy_timeout")) == [(4000,)]


def test_during_a_rotation_both_secrets_work_and_no_other(hub, make_service, opened):
    secrets = {"LABELBOT_WEBHOOK_SECRET": "new", "LABELBOT_PREVIOUS_WEBHOOK_SECRET": "old"}
    hand = ByHand(hub, make_service(**secrets))

    assert [hand.post(opened, each) for each in ("new", "old", "older")] == [202, 202, 401]


def test_an_allow_list_keeps_out_other_owners(hub, make_service, make_repo):
    hand = ByHand(hub, make_service(LABELBOT_ALLOWED_OWNERS="OCTO, @acme"))
    make_repo("octo/widgets").open_pull()
    make_repo("stranger/widgets").open_pull()
    hub.install(make_repo("stranger/gadgets", installed=False))

    assert hand.deliver() == [202, 200, 200]
    assert [ticket.job.repo.owner for ticket in hand.waiting()] == ["octo"]


@on_both_databases
def test_what_cannot_be_stored_is_not_acknowledged_and_can_be_sent_again(
    hand, opened, database_url, monkeypatch
):
    monkeypatch.setattr(database, "PATIENCE", 0)
    with outage(database_url):
        assert hand.post(opened) == 503
        assert hand.web.get("/healthz").status_code == 200

    assert hand.post(opened) == 202
    assert len(hand.waiting()) == 1


def test_the_server_is_not_ready_without_its_database(make_service, tmp_path):
    web = create_app(make_service(DATABASE_URL=f"sqlite:///{tmp_path}/gone/x")).test_client()
    answer = web.get("/readyz")

    assert (answer.status_code, answer.json["error"][:12]) == (503, "The database")


def test_the_server_is_ready_only_while_workers_live_and_take_jobs(hand, opened, monkeypatch):
    assert hand.web.get("/readyz").json == {"error": "No worker is alive."}

    hand.service.store.workers.beat("a worker", timeout=600)
    hand.post(opened)
    assert hand.web.get("/readyz").status_code == 200

    monkeypatch.setattr("labelbot.web.app.STALL", 0)
    assert hand.web.get("/readyz").status_code == 503
