"""What happens by the clock. Every worker keeps the schedule, so none of them is special."""

import threading
import time
from collections.abc import Callable

import structlog

from labelbot.jobs.service import Service
from labelbot.jobs.tickets import Ticket
from labelbot.store.database import OUTAGES, reason
from labelbot.tasks.upkeep.installation import catch_up

log = structlog.get_logger()

PURGE_INTERVAL = 3600


def repeat(action: Callable[[], None], pause: float, until: threading.Event | None = None) -> None:
    """Call `action` on a thread of its own, now and after every pause, whatever it raises."""
    stopped = until or threading.Event()

    def loop() -> None:
        while not stopped.is_set():
            try:
                action()
            except OUTAGES as error:
                log.warning("the database is unavailable", error=reason(error))
            except Exception:
                log.exception("upkeep failed")
            stopped.wait(pause)

    threading.Thread(target=loop, daemon=True).start()


class Schedule:
    def __init__(self, service: Service, worker_id: str) -> None:
        self._service = service
        self._worker_id = worker_id
        self._periods: dict[str, int] = {}

    def tick(self) -> None:
        """Do each chore at the start, and then once in each of its periods."""
        chores = (
            ("catch-up", self._service.settings.sweep_interval, self._catch_up),
            ("purge", PURGE_INTERVAL, self._purge),
        )
        for name, interval, chore in chores:
            if interval and self._periods.get(name) != (period := int(time.time() // interval)):
                chore(period)
                self._periods[name] = period

    def _catch_up(self, period: int) -> None:
        """Workers name a period's ticket alike, so it is stored once."""
        cause = str(period) if "catch-up" in self._periods else self._worker_id
        self._service.submit([Ticket.once(job, cause) for job in catch_up()])

    def _purge(self, period: int) -> None:
        self._service.queue.purge()
        self._service.store.purge()
