"""All of our tables, behind one object that is safe to share between threads."""

import copy
import time
from collections.abc import Callable

from sqlalchemy import delete

from labelbot.model import stored
from labelbot.store import tables
from labelbot.store.database import Database
from labelbot.store.diffs import Diffs
from labelbot.store.documents import Documents, ReadTogether
from labelbot.store.pulls import Pulls
from labelbot.store.queue import Paces, Totals, Workers
from labelbot.store.repositories import Repositories

# What nearly every reconcile reads, and no other job changes without asking for another reconcile.
_OF_REPOSITORY = stored.CONFIG, stored.LABELS, stored.MODELS_EDITION
_OF_PULL = (
    *(stored.MEMORY, stored.REVISION, stored.ANSWER, stored.NOTE, stored.COPIED_IN),
    *(stored.TRAIL, stored.OFFER_MADE, stored.OFFER_FROM),
)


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
        self._for_job: dict[tuple[int, int], Documents] = {}

    def documents(self, repo_id: int, number: int = 0) -> Documents:
        key = repo_id, number
        return self._for_job.get(key) or Documents(self.database, self.clock, *key)

    def for_job(self, repo_id: int, number: int) -> "Store":
        """Return the store as one job on a PR uses it, reading its documents in two queries."""
        view = copy.copy(self)
        view._for_job = {
            (repo_id, each): ReadTogether(self.database, self.clock, repo_id, each, records)
            for each, records in ((number, _OF_PULL), (0, _OF_REPOSITORY))
            if number
        }
        return view

    def purge(self) -> None:
        """Delete what has expired."""
        expired = tables.documents.c.expires_at <= self.clock()
        self.database.execute(delete(tables.documents).where(expired))
        self.workers.purge()
        self.paces.purge()
