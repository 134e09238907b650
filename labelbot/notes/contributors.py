"""Who made a release, and how to name them without mentioning a stranger."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from labelbot.model.change import Change, Release
from labelbot.text.markdown import escape

_LOGIN = re.compile(r"@[A-Za-z0-9][A-Za-z0-9_-]{0,38}")
_SEPARATORS = re.compile(r"[@ ._-]")
_ADDRESS = re.compile(r"@[\w-]+(?:\.[\w-]+)+$")
_MACHINE = re.compile(
    r"\[bot\]$|[ _-]bot$|^@?(?:ghost|dependabot|renovate|github-actions|pre-commit-ci|copilot)$"
    r"|(?:merge|update|release|pytorch) ?bot$|^github "
    # Coding assistants, which add themselves as co-authors, and names that nobody filled in.
    r"|^(?:claude (?:code|[a-z]+ \d|\d)|cursor(?: ?agent)?$|copilot autofix|(?:openai )?codex$)"
    r"|^(?:user\.name|(?:your )?name|unknown|root)$",
    re.IGNORECASE,
)


class Contributors(NamedTuple):
    """People are given as `@login` where that is known, else by their name in git."""

    everyone: list[str]
    first_time: dict[str, Change]  # With the earliest change of each.


def author_of(change: Change) -> str | None:
    """Return None for a bot, and for an account that was deleted."""
    return _person(change.author, change.author_name)


def logins_by_name(changes: Iterable[Change]) -> dict[str, str]:
    """Return the login for each name in git that one of these changes has both for."""
    return {c.author_name: c.author for c in changes if c.author and c.author_name}


def contributors(release: Release) -> Contributors:
    """Hidden changes shipped too, so their authors are thanked with the rest."""
    shipped = [change for change in release.changes if change.status.shipped]
    logins = {name: f"@{login}" for name, login in logins_by_name(shipped).items()}
    everyone: dict[str, str] = {}
    first_time: dict[str, Change] = {}
    coauthors = (_ADDRESS.sub("", person) for change in shipped for person in change.coauthors)
    for person in dict.fromkeys([*map(author_of, shipped), *coauthors]):
        if person and _is_person(person):
            known = logins.get(person, person)
            # Many give git their login as their name, and many a login is a name run together.
            name = _key(known)
            other = everyone.get(name, known)
            if known.startswith("@") and other.startswith("@") and known.lower() != other.lower():
                name = known.casefold()[1:] + "@"  # `@a-b` and `@ab` are two people.
            if known.startswith("@") or name not in everyone:
                everyone[name] = known
    for change in shipped:
        if change.first_contribution and (author := author_of(change)):
            known = logins.get(author, author)
            thanked = known if known.startswith("@") else everyone.get(_key(known), known)
            first_time.setdefault(thanked, change)
    people = (person for _, person in sorted(everyone.items()))
    return Contributors(list(filter(_is_person, people)), first_time)


@lru_cache(maxsize=4096)
def credit(person: str) -> str:
    """Return Markdown: a mention for a well-formed login, and text for anything else."""
    return person if _LOGIN.fullmatch(person) else escape(person)


@lru_cache(maxsize=4096)
def _person(login: str | None, name: str | None) -> str | None:
    # A name in git is whatever its owner typed, so it may not pass for a login.
    person = f"@{login}" if login else _ADDRESS.sub("", (name or "").lstrip("@"))
    return person if _is_person(person) else None


def _key(person: str) -> str:
    return _SEPARATORS.sub("", person).casefold() or person


def _is_person(name: str) -> bool:
    return bool(name.strip()) and not _MACHINE.search(name)
