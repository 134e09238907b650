"""Matching with patterns from other people's repositories, always in linear time."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

MAX_REGEX_LENGTH = 1000
_MAX_REGEX_MEMORY = 1 << 20


def name_matches(wildcards: Iterable[str], name: str) -> bool:
    """Whether a label, login or branch fits any wildcard, ignoring case.

    Only `*` is special, so that `dependabot[bot]` means itself.
    """
    name = name.casefold()
    return any(_fits(wildcard.casefold(), name) for wildcard in wildcards)


def search(pattern: str, text: str) -> Any:
    """Return the first match of a regular expression, with the interface of `re`, or None."""
    return regex(pattern).search(text.encode(errors="replace").decode())


@lru_cache(maxsize=512)
def regex(pattern: str) -> Any:
    """Compile with RE2, which cannot backtrack. Raises ValueError for a pattern that it refuses."""
    import re2

    if len(pattern) > MAX_REGEX_LENGTH:
        raise ValueError(f"a regular expression may have at most {MAX_REGEX_LENGTH} characters")
    options = re2.Options()
    options.log_errors = False
    options.max_mem = _MAX_REGEX_MEMORY
    try:
        return re2.compile(pattern, options)
    except re2.error as error:
        cause = error.args[0].decode() if isinstance(error.args[0], bytes) else error.args[0]
        raise ValueError(
            f"not a valid regular expression ({cause}); "
            "look-around and back-references are not supported"
        ) from None


def _fits(wildcard: str, name: str) -> bool:
    if "*" not in wildcard:
        return wildcard == name
    first, *middle, last = wildcard.split("*")
    if not name.startswith(first):
        return False
    position = len(first)
    for part in middle:
        position = name.find(part, position)
        if position < 0:
            return False
        position += len(part)
    return name.endswith(last, position)
