"""The fake as a whole: its address, clock, accounts, repositories and logs."""

import contextlib
import itertools
import secrets
import threading
import uuid
import zlib
from datetime import UTC, datetime, timedelta

from tests.fake_github import api, apps, auth, graphql_api, webhooks  # noqa: F401 (routes)
from tests.fake_github.faults import Faults
from tests.fake_github.quota import Quota
from tests.fake_github.repository import Repo
from tests.fake_github.server import Server
from tests.fake_github.storage import Storage

HOUR = 3600
ACTIONS_BOT = "github-actions[bot]"
ACTIONS_RATE_LIMIT = 1000  # For all the runs of a repository together.


class Activity(threading.local):
    depth = 0
    quiet = False


class FakeGitHub:
    app_id = 4242
    client_id = "Iv23fakeclient"
    webhook_secret = "a secret for tests"
    web_url = "https://github.com"

    def __init__(self, prefix="", slug="labelbot"):
        self.hub = self
        self.prefix, self.slug, self.bot = prefix, slug, f"{slug}[bot]"
        self.lock = threading.RLock()
        self.app = apps.App(self)
        self.faults = Faults(self)
        self.storage = Storage(self)
        self.on_action = None
        self.rate_limit = 5000
        self.repos, self.requests, self.deliveries, self.attempts, self.crashes = [], [], [], [], []
        self.installations, self.tokens, self.nodes = {}, {}, {}
        self._quotas = {}
        self._ids = itertools.count(1001)
        self._offset = timedelta()
        self._activity = Activity()
        self._server = Server(lambda request: api.answer(self, request))
        self.origin = self._server.url
        self.url = self.origin + prefix
        self.graphql_url = f"{self.origin}{prefix.removesuffix('/v3')}/graphql"

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def close(self):
        self._server.close()
        self.storage.close()
        assert not self.crashes, f"The fake GitHub failed:\n{self.crashes[0]}"

    def now(self):
        return datetime.now(UTC) + self._offset

    def advance(self, seconds):
        self._offset += timedelta(seconds=seconds)

    def next_id(self):
        return next(self._ids)

    def node_id(self, node):
        """The GraphQL id of a thing, under which mutations find it again."""
        name = f"{type(node).__name__}_{node.id}"
        self.nodes[name] = node
        return name

    @property
    def reads(self):
        return [request for request in self.requests if not request.is_write]

    @property
    def writes(self):
        """The requests that change something, which minting a token does not."""
        changes = (request for request in self.requests if request.is_write)
        return [request for request in changes if not request.path.endswith("/access_tokens")]

    # Accounts

    @property
    def private_key(self):
        return auth.key_pair()[0]

    def user(self, login):
        if login is None:
            return None
        return {
            "login": login,
            "id": zlib.crc32(login.encode()),
            "type": "Bot" if login.endswith("[bot]") else "User",
            "html_url": f"{self.web_url}/{login}",
        }

    def issue_token(self, prefix, caller):
        token = prefix + secrets.token_hex(18)
        self.tokens[token] = caller
        return token

    def user_token(self, login="maintainer"):
        return self.issue_token("ghp_", auth.Caller(login))

    def installation_token(self, repo):
        """A token for the App that, unlike a minted one, outlasts `advance`."""
        return repo.installation.token()

    def actions_token(self, permissions=None):
        """The GITHUB_TOKEN of a workflow."""
        caller = auth.Caller(ACTIONS_BOT, app=apps.ACTIONS, permissions=permissions)
        return self.issue_token("ghs_", caller)

    def revoke_tokens(self):
        self.tokens.clear()

    def quota(self, account, resource="core"):
        now = int(self.now().timestamp())
        quota = self._quotas.get((account, resource))
        limit = ACTIONS_RATE_LIMIT if account == ACTIONS_BOT else self.rate_limit
        if quota is None or quota.reset <= now or quota.limit != limit:
            quota = Quota(resource, limit, limit, now + HOUR)
        self._quotas[account, resource] = quota
        return quota

    def set_remaining(self, remaining, resource="core"):
        """Leave every installation, and every user with a token, this much until the hour ends."""
        for account in {*self.installations, *(each.account for each in self.tokens.values())}:
            self.quota(account, resource).remaining = remaining

    # Repositories

    def create_repo(self, full_name="octo/widgets", labels=(), files=None, installed=True, **more):
        """A repository with one commit. Nothing is delivered; see `install` for that."""
        with self.quietly(), self.lock:
            repo = Repo(self, full_name, **more)
            self.repos.append(repo)
            for name in labels:
                repo.create_label(name, labels[name] if isinstance(labels, dict) else None)
            repo.commit(files or {}, "Initial commit")
            if installed:
                self.app.install(repo)
        return repo

    def install(self, *repos):
        """Install the App on repositories of one owner."""
        return self.app.install(*repos)

    def find_repo(self, key):
        """By id, by name, or else by a former name."""
        key = key.lower() if isinstance(key, str) else key
        current = (repo for repo in self.repos if key in (repo.id, repo.full_name.lower()))
        former = (repo for repo in self.repos if key in repo.former_names)
        return next(itertools.chain(current, former), None)

    # Actions and their webhooks

    @contextlib.contextmanager
    def serving(self):
        """Within this, on this thread, actions do not call `on_action`."""
        self._activity.depth += 1
        try:
            yield
        finally:
            self._activity.depth -= 1

    @contextlib.contextmanager
    def together(self):
        """Several actions happen before the bot hears of any."""
        with self.serving():
            yield
            if self._activity.depth == 1 and self.on_action:
                self.on_action()

    @contextlib.contextmanager
    def quietly(self):
        """Actions happen and the bot never hears of them."""
        was_quiet, self._activity.quiet = self._activity.quiet, True
        try:
            with self.serving():
                yield
        finally:
            self._activity.quiet = was_quiet

    def emit(self, event, by, payload):
        if not self._activity.quiet:
            payload = payload | {"sender": self.user(by or "ghost")}
            self.deliveries.append(webhooks.Delivery(event, payload, str(uuid.uuid4())))

    def take_deliveries(self):
        """The deliveries that nobody has taken or sent yet, oldest first."""
        with self.lock:
            pending = [delivery for delivery in self.deliveries if delivery.pending]
            for delivery in pending:
                delivery.pending = False
        return pending

    def send_deliveries(self, url=None):
        """Sign and POST what is pending. Returns the statuses, with 0 for no answer."""
        self.app.webhook_url = url or self.app.webhook_url
        return [webhooks.send(self, delivery) for delivery in self.take_deliveries()]
