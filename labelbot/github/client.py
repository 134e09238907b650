"""The one way to GitHub. It uses PyGithub's transport, and none of its retries, sleeps or objects.

PyGithub's objects make hidden requests, repeat failed writes and take a 307 for success, so every
request is spelled out, and classified here by its status and headers.
"""

import logging
import re
import threading
import time
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Protocol, TypeVar
from urllib.parse import quote, urlencode, urlsplit

import requests
from github import Github
from github.Requester import Requester

from labelbot import __version__
from labelbot.github.answers import Answer, expected, failure, graphql_data, oddity
from labelbot.github.cache import Cache
from labelbot.github.etags import ETagCache
from labelbot.github.read_ahead import ReadAhead
from labelbot.model.errors import NotGitHub, Unavailable
from labelbot.model.github import Quota

DEFAULT_API_URL = "https://api.github.com"
API_VERSION = "2022-11-28"
TIMEOUT = 15
PAGE_SIZE = 100
READ_RETRY_PAUSES = (0.05, 0.25)
_NEXT_PAGE = re.compile(r'<([^>]+)>;\s*rel="next"')

# At DEBUG it prints requests and answers, tokens included.
logging.getLogger("github").setLevel(logging.INFO)
_per_thread = threading.local()

Result = TypeVar("Result")
# Told before each request whether it writes. It may wait, or raise.
Guard = Callable[[bool], None]


class Credentials(Hashable, Protocol):
    def token(self) -> str | None: ...

    def discard(self, token: str | None) -> bool:
        """Forget a token that GitHub refused. Return whether a new one can be had."""


@dataclass(frozen=True)
class Token:
    """A person's or a workflow's token, or none at all."""

    value: str | None = field(repr=False)

    def token(self) -> str | None:
        return self.value

    def discard(self, token: str | None) -> bool:
        return False


@dataclass(frozen=True)
class Client:
    """Requests under one set of credentials. Safe to share between threads."""

    api_url: str
    credentials: Credentials
    etags: ETagCache = field(default_factory=ETagCache)
    quota: dict[str, Quota] = field(default_factory=dict)  # As last seen, by `core` or `graphql`.
    guards: tuple[Guard, ...] = ()
    ahead: ReadAhead = field(default_factory=ReadAhead)
    caches: Mapping[str, Cache] = field(default_factory=dict)  # Of history, by repository.

    def get(self, path: str, shape: type | tuple[type, ...] = dict, /, **params: Any) -> Any:
        """Return the JSON at a path, which is an object unless `shape` says otherwise."""
        return expected(self._read_json(path, params).json(), shape, self.api_url)

    def pages(self, path: str, key: str | None = None, **params: Any) -> Iterator[Any]:
        """Yield the items of every page, fetching as they are used. `key` names a wrapped list."""
        answer = self._read_json(path, {"per_page": PAGE_SIZE} | params)
        while True:
            page = answer.json()
            items = page.get(key) if key and isinstance(page, dict) else page
            yield from expected(items, list, self.api_url)
            following = _NEXT_PAGE.search(answer.headers.get("link", ""))
            if not following:
                return
            answer = self._read_json(following[1], {})

    def read(self, path: str, **params: Any) -> Answer:
        """GET conditionally. A redirect to another host is returned, never followed."""
        return _retrying(lambda: self._read(with_query(path, params)))

    def _read_json(self, path: str, params: Mapping[str, Any]) -> Answer:
        url = with_query(path, params)
        return self.ahead.take(url) or _retrying(lambda: self._from_github(self._read(url)))

    def _read(self, url: str) -> Answer:
        key = (self.credentials, url)
        known = self.etags.get(key)
        headers = {"If-None-Match": known.headers["etag"]} if known else {}
        answer = self._request("GET", url, headers)
        if answer.status == 304 and known:
            # A full last page keeps its ETag when a further page appears behind it.
            if "link" in answer.headers or not _may_have_grown(known, url):
                return replace(known, headers={**known.headers, **answer.headers})
            answer = self._request("GET", url, {})
        if answer.status == 200 and "etag" in answer.headers and not oddity(answer):
            self.etags.put(key, answer)
        return answer

    def send(self, method: str, path: str, body: Any = None) -> Any:
        """Write, exactly once: after a fault, only the caller can tell if it took effect."""
        return self._from_github(self._request(method, path, {}, body, writes=True)).json()

    def graphql(
        self,
        query: str,
        variables: Mapping[str, Any] | None = None,
        *,
        retry: bool = True,
        partial: bool = False,
    ) -> dict[str, Any]:
        """Run a query or mutation. Without `retry`, a time-out raises Unavailable at once.

        With `partial`, the fields that the token may not read are left out.
        """
        body = {"query": query, "variables": dict(variables or {})}
        writes = query.lstrip().startswith("mutation")

        def run() -> dict[str, Any]:
            url = self._requester().graphql_url
            answer = self._request("POST", url, {}, body, writes=writes)
            return graphql_data(self._from_github(answer), self.api_url, partial)

        return _retrying(run) if retry and not writes else run()

    def _request(
        self, method: str, url: str, headers: dict[str, str], body: Any = None, writes: bool = False
    ) -> Answer:
        for guard in self.guards:
            guard(writes)
        token = self.credentials.token()
        answer = self._exchange(method, url, headers, body, token)
        if answer.status == 401 and self.credentials.discard(token):
            token = self.credentials.token()
            answer = self._exchange(method, url, headers, body, token)
        moved_to = answer.headers.get("location", "")
        if answer.status in (302, 307, 308) and moved_to.startswith(f"{self.api_url}/"):
            answer = self._exchange(method, moved_to, headers, body, token)
        if answer.status >= 400:
            raise failure(answer, f"{method} {urlsplit(url).path}")
        return answer

    def _from_github(self, answer: Answer) -> Answer:
        if what := oddity(answer):
            raise NotGitHub(self.api_url, what, answer.status)
        return answer

    def _exchange(
        self, method: str, url: str, headers: dict[str, str], body: Any, token: str | None
    ) -> Answer:
        headers = {"Accept": "application/vnd.github+json", **headers}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        try:
            answer = Answer(*self._requester().requestJson(method, url, None, headers, body))
        except requests.RequestException as error:
            cause = type(error).__name__
            raise Unavailable(f"Could not reach GitHub at {self.api_url} ({cause}).") from None
        except RuntimeError:  # How PyGithub refuses a permanent redirect to another host.
            raise NotGitHub(self.api_url, "it redirects to another address") from None
        self._note_quota(answer.headers)
        return answer

    def _note_quota(self, headers: Mapping[str, str]) -> None:
        values = [
            headers.get(f"x-ratelimit-{name}", "") for name in ("limit", "remaining", "reset")
        ]
        if all(value.isdigit() for value in values):
            self.quota[headers.get("x-ratelimit-resource", "core")] = Quota(*map(int, values))

    def _requester(self) -> Requester:
        """PyGithub's connection is not thread-safe, so each thread keeps its own alive."""
        if getattr(_per_thread, "api_url", None) != self.api_url:
            _per_thread.requester = Github(
                base_url=self.api_url,
                user_agent=f"labelbot/{__version__}",
                api_version=API_VERSION,
                timeout=TIMEOUT,
                retry=None,
                lazy=True,
                seconds_between_requests=None,
                seconds_between_writes=None,
            ).requester
            _per_thread.api_url = self.api_url
        requester: Requester = _per_thread.requester
        return requester


@dataclass(frozen=True)
class Repo:
    """A client, and the repository that it is asking about."""

    client: Client
    full_name: str

    @cached_property
    def cache(self) -> Cache:
        """What is known of its history. Unless one was opened, what this object has read."""
        return self.client.caches.get(self.full_name) or Cache()

    def guarded(self, *guards: Guard) -> "Repo":
        return replace(self, client=replace(self.client, guards=(*self.client.guards, *guards)))

    def path(self, *parts: str | int) -> str:
        """Return `/repos/OWNER/NAME/...` with each part encoded, its slashes included."""
        return "/".join([f"/repos/{quote(self.full_name)}", *map(_segment, parts)])


def with_query(path: str, params: Mapping[str, Any]) -> str:
    given = {name: value for name, value in params.items() if value is not None}
    return f"{path}?{urlencode(given)}" if given else path


def _segment(part: str | int) -> str:
    return quote(str(part), safe="")


def _may_have_grown(known: Answer, url: str) -> bool:
    if "per_page=" not in url or _NEXT_PAGE.search(known.headers.get("link", "")):
        return False
    items = known.json()
    return isinstance(items, list) and len(items) >= PAGE_SIZE


def _retrying(read: Callable[[], Result]) -> Result:
    for pause in READ_RETRY_PAUSES:
        try:
            return read()
        except Unavailable:
            time.sleep(pause)
    return read()
