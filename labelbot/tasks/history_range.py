"""Working out the two ends of a release from what the user gave."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from labelbot.model.errors import UsageError
from labelbot.notes.history.baseline import Version, before, family, version_of
from labelbot.notes.history.source import Source


class End(NamedTuple):
    name: str
    sha: str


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
    end = End(tag or new or "HEAD", source.resolve(new or "HEAD"))
    if start:
        return start, end
    tags = source.tags()
    version = version_of(end.name) if tag or end.name in tags else None
    if not version:
        versions = family(tags, paths)
        version = None if tag else next((v for v in versions if tags[v.tag] == end.sha), None)
        end = end._replace(name=version.tag) if version else end
    baseline = before(version, tags) if version else _latest_behind(source, end, versions, tags)
    if not baseline:
        say(f"No release comes before {end.name}, so all of its history counts.")
        return None, end
    say(f"Comparing {end.name} with {baseline.tag}, the release before it.")
    return End(baseline.tag, tags[baseline.tag]), end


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
