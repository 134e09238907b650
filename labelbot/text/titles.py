"""Reading a conventional prefix, as in `fix(cuda)!: title`."""

import re
from typing import NamedTuple

_PREFIX = re.compile(r"\s*([A-Za-z]+)(?:\(([^()]*)\))?(!)?:\s+(\S.*)", re.DOTALL)


class Conventional(NamedTuple):
    type: str
    scope: str | None
    breaking: bool
    rest: str


def conventional(title: str) -> Conventional | None:
    """Split a title of that shape. Whether its type means anything is for the config to say."""
    match = _PREFIX.fullmatch(title)
    if not match:
        return None
    return Conventional(match[1].lower(), match[2] or None, bool(match[3]), match[4])
