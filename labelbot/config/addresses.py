"""Checking the addresses that the environment gives, for the server and the command line alike."""

import re
from urllib.parse import urlsplit


def checked_api_url(text: str) -> str:
    """Raises ValueError with words that follow the setting's name."""
    if not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", text) or not has_valid_port(text):
        raise ValueError("must be an address such as https://HOST/api/v3")
    return text.rstrip("/")


def has_valid_port(url: str) -> bool:
    try:
        return urlsplit(url).port != 0
    except ValueError:
        return False
