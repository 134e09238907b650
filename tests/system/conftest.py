"""Fixtures for the server: its databases, one process's parts, and a queue worked by hand."""

import functools
import shutil
import threading

import pytest
import structlog

from labelbot.config import settings
from labelbot.jobs.migration import migrate
from labelbot.jobs.service import Service
from tests.conftest import LABELS
from tests.system.by_hand import ByHand, private_key, variables_for
from tests.system.databases import postgres_database, postgres_server


def _migrated(url):
    migrate(settings.database_url({"DATABASE_URL": url}))
    return url


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "labelbot.sqlite3"
    _migrated(f"sqlite:///{file}")
    return file


@pytest.fixture(scope="session")
def postgres_template():
    with postgres_database(postgres_server()) as url:
        yield _migrated(url)


@pytest.fixture
def database_url(request, tmp_path):
    """A migrated SQLite file, or with `@on_both_databases` also a PostgreSQL database."""
    if getattr(request, "param", "sqlite") == "sqlite":
        template = request.getfixturevalue("sqlite_template")
        yield f"sqlite:///{shutil.copy(template, tmp_path)}"
    else:
        template = request.getfixturevalue("postgres_template")
        with postgres_database(postgres_server(), like=template) as url:
            yield url


@pytest.fixture
def make_service(hub, database_url):
    """Each call stands for one more process on the same database."""
    made = []

    def make(**more):
        variables = variables_for(hub) | {"DATABASE_URL": database_url} | more
        made.append(Service(settings.load_settings(variables, private_key)))
        return made[-1]

    yield make
    structlog.contextvars.clear_contextvars()
    for service in made:
        service.store.database.engine.dispose()


@pytest.fixture
def service(make_service):
    return make_service()


@pytest.fixture
def hand(hub, service):
    return ByHand(hub, service)


@pytest.fixture
def make_repo(hub):
    """Unlike that of the stories, this repository is served by no inline bot."""
    return functools.partial(hub.create_repo, labels=LABELS)


class Stall:
    """Keeps GitHub from answering some requests until it is released."""

    def __init__(self, hub):
        self.hub, self.reached, self.released = hub, threading.Event(), threading.Event()

    def on(self, pattern, times=1):
        self.hub.faults.before(pattern, self._wait, times=times)

    def _wait(self):
        self.reached.set()
        self.released.wait()


@pytest.fixture
def stall(hub):
    stall = Stall(hub)
    yield stall
    stall.released.set()
