"""Tokens that let another system call our endpoints, each for some repositories only."""

import hmac
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

MIN_LENGTH = 16
_SECRET = re.compile(rf"[A-Za-z0-9._~+/-]{{{MIN_LENGTH},}}=*")
_REPOSITORY = re.compile(r"[\w-]+/([\w.-]+|\*)")


@dataclass(frozen=True)
class ScopedToken:
    secret: str = field(repr=False)
    repositories: frozenset[str]  # Casefolded `owner/name` or `owner/*`.

    def reaches(self, full_name: str) -> bool:
        name = full_name.casefold()
        return not self.repositories.isdisjoint({name, f"{name.partition('/')[0]}/*"})


def find_token(tokens: Iterable[ScopedToken], presented: str) -> ScopedToken | None:
    """Compare in constant time."""
    offered = presented.encode(errors="replace")
    matches = [token for token in tokens if hmac.compare_digest(token.secret.encode(), offered)]
    return matches[0] if matches else None


def parse_tokens(text: str) -> tuple[ScopedToken, ...]:
    """Read `TOKEN=OWNER/NAME,OWNER/*` entries, split by semicolons or lines."""
    reach: dict[str, frozenset[str]] = {}
    entries = filter(str.strip, re.split(r"[;\n]", text))
    for position, entry in enumerate(entries, 1):
        secret, _, listed = map(str.strip, entry.rpartition("="))
        names = listed.casefold().replace(",", " ").split()
        if not (secret and names and all(map(_REPOSITORY.fullmatch, names))):
            raise ValueError(f"entry {position} must read TOKEN=OWNER/NAME,OWNER/*")
        if not _SECRET.fullmatch(secret):
            raise ValueError(
                f"entry {position} needs a token of at least {MIN_LENGTH} letters and digits, "
                "and a semicolon before the next entry"
            )
        reach[secret] = reach.get(secret, frozenset()).union(names)
    return tuple(ScopedToken(*pair) for pair in reach.items())
