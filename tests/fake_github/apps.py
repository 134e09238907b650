"""The App, its installations and their tokens."""

from datetime import timedelta

from tests.fake_github.auth import LEVELS, Caller
from tests.fake_github.routing import ApiError, action, found, paged, route, stamp
from tests.fake_github.server import Response

ACTIONS = {"id": 15368, "slug": "github-actions", "name": "GitHub Actions"}
PERMISSIONS = {
    "actions": "read",
    "checks": "write",
    "contents": "write",
    "issues": "write",
    "merge_queues": "read",
    "metadata": "read",
    "pull_requests": "write",
    "statuses": "read",
}
EVENTS = """check_run check_suite issue_comment issues label merge_group pull_request
    pull_request_review pull_request_review_comment push release repository status workflow_job
    workflow_run""".split()  # noqa: SIM905


class App:
    def __init__(self, hub):
        self.hub = hub
        self.permissions, self.events = dict(PERMISSIONS), list(EVENTS)
        self.webhook_url = None
        self.manifest_codes = {}

    @property
    def identity(self):
        return {"id": self.hub.app_id, "slug": self.hub.slug, "name": self.hub.slug}

    def json(self):
        return self.identity | {
            "client_id": self.hub.client_id,
            "owner": self.hub.user("octo"),
            "html_url": f"{self.hub.web_url}/apps/{self.hub.slug}",
            "permissions": self.permissions,
            "events": self.events,
            "installations_count": len(self.hub.installations),
        }

    def register(self, manifest):
        """Accept a manifest as GitHub's page would. Returns the code that it redirects with."""
        code = f"code{self.hub.next_id()}"
        self.manifest_codes[code] = manifest
        return code

    @action
    def install(self, *repos):
        owner, installations = repos[0].owner, self.hub.installations
        existing = next((each for each in installations.values() if each.owner == owner), None)
        installation = existing or Installation(self.hub, owner)
        installations[installation.id] = installation
        for repo in repos:
            repo.installation = installation
        if existing:
            installation.emit_selection("added", repos)
        else:
            installation.emit("installation", "created", repositories=_brief(repos))
        return installation


class Installation:
    def __init__(self, hub, owner):
        self.hub, self.owner = hub, owner
        self.id, self.created_at, self.suspended_at = hub.next_id(), hub.now(), None
        self.permissions = dict(hub.app.permissions)

    @property
    def repos(self):
        return [repo for repo in self.hub.repos if repo.installation is self]

    def token(self, permissions=None, expires=None):
        hub = self.hub
        caller = Caller(hub.bot, False, self, permissions, hub.app.identity, expires)
        return hub.issue_token(f"ghs_{hub.app_id}_eyJhbGciOiJFUzI1NiJ9.eyJmYWtlIjp0fQ.x-", caller)

    @action
    def uninstall(self):
        self.emit("installation", "deleted", repositories=_brief(self.repos))
        for repo in self.repos:
            repo.installation = None
        del self.hub.installations[self.id]
        self.hub.tokens = {k: v for k, v in self.hub.tokens.items() if v.installation is not self}

    @action
    def remove(self, *repos):
        for repo in repos:
            repo.installation = None
        self.emit_selection("removed", repos)

    def emit_selection(self, change, repos):
        lists = {"repositories_added": [], "repositories_removed": []}
        lists[f"repositories_{change}"] = _brief(repos)
        self.emit("installation_repositories", change, repository_selection="selected", **lists)

    def emit(self, event, change, **payload):
        self.hub.emit(event, self.owner, {"action": change, "installation": self.json(), **payload})

    def json(self):
        return {
            "id": self.id,
            "account": self.hub.user(self.owner),
            "app_id": self.hub.app_id,
            "app_slug": self.hub.slug,
            "html_url": f"{self.hub.web_url}/settings/installations/{self.id}",
            "repository_selection": "selected",
            "permissions": dict(self.permissions),
            "events": list(self.hub.app.events),
            "created_at": stamp(self.created_at),
            "updated_at": stamp(self.created_at),
            "suspended_at": stamp(self.suspended_at),
        }


def _brief(repos):
    keys = ("id", "name", "full_name", "private")
    return [{key: getattr(repo, key) for key in keys} for repo in repos]


@route("GET /app", "jwt")
def get_app(request):
    return request.hub.app.json()


@route("POST /app-manifests/{code}/conversions")
def convert_manifest(request, code):
    hub = request.hub
    manifest = found(hub.app.manifest_codes.pop(code, None))
    hub.app.permissions = {"metadata": "read"} | manifest.get("default_permissions", {})
    hub.app.events = manifest.get("default_events", [])
    hub.app.webhook_url = manifest.get("hook_attributes", {}).get("url")
    secrets = {"pem": hub.private_key, "webhook_secret": hub.webhook_secret, "client_secret": "x"}
    return Response(201, hub.app.json() | secrets)


@route("GET /app/installations", "jwt")
def list_installations(request):
    return paged(request, request.hub.installations.values())


@route("GET /app/installations/{installation_id}", "jwt")
def get_installation(request, installation_id):
    return found(request.hub.installations.get(int(installation_id))).json()


@route("GET ~/installation", "jwt")
def get_repository_installation(request):
    return found(request.repo.installation).json()


@route("POST /app/installations/{installation_id}/access_tokens", "jwt")
def create_token(request, installation_id):
    installation = found(request.hub.installations.get(int(installation_id)))
    if installation.suspended_at:
        raise ApiError(403, "This installation has been suspended")
    narrowed = request.json.get("permissions") or None
    granted = installation.permissions
    if any(LEVELS[level] > LEVELS[granted.get(name)] for name, level in (narrowed or {}).items()):
        raise ApiError(422, "The permissions requested are not granted to this installation.")
    expires = request.hub.now() + timedelta(hours=1)
    token = {"token": installation.token(narrowed, expires), "expires_at": stamp(expires)}
    return Response(201, token | {"permissions": narrowed or dict(granted)})


@route("GET /installation/repositories")
def list_repositories(request):
    if not request.caller.installation:
        raise ApiError(403, "You must authenticate with an installation access token.")
    return paged(request, request.caller.installation.repos, key="repositories")


@route("GET /user")
def get_user(request):
    if request.caller.app:
        raise ApiError(403, "Resource not accessible by integration")
    if not request.caller.login:
        raise ApiError(401, "Requires authentication")
    return request.hub.user(request.caller.login)
