"""Which failures are worth another try, and when."""

from labelbot.github.answers import SECONDARY_LIMIT_WAIT
from labelbot.jobs.tickets import Ticket
from labelbot.model.errors import GitHubError, RateLimited, Unavailable
from labelbot.store.database import OUTAGES

# A required check is waiting, so tries come quickly at first. DBOS adds up to 1.25 s to a delay.
EAGER_PERIOD = 300
LONGEST_EAGER_DELAY = 8
LONGEST_DELAY = 600
OUTAGE_PATIENCE = 86400
# Even a refusal gets a few tries: for a moment after an event, GitHub may deny what it announced.
REFUSAL_TRIES = 4


def next_try(ticket: Ticket, error: Exception, now: float) -> Ticket | None:
    """Return the ticket that tries again after `error`, or None to set the job aside."""
    if isinstance(error, RateLimited):
        # Where GitHub names no time, it asks for a minute, and longer each time.
        growth = 2 ** min(ticket.rate_limits, 4) if error.wait == SECONDARY_LIMIT_WAIT else 1
        # It may also name a time that has passed, by our clock.
        delay = max(error.wait * growth, _doubling(ticket.rate_limits))
        return ticket.later(delay, rate_limits=ticket.rate_limits + 1)
    if not is_outage(error):
        again = ticket.later(_doubling(ticket.refusals), refusals=ticket.refusals + 1)
        return again if again.refusals < REFUSAL_TRIES else None
    since = ticket.failing_since or now
    if now - since >= OUTAGE_PATIENCE:
        return None
    patient = min((now - since) / 10, LONGEST_DELAY)
    delay = _doubling(ticket.outages) if now - since < EAGER_PERIOD else patient
    return ticket.later(delay, outages=ticket.outages + 1, failing_since=since)


def left_for_another(ticket: Ticket, now: float) -> Ticket:
    """Return the ticket of a job that only a later release can do. It is never set aside."""
    return ticket.later(min(1 + (now - ticket.received_at) / 10, LONGEST_DELAY))


def is_outage(error: Exception) -> bool:
    """A 401 counts too: once the clock is set or the key replaced, every job can go on."""
    unauthorized = isinstance(error, GitHubError) and error.status == 401
    return unauthorized or isinstance(error, (Unavailable, *OUTAGES))


def _doubling(failures: int) -> float:
    return min(0.25 * 2.0 ** min(failures, 10), LONGEST_EAGER_DELAY)
