"""The permissions and events that the App asks for, and that its installations have approved."""

from collections.abc import Iterator, Mapping

from labelbot.config.settings import Settings
from labelbot.doctor.finding import Finding, fail, ok, warn
from labelbot.github.app import EVENTS, PERMISSIONS, RELEASE_EVENT, Permission
from labelbot.github.auth import App
from labelbot.github.registration import Grant, list_grants

WHERE = 'In the App\'s settings, under "Permissions & events"'
_LEVELS = ("read", "write", "admin")
_IMPLIED_EVENTS = {"check_run", "check_suite"}  # They come with the permission to write checks.


def app(asked: Grant) -> Iterator[Finding]:
    if missing := lacking(asked, PERMISSIONS):
        lines = [f"{name}: {each.level}, for {each.purpose}" for name, each in missing.items()]
        fix = f"{WHERE}, grant these. Each installation must then approve them."
        yield fail("Permissions", "\n".join(["The App lacks:", *lines]), fix)
    else:
        yield ok("Permissions", "The App has all that it needs.")
    if unheard := _unheard(asked):
        text = f"The App does not receive {', '.join(unheard)}."
        yield fail("Events", text, f"{WHERE}, subscribe to these.")
    elif RELEASE_EVENT not in asked.events:
        yield ok("Events", f"The App lacks only {RELEASE_EVENT}, which released.on_publish needs.")
    else:
        yield ok("Events", "The App receives all that it needs.")


def installations(app: App, asked: Grant, settings: Settings) -> Iterator[Finding]:
    served = [grant for grant in list_grants(app) if settings.serves(grant.name)]
    needed = {name: each for name, each in PERMISSIONS.items() if _has(asked, name, each.level)}
    faults = []
    for grant in served:
        behind = [*lacking(grant, needed), *sorted({*_unheard(grant)} - {*_unheard(asked)})]
        if grant.suspended:
            fix = f"An owner of {grant.name} can unsuspend it at {grant.url}"
            faults.append(fail("Installed", f"{grant.name} has suspended the App.", fix))
        elif behind:
            fix = f"An owner of {grant.name} must accept the App's request at {grant.url}"
            text = f"{grant.name} has not approved {', '.join(behind)}."
            faults.append(fail("Installed", text, fix))
    if not served:
        where = "for no owner in LABELBOT_ALLOWED_OWNERS" if settings.allowed_owners else "nowhere"
        yield warn("Installed", f"The App is installed {where}.", install_advice(asked))
    else:
        others = f" and {len(served) - 1} more" if len(served) > 1 else ""
        yield from faults or [ok("Installed", f"For {served[0].name}{others}.")]


def install_advice(asked: Grant) -> str:
    return f"Install it at {asked.url}/installations/new"


def lacking(grant: Grant, needed: Mapping[str, Permission]) -> dict[str, Permission]:
    return {name: each for name, each in needed.items() if not _has(grant, name, each.level)}


def _has(grant: Grant, name: str, level: str) -> bool:
    return grant.permissions.get(name) in _LEVELS[_LEVELS.index(level) :]


def _unheard(grant: Grant) -> list[str]:
    """Return the events that it lacks, of those that every config needs."""
    return [e for e in EVENTS if e not in {*grant.events, *_IMPLIED_EVENTS, RELEASE_EVENT}]
