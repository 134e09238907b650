"""Our tables, on both databases."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, text

from labelbot.model.acts import Cause, LabelAct
from labelbot.model.github import RepoRef
from labelbot.model.stored import ANSWER, INTENDED_LABELS, MEMORY, Memory, Record
from labelbot.store import database
from labelbot.store.migrations import VERSION_TABLE, upgrade
from labelbot.store.pulls import Head
from labelbot.store.queue import Pace
from labelbot.store.tables import metadata
from tests.system.databases import on_both_databases, outage, postgres_database, postgres_server

ANY = Record("a_kind", dict)
BIG = 2**40  # GitHub's ids have outgrown 32 bits.


@pytest.fixture
def store(service):
    return service.store


@on_both_databases
def test_the_migrations_make_the_tables_that_the_code_expects(store):
    def is_ours(name, kind, parents):
        return kind != "table" or name.startswith("labelbot_")

    with store.database.engine.connect() as connection:
        options = {"version_table": VERSION_TABLE, "include_name": is_ours}
        assert (
            compare_metadata(MigrationContext.configure(connection, opts=options), metadata) == []
        )


@pytest.fixture(params=["sqlite", "postgresql"])
def empty_url(request, tmp_path):
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path}/new.sqlite3"
    else:
        with postgres_database(postgres_server()) as url:
            yield url


def test_several_processes_may_migrate_an_empty_database_at_once(empty_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", empty_url)
    # Each imports everything, says so, and waits for the word.
    script = (
        "import labelbot.jobs.queue, labelbot.store.migrations, labelbot.cli.main as cli;"
        "print(flush=True); input(); cli.main(['migrate'])"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    processes = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(3)]
    for process in processes:
        process.stdout.readline()

    with ThreadPoolExecutor(3) as pool:
        outputs = list(pool.map(lambda process: process.communicate(b"\n")[0], processes))

    assert [output.endswith(b"is up to date.\n") for output in outputs] == [True] * 3, outputs


def test_the_release_before_can_still_start_on_a_newer_database(store):
    store.database.execute(text(f"UPDATE {VERSION_TABLE} SET version_num = 'later'"))
    upgrade(store.database)
    assert store.database.rows(text(f"SELECT * FROM {VERSION_TABLE}")) == [("later",)]


@on_both_databases
def test_what_is_stored_comes_back_until_its_repository_is_forgotten(store):
    act = LabelAct("Release Notes: É", True, Cause.COMMAND, "outsider", "asked", 5.5)
    value = {"text": "naïve \x00 😀", "list": [1, None]}
    refs = [RepoRef(BIG, "octo/gone", BIG), RepoRef(BIG + 1, "octo/kept", BIG)]
    for ref in refs:
        store.repositories.remember(ref)
        store.documents(ref.id, 1).put(ANY, value)
        store.pulls.set_head(ref.id, 1, Head("abc", open=True))
        store.pulls.record(ref.id, 1, act)

    store.repositories.forget(BIG)

    assert store.repositories.all() == [store.repositories.named("OCTO/kept")] == refs[1:]
    assert [store.documents(ref.id, 1).get(ANY) for ref in refs] == [None, value]
    assert [store.pulls.open_numbers(ref.id, "abc") for ref in refs] == [[], [1]]
    assert [store.pulls.acts(ref.id, 1) for ref in refs] == [(), (act,)]


@on_both_databases
def test_a_worker_is_alive_until_its_time_is_up_or_it_leaves(store):
    for name, timeout in {"steady": 600, "late": -1, "leaving": 600}.items():
        store.workers.beat(name, timeout)
    store.workers.leave("leaving")
    store.workers.purge()

    assert store.workers.alive() == {"steady"}


@on_both_databases
def test_turns_taken_at_once_are_all_different_after_the_burst(store):
    pace = Pace("writes", interval=1000, burst=3)
    with ThreadPoolExecutor(8) as pool:
        waits = sorted(pool.map(lambda _: store.paces.reserve(BIG, pace), range(8)))

    assert [round(wait, -3) for wait in waits] == [0, 0, 0, 1000, 2000, 3000, 4000, 5000]
    assert waits[:3] == [0, 0, 0]
    assert store.paces.reserve(BIG + 1, pace) == 0


@on_both_databases
def test_a_short_hold_does_not_end_a_long_one(store):
    store.paces.hold(BIG, 3000)
    store.paces.hold(BIG, 1)
    store.paces.purge()

    assert round(store.paces.held_for(BIG), -3) == 3000
    assert store.paces.held_for(BIG + 1) == 0


@on_both_databases
def test_a_job_reads_its_documents_together_and_sees_its_own_writes(store):
    store.documents(BIG, 1).put(MEMORY, Memory(sha="old"))
    store.documents(BIG, 1).put(ANSWER.of("a_%"), {})
    documents, queries = store.for_job(BIG, 1).documents(BIG, 1), []
    event.listen(store.database.engine, "before_cursor_execute", lambda *_: queries.append(1))

    assert (documents.get(MEMORY).sha, documents.all(ANSWER)) == ("old", {"a_%": {}})
    assert documents.get(ANSWER.of("other")) is None
    assert len(queries) == 1

    documents.put(MEMORY, Memory(sha="new"))
    assert documents.get(MEMORY) == store.documents(BIG, 1).get(MEMORY) == Memory(sha="new")
    documents.delete(MEMORY)
    assert documents.get(MEMORY) is None


def test_a_job_sees_at_once_the_labels_that_a_command_on_its_stack_intends(store):
    documents, acts = store.for_job(BIG, 1).documents(BIG, 1), [LabelAct("a", True, Cause.COMMAND)]
    documents.get(MEMORY)
    store.documents(BIG, 1).put(INTENDED_LABELS, acts)
    assert documents.get(INTENDED_LABELS) == acts


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_connection_that_died_while_it_rested_is_replaced(store, database_url, monkeypatch):
    store.workers.beat("steady", 600)
    with outage(database_url):
        monkeypatch.setattr(database, "_RESTED", 0)
    assert store.workers.alive() == {"steady"}
