"""Making a database ready: our tables, DBOS's, and the queues."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

from dbos import DBOS

from labelbot.jobs.queue import open_queue


def migrate(url: str) -> None:
    """Several processes may do this at once."""
    from labelbot.store.migrations import upgrade

    with open_queue(url) as queue:
        upgrade(queue.database)
        DBOS.migrate(url)
        queue.register_queues()


def migrate_apart(url: str) -> None:
    """Migrate in a child process, so that a server does not hold Alembic in memory for ever."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as child:
        child.submit(migrate, url).result()
