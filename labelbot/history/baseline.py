"""Choosing the release that another should be compared with, by the order of versions."""

from collections.abc import Iterable, Sequence

from labelbot.model.errors import UsageError
from labelbot.text.versions import Version, version_in


def before(version: Version, tags: Iterable[str]) -> Version | None:
    """A final release follows the last final, and a candidate the last candidate of its version."""
    earlier = [v for v in _versions(tags) if v.prefix == version.prefix and v[:3] < version[:3]]
    fitting = [each for each in earlier if each.final or _leads_to(each, version)]
    return max(fitting if fitting or version.final else earlier, default=None)


def first_of(tags: Iterable[str]) -> str | None:
    """Return the earliest final release among these tags, or else the earliest candidate."""
    first = min(_versions(tags), key=lambda each: (not each.final, each), default=None)
    return first.tag if first else None


def family(tags: Iterable[str], paths: Sequence[str]) -> list[Version]:
    """Return the versions of the one package that is meant: finals first, and newest first."""
    versions = sorted(_versions(tags), key=lambda version: (version.final, version))
    newest = {version.prefix: version.tag for version in versions}
    folders = {path.rpartition("/")[2] for path in paths}
    of_path = {each for each in newest if each.rstrip("/@_-").rpartition("/")[2] in folders}
    chosen = of_path or newest.keys() & {""} or set(newest)
    if len(chosen) > 1:
        examples = ", ".join(newest[prefix] for prefix in sorted(chosen)[:3])
        raise UsageError(
            f"The tags belong to several packages ({examples}). "
            "Name the release with --tag, or give a range as OLD..NEW."
        )
    return [version for version in reversed(versions) if version.prefix in chosen]


def _leads_to(earlier: Version, version: Version) -> bool:
    """A `dev` tag often just marks where work on a version began, and was never released."""
    was_released = earlier.stage > 0 or version.stage == 0
    return earlier.rank == version.rank and was_released and not version.final


def _versions(tags: Iterable[str]) -> list[Version]:
    return [
        each for each in map(version_in, tags) if each and each.numbers[1:] and not each.variant
    ]
