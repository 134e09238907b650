"""Finding a release's section in a changelog, or the place for it, and refusing to guess."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from labelbot.changelog.blocks import Kind
from labelbot.changelog.dates import written_like
from labelbot.changelog.news import Edition
from labelbot.changelog.reader import Changelog, ReleaseSection
from labelbot.changelog.releases import VERSION, read_title
from labelbot.model.errors import UsageError
from labelbot.text.versions import Version, version_of

_CONFLICT = re.compile(r"(?:<{7}|>{7})(?: |$)")
_START_HERE = re.compile(r"\b(?:start|insert|next.header|new.changelog)", re.IGNORECASE)
_NOT_A_PACKAGE = {"", "rel", "release", "releases", "version", "r"}


class Unclear(UsageError):
    """A changelog cannot be written to safely. `line` counts from 0."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


def own_section(log: Changelog, edition: Edition) -> ReleaseSection | None:
    """Return the release's section. In a file whose headings are dates, that of its day."""
    if not edition.tag:
        return unreleased_section(log)
    dates = [each.date for each in log.releases if each.date and not each.version]
    found = [each for each in family(log, edition) if _is_of(each, edition, dates)]
    if len(found) > 1:
        first = found[0].heading.start + 1
        raise Unclear(
            found[1].heading.start,
            f"{edition.tag} has a section here and another on line {first}. Keep one of them.",
        )
    return found[0] if found else None


def unreleased_section(log: Changelog) -> ReleaseSection | None:
    """Return `Unreleased`, or else a section such as `2.0 (unreleased)` that is the newest."""
    newest = newest_first(log)
    bare = [each for each in newest if each.unreleased and not each.version]
    return next(iter(bare or [each for each in newest[:1] if each.unreleased]), None)


def newest_first(log: Changelog) -> Sequence[ReleaseSection]:
    ranks = [version[:3] for version in map(version_in, log.releases) if version]
    rising = sum((a < b) - (a > b) for a, b in pairwise(ranks))
    return log.releases[::-1] if rising > 0 else log.releases


def family(log: Changelog, edition: Edition) -> list[ReleaseSection]:
    """Return the releases of the edition's package, newest first. A file may hold several."""
    releases = newest_first(log)
    package = (
        " ".join(re.findall(r"\w+", edition.version.prefix.lower())) if edition.version else ""
    )
    if package in _NOT_A_PACKAGE:
        # `Kettle 1.0` is the project itself, but `lid-1.0` is one of its packages.
        own = [each for each in releases if not re.search(r"\w[-@/]v?\d+\.", each.title[:80])]
        usual = next((each.lead for each in own if each.version), None)
        if usual is None:
            usual = next((each.lead for each in releases if each.version), "")
        return [each for each in releases if each.lead in ("", usual)]
    named = [each for each in releases if each.lead and f" {package}".endswith(f" {each.lead}")]
    return named or [each for each in releases if not each.lead or package in each.lead.split()]


def older_releases(log: Changelog, edition: Edition) -> list[ReleaseSection]:
    """Return the sections from the first that is older than the edition, newest first."""
    releases, own = family(log, edition) or list(newest_first(log)), edition.version
    is_known = bool(family(log, edition)) and own and ("." in edition.number or own.lead == "v")
    for index, each in enumerate(releases):
        version = version_in(each)
        is_older = not (own and version and is_known) or version[:3] <= own[:3]
        if is_older and (not edition.tag or each.version or not each.unreleased):
            return releases[index:]
    return []


def new_place(log: Changelog, edition: Edition) -> int:
    """Return the line above which a new section goes."""
    if not log.releases:
        return _first_place(log)
    older, is_reversed = older_releases(log, edition), newest_first(log)[0] is not log.releases[0]
    if is_reversed:
        return end_of(log, older[0]) if older else log.releases[0].start
    if not older:
        return end_of(log, (family(log, edition) or log.releases)[-1])
    # Among several packages, the newest release of one goes above those of the others too.
    ours = [each for each in family(log, edition) if each.version]
    others = (each for each in log.releases if each.version and not each.unreleased)
    first = next(others, older[0]) if ours[:1] == older[:1] else older[0]
    return min(first.start, older[0].start)


def end_of(log: Changelog, release: ReleaseSection) -> int:
    """Return the line after a section. What ends the file's last one belongs to the file."""
    blocks = [release.heading, *release.blocks]
    while release is log.releases[-1] and blocks[-1].kind in (Kind.DEFINITION, Kind.COMMENT):
        blocks.pop()
    return blocks[-1].end


def refuse_damage(log: Changelog, edition: Edition, last_line: int) -> None:
    """Refuse a merge conflict, and an unclosed block that hides the place or the version."""
    for at, line in enumerate(log.lines):
        if _CONFLICT.match(line) and not _is_quoted(log, at):
            raise Unclear(at, "this is a merge conflict. Resolve it first.")
    for block in log.blocks:
        if block.kind is not Kind.CODE and block.closed:
            continue
        inside = log.lines[block.start + 1 : block.end]
        # A fence that was left open is closed by the next example, whose opening line it holds.
        fence = log.lines[block.start].strip()[:4].rstrip("abcdefghijklmnopqrstuvwxyz ")
        runs_on = not block.closed or any(re.match(rf"{re.escape(fence)}\w", i) for i in inside)
        titles = [read_title(line.lstrip("# ")) for line in inside if re.match("#+ ", line)]
        versions = [title.version for title in titles if title and title.version]
        is_near = block.start <= last_line or edition.number in versions
        if runs_on and is_near and (versions or not block.closed):
            what = "code block" if block.kind is Kind.CODE else "comment"
            raise Unclear(block.start, f"this {what} is not closed, so it hides what follows.")


def version_in(release: ReleaseSection) -> Version | None:
    return _read(release.version) if release.version else None


@lru_cache(maxsize=4096)
def _read(version: str) -> Version | None:
    return version_of(version.replace(" ", ""))


def _is_of(release: ReleaseSection, edition: Edition, dates: Sequence[str]) -> bool:
    version, own = version_in(release), edition.version
    if version and own:
        return version[:3] == own[:3] and version.variant == own.variant
    if release.version or not release.date:
        return release.version == edition.tag
    return release.date == written_like([release.date, *dates], edition.day or edition.today)


def _is_quoted(log: Changelog, at: int) -> bool:
    return any(b.kind is Kind.CODE and b.closed and b.start < at < b.end for b in log.blocks)


def _first_place(log: Changelog) -> int:
    """A file without releases gets its first at a tool's marker, or else at its end."""
    for block in log.blocks:
        if block.kind is Kind.COMMENT and _START_HERE.search(log.lines[block.start]):
            return block.end
    for block in log.blocks:
        words = re.sub(r"^\W+", "", log.lines[block.start])
        if block.kind in (Kind.ITEM, Kind.TEXT) and VERSION.search(words[:16]):
            raise Unclear(
                block.start,
                "this looks like a release, but no heading names one, so the place for a new "
                "release is unclear. Give the newest release a heading.",
            )
    blocks = list(log.blocks)
    while blocks and blocks[-1].kind is Kind.DEFINITION:
        blocks.pop()
    return blocks[-1].end if blocks else 0
