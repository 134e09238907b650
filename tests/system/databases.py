"""Databases that exist for one test or benchmark, and ways to take them away for a while."""

import contextlib
import os
import sqlite3
import uuid

import psycopg
import pytest
from sqlalchemy import make_url

POSTGRES = "LABELBOT_TEST_POSTGRES_URL"


def postgres_server():
    if not os.environ.get(POSTGRES):
        pytest.skip(f"needs a PostgreSQL server, named by {POSTGRES}")
    return os.environ[POSTGRES]


def administer(server_url, *statements):
    with psycopg.connect(server_url, autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


@contextlib.contextmanager
def postgres_database(server_url, like=None):
    """Yield the URL of a new database: empty, or a copy of the one at `like`."""
    name = f"labelbot_test_{uuid.uuid4().hex}"
    template = make_url(like).database if like else "template0"
    administer(server_url, f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield make_url(server_url).set(database=name).render_as_string(hide_password=False)
    finally:
        administer(server_url, f"DROP DATABASE {name} WITH (FORCE)")


@contextlib.contextmanager
def outage(url):
    """Lock a SQLite file, or cut and refuse every connection to a PostgreSQL database."""
    name = make_url(url).database
    if url.startswith("sqlite"):
        with contextlib.closing(sqlite3.connect(name, timeout=60)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            yield
        return
    administer(
        postgres_server(),
        f"ALTER DATABASE {name} ALLOW_CONNECTIONS false",
        f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'",
    )
    try:
        yield
    finally:
        administer(postgres_server(), f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")


on_both_databases = pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)
