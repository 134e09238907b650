"""What a starting job does about the others of its kind that wait for the same pull request."""

import time
from dataclasses import replace

from labelbot.jobs.pacing import NotYet
from labelbot.jobs.queue import Queue
from labelbot.jobs.retries import EAGER_PERIOD
from labelbot.jobs.tickets import Ticket
from labelbot.model.jobs import JobKind
from labelbot.model.stored import MEMORY
from labelbot.store.store import Store

QUIET = 0.15  # A burst of events is over when none has come for this long.
LONGEST_BURST = 2.0
LATE = 1.0  # A job that has waited this long is part of a backlog.
_JUST_RAN = 0.5
_BEHIND = 0.5
_BEHIND_SHARE = 1 / 40  # Of its wait so far, which may be a rate limit's hour: 7.5 s at 5 minutes.


class Turns:
    def __init__(self, queue: Queue, store: Store) -> None:
        self._queue, self._store = queue, store
        self._latest: dict[str, tuple[str, float]] = {}  # By lane: the last topic, and its time.

    def take(self, ticket: Ticket) -> Ticket | None:
        """Return the ticket to run, or None if another will do its work. May raise NotYet."""
        if ticket.job.kind is JobKind.COMMANDS:
            if any(_goes_before(other, ticket) for other in self._queue.waiting_like(ticket)):
                waited = time.time() - ticket.received_at
                raise NotYet(ticket.later(max(_BEHIND, waited * _BEHIND_SHARE)))
        elif ticket.job.coalesces and not ticket.job.background:
            return self._absorb(ticket)
        elif ticket.job.coalesces and not ticket.reserved:  # A booked turn is not given up.
            return self._give_way(ticket)
        return ticket

    def _give_way(self, ticket: Ticket) -> Ticket | None:
        """Return None if a like ticket is waiting, since that will read the same state later."""
        others = self._queue.waiting_like(ticket)
        self._keep_whole_look([ticket, *others])
        return None if others else ticket

    def _absorb(self, ticket: Ticket) -> Ticket:
        """Cancel the others before GitHub is read, so that the read is newer than all of them.

        A lone event starts at once. One that is part of a burst waits for the burst to end.
        Only in a backlog may a job end `if_changed`: at other times, a whole look mends more.
        """
        deadline = time.time() + LONGEST_BURST
        first = last = ticket.received_at
        topic, ran_at = self._latest.get(ticket.lane, ("", 0))
        in_burst = topic == ticket.topic and last - ran_at < _JUST_RAN
        if_changed = ticket.job.if_changed and time.time() - first > LATE
        misses = ticket.job.misses
        while True:
            if others := self._queue.waiting_like(ticket):
                self._keep_whole_look([ticket, *others])
                self._queue.cancel(others)
                # If one of them was asking again after a 404, this one goes on asking.
                misses = misses or int(any(other.job.misses for other in others))
                times = [other.received_at for other in others if not other.job.background]
                first, last = min([first, *times]), max([last, *times])
                in_burst = in_burst or bool(times)
            pause = min(last + QUIET, deadline) - time.time()
            if not in_burst or pause <= 0:
                self._latest[ticket.lane] = ticket.topic, time.time()
                job = replace(ticket.job, if_changed=if_changed, misses=misses)
                return replace(ticket, job=job, received_at=first)
            time.sleep(pause)

    def _keep_whole_look(self, alike: list[Ticket]) -> None:
        """One of these will stand for all, so if any needs a whole look, none may end early.

        That is stored, since the one that stands for them may run later, or more than once.
        """
        if {each.job.if_changed for each in alike} != {True, False}:
            return
        documents = self._store.documents(alike[0].repo_id, alike[0].job.number)
        if (memory := documents.get(MEMORY)) and memory.settled:
            documents.put(MEMORY, replace(memory, settled=None))


def _goes_before(other: Ticket, ticket: Ticket) -> bool:
    """Commands keep their order through retries, but one that is stuck is at last overtaken."""
    stuck = other.failing_since is not None and time.time() - other.failing_since > EAGER_PERIOD
    return _written(other) < _written(ticket) and not stuck


def _written(ticket: Ticket) -> tuple[float, int, float]:
    said = ticket.job.args.said
    return said.at, said.id, ticket.received_at
