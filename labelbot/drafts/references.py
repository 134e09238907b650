"""Which changes a row speaks of: by a PR's number, or by the start of a commit's id."""

import re

_REFERENCE = re.compile(r"(?:(?<![\w&])#|/pull/)(\d+)\b|\b([0-9a-f]{7})[0-9a-f]{0,57}\b")
_LINK_TARGET = re.compile(r"(?<=\])\([^()\s]*\)")
_BRACKETED = re.compile(r"\([\[`]*(?:#\d|[0-9a-f]{7})[^()]*\)")
_LAST_WORDS = re.compile(r"\S*(?:#|/pull/)\d+(?:[^\w\n]|\d|@[\w-]+|\b(?:by|and)\b)*+$", re.M)
_POINTER = re.compile(r"\b(?:see|cf\.?|unlike|since|after) +\[?#\d+", re.IGNORECASE)
_COMMIT_KEY = 12


def change_of(key: str) -> str:
    """Return the key of the change to which an entry's key belongs."""
    return re.split("[.!~]", key)[0]


def is_change(key: str) -> bool:
    """Whether a key is that of a PR or a commit, and not of a heading or of prose."""
    return bool(re.fullmatch(rf"\d+|[0-9a-f]{{{_COMMIT_KEY}}}", key))


def reference_to(key: str) -> str:
    """Return what `mentioned` finds in a row that names this entry's change."""
    change = change_of(key)
    return change[:7] if len(change) == _COMMIT_KEY else change


def mentioned(text: str) -> list[str]:
    """Return every reference, in order."""
    return list(dict.fromkeys(number or commit for number, commit in _REFERENCE.findall(text)))


def cited(text: str) -> list[str]:
    """Return the references that stand as an entry's do: in brackets, or at the end of a line.

    In "#1 is still slow" and in "Still slow, see #1", the PR is mentioned and not cited.
    """
    text = _POINTER.sub("", _LINK_TARGET.sub("", text))
    return mentioned(" ".join(_BRACKETED.findall(text) or _LAST_WORDS.findall(text)))
