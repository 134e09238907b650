"""How much of GitHub's limits CI summaries may use. The rest is the gate's and the commands'."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from labelbot.model.errors import RateLimited
from labelbot.model.stored import CI_SPENT
from labelbot.tasks.scope import Scope

RESERVE = 0.2
# While this share of the hourly quota is left, summaries keep their full speed.
PLENTY = 0.6
SHORTEST_DELAY, LONGEST_DELAY = 10, 300

# GitHub does not report its secondary limits, so we count our own use. The gate's use is not in
# that count, and so summaries stop well short of the reserve.
_SHARE = 0.6
POINTS_A_MINUTE, WRITES_A_MINUTE, WRITES_AN_HOUR = 900 * _SHARE, 80 * _SHARE, 500 * _SHARE
_WRITE_POINTS = 5
_NO_REPOSITORY = 0

ROUND_REQUESTS = 135
ROUND_SECONDS = 15


class OverBudget(RateLimited):
    """Summaries have had their share. Unlike a limit of GitHub's, it holds up no other job."""


class RoundOver(Exception):
    """A refresh has read as much as it may before it shows what it has."""


def delay(scope: Scope) -> float:
    """How long events are gathered before a refresh. It grows as the quota falls."""
    quota = scope.repo.client.quota.get("core")
    if quota is None or not quota.limit or quota.resets_at <= scope.now():
        return SHORTEST_DELAY
    scarcity = (PLENTY - quota.remaining / quota.limit) / (PLENTY - RESERVE)
    return SHORTEST_DELAY + (LONGEST_DELAY - SHORTEST_DELAY) * min(1, max(0, scarcity))


@contextmanager
def rationed(scope: Scope) -> Iterator[Scope]:
    """A scope whose requests raise OverBudget rather than touch the reserve."""
    ledger = _Ledger(scope)
    try:
        yield replace(scope, repo=scope.repo.guarded(ledger))
    finally:
        ledger.save()


def for_one_round(scope: Scope) -> Scope:
    """A scope whose requests raise RoundOver once a refresh has taken long enough."""
    return replace(scope, repo=scope.repo.guarded(_Round()))


class _Round:
    def __init__(self) -> None:
        self._left = ROUND_REQUESTS
        self._deadline = time.monotonic() + ROUND_SECONDS

    def __call__(self, writes: bool) -> None:
        self._left -= 1
        if self._left < 0 or time.monotonic() > self._deadline:
            raise RoundOver


class _Ledger:
    """What an installation's summaries have spent in the last hour, as (time, points, writes)."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._documents = scope.store.documents(_NO_REPOSITORY)
        self._record = CI_SPENT.of(scope.ref.installation_id)
        self._earlier: list[tuple[float, int, int]] | None = None
        self._points = self._writes = 0

    def __call__(self, writes: bool) -> None:
        now, quota = self._scope.now(), self._scope.repo.client.quota.get("core")
        if quota and quota.resets_at > now and quota.remaining - 1 < RESERVE * quota.limit:
            raise OverBudget(quota.resets_at - now + 1)
        if self._earlier is None:
            self._earlier = self._load()
        minute = [entry for entry in self._earlier if entry[0] > now - 60]
        if self._points + sum(entry[1] for entry in minute) >= POINTS_A_MINUTE:
            raise OverBudget(60)
        # A refresh is for writing, so there is no use in starting one that could not.
        if sum(entry[2] for entry in minute) >= WRITES_A_MINUTE:
            raise OverBudget(60)
        if sum(entry[2] for entry in self._earlier) >= WRITES_AN_HOUR:
            raise OverBudget(max(60, self._earlier[0][0] + 3600 - now))
        self._points += _WRITE_POINTS if writes else 1
        self._writes += writes

    def save(self) -> None:
        if self._points:
            entries = [*self._load(), (self._scope.now(), self._points, self._writes)]
            self._documents.put(self._record, entries)

    def _load(self) -> list[tuple[float, int, int]]:
        now = self._scope.now()
        stored = self._documents.get(self._record) or []
        return [entry for entry in stored if entry[0] > now - (3600 if entry[2] else 60)]
