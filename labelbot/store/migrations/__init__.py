"""Bringing our tables up to date.

A revision in versions/ only ever adds, so that the release before it keeps running during a deploy.
"""

import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, exc

from labelbot.store.database import Database, reason

VERSION_TABLE = "labelbot_version"
_ADVISORY_LOCK = int.from_bytes(b"labelbot")
_LOCK_TIMEOUT = 120


def upgrade(database: Database) -> None:
    """Apply what is missing, in one transaction. Any number of processes may try at once."""
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with database.engine.begin() as connection:
        _lock(connection)
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        # A revision that we do not know was applied by a later release.
        if context.get_current_revision() in {None, *known}:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def _lock(connection: Connection) -> None:
    if connection.engine.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
        return
    deadline = time.monotonic() + _LOCK_TIMEOUT
    while True:
        try:
            # Changing the journal does not wait for a lock as other statements do.
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        except exc.OperationalError as error:
            if "locked" not in reason(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
        else:
            return
