"""Faults that a test can inject, and hooks that let it race a request.

A pattern is a glob over "METHOD /path", without the prefix or query: "POST */comments", "GET *".
A fault strikes the next `times` matching requests (None: all), or a seeded `share` of them.
"""

import random
import re
import threading
from dataclasses import dataclass
from fnmatch import fnmatchcase

from tests.fake_github.quota import Quota
from tests.fake_github.routing import ApiError
from tests.fake_github.server import Response

SECONDARY = "You have exceeded a secondary rate limit. Please wait a few minutes."


@dataclass
class Fault:
    pattern: str
    effect: object  # (request, proceed) -> response
    times: int | None
    share: float | None
    struck: int = 0


class Faults:
    def __init__(self, hub):
        self.hub = hub
        self.random = random.Random(0)
        self.graphql_batch_limit = None
        self._faults = []
        self._lock = threading.Lock()

    def add(self, pattern, effect, times=1, share=None):
        self._faults.append(Fault(pattern, effect, None if share else times, share))
        return self._faults[-1]

    def clear(self):
        self._faults.clear()
        self.graphql_batch_limit = None

    def fail(self, pattern="*", status=502, message="Server Error", headers=None, **when):
        """Answer with an error and do nothing."""
        return self.add(pattern, lambda *_: ApiError(status, message, headers).response, **when)

    def lose(self, pattern="*", **when):
        """Do what was asked, then answer 502."""

        def effect(request, proceed):
            proceed(request)
            return ApiError(502, "Server Error").response

        return self.add(pattern, effect, **when)

    def late(self, pattern, **when):
        """Answer 504 and do nothing yet. The function that is returned lets it take effect."""
        held = []

        def effect(request, proceed):
            held.append(lambda: proceed(request))
            return ApiError(504, "We couldn't respond to your request in time.").response

        self.add(pattern, effect, **when)
        return lambda: held.pop(0)()

    def answer(self, pattern, status=200, body=None, headers=None, **when):
        """Answer as something else at the API's address would, such as a proxy."""
        return self.add(pattern, lambda *_: Response(status, body, dict(headers or {})), **when)

    def rate_limit(self, pattern="*", secondary=False, status=403, wait=60, **when):
        """Ask the caller to wait. A secondary limit with `wait=None` does not say how long."""
        if secondary:
            headers = {} if wait is None else {"Retry-After": wait}
            return self.fail(pattern, status, SECONDARY, headers, **when)
        return self.add(pattern, lambda *_: self._spent("core", wait).refusal(status), **when)

    def graphql_rate_limit(self, kind="RATE_LIMITED", wait=60, **when):
        """Answer 200 with an error, as GraphQL's primary limit does."""
        return self.add(
            "POST /graphql", lambda *_: self._spent("graphql", wait).refusal(kind=kind), **when
        )

    def graphql_timeout(self, above):
        """Answer 502 to a query for more than `above` pull requests or commits."""
        self.graphql_batch_limit = above

    def before(self, pattern, callback, **when):
        def effect(request, proceed):
            callback()
            return proceed(request)

        return self.add(pattern, effect, **when)

    def after(self, pattern, callback, **when):
        """Run `callback` once the answer is made and before it is sent."""

        def effect(request, proceed):
            response = proceed(request)
            callback()
            return response

        return self.add(pattern, effect, **when)

    def around(self, request, proceed):
        fault = self._choose(request) if self._faults else None
        return fault.effect(request, proceed) if fault else proceed(request)

    def _choose(self, request):
        named = re.sub(r"^/repositories/(\d+)", self._by_name, request.path)
        lines = {f"{request.method} {request.path}", f"{request.method} {named}"}
        with self._lock:
            for fault in self._faults:
                if fault.struck == fault.times:
                    continue
                if not any(fnmatchcase(line, fault.pattern) for line in lines):
                    continue
                if fault.share is None or self.random.random() < fault.share:
                    fault.struck += 1
                    return fault
        return None

    def _by_name(self, match):
        repo = self.hub.find_repo(int(match[1]))
        return f"/repos/{repo.full_name}" if repo else match[0]

    def _spent(self, resource, wait):
        return Quota(resource, self.hub.rate_limit, 0, int(self.hub.now().timestamp() + wait))
