"""The tag that the server proposes for a branch's next release."""

from collections.abc import Iterable

from labelbot.config.root import Config
from labelbot.drafts.shelf import UNNAMED_TAG
from labelbot.model.change import Release
from labelbot.notes.template import draft_tag
from labelbot.notes.version import next_version
from labelbot.text.versions import Version, version_of

Series = tuple[int, ...]  # A major and a minor number.


def series_of(branch: str) -> Series | None:
    """Return the series that a release branch is named for, as in `release/1.2` or `v1.2.x`."""
    version = version_of(branch)
    return version.numbers if version and len(version.numbers) == 2 else None


def starts_a_series(branch: str, release: Release) -> bool:
    """Whether the branch was cut for a series that has had no release yet."""
    series, last = series_of(branch), version_of(release.old or "")
    return bool(series and (not last or last.rank[:2] < series))


def is_released_from(branch: str, release: Release) -> bool:
    """Whether a release branch is for this package: it has its name, or its latest series."""
    last = version_of(release.old or "")
    is_named = release.package and release.package.name in branch
    return bool(is_named or (last and last.rank[:2] == series_of(branch)))


def proposed_tag(release: Release, config: Config, branch: str, taken: Iterable[Version]) -> str:
    """Keep a release branch within its series, and any other out of the series in `taken`."""
    tag = draft_tag(release, config) or next_version(release)
    version, last = version_of(tag or ""), version_of(release.old or "")
    if not (tag and version and last and "." in version.digits):
        prefix = release.package.tag_prefix.removesuffix("v") if release.package else ""
        return tag or prefix + UNNAMED_TAG
    if series := series_of(branch):
        patch = last.rank[2] + last.final if last.rank[:2] == series else 0
        return tag if version.rank[:3] == (*series, patch) else _spelt(version, series, patch)
    major, minor = max((each.rank[:2] for each in taken), default=(0, -1))
    return tag if version.rank[:2] > (major, minor) else _spelt(version, (major, minor + 1), 0)


def _spelt(like: Version, series: Series, patch: int) -> str:
    major, minor = series
    short = len(like.numbers) == 2 and not patch
    return f"{like.lead}{major}.{minor}{'' if short else f'.{patch}'}"
