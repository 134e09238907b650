"""Choosing the release that another should be compared with, by the order of versions."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from labelbot.model.errors import UsageError

_CANDIDATE, _FINAL = 3, 4
_STAGES = {"dev": 0, "canary": 0, "next": 0, "a": 1, "alpha": 1, "b": 2, "beta": 2, "m": 2}
_STAGES |= {"final": _FINAL, "release": _FINAL, "post": _FINAL + 1}
_TAG = re.compile(
    r"(?P<prefix>|.*?[^\d.]|.*?\d[/@_-])v?(?P<numbers>\d{1,9}(?:\.\d{1,9}){1,3})"
    r"(?:[-._]?(?P<stage>dev|canary|next|alpha|beta|a|b|m|rc|cr|c|preview|pre|post"
    r"|(?<=\.)(?:final|release)|(?<=-)(?=\d))"
    r"[-._]?(?P<step>\d{0,14}))?(?:\+[\w.-]+)?",
    re.IGNORECASE,
)


class Version(NamedTuple):
    prefix: str  # Without a closing `v`.
    numbers: tuple[int, ...]
    stage: int
    step: int
    tag: str

    @property
    def final(self) -> bool:
        return self.stage >= _FINAL

    @property
    def order(self) -> tuple[tuple[int, ...], int, int]:
        return self.numbers, self.stage, self.step


def version_of(tag: str) -> Version | None:
    """Return None for a tag that names no release, such as `v1.2.0-rc1-test` or `nightly`."""
    match = _TAG.fullmatch(tag)
    if not match or re.search(r"\d\.\d", match["prefix"]):
        return None
    numbers = (*map(int, match["numbers"].split(".")), 0, 0)[:4]
    word = match["stage"]
    stage = _FINAL if word is None else _STAGES.get(word.lower(), _CANDIDATE)
    return Version(match["prefix"], (*numbers, 0)[:4], stage, int(match["step"] or 0), tag)


def before(version: Version, tags: Iterable[str]) -> Version | None:
    """A final release follows the last final, and a candidate the last candidate of its version."""
    earlier = [
        each
        for each in _versions(tags)
        if each.prefix == version.prefix and each.order < version.order
    ]
    fitting = [
        each
        for each in earlier
        if each.final or (each.numbers == version.numbers and _leads_to(each, version))
    ]
    return max(fitting if fitting or version.final else earlier, default=None)


def first_of(tags: Iterable[str]) -> str | None:
    """Return the earliest final release among these tags, or else the earliest candidate."""
    first = min(_versions(tags), key=lambda each: (not each.final, each.order), default=None)
    return first.tag if first else None


def family(tags: Iterable[str], paths: Sequence[str]) -> list[Version]:
    """Return the versions of the one package that is meant: finals first, and newest first."""
    versions = _versions(tags)
    prefixes = {version.prefix for version in versions}
    folders = {path.rpartition("/")[2] for path in paths}
    of_path = {each for each in prefixes if each.rstrip("/@_-").rpartition("/")[2] in folders}
    chosen = of_path or prefixes & {""} or prefixes
    if len(chosen) > 1:
        examples = ", ".join(
            max(v for v in versions if v.prefix == p).tag for p in sorted(chosen)[:3]
        )
        raise UsageError(
            f"The tags belong to several packages ({examples}). "
            "Name the release with --tag, or give a range as OLD..NEW."
        )
    ours = (version for version in versions if version.prefix in chosen)
    return sorted(ours, key=lambda version: (version.final, version), reverse=True)


def _leads_to(earlier: Version, version: Version) -> bool:
    """A `dev` tag often just marks where work on a version began, and was never released."""
    return not version.final and (earlier.stage > 0 or version.stage == 0)


def _versions(tags: Iterable[str]) -> list[Version]:
    return list(filter(None, map(version_of, tags)))
