"""How the App and a repository are set up on GitHub, as `labelbot doctor` asks."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

from labelbot.github.auth import App
from labelbot.github.client import Client, Repo, Token
from labelbot.model.errors import Forbidden, NotFound


@dataclass(frozen=True)
class Grant:
    """What the App asks for, or what one installation has approved."""

    name: str  # The App's slug, or the installation's owner.
    url: str
    permissions: Mapping[str, str]
    events: frozenset[str]
    suspended: bool = False


@dataclass(frozen=True)
class Webhook:
    url: str
    verifies_tls: bool


def read_clock(api_url: str) -> float | None:
    """Ask without the App's token, which GitHub refuses when our clock is wrong."""
    date = Client(api_url, Token(None)).read("/rate_limit").headers.get("date")
    return parsedate_to_datetime(date).timestamp() if date else None


def get_app(app: App) -> Grant:
    data = app.client.get("/app")
    return _to_grant(data["slug"], data)


def list_grants(app: App) -> list[Grant]:
    return [
        _to_grant((each.get("account") or {}).get("login") or f"#{each['id']}", each)
        for each in app.client.pages("/app/installations")
    ]


def get_webhook(app: App) -> Webhook | None:
    try:
        data = app.client.get("/app/hook/config")
    except NotFound:
        return None
    verifies_tls = str(data.get("insecure_ssl", 0)) == "0"
    return Webhook(data["url"], verifies_tls) if data.get("url") else None


def required_checks(repo: Repo, branch: str) -> dict[str, int | None]:
    """Return each check that protection or a ruleset requires, with the App it must come from."""
    protection = repo.client.get(repo.path("branches", branch)).get("protection") or {}
    listed = protection.get("required_status_checks") or {}
    required: dict[str, int | None] = dict.fromkeys(listed.get("contexts") or ())
    required |= {each["context"]: each.get("app_id") for each in listed.get("checks") or ()}
    with suppress(Forbidden, NotFound):  # Not every plan and version of GitHub has rulesets.
        for rule in repo.client.pages(repo.path("rules", "branches", branch)):
            for each in (rule.get("parameters") or {}).get("required_status_checks") or ():
                required[each["context"]] = each.get("integration_id")
    return required


def _to_grant(name: str, data: Mapping[str, Any]) -> Grant:
    return Grant(
        name,
        data.get("html_url") or "",
        data.get("permissions") or {},
        frozenset(data.get("events") or ()),
        bool(data.get("suspended_at")),
    )
