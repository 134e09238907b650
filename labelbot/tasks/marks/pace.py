"""How fast marks are written, and keeping to that with no database."""

import time

from labelbot.github.client import Client
from labelbot.store.queue import Pace

# At most 300 writes in an hour and 40 in a minute, of the 500 and 80 that GitHub allows. That is
# slower than the pace of all background work, so a draft need not wait behind a release's marks.
HOURLY = Pace("hourly marks", interval=18, burst=100)
MARKS = HOURLY, Pace("marks", interval=2, burst=10)
LIVE_SHARE = 0.25  # Of each hour's quota, what background work leaves untouched.


class Turns:
    """The turns of one process. `recent` writes of the last hour count against its first burst."""

    def __init__(self, recent: int = 0) -> None:
        self._busy_until = {HOURLY: time.time() + min(recent, HOURLY.burst) * HOURLY.interval}

    def book(self, writes: int) -> float:
        """Take the next turns, and return how far off the last is."""
        now = time.time()
        for pace in MARKS:
            start = max(now, self._busy_until.get(pace, now))
            self._busy_until[pace] = start + writes * pace.interval
        return max(0, *(self._busy_until[p] - p.burst * p.interval - now for p in MARKS))


def wait_for_quota(client: Client) -> float:
    """Return how long background work must wait in order to leave the gate its share."""
    low = (each for each in client.quota.values() if each.remaining < each.limit * LIVE_SHARE)
    return max([0, *(each.resets_at + 1 - time.time() for each in low)])
