"""Acting as the GitHub App: its JWT, its identity, and a token for each installation."""

import threading
import time
from collections.abc import Callable

import jwt
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from labelbot.github.answers import timestamp
from labelbot.github.client import Client, Repo
from labelbot.model.github import Identity, RepoRef

JWT_LIFETIME = 540
CLOCK_DRIFT = 60
RENEWAL_MARGIN = 300


def load_private_key(pem: str) -> RSAPrivateKey:
    """Read a key as people paste it: quoted or not, its newlines real, escaped or turned to spaces.

    Raises ValueError with a message that holds nothing of the key.
    """
    text = pem.strip().strip("\"'").replace("\\r", "").replace("\\n", "\n")
    try:
        key = load_pem_private_key(text.encode(), password=None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        raise ValueError("is not a whole, unencrypted PEM private key") from None
    if not isinstance(key, RSAPrivateKey):
        raise ValueError("is not an RSA key, as the keys that GitHub issues are")
    return key


class _Renewing:
    """A token that is minted under a lock, and again shortly before it expires."""

    def __init__(self, mint: Callable[[], tuple[str, float]]) -> None:
        self._mint = mint
        self._lock = threading.Lock()
        self._token, self._expires_at = "", 0.0

    def token(self) -> str:
        with self._lock:
            if time.time() > self._expires_at - RENEWAL_MARGIN:
                self._token, self._expires_at = self._mint()
            return self._token

    def discard(self, token: str | None) -> bool:
        with self._lock:
            if token == self._token:
                self._expires_at = 0
        return True


class App:
    """One per process. `client` speaks as the App itself."""

    def __init__(self, app_id: str, private_key: RSAPrivateKey, api_url: str) -> None:
        self._app_id = app_id
        self._key = private_key
        self._installations: dict[int, Client] = {}
        self.client = Client(api_url.rstrip("/"), _Renewing(self._sign))
        self.known_identity: Identity | None = None

    def identity(self) -> Identity:
        if self.known_identity is None:
            app = self.client.get("/app")
            self.known_identity = Identity(app["slug"], app["id"])
        return self.known_identity

    def installation(self, installation_id: int) -> Client:
        credentials = _Renewing(lambda: self._mint(installation_id))
        client = Client(self.client.api_url, credentials, self.client.etags)
        return self._installations.setdefault(installation_id, client)

    def repo(self, ref: RepoRef) -> Repo:
        installation_id = ref.installation_id or self.installation_of(ref.full_name)
        return Repo(self.installation(installation_id), ref.full_name)

    def installation_of(self, full_name: str) -> int:
        return int(self.client.get(Repo(self.client, full_name).path("installation"))["id"])

    def _sign(self) -> tuple[str, float]:
        now = int(time.time())
        claims = {"iat": now - CLOCK_DRIFT, "exp": now + JWT_LIFETIME, "iss": self._app_id}
        return jwt.encode(claims, self._key, algorithm="RS256"), now + JWT_LIFETIME

    def _mint(self, installation_id: int) -> tuple[str, float]:
        minted = self.client.send("POST", f"/app/installations/{installation_id}/access_tokens", {})
        return minted["token"], timestamp(minted["expires_at"])
