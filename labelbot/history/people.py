"""Who wrote a change, under whatever names git and GitHub know them by."""

import re
from collections.abc import Iterable
from functools import lru_cache

from labelbot.history.commit import Person
from labelbot.text.trailers import trailers

_PRIVATE_ADDRESS = re.compile(r"(?:\d+\+)?([\w-]{1,39}(?:\[bot\])?)@users\.noreply\.github\.com")
_WORD, _STRAY = re.compile(r"\w+"), re.compile(r"[^\w .'-]")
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


def fuller_names(people: Iterable[Person]) -> dict[Person, str]:
    """Give people the fullest name that has their address, as `Alice Lee` is for `alee`.

    The one must be a shorter form of the other, since a team may share an address.
    """
    by_address: dict[str, list[Person]] = {}
    for someone in set(people):
        by_address.setdefault(someone.email.casefold(), []).append(someone)
    fuller: dict[Person, str] = {}
    for same in (same for email, same in by_address.items() if email and len(same) > 1):
        fullest = max((someone.name for someone in same), key=_fullness)
        others = (someone for someone in same if someone.name != fullest)
        fuller |= {someone: fullest for someone in others if _is_short_for(someone.name, fullest)}
    return fuller


def _fullness(name: str) -> tuple[int, bool, bool, int, str]:
    return name.count(" "), not _STRAY.search(name), name.istitle(), len(name), name


def _is_short_for(name: str, full: str) -> bool:
    own, words = _WORD.findall(name.casefold()), _WORD.findall(full.casefold())
    is_handle = " " not in name and any(len(w) > 2 and w in name.casefold() for w in words)
    return is_handle or (bool(own) and set(own) <= set(words))


def is_product(someone: Person) -> bool:
    """Whether a co-author is a program that signs with its maker's address, as assistants do."""
    local, _, host = someone.email.casefold().partition("@")
    return local == "noreply" and host != "github.com" and " " not in someone.name


def may_be_bot(someone: Person) -> bool:
    """Whether a name looks like a bot's. It is asked only of who carried another's change."""
    return bool(_BOT.search(someone.name))
