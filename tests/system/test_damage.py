"""Pages of the SQLite file are overwritten."""

import sqlite3
import threading
from contextlib import closing

import pytest

from labelbot.doctor import machine
from labelbot.doctor.finding import Health
from labelbot.jobs.migration import migrate
from labelbot.store import damage
from labelbot.tasks.upkeep.installation import catch_up
from tests.system.by_hand import ByHand, open_labelled
from tests.system.server import eventually

PAGE = 4096


def overwrite(database, name):
    """Overwrite the first page of a table or an index."""
    with closing(sqlite3.connect(database.file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = connection.execute(query, [name]).fetchone()
    database.engine.dispose()
    with database.file.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xa5" * PAGE)


@pytest.fixture
def database(hand):
    hand.service.store.workers.beat("a worker", 600)
    return hand.service.store.database


@pytest.mark.parametrize("name", ["labelbot_documents", "labelbot_heads_by_sha", "workflow_status"])
def test_readyz_and_doctor_fail_and_say_how_to_recover(hand, database, database_url, name):
    assert hand.web.get("/readyz").status_code == 200

    overwrite(database, name)

    error = eventually(lambda: hand.web.get("/readyz").json.get("error"), timeout=20)
    assert error.startswith("The SQLite file is damaged")
    assert error.endswith(damage.RECOVERY)
    assert (hand.web.get("/readyz").status_code, hand.web.get("/healthz").status_code) == (503, 200)
    (finding,) = machine.database(database_url)
    assert (finding.health, finding.fix) == (Health.FAIL, damage.RECOVERY)


def test_a_delivery_that_meets_damage_is_refused_so_that_it_comes_again(hand, database, repo):
    overwrite(database, "workflow_status")
    open_labelled(repo)
    assert hand.deliver() == [503]


def test_a_job_that_meets_damage_waits_and_is_not_set_aside(hand, database, repo):
    open_labelled(repo)
    hand.deliver()
    overwrite(database, "labelbot_documents")

    for _ in range(6):
        hand.run()

    assert [ticket.outages for ticket in hand.waiting()] == [6]


def test_following_the_advice_brings_back_the_checks(
    hub, database, database_url, make_service, repo
):
    with hub.quietly():
        pull = open_labelled(repo)
    overwrite(database, "labelbot_documents")
    for file in database.file.parent.glob(f"{database.file.name}*"):
        file.unlink()

    migrate(database_url)
    restarted = ByHand(hub, make_service())
    restarted.service.enqueue(catch_up())
    restarted.run_all()

    assert pull.check.conclusion == "success"
    assert [finding.health for finding in machine.database(database_url)] == [Health.OK]


def test_a_slow_search_holds_up_no_probe_and_only_one_runs(monkeypatch, tmp_path):
    searches, finish = [], threading.Event()

    def slowly(file):
        searches.append(file)
        finish.wait()
        return "page 7"

    monkeypatch.setattr(damage, "find_damage", slowly)
    monkeypatch.setattr(damage, "_ANSWER_WITHIN", 0.01)
    watch = damage.DamageWatch(tmp_path)

    assert [watch.latest() for _ in range(3)] == [None] * 3
    assert len(eventually(lambda: searches)) == 1
    finish.set()
    assert eventually(watch.latest) == "page 7"
