"""What happens by the clock. Every worker keeps the schedule, so none of them is special."""

import contextlib
import time

from labelbot.jobs.service import Service
from labelbot.jobs.tickets import Ticket
from labelbot.model.errors import GitHubError
from labelbot.tasks.installation import catch_up

PURGE_INTERVAL = 3600
_IDENTITY_INTERVAL = 30


class Schedule:
    def __init__(self, service: Service, worker_id: str) -> None:
        self._service = service
        self._worker_id = worker_id
        self._periods: dict[str, int] = {}

    def tick(self) -> None:
        """Do each chore at the start, and then once in each of its periods."""
        chores = (
            ("identity", _IDENTITY_INTERVAL, self._learn_identity),
            ("catch-up", self._service.settings.sweep_interval, self._catch_up),
            ("purge", PURGE_INTERVAL, self._purge),
        )
        for name, interval, chore in chores:
            if interval and self._periods.get(name) != (period := int(time.time() // interval)):
                chore(period)
                self._periods[name] = period

    def _learn_identity(self, period: int) -> None:
        """The webhook never waits for GitHub, and needs this to drop the echoes of our writes."""
        with contextlib.suppress(GitHubError):
            self._service.app.identity()

    def _catch_up(self, period: int) -> None:
        """Workers name a period's ticket alike, so it is stored once."""
        cause = str(period) if "catch-up" in self._periods else self._worker_id
        self._service.submit([Ticket.once(job, cause) for job in catch_up()])

    def _purge(self, period: int) -> None:
        store = self._service.store
        for holder in (self._service.queue, store.documents, store.workers, store.paces):
            holder.purge()
