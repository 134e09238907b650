"""This machine's database and clock."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sqlalchemy import inspect

from labelbot.doctor.finding import Finding, fail, ok, warn
from labelbot.github.auth import CLOCK_DRIFT
from labelbot.github.registration import read_clock
from labelbot.jobs.backlog import Backlog
from labelbot.model.errors import GitHubError, UsageError
from labelbot.store.damage import RECOVERY, find_damage
from labelbot.store.database import Database, usable
from labelbot.store.tables import metadata


def database(url: str) -> Iterator[Finding]:
    try:
        with usable(url, sqlite3.Error) as opened:
            yield from _inspect(opened)
    except UsageError as error:
        yield fail("Database", str(error), "Start the database, or correct DATABASE_URL.")


def clock(api_url: str) -> Iterator[Finding]:
    theirs = None
    with suppress(GitHubError):  # A private Enterprise Server tells strangers nothing.
        theirs = read_clock(api_url)
    if theirs is None:
        yield warn("Clock", "GitHub did not tell its time.", "Check that this machine uses NTP.")
    elif abs(drift := time.time() - theirs) < CLOCK_DRIFT:
        yield ok("Clock", f"Within {CLOCK_DRIFT} s of GitHub's.")
    else:
        yield fail(
            "Clock",
            f"{abs(drift):.0f} s {'ahead of' if drift > 0 else 'behind'} GitHub's.",
            "Set the clock, with NTP. GitHub refuses a token whose time is wrong.",
        )


def _inspect(database: Database) -> Iterator[Finding]:
    name = f"The {database.address}"
    if file := database.file:
        if not all(
            os.access(each, os.W_OK) for each in {file.parent, *filter(Path.exists, [file])}
        ):
            fix = "Create its directory and let this user write there, or change DATABASE_URL."
            yield fail("Database", f"{name} cannot be written.", fix)
            return
        if not file.exists():  # Connecting would create it.
            yield ok("Database", f"{name} will be created by `labelbot serve`.")
            return
        if damage := find_damage(file):
            yield fail("Database", f"{name} is damaged ({damage}).", RECOVERY)
            return
    if set(metadata.tables) - set(inspect(database.engine).get_table_names()):
        fix = "Run `labelbot migrate`. `labelbot serve` does the same when it starts."
        yield warn("Database", f"{name} lacks some of labelbot's tables.", fix)
        return
    yield ok("Database", f"{name} is ready.")
    if stuck := sum(d.count for d in Backlog(database).depths() if d.state == "set_aside"):
        fix = "`labelbot jobs` lists them with their errors, and retries or drops them."
        yield warn("Jobs", f"Jobs that kept failing and were set aside: {stuck}.", fix)
