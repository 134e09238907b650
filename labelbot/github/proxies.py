"""Reading the environment's proxy settings once, in a process that makes many requests."""

import urllib.request
from functools import cache

import requests.utils


def remember_proxies() -> None:
    """requests searches every variable twice for each request, which is a third of its work.

    It has no option against that which keeps NO_PROXY, and PyGithub hides its session.
    """
    for module, name in (
        (requests.utils, "getproxies"),
        (urllib.request, "getproxies_environment"),
    ):
        setattr(module, name, cache(getattr(module, name)))
