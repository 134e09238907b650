"""Creating the App from a manifest: what we ask for, where, and the credentials that come back."""

from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote, urlsplit

from labelbot.github.app import DRAFT_PERMISSIONS, EVENTS, PERMISSIONS, Permission
from labelbot.github.client import Client, Token

# GitHub takes no events without an address. Nothing is sent to this one: the webhook is off.
NO_WEBHOOK = "https://example.com/webhook"
_MAX_NAME_LENGTH = 34


@dataclass(frozen=True)
class Manifest:
    api_url: str
    org: str | None
    name: str | None
    webhook_url: str | None
    public: bool
    drafts: bool

    @property
    def permissions(self) -> dict[str, Permission]:
        return PERMISSIONS | (DRAFT_PERMISSIONS if self.drafts else {})

    @property
    def apps_url(self) -> str:
        """The page that lists the owner's Apps."""
        owner = f"/organizations/{self.org}" if self.org else ""
        return f"{web_url(self.api_url)}{owner}/settings/apps"

    @property
    def form_url(self) -> str:
        """Where the browser posts the manifest."""
        return f"{self.apps_url}/new"

    def to_json(self, redirect_url: str) -> dict[str, Any]:
        # A name must be unique on all of GitHub. Without one, GitHub's page asks for it.
        name = self.name or (self.org and f"{self.org}-labelbot"[:_MAX_NAME_LENGTH])
        return {
            **({"name": name} if name else {}),
            "description": "Asks each pull request for a release-notes label.",
            "url": f"{web_url(self.api_url)}/{self.org or ''}",
            "hook_attributes": {
                "url": self.webhook_url or NO_WEBHOOK,
                "active": bool(self.webhook_url),
            },
            "redirect_url": redirect_url,
            "public": self.public,
            "default_permissions": {name: each.level for name, each in self.permissions.items()},
            "default_events": list(EVENTS),
        }


@dataclass(frozen=True)
class CreatedApp:
    id: int
    slug: str
    url: str
    private_key: str = field(repr=False)
    webhook_secret: str | None = field(repr=False)


def convert(api_url: str, code: str) -> CreatedApp:
    """Trade the code that GitHub redirected with, which works once and is all the proof needed."""
    path = f"/app-manifests/{quote(code, safe='')}/conversions"
    app = Client(api_url, Token(None)).send("POST", path)
    return CreatedApp(app["id"], app["slug"], app["html_url"], app["pem"], app["webhook_secret"])


def web_url(api_url: str) -> str:
    """Enterprise Server has its API under a path, and the others on a host of its own."""
    parts = urlsplit(api_url)
    host = parts.netloc if parts.path.strip("/") else parts.netloc.removeprefix("api.")
    return f"{parts.scheme}://{host}"
