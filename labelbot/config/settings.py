"""The server's settings, read from the environment and from a `.env` file."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from dotenv import dotenv_values
from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate

from labelbot.config.addresses import checked_api_url, has_valid_port
from labelbot.config.tokens import ScopedToken, parse_tokens
from labelbot.model.errors import UsageError

DEFAULT_DATABASE_URL = "sqlite:///labelbot.sqlite3"
_APP_ID, _SECRET = "LABELBOT_APP_ID", "LABELBOT_WEBHOOK_SECRET"
_KEY, _KEY_FILE = "LABELBOT_PRIVATE_KEY", "LABELBOT_PRIVATE_KEY_FILE"
_CONNECTIONS = "LABELBOT_DATABASE_CONNECTIONS"
_LOG_LEVELS = ("debug", "info", "warning", "error")

KeyReader = Callable[[str], RSAPrivateKey]
_CONNECTIONS_FOR_TWO = 6  # With fewer, two job processes would mostly wait for one.


@dataclass(frozen=True, kw_only=True)
class Settings:
    app_id: str
    private_key: RSAPrivateKey = field(repr=False)
    webhook_secret: str = field(repr=False)
    previous_webhook_secret: str | None = field(default=None, repr=False)
    api_url: str = "https://api.github.com"
    database_url: str = field(default=DEFAULT_DATABASE_URL, repr=False)
    host: str = "0.0.0.0"
    port: int = 8000
    web_processes: int = 1
    database_connections: int = 8  # To PostgreSQL, from all of one command's processes.
    allowed_owners: frozenset[str] = frozenset()
    diff_tokens: tuple[ScopedToken, ...] = ()
    sweep_interval: int = 600
    worker_timeout: int = 15
    log_level: str = "info"

    @property
    def webhook_secrets(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.webhook_secret, self.previous_webhook_secret)))

    @property
    def secrets(self) -> tuple[str, ...]:
        return (*self.webhook_secrets, *(token.secret for token in self.diff_tokens))

    @property
    def web_connections(self) -> int:
        """Each web process's part. It needs few, since its threads commit together."""
        return max(1, self.database_connections // 4 // self.web_processes)

    @property
    def job_processes(self) -> int:
        """One process uses one core. SQLite has one writer, so a second would only wait for it."""
        is_shared = not self.database_url.startswith("sqlite")
        return 2 if is_shared and self._for_jobs >= _CONNECTIONS_FOR_TWO else 1

    @property
    def job_connections(self) -> int:
        """Each job process's part, which is at least the two that DBOS needs."""
        return self._for_jobs // self.job_processes

    @property
    def _for_jobs(self) -> int:
        left = self.database_connections - self.web_processes * self.web_connections
        return max(left, self.database_connections // 2)

    def serves(self, owner: str) -> bool:
        return not self.allowed_owners or owner.casefold() in self.allowed_owners


def environment() -> dict[str, str]:
    """Return the process's variables over those of `./.env`, which is not exported."""
    try:
        saved = dotenv_values(".env", interpolate=False, encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise UsageError(".env is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise UsageError(f".env cannot be read: {error.strerror}.") from None
    return _given(saved) | _given(os.environ)


def load_settings(variables: Mapping[str, str], read_key: KeyReader) -> Settings:
    """Raise one UsageError that names every bad setting, and quotes no value."""
    given = _given(variables)
    problems: dict[str, Any] = {}
    try:
        values = _Variables().load(given)
    except ValidationError as error:
        problems |= error.messages_dict
    try:
        key = _private_key(given, read_key)
    except ValueError as error:
        problems[_KEY_FILE if _KEY_FILE in given else _KEY] = [error]
    if not problems:
        return _within_connections(Settings(private_key=key, **values), given)
    lines = [f"  {name} {reasons[0]}." for name, reasons in sorted(problems.items())]
    if not (_APP_ID in given and _SECRET in given and given.keys() & {_KEY, _KEY_FILE}):
        lines.append("`labelbot setup` creates the GitHub App and saves its credentials in .env.")
    raise UsageError("\n".join(["Some settings are missing or wrong:", *lines]))


def database_url(variables: Mapping[str, str]) -> str:
    """Read the one setting that commands which never reach GitHub need."""
    try:
        return _database_url(_given(variables).get("DATABASE_URL", DEFAULT_DATABASE_URL))
    except ValueError as error:
        raise UsageError(f"DATABASE_URL {error}.") from None


def _within_connections(settings: Settings, given: Mapping[str, str]) -> Settings:
    """Run no more web processes than can each have a connection, where the limit is a hard one.

    That is where it was set, and on Heroku, which sets WEB_CONCURRENCY by a dyno's memory alone.
    """
    if settings.database_url.startswith("sqlite") or not given.keys() & {_CONNECTIONS, "DYNO"}:
        return settings
    fitting = min(settings.web_processes, settings.database_connections // 2)
    return replace(settings, web_processes=fitting)


def _given(variables: Mapping[str, str | None]) -> dict[str, str]:
    return {name: value.strip() for name, value in variables.items() if value and value.strip()}


def _private_key(given: Mapping[str, str], read_key: KeyReader) -> RSAPrivateKey:
    if _KEY in given and _KEY_FILE in given:
        raise ValueError(f"and {_KEY} are both set; keep one")
    if _KEY in given:
        return read_key(given[_KEY])
    if _KEY_FILE not in given:
        raise ValueError(f"is not set, and neither is {_KEY_FILE}")
    try:
        return read_key(Path(given[_KEY_FILE]).expanduser().read_text("utf-8-sig"))
    except OSError as error:
        raise ValueError(f"names a file that cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ValueError("names a file that is not UTF-8 text") from None


def _app_id(text: str) -> str:
    if not re.fullmatch(r"[0-9]+|Iv[0-9A-Za-z.]+", text):
        raise ValueError("must be the App ID, a number, or the App's client ID")
    return text


def _database_url(text: str) -> str:
    scheme, _, rest = text.partition("://")
    if scheme.partition("+")[0] in ("postgres", "postgresql") and rest and has_valid_port(text):
        return f"postgresql+psycopg://{rest}"
    if scheme == "sqlite" and re.match(r"/(?!:memory:).", rest):
        return text
    raise ValueError(
        "must read postgresql://USER:PASSWORD@HOST:PORT/NAME, with any punctuation in the "
        "password percent-encoded, or sqlite:///FILE"
    )


def _owners(text: str) -> frozenset[str]:
    owners = frozenset(name.removeprefix("@").casefold() for name in text.replace(",", " ").split())
    if not owners or not all(re.fullmatch(r"[\w-]+", name) for name in owners):
        raise ValueError("must list users or organisations, as in pytorch,meta-pytorch")
    return owners


def _log_level(text: str) -> str:
    if text.lower() not in _LOG_LEVELS:
        raise ValueError(f"must be one of {', '.join(_LOG_LEVELS)}")
    return text.lower()


def _text(name: str, read: Callable[[str], Any] = str, required: bool = False) -> fields.Function:
    def deserialize(text: str) -> Any:
        try:
            return read(text)
        except ValueError as error:
            raise ValidationError(str(error)) from None

    messages: dict[str, Any] = {"required": "is not set"}
    return fields.Function(
        deserialize=deserialize, data_key=name, required=required, error_messages=messages
    )


def _number(name: str, least: int, most: int) -> fields.Integer:
    message = f"must be a whole number from {least} to {most}"
    within = validate.Range(least, most, error=message)
    return fields.Integer(data_key=name, validate=within, error_messages={"invalid": message})


class _Variables(Schema):
    class Meta:
        unknown = EXCLUDE

    app_id = _text(_APP_ID, _app_id, required=True)
    webhook_secret = _text(_SECRET, required=True)
    previous_webhook_secret = _text("LABELBOT_PREVIOUS_WEBHOOK_SECRET")
    api_url = _text("GITHUB_API_URL", checked_api_url)
    database_url = _text("DATABASE_URL", _database_url)
    host = _text("LABELBOT_HOST")
    port = _number("PORT", 0, 65535)
    web_processes = _number("WEB_CONCURRENCY", 1, 256)
    database_connections = _number(_CONNECTIONS, 4, 1000)
    allowed_owners = _text("LABELBOT_ALLOWED_OWNERS", _owners)
    diff_tokens = _text("LABELBOT_DIFF_TOKENS", parse_tokens)
    sweep_interval = _number("LABELBOT_SWEEP_INTERVAL", 0, 86400)
    worker_timeout = _number("LABELBOT_WORKER_TIMEOUT", 2, 3600)
    log_level = _text("LABELBOT_LOG_LEVEL", _log_level)
