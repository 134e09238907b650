"""Who wrote a change, under whatever names git and GitHub know them by."""

import re
from collections.abc import Iterable
from functools import lru_cache

from labelbot.history.commit import Person
from labelbot.text.trailers import trailers

_PRIVATE_ADDRESS = re.compile(r"(?:\d+\+)?([\w-]{1,39}(?:\[bot\])?)@users\.noreply\.github\.com")
_BOT = re.compile(
    # A word of a name that is merely capitalized, such as Talbot, is a person's.
    r"(?:\[bot\]|\b(?i:(?:ro)?bot)|Bot|BOT|^(?![A-Z][a-z]+$)\S+bot)$"
    r"|^(?i:meeseeksmachine$|miss[ -]islington)"
)


@lru_cache(maxsize=8192)
def person(name: str, email: str) -> Person:
    """GitHub's private addresses hold the login."""
    private = _PRIVATE_ADDRESS.fullmatch(email)
    return Person(name, email, private[1] if private else None)


def coauthors(body: str) -> list[Person]:
    if "uthored-" not in body:
        return []
    return list(filter(None, map(signed, trailers(body, "Co-authored-by"))))


@lru_cache(maxsize=8192)
def signed(text: str) -> Person | None:
    """Read `Name <address>`."""
    name, _, email = text.partition("<")
    return person(name.strip(), email.partition(">")[0].strip()) if name.strip() else None


@lru_cache(maxsize=8192)
def aliases(someone: Person) -> frozenset[str]:
    return frozenset(name.casefold() for name in someone if name)


def same_person(one: Person, other: Person) -> bool:
    return not aliases(one).isdisjoint(aliases(other))


def fuller_names(people: Iterable[Person]) -> dict[str, str]:
    """Map names to the fullest that has the same address, such as `alee` to `Alice Lee`.

    The two must have a word in common, since a team may share an address.
    """
    by_address: dict[str, set[str]] = {}
    for name, email, _ in set(people):
        by_address.setdefault(email.casefold(), set()).add(name)
    fuller: dict[str, str] = {}
    for names in (names for email, names in by_address.items() if email and len(names) > 1):
        fullest = max(names, key=lambda name: (name.count(" "), name.istitle(), len(name), name))
        words = [word for word in fullest.casefold().split() if len(word) > 2]
        fuller |= {n: fullest for n in names - {fullest} if any(w in n.casefold() for w in words)}
    return fuller


def is_product(someone: Person) -> bool:
    """Whether a co-author is a program that signs with its maker's address, as assistants do."""
    local, _, host = someone.email.casefold().partition("@")
    return local == "noreply" and host != "github.com" and " " not in someone.name


def may_be_bot(someone: Person) -> bool:
    """Whether a name looks like a bot's. It is asked only of who carried another's change."""
    return bool(_BOT.search(someone.name))
