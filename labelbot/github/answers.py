"""Reading what GitHub answered: data, or the kind of failure that it reports."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NoReturn
from urllib.parse import urlsplit

from labelbot.model.errors import (
    Forbidden,
    GitHubError,
    NotFound,
    NotGitHub,
    RateLimited,
    Rejected,
    Unavailable,
)

SECONDARY_LIMIT_WAIT = 60
_BY_STATUS = {403: Forbidden, 404: NotFound, 408: Unavailable, 410: NotFound, 451: NotFound}


@dataclass(frozen=True, slots=True)
class Answer:
    status: int
    headers: Mapping[str, str]  # With names in lower case.
    text: str

    def json(self) -> Any:
        try:
            return json.loads(self.text) if self.text else None
        except ValueError:
            raise Unavailable("GitHub's answer was not JSON.", self.status) from None


def failure(answer: Answer, request: str) -> GitHubError:
    """Classify an answer of 400 or more to `request`, which reads like `GET /path`."""
    status, detail = answer.status, _detail(answer)
    limited = "retry-after" in answer.headers or answer.headers.get("x-ratelimit-remaining") == "0"
    if status == 429 or (status == 403 and (limited or "rate limit" in detail.lower())):
        return RateLimited(_wait(answer.headers), status)
    if status == 403 and (needed := answer.headers.get("x-accepted-github-permissions")):
        detail += _permission_advice(needed) if "not accessible" in detail else ""
    message = f"GitHub answered {status} to {request}: {detail}".rstrip(": ")
    if status == 401:
        return GitHubError(f"{message}. The token or key was not accepted.", status)
    return _BY_STATUS.get(status, Unavailable if status >= 500 else Rejected)(message, status)


def oddity(answer: Answer) -> str | None:
    """Say how an answer that should hold JSON differs from anything that GitHub would send."""
    if answer.status >= 300:
        target = urlsplit(answer.headers.get("location", ""))
        return f"it redirects to {target.hostname or ''}{target.path}"
    start = answer.text.lstrip()[:2]
    if answer.status in (200, 201) and (start == "{}" or not start.startswith(("{", "["))):
        return "its answer is " + ("empty" if start in ("", "{}") else "not GitHub's JSON")
    return None


class _Fields(dict[str, Any]):
    """An object from the API. One that lacks a field that we need did not come from GitHub."""

    api_url: str

    def __missing__(self, name: str) -> NoReturn:
        raise NotGitHub(self.api_url, f"its answer has no `{name}`")


def expected(data: Any, shape: type | tuple[type, ...], api_url: str) -> Any:
    """Return an answer's JSON. Raises NotGitHub if it has another shape, or later lacks a field."""
    if not isinstance(data, shape):
        what = "empty" if data is None else "not the kind of JSON that was asked for"
        raise NotGitHub(api_url, f"its answer is {what}")
    if not isinstance(data, dict):
        return data
    fields = _Fields(data)
    fields.api_url = api_url
    return fields


def graphql_data(answer: Answer, api_url: str, partial: bool = False) -> dict[str, Any]:
    """Return a query's data, in which what does not exist is None. Other errors come as 200 too.

    With `partial`, a field that the token may not read is left out, where otherwise it raises.
    """
    result = expected(answer.json(), dict, api_url)
    errors = [error for error in result.get("errors") or () if error.get("type") != "NOT_FOUND"]
    if partial:
        errors = [error for error in errors if not _leave_out(result.get("data"), error)]
    kinds = {error.get("type") for error in errors}
    message = "; ".join(str(error.get("message")) for error in errors[:3])
    if kinds & {"RATE_LIMITED", "RATE_LIMIT"} or "rate limit" in message.lower():
        raise RateLimited(_wait(answer.headers), answer.status)
    if kinds & {"FORBIDDEN", "INSUFFICIENT_SCOPES"}:
        raise Forbidden(f"GitHub refused a query: {message}", answer.status)
    if partial and errors and "data" not in result:
        raise Rejected(f"GitHub does not know a field of a query: {message}", answer.status)
    if errors or result["data"] is None:
        raise Unavailable(f"GitHub could not answer a query: {message}", answer.status)
    data: dict[str, Any] = result["data"]
    return data


def timestamp(text: str | None) -> float:
    return datetime.fromisoformat(text).timestamp() if text else 0


def login(user: Mapping[str, Any] | None) -> str | None:
    """A deleted account is null, or an empty object."""
    return (user or {}).get("login")


def is_bot(user: Mapping[str, Any] | None) -> bool:
    return (user or {}).get("type") == "Bot" or (login(user) or "").endswith("[bot]")


def _leave_out(data: Any, error: Mapping[str, Any]) -> bool:
    """Delete the field that a refusal names. Return False for any other error."""
    if error.get("type") != "FORBIDDEN" or not error.get("path"):
        return False
    *parents, field = error["path"]
    for step in parents:
        data = data and (data.get(step) if isinstance(data, dict) else data[step])
    if isinstance(data, dict):
        data.pop(field, None)
    return True


def _wait(headers: Mapping[str, str]) -> float:
    if headers.get("retry-after", "").isdigit():
        return float(headers["retry-after"])
    if headers.get("x-ratelimit-remaining") == "0" and "x-ratelimit-reset" in headers:
        return max(1, float(headers["x-ratelimit-reset"]) - time.time() + 1)
    return SECONDARY_LIMIT_WAIT


def _detail(answer: Answer) -> str:
    try:
        body = json.loads(answer.text)
        reasons = [
            (error.get("message") or error.get("code")) if isinstance(error, dict) else error
            for error in body.get("errors") or ()
        ]
        return "; ".join(map(str, [body["message"], *reasons]))[:300]
    except (ValueError, KeyError, AttributeError):
        return ""


def _permission_advice(needed: str) -> str:
    first_choice = (pair.strip().partition("=") for pair in needed.split(";")[0].split(","))
    rights = " and ".join(f'"{name.replace("_", " ")}: {level}"' for name, _, level in first_choice)
    return (
        f". This needs the permission {rights}. Grant it to the App or token; an App's "
        "installations must then approve the change"
    )
