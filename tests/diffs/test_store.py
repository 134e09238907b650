"""The tables of diffs, as the migration makes them on SQLite and PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest

from labelbot.config.settings import database_url
from labelbot.model.diff import DiffStatus, Finding, Landing, Report
from labelbot.store.database import Database
from labelbot.store.migrations import upgrade
from labelbot.store.store import Store
from tests.system.databases import postgres_database, postgres_server


@pytest.fixture(params=["sqlite", "postgresql"])
def store(request, tmp_path):
    on_file = nullcontext(f"sqlite:///{tmp_path}/labelbot.db")
    with on_file if request.param == "sqlite" else postgres_database(postgres_server()) as url:
        database = Database.at(database_url({"DATABASE_URL": url}))
        upgrade(database)
        yield Store(database)
        database.engine.dispose()


def test_the_latest_version_stands_however_reports_race(store):
    reports = [Report("D1", n, DiffStatus.ACCEPTED, labels=(f"v{n}",)) for n in range(20, 0, -1)]

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda report: store.diffs.put_report(7, 1, report), reports))

    latest = store.diffs.report(7, 1)
    assert (latest.version, latest.labels) == (20, ("v20",))


def test_an_uninstalled_repository_leaves_nothing_and_its_neighbour_stays(store):
    for repo_id in (7, 8):
        store.diffs.set_link(repo_id, 1, Finding(1, "D1", labels=()))
        store.diffs.put_report(repo_id, 2, Report("D1", 1, DiffStatus.DRAFT))
        store.diffs.add_landing(repo_id, Landing(3, "a" * 40, "main", "D1"))

    store.repositories.forget(7)

    assert (store.diffs.numbers(7, "D1"), store.diffs.numbers(8, "D1")) == ([], [1, 2, 3])
    assert [each.number for each in store.diffs.landings_with(8, "aaaaaaa")] == [3]
