"""Webhook deliveries: signing, sending, and the App's record of how each attempt went."""

import hmac
import http.client
import json
import threading
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from urllib.parse import urlsplit

from tests.fake_github.routing import found, link, route, stamp
from tests.fake_github.server import Response

TIMEOUT = 10


@dataclass
class Delivery:
    event: str
    payload: dict = field(repr=False)
    guid: str
    pending: bool = True

    @property
    def action(self):
        return self.payload.get("action")

    @cached_property
    def body(self):
        return json.dumps(self.payload).encode()

    def headers(self, secret):
        signature = hmac.digest(secret.encode(), self.body, "sha256").hex()
        return {
            "Content-Type": "application/json",
            "User-Agent": "GitHub-Hookshot/fake",
            "X-GitHub-Event": self.event,
            "X-GitHub-Delivery": self.guid,
            "X-Hub-Signature-256": f"sha256={signature}",
        }


@dataclass
class Attempt:
    id: int
    delivery: Delivery
    status: int
    at: datetime
    redelivery: bool

    @property
    def outcome(self):
        if 200 <= self.status < 400:
            return "OK"
        return f"Invalid HTTP Response: {self.status}" if self.status else "failed to connect"

    def json(self):
        payload = self.delivery.payload
        return {
            "id": self.id,
            "guid": self.delivery.guid,
            "delivered_at": stamp(self.at),
            "redelivery": self.redelivery,
            "status": self.outcome,
            "status_code": self.status,
            "event": self.delivery.event,
            "action": self.delivery.action,
            "installation_id": payload.get("installation", {}).get("id"),
            "repository_id": payload.get("repository", {}).get("id"),
        }


def send(hub, delivery, redelivery=False):
    """POST a delivery to the App's webhook address. With no address, the attempt fails."""
    status = _post(hub.app.webhook_url, delivery, hub.webhook_secret) if hub.app.webhook_url else 0
    record(hub, delivery, status, redelivery)
    return status


def record(hub, delivery, status, redelivery=False):
    with hub.lock:
        hub.attempts.append(Attempt(2**40 + hub.next_id(), delivery, status, hub.now(), redelivery))


def _post(url, delivery, secret):
    target = urlsplit(url)
    if target.hostname not in ("127.0.0.1", "localhost"):
        return 0
    connection = http.client.HTTPConnection(target.netloc, timeout=TIMEOUT)
    try:
        connection.request("POST", target.path, delivery.body, delivery.headers(secret))
        return connection.getresponse().status
    except (OSError, http.client.HTTPException):
        return 0
    finally:
        connection.close()


@route("GET /app/hook/config", "jwt")
def get_config(request):
    url = request.hub.app.webhook_url or ""
    return {"url": url, "content_type": "json", "insecure_ssl": "0", "secret": "********"}


@route("GET /app/hook/deliveries", "jwt")
def list_attempts(request):
    size = min(int(request.query.get("per_page", 30)), 100)
    cursor = int(request.query.get("cursor", "v1_0").removeprefix("v1_")) or float("inf")
    attempts = [each for each in reversed(request.hub.attempts) if each.id < cursor]
    if status := request.query.get("status"):
        attempts = [each for each in attempts if (each.outcome == "OK") == (status == "success")]
    response = Response(200, [each.json() for each in attempts[:size]])
    if len(attempts) > size:
        response.headers["Link"] = link(request, "next", cursor=f"v1_{attempts[size - 1].id}")
    return response


@route("POST /app/hook/deliveries/{delivery_id}/attempts", "jwt")
def redeliver(request, attempt_id):
    hub = request.hub
    attempt = found(next((each for each in hub.attempts if each.id == int(attempt_id)), None))
    if hub.app.webhook_url:
        threading.Thread(target=send, args=(hub, attempt.delivery, True), daemon=True).start()
    else:
        attempt.delivery.pending = True
    return Response(202, {})
