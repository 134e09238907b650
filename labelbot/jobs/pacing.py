"""Keeping background work well inside GitHub's limits, so that live work never meets them."""

import time
from collections.abc import Mapping

from labelbot.jobs.tickets import Ticket
from labelbot.model.github import Quota
from labelbot.store.queue import Pace, Paces
from labelbot.tasks.marks.pace import LIVE_SHARE

STARTS = Pace("starts", interval=1.25, burst=10)
# At most 390 in an hour and 58 in a minute, of the 500 and 80 that GitHub allows.
WRITES = Pace("hourly writes", interval=15, burst=150), Pace("writes", interval=1.25, burst=10)


class NotYet(BaseException):
    """The job must wait as `ticket`. Like a cancellation, it passes every task's handlers."""

    def __init__(self, ticket: Ticket) -> None:
        self.ticket = ticket


class Pacer:
    """The pace of one background job.

    A job that must wait books its turn, so that a thousand such jobs come back one by one.
    """

    def __init__(self, paces: Paces, ticket: Ticket, quota: Mapping[str, Quota]) -> None:
        self._paces = paces
        self._ticket = ticket
        self._quota = quota
        self._reserved = list(ticket.reserved)
        self._has_written = False

    def before_start(self) -> None:
        core = self._quota.get("core")
        if core and core.remaining < core.limit * LIVE_SHARE and core.resets_at > time.time():
            raise NotYet(self._ticket.later(core.resets_at - time.time(), reserved=()))
        self._take_turn(STARTS)

    def before_request(self, writes: bool) -> None:
        """Only a first write can be put off. The rest are paid for by the jobs that follow."""
        if not writes:
            return
        for pace in WRITES:
            if self._has_written:
                self._paces.reserve(self._ticket.installation_id, pace)
            else:
                self._take_turn(pace)
        self._has_written = True

    def _take_turn(self, pace: Pace) -> None:
        if pace.name in self._reserved:
            return
        self._reserved.append(pace.name)
        if wait := self._paces.reserve(self._ticket.installation_id, pace):
            raise NotYet(self._ticket.later(wait, reserved=tuple(self._reserved)))
