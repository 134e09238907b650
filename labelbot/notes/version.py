"""The version that a release's changes call for."""

import re

from labelbot.model.change import Release
from labelbot.model.kinds import TopicKind
from labelbot.text.versions import Version, version_in, version_of

_NO_TAG = re.compile(
    r"(?:^|/)(?:releases?|stable|maint\w*|support)/v?\d+\.\d+$|\.x$|[~^]|^[0-9a-f]{7,64}$"
)
# The rules of `git check-ref-format`, and the names that `git tag` refuses besides.
_BAD_IN_TAG = re.compile(
    r"[ ~^:?*\[\\] | \.\. | @\{ | (^|/)(\.|/|$) | \.lock(/|$) | \.$ | ^- | ^HEAD$", re.VERBOSE
)
_FIRST_CALENDAR_YEAR = 2000


def is_released(release: Release) -> bool:
    """Whether the release has a name of its own, unlike a branch or a commit."""
    return release.tagged or bool(_version(release.new))


def is_tag_name(name: str) -> bool:
    return name.isprintable() and not _BAD_IN_TAG.search(name)


def is_candidate(name: str) -> bool:
    return bool((version := version_of(name)) and not version.final)


def next_version(release: Release) -> str | None:
    """Raise the last version as semantic versioning says. Before 1.0, breaking is a minor step."""
    old = _version(release.old)
    if not old or not any(change.status.shipped for change in release.changes):
        return None
    if not old.final:
        return old.lead + old.digits
    major, minor, patch = old.rank[:3]
    if major >= _FIRST_CALENDAR_YEAR or "." not in old.digits:
        return None
    kinds = {kind for change in release.changes if change.status.shown for kind in change.kinds}
    breaking = TopicKind.BREAKING in kinds
    if breaking and major:
        new = [major + 1, 0, 0]
    elif breaking or kinds & {TopicKind.FEATURE, TopicKind.DEPRECATION}:
        new = [major, minor + 1, 0]
    else:
        new = [major, minor, patch + 1]
    if len(old.numbers) == 2 and not new[2]:
        new.pop()
    return old.lead + ".".join(map(str, new))


def _version(name: str | None) -> Version | None:
    return version_in(name) if name and not _NO_TAG.search(name) else None
