"""Bringing our tables up to date.

A revision in versions/ only ever adds, so that the release before it keeps running during a deploy.
"""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from labelbot.store.database import Database, when_unlocked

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
    # Changing the journal does not wait for a lock as other statements do.
    for statement in ("PRAGMA journal_mode=WAL", "BEGIN IMMEDIATE"):
        when_unlocked(connection, statement, _LOCK_TIMEOUT, pause=0.05)
