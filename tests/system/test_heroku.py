"""With the variables that Heroku sets, the Procfile's processes fit its smallest database."""

import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import make_url

from labelbot.config.settings import load_settings
from labelbot.web.server import GUNICORN
from tests.system.by_hand import open_labelled, private_key, variables_for
from tests.system.databases import administer, postgres_database, postgres_server
from tests.system.server import Server

PLAN, ROUTER_KEEPS_ALIVE = 20, 90
LIMIT = "LABELBOT_DATABASE_CONNECTIONS"
POSTGRES = {"DATABASE_URL": "postgres://db/labelbot"}


@pytest.mark.parametrize(
    ("variables", "processes", "connections"),
    [
        ({}, 1, 8),
        ({"DYNO": "web.1", "WEB_CONCURRENCY": "2"}, 2, 8),
        ({"DYNO": "web.1", "WEB_CONCURRENCY": "3"}, 3, 8),
        ({"DYNO": "web.1", "WEB_CONCURRENCY": "17"}, 4, 8),
        ({"WEB_CONCURRENCY": "6"}, 6, 10),
        ({LIMIT: "4", "WEB_CONCURRENCY": "3"}, 2, 4),
        ({LIMIT: "40", "WEB_CONCURRENCY": "10", "DYNO": "web.1"}, 10, 40),
    ],
)
def test_a_servers_processes_share_its_connections(hub, variables, processes, connections):
    settings = load_settings(variables_for(hub) | POSTGRES | variables, private_key)
    opened = settings.web_processes * settings.web_connections
    opened += settings.job_processes * settings.job_connections
    assert (settings.web_processes, opened) == (processes, connections)


@pytest.mark.parametrize(
    ("variables", "processes"), [({}, 1), (POSTGRES, 2), (POSTGRES | {LIMIT: "4"}, 1)]
)
def test_jobs_get_a_second_process_on_postgresql_if_connections_allow(hub, variables, processes):
    assert load_settings(variables_for(hub) | variables, private_key).job_processes == processes


def test_the_router_closes_an_idle_connection_before_we_do():
    assert GUNICORN["keepalive"] > ROUTER_KEEPS_ALIVE


@pytest.fixture
def smallest_plan():
    """A database whose owner PostgreSQL refuses any connection past the plan's."""
    role, server = f"labelbot_test_{uuid.uuid4().hex}", postgres_server()
    administer(server, f"CREATE ROLE {role} LOGIN PASSWORD 'test' CONNECTION LIMIT {PLAN}")
    try:
        with postgres_database(server) as url:
            administer(server, f"ALTER DATABASE {make_url(url).database} OWNER TO {role}")
            yield make_url(url).set(username=role, password="test").render_as_string(False)
    finally:
        administer(server, f"DROP ROLE {role}")


def test_a_busy_web_dyno_a_worker_and_a_release_fit_the_plan(hub, repo, tmp_path, smallest_plan):
    pulls = [open_labelled(repo) for _ in range(40)]
    heroku = {"DATABASE_URL": smallest_plan, "WEB_CONCURRENCY": 2, "DYNO": "web.1"}
    with Server.for_hub(tmp_path, hub, **heroku) as server, ThreadPoolExecutor(40) as pool:
        server.spawn("worker").wait_for("taking jobs")

        def send(delivery):
            assert server.get("/metrics").ok
            return server.deliver(delivery.event, delivery.payload)

        answers = set(pool.map(send, hub.take_deliveries()))
        server.settle()
        release = server.run("migrate")

    assert (answers, release.returncode) == ({202}, 0), release.stderr
    assert "too many connections" not in server.log()
    assert {pull.check.conclusion for pull in pulls} == {"success"}
