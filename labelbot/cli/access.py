"""Reaching GitHub from the command line, with the user's own token."""

import os
from typing import TYPE_CHECKING

from labelbot.model.errors import UsageError

if TYPE_CHECKING:
    from labelbot.github.client import Client


def user_token() -> str | None:
    """No `.env` file is read here, so that a stranger's clone cannot redirect a token."""
    token = (os.environ.get("GH_TOKEN") or os.environ.get("GITHUB_TOKEN") or "").strip()
    if not (token.isascii() and token.isprintable()):
        raise UsageError("GH_TOKEN or GITHUB_TOKEN holds characters that no token has.")
    return token or None


def user_client() -> "Client":
    """Return a client for GITHUB_API_URL, which is anonymous if there is no token."""
    from labelbot.config.addresses import checked_api_url
    from labelbot.github.client import DEFAULT_API_URL, Client, Token

    try:
        api_url = checked_api_url(os.environ.get("GITHUB_API_URL", "").strip() or DEFAULT_API_URL)
    except ValueError as error:
        raise UsageError(f"GITHUB_API_URL {error}.") from None
    return Client(api_url, Token(user_token()))
