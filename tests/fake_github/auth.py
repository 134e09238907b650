"""Who is calling, and what they may do: App JWTs, installation tokens and users' tokens."""

import functools
import time
from dataclasses import dataclass
from datetime import datetime

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.fake_github.routing import ApiError

LEVELS = {None: 0, "read": 1, "write": 2}
JWT_LIFETIME = 600


@dataclass
class Caller:
    login: str | None = None
    is_app: bool = False  # holds the App's JWT
    installation: object = None
    permissions: dict | None = None  # a narrowed token's
    app: dict | None = None  # the App that its check runs belong to
    expires: datetime | None = None

    @property
    def account(self):
        """Whose quota the caller spends."""
        return self.installation.id if self.installation else self.login

    def holds(self, permission):
        name, level = permission.split("=")
        grants = [self.permissions, self.installation and self.installation.permissions]
        return all(LEVELS[each.get(name)] >= LEVELS[level] for each in grants if each is not None)

    def sees(self, repo):
        if not repo.private:
            return True
        if self.installation:
            return self.installation is repo.installation
        return self.app is not None or repo.role(self.login) != "none"

    def pushes_to(self, repo):
        if self.app:
            return self.holds("contents=write")
        return repo.role(self.login) in ("write", "maintain", "admin")


@functools.cache
def key_pair():
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    pem = key.private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.TraditionalOpenSSL,
        serialization.NoEncryption(),
    )
    return pem.decode(), key.public_key()


def identify(request):
    hub = request.hub
    if not request.headers.get("User-Agent"):
        raise ApiError(403, "Please make sure your request has a User-Agent header")
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if not token:
        return Caller()
    if scheme.lower() == "bearer" and token.startswith("eyJ"):
        _verify(hub, token)
        return Caller(hub.slug, is_app=True)
    caller = hub.tokens.get(token)
    if caller is None or (caller.expires and caller.expires <= hub.now()):
        raise ApiError(401, "Bad credentials")
    return caller


def _verify(hub, token):
    options = {"require": ["iat", "exp", "iss"]}
    try:
        claims = jwt.decode(token, key_pair()[1], algorithms=["RS256"], options=options)
    except jwt.InvalidTokenError as error:
        raise ApiError(401, "A JSON web token could not be decoded") from error
    if claims["exp"] > time.time() + JWT_LIFETIME:
        raise ApiError(401, "'Expiration time' claim ('exp') is too far in the future")
    if str(claims["iss"]) not in (str(hub.app_id), hub.client_id):
        raise ApiError(404, "Integration not found")


def authorize(request):
    caller, needs, repo = request.caller, request.route.needs, request.repo
    if needs == ("jwt",):
        if not caller.is_app:
            raise ApiError(401, "A JSON web token could not be decoded")
    elif caller.is_app:
        raise ApiError(401, "Bad credentials")
    elif repo and not caller.sees(repo):
        raise ApiError(404, "Not Found")
    elif caller.app:
        _authorize_app(request)
    elif needs and request.method != "GET":
        _authorize_user(request)


def _authorize_app(request):
    caller, needs, repo = request.caller, request.route.needs, request.repo
    foreign = repo and caller.installation and caller.installation is not repo.installation
    if needs and not any(map(caller.holds, needs)):
        header = {"X-Accepted-GitHub-Permissions": "; ".join(needs)}
        raise ApiError(403, "Resource not accessible by integration", header)
    if foreign and request.method != "GET":
        raise ApiError(403, "Resource not accessible by integration")


def _authorize_user(request):
    login, template = request.caller.login, request.route.template
    if login is None:
        raise ApiError(401, "Requires authentication")
    if "checks=write" in request.route.needs:
        raise ApiError(403, "You must authenticate via a GitHub App.")
    if template.endswith(("/comments", "/reactions", "/reviews")):
        return
    triages = "/issues/" in template and request.repo.role(login) == "triage"
    if not (triages or request.caller.pushes_to(request.repo)):
        raise ApiError(403, "Must have push access to repository")
