"""The version that a release's changes call for."""

import re

from labelbot.model.change import Release
from labelbot.notes.sections import is_breaking, is_feature

_VERSION = re.compile(r"(?P<prefix>(?:.*?[^\d.])??)(?P<numbers>\d+(?:\.\d+)+)(?P<suffix>[^/@]*)")
_BRANCH = re.compile(r"(?:^|/)(?:releases?|stable|maint\w*|support)/v?\d+\.\d+$|\.x$|[~^]")
_CANDIDATE = re.compile(r"[-._]?(?:a|b|c|rc|alpha|beta|pre|dev|next)", re.IGNORECASE)
_TAG = re.compile(r"[^ ~^:?*\[\\]+")
_FIRST_CALENDAR_YEAR = 2000


def is_released(release: Release) -> bool:
    """Whether the release has a name of its own, unlike a branch or a commit."""
    if release.tagged:
        return True
    name = release.new or ""
    if _BRANCH.search(name) or re.fullmatch("[0-9a-f]{7,64}", name):
        return False
    return bool(_VERSION.fullmatch(name) or re.fullmatch(r"v\d+", name))


def is_tag_name(name: str) -> bool:
    return bool(_TAG.fullmatch(name)) and name.isprintable() and ".." not in name


def is_candidate(name: str) -> bool:
    match = _VERSION.fullmatch(name)
    return bool(match and _CANDIDATE.match(match["suffix"]))


def numbers(name: str) -> tuple[int, ...]:
    match = _VERSION.fullmatch(name)
    return tuple(int(number[:18]) for number in match["numbers"].split(".")) if match else ()


def next_version(release: Release) -> str | None:
    """Raise the last version as semantic versioning says. Before 1.0, breaking is a minor step."""
    old = _VERSION.fullmatch(release.old or "")
    if not old or _BRANCH.search(old[0]) or not any(c.status.shipped for c in release.changes):
        return None
    if is_candidate(old[0]):
        return old["prefix"] + old["numbers"]
    major, minor, patch = (*numbers(old[0]), 0)[:3]
    if major >= _FIRST_CALENDAR_YEAR:
        return None
    shown = [change for change in release.changes if change.status.shown]
    breaking = any(map(is_breaking, shown))
    if breaking and major:
        new = [major + 1, 0, 0]
    elif breaking or any(map(is_feature, shown)):
        new = [major, minor + 1, 0]
    else:
        new = [major, minor, patch + 1]
    if old["numbers"].count(".") == 1 and not new[2]:
        new.pop()
    return old["prefix"] + ".".join(map(str, new))
