"""What one server process works with: its settings, the store, the App and the queue."""

from collections.abc import Callable, Iterable, Sequence

from labelbot.config.settings import Settings, environment, load_settings
from labelbot.github.auth import App, load_private_key
from labelbot.jobs.metrics import Metrics
from labelbot.jobs.queue import Queue
from labelbot.jobs.tickets import Ticket
from labelbot.model.jobs import Job
from labelbot.store.database import Database
from labelbot.store.store import Store


def read_settings() -> Settings:
    return load_settings(environment(), load_private_key)


class Service:
    """Made after any fork, and shared by all of a process's threads."""

    def __init__(self, settings: Settings, connections: int | None = None) -> None:
        """`connections` is this process's part of them, if its command has other processes."""
        self.settings = settings
        connections = connections or settings.database_connections
        self.store = Store(Database.at(settings.database_url, connections))
        self.app = App(settings.app_id, settings.private_key, settings.api_url)
        self.queue = Queue(self.store.database)
        self.metrics = Metrics(self.store, self.queue.backlog)
        self.wake: Callable[[str], None] = lambda queue: None  # Saves a wait for the next poll.

    def enqueue(self, jobs: Iterable[Job], delivery: str | None = None) -> int:
        """Store jobs durably, or raise. Those of one `delivery` are stored only once."""
        return self.submit(
            [
                Ticket.once(job, f"{delivery} {index}", delivery) if delivery else Ticket(job)
                for index, job in enumerate(jobs)
            ]
        )

    def submit(self, tickets: Sequence[Ticket]) -> int:
        """Store the tickets of the owners that we serve, and return how many those are."""
        served = [ticket for ticket in tickets if self._serves(ticket.job)]
        if served:
            self.queue.put(served)
        for queue in {ticket.queue for ticket in served if not ticket.job.delay}:
            self.wake(queue)
        return len(served)

    def _serves(self, job: Job) -> bool:
        owner = job.repo.owner if job.repo else getattr(job.args, "owner", None)
        return owner is None or self.settings.serves(owner)
