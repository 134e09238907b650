"""All of our tables, behind one object that is safe to share between threads."""

import time
from collections.abc import Callable

from sqlalchemy import delete

from labelbot.store import tables
from labelbot.store.database import Database
from labelbot.store.diffs import Diffs
from labelbot.store.documents import Documents
from labelbot.store.pulls import Pulls
from labelbot.store.queue import Paces, Totals, Workers
from labelbot.store.repositories import Repositories


class Store:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self.database = database
        self.clock = clock
        self.diffs = Diffs(database)
        self.pulls = Pulls(database)
        self.repositories = Repositories(database, clock)
        self.workers = Workers(database)
        self.paces = Paces(database)
        self.totals = Totals(database)

    def documents(self, repo_id: int, number: int = 0) -> Documents:
        return Documents(self.database, self.clock, repo_id, number)

    def purge(self) -> None:
        """Delete what has expired."""
        expired = tables.documents.c.expires_at <= self.clock()
        self.database.execute(delete(tables.documents).where(expired))
        self.workers.purge()
        self.paces.purge()
