"""The ways in which a text names a pull request, and whether that is one of ours."""

import re

_NAME = r"[\w.-]{1,100}/[\w.-]{1,100}"
_HOST = r"https?://[\w.:-]{1,100}"
_NUMBER = r"[1-9][0-9]{0,8}\b"
# One reference, for other patterns to build on.
REFERENCE = rf"(?:{_HOST}/{_NAME}/pull/|(?:{_NAME})?#|(?i:GH-)){_NUMBER}"
REFERENCES = rf"{REFERENCE}(?:(?:[\s,&+]|and|PR){{1,12}}{REFERENCE})*"

_PARTS = re.compile(rf"(?:{_HOST}/({_NAME})/pull/|(?<![\w./-])(?:({_NAME})?#|(?i:GH-)))({_NUMBER})")


def references(text: str) -> list[tuple[str | None, int]]:
    """Return each number, with the repository that is named beside it, if one is."""
    return [(url or short or None, int(number)) for url, short, number in _PARTS.findall(text)]


def our_numbers(text: str, repo: str | None) -> tuple[int, ...]:
    """Without `repo`, only a bare number is known to be ours."""
    found = (number for name, number in references(text) if is_ours(name, repo))
    return tuple(dict.fromkeys(found))


def is_ours(name: str | None, repo: str | None) -> bool:
    return name is None or name.lower() == (repo or "").lower()
