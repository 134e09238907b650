"""The order of the checks. One that GitHub refuses fails alone, and the rest go on."""

from collections.abc import Iterator

from labelbot.config.settings import Settings
from labelbot.doctor import access, machine, repository, webhook
from labelbot.doctor.finding import Finding, fail, ok
from labelbot.github import registration
from labelbot.github.auth import App
from labelbot.model.errors import Forbidden, GitHubError, NotFound


def examine(settings: Settings, repo: str | None) -> Iterator[Finding]:
    yield ok("Settings", f"App {settings.app_id}, at {settings.api_url}.")
    yield from machine.database(settings.database_url)
    yield from machine.clock(settings.api_url)
    app = App(settings.app_id, settings.private_key, settings.api_url)
    try:
        asked = registration.get_app(app)
    except GitHubError as error:
        yield _no_app(error)
        return
    yield ok("Key", f"GitHub accepts it as the key of {asked.name}.")
    yield from access.app(asked)
    yield from _asking("Installed", access.installations(app, asked, settings))
    yield from _asking("Webhook", webhook.address(app))
    yield from _asking("Deliveries", webhook.deliveries(app))
    if repo:
        yield from _asking("Repository", repository.examine(app, asked, settings, repo))


def _no_app(error: GitHubError) -> Finding:
    if error.status == 401 or isinstance(error, NotFound):
        fix = (
            "Check that LABELBOT_APP_ID, the private key and GITHUB_API_URL belong to one App, "
            "and that the clock is right. The App's settings page makes a new key."
        )
        return fail("Key", str(error), fix)
    return fail("GitHub", str(error), "Check GITHUB_API_URL, and this machine's network and proxy.")


def _asking(subject: str, findings: Iterator[Finding]) -> Iterator[Finding]:
    try:
        yield from findings
    except GitHubError as error:
        refused = isinstance(error, Forbidden)
        fix = "Give the App the access that it lacks." if refused else "Run this again in a moment."
        yield fail(subject, f"Could not check. {error}", fix)
