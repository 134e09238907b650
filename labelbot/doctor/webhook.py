"""Where GitHub sends the App's events, and how the latest deliveries went."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from urllib.parse import urlsplit

from labelbot.doctor.finding import Finding, fail, ok, warn
from labelbot.github.app import list_attempts
from labelbot.github.auth import App
from labelbot.github.client import PAGE_SIZE
from labelbot.github.manifest import NO_WEBHOOK
from labelbot.github.registration import get_webhook
from labelbot.model.errors import NotFound

_WHERE = 'In the App\'s settings, under "Webhook"'
_WRONG_SECRET = "Make LABELBOT_WEBHOOK_SECRET and the App's webhook secret the same."
_WRONG_PLACE = "Make the webhook's address lead straight to /webhook of `labelbot serve`."
_FIXES = {
    **dict.fromkeys((401, 403), _WRONG_SECRET),
    **dict.fromkeys((301, 302, 307, 308, 404, 405), _WRONG_PLACE),
    **dict.fromkeys((0, 502, 504), "Start `labelbot serve`, and check that GitHub can reach it."),
}


def address(app: App) -> Iterator[Finding]:
    """A relay's address is as good as a password, so only the host is shown."""
    hook = get_webhook(app)
    if hook is None or hook.url == NO_WEBHOOK:
        fix = f"{_WHERE}, set the address to https://YOUR-HOST/webhook, and make it active."
        yield fail("Webhook", "The App has no webhook address.", fix)
        return
    url = urlsplit(hook.url)
    if not url.path.endswith("/webhook"):
        text = f"The address on {url.hostname} does not end in /webhook."
        yield warn("Webhook", text, f"{_WHERE}, add /webhook, unless a relay or a proxy does.")
    elif url.scheme != "https" or not hook.verifies_tls:
        text = f"Events reach {url.hostname} without verified TLS."
        yield warn("Webhook", text, f"{_WHERE}, use https:// and enable SSL verification.")
    else:
        yield ok("Webhook", f"Events go to {url.hostname}.")


def deliveries(app: App) -> Iterator[Finding]:
    try:
        attempts = list(islice(list_attempts(app), PAGE_SIZE))
    except NotFound:
        attempts = []
    if not attempts:
        fix = f"{_WHERE}, check that it is active. Then open or edit a PR."
        yield warn("Deliveries", "GitHub has sent no event lately.", fix)
        return
    arrived = {attempt.guid for attempt in attempts if attempt.succeeded}
    lost = {each.guid: each.status for each in reversed(attempts) if each.guid not in arrived}
    if not lost:
        yield ok("Deliveries", f"All of the last {len(arrived)} arrived.")
        return
    causes = ", ".join(
        f"{count} with {f'status {status}' if status else 'no answer'}"
        for status, count in Counter(lost.values()).most_common()
    )
    text = f"{len(lost)} of the last {len(lost) + len(arrived)} failed: {causes}."
    latest = attempts[0]
    if latest.succeeded:
        fix = "The latest arrived. `labelbot serve` asks for the others again when it catches up."
        yield warn("Deliveries", text, fix)
    else:
        yield fail("Deliveries", text, _FIXES.get(latest.status, "See the server's log."))
