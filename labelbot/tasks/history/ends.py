"""Working out the two ends of a release from what the user gave."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from labelbot.history.baseline import before, family
from labelbot.history.source import Source
from labelbot.model.errors import UsageError
from labelbot.text.versions import Version, version_in


class End(NamedTuple):
    name: str
    sha: str
    tagged: bool = False  # Whether the name is that of a tag, now or to come.


def choose_range(
    source: Source,
    given: str | None,
    tag: str | None,
    paths: Sequence[str],
    say: Callable[[str], None],
) -> tuple[End | None, End]:
    """Return OLD, which is None for a first release, and NEW under the name that it is to have."""
    old, _, new = (given or "").strip().replace("...", "..").rpartition("..")
    if ".." in old:
        raise UsageError(f"{given!r} is not a range. Write it as OLD..NEW.")
    start = End(old, source.resolve(old)) if old else None
    if start and new and (tag or version_in(new)):  # Listing tags may take many requests.
        return start, End(tag or new, source.resolve(new), tagged=bool(tag))
    tags = source.tags()
    sha = tags[tag] if not new and tag in tags else source.resolve(new or "HEAD")
    end = End(tag or new or "HEAD", sha, tagged=bool(tag) or new in tags)
    if start:
        return start, end
    version = version_in(end.name) if end.tagged else None
    versions = [] if version else family(tags, paths)
    if not tag and (own := next((each for each in versions if tags[each.tag] == sha), None)):
        version, end = own, End(own.tag, sha, tagged=True)
    baseline = (
        _before(source, version, tags) if version else _latest_behind(source, end, versions, tags)
    )
    if not baseline:
        say(f"No release comes before {end.name}, so all of its history counts.")
        return None, end
    say(f"Comparing {end.name} with {baseline.tag}, the release before it.")
    return End(baseline.tag, tags[baseline.tag]), end


def _before(source: Source, version: Version, tags: dict[str, str]) -> Version | None:
    """Pass over the releases of an older branch that came out after this one."""
    highest = baseline = before(version, tags)
    if not highest or version.tag not in tags:
        return highest
    released = source.tagged_at(version.tag) or source.committed_at(tags[version.tag])
    left = set(tags)
    while baseline and source.committed_at(tags[baseline.tag]) > released:
        left.remove(baseline.tag)
        baseline = before(version, left)
    return baseline or highest


def _latest_behind(
    source: Source, end: End, versions: Sequence[Version], tags: dict[str, str]
) -> Version | None:
    """Return the newest release that `end` holds, or whose branch was cut at a commit it holds."""
    for version in versions:
        sha = tags[version.tag]
        shared = source.merge_base(sha, end.sha)
        if shared == sha:
            return version
        trunk = source.default_branch()
        if shared in (None, end.sha):
            continue
        if not trunk or trunk == end.sha or source.merge_base(sha, trunk) == shared:
            return version
    return None
