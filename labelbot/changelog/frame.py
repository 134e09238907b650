"""Writing what frames a release's entries as the earlier releases have it.

That is its anchor and heading, and lines such as `Released 2025-06-15` or a link to the full list.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote

from labelbot.changelog.blocks import Block, Kind, Markup
from labelbot.changelog.dates import DATE, written_like
from labelbot.changelog.news import Edition
from labelbot.changelog.place import family
from labelbot.changelog.reader import Changelog, ReleaseSection
from labelbot.changelog.releases import PENDING
from labelbot.changelog.rst import ADORNMENTS, to_rst, underlined
from labelbot.text.markdown import escape

_MARKERS = "\ue011\ue012\ue013\ue014\ue015\ue016"
_VERSION, _DASHED, _SERIES, _TAG, _PREVIOUS, _DATE = tuple(_MARKERS)
_URL = re.compile(r"https?://[^\s)>]+")
_COMPARISON = re.compile(r"(?<=/compare/)[^\s)>]+?(\.{2,3})[^\s)>]+")
_RECENT = 6


class Frame(NamedTuple):
    anchors: list[str]
    heading: list[str]
    opening: list[str]  # Paragraphs of one line, above the entries.
    closing: list[str]


def frame_for(log: Changelog, models: Sequence[ReleaseSection], edition: Edition) -> Frame:
    """`models` are the releases to imitate, the nearest first."""
    if not edition.tag or not models or not _can_follow(models[0], edition):
        return _own_frame(log, models, edition)
    recent = _alike(models, edition)[:_RECENT]
    shapes = [(each.heading.level, shape_of(each.title, each)) for each in recent]
    seen = Counter((each.heading.level, shape_of(each.title, each)) for each in models)
    index = next((i for i, shape in enumerate(shapes) if seen[shape] > 1), None)
    model = recent[index or 0]
    shape = shapes[index][1] if index is not None else _without_remarks(shapes[0][1])
    anchors = [shape_of(line, model) for line in log.lines[model.start : model.heading.start]]
    dates = [date for each in (model, *models) for date in _dates(log, each)]

    def filled(shapes: Sequence[str]) -> list[str]:
        usable = (each for each in shapes if edition.previous or _PREVIOUS not in each)
        return [fill(each, edition, dates, log.markup) for each in usable]

    if model not in family(log, edition):  # It is another package's.
        shape = re.sub(rf"[\w@/-]*[\w@-] ?{_VERSION}", _TAG, shape, count=1)
    if not edition.previous:
        shape = re.sub(rf"\[([^\]]*)\]\([^)]*{_PREVIOUS}[^)]*\)", r"\1", shape)
    is_named = all(_has_marker(line) for line in anchors if line.strip())
    return Frame(
        filled(anchors) if is_named else [],
        heading_like(log.lines, model.heading, fill(shape, edition, dates, log.markup)),
        filled(_usual_line(log, recent, first=True)),
        filled(_usual_line(log, recent, first=False)),
    )


def heading_like(lines: Sequence[str], model: Block, title: str) -> list[str]:
    """Return the lines of a heading that is marked up as `model` is, which is among `lines`."""
    own = lines[model.start : model.end]
    if len(own) == 1:
        return [own[0].replace(model.title, title, 1).rstrip()]
    adornment = own[-1].strip()
    is_fixed = len(adornment) > len(model.title) + 2
    return underlined(title, adornment[0] * (len(own) - 1), len(adornment) * is_fixed)


def heading_below(log: Changelog, above: Sequence[str], title: str) -> list[str]:
    """Return a heading one level below the one whose lines are `above`. `title` is Markdown."""
    if log.markup is Markup.RST:
        return underlined(to_rst(title), adornments_below(log, above)[0])
    level = markdown_level(above)
    return [f"{'#' * (level + 1)} {title}"] if level < 6 else [f"**{title}**"]


def markdown_level(heading: Sequence[str]) -> int:
    if len(heading) > 1:
        return 1 if "=" in heading[1] else 2
    return len(heading[0]) - len(heading[0].lstrip("#")) or 7 if heading else 1


def adornments_below(log: Changelog, above: Sequence[str]) -> list[str]:
    """Return the adornments of the levels below a heading: the file's own, and then new ones."""
    headings = [log.lines[b.start : b.end] for b in log.blocks if b.kind is Kind.HEADING]
    used = [_adornment(lines) for lines in headings if len(lines) > 1]
    known = list(dict.fromkeys([*used, *ADORNMENTS, *"+#*"]))
    own = _adornment(above) if len(above) > 1 else None
    return known[known.index(own) + 1 :] if own in known else known[len(set(used)) :]


def shape_of(text: str, release: ReleaseSection) -> str:
    """Put markers in place of a release's version, its tag, the tag before it, and its date."""
    if release.version:
        version = re.escape(release.version)
        if span := _COMPARISON.search(text):
            marked = f"{_PREVIOUS}{span[1]}{_TAG}"
            text = text.replace(span[0], marked)
        text = re.sub(rf"(/(?:tag|tree|blob|commits)/)[^\s)>]*?{version}(?!\w)", rf"\1{_TAG}", text)
        text = re.sub(rf"(?<!\d)(?<!\d\.){version}(?!\d|\.\d)", _VERSION, text)
        text = re.sub(rf"(?<={_VERSION})(?:/v?\d[\w.-]*)+", "", text)  # Its other packages'.
    text = DATE.sub(_DATE, PENDING.sub(_DATE, text) if release.unreleased else text)
    if release.version and "." in release.version:
        text = text.replace(release.version.replace(".", "-"), _DASHED)
        series = re.escape(_series(release.version))  # As in a link to the branch `release-1.2`.
        text = re.sub(rf"(?<=[-/v]){series}(?!\d|\.\d)", _SERIES, text)
    return text


def fill(shape: str, edition: Edition, dates: Sequence[str], markup: Markup) -> str:
    day = edition.day or edition.today
    number = edition.number
    if not re.fullmatch(r"[A-Za-z\d.+-]+", number):
        number = to_rst(escape(number)) if markup is Markup.RST else escape(number)
    values = {
        _VERSION: number,
        _DASHED: number.replace(".", "-"),
        _SERIES: _series(number),
        _TAG: in_url(edition.tag or "HEAD"),
        _PREVIOUS: in_url(edition.previous or ""),
        _DATE: written_like(dates, day) if dates else day.isoformat(),
    }
    return re.sub(f"[{_MARKERS}]", lambda found: values[found[0]], shape)


def in_url(tag: str) -> str:
    return quote(tag.removeprefix("origin/"), safe="/@", errors="surrogateescape")


def _own_frame(log: Changelog, models: Sequence[ReleaseSection], edition: Edition) -> Frame:
    title = "Unreleased"
    if edition.tag:
        title = escape(f"{edition.tag} ({edition.day})" if edition.day else edition.tag)
    elif models and re.match(r"\[[^\]]+\](?!\()", models[0].title):
        title = "[Unreleased]"
    if peer := next(iter([*models, *log.releases]), None):
        title = to_rst(title) if log.markup is Markup.RST else title
        return Frame([], heading_like(log.lines, peer.heading, title), [], [])
    headings = [log.lines[b.start : b.end] for b in log.blocks if b.kind is Kind.HEADING]
    above = headings[0] if headings and log.markup is Markup.RST else ()
    return Frame([], heading_below(log, above, title), [], [])


def _can_follow(model: ReleaseSection, edition: Edition) -> bool:
    """A tag such as `spring` cannot stand where a version did, but any release has a date."""
    return not model.version or bool(edition.version and edition.number[:1].isdigit())


def _alike(models: Sequence[ReleaseSection], edition: Edition) -> Sequence[ReleaseSection]:
    """Some files give patch releases a smaller heading than the others."""

    def is_patch(version: str | None) -> bool:
        return bool(re.match(r"\d+\.\d+\.0*[1-9]", version or ""))

    def size(release: ReleaseSection) -> tuple[int, bool]:
        return release.heading.level, "<small>" in release.title

    recent = models[: _RECENT * 5]
    same = [each for each in recent if is_patch(each.version) == is_patch(edition.number)]
    others = [each for each in recent if each not in same]
    return same if same and others and size(same[0]) != size(others[0]) else models


def _without_remarks(shape: str) -> str:
    """Drop the words that only one release has after its version, as a name or `[YANKED]`."""
    part = rf"\W*[{_MARKERS}]\w*(?:\]\([^)]*\)| <[^>]*>`_+|</\w+>|[\])*_`:])*"
    start = re.match(rf"[^{_MARKERS}]*?(?:{part})+", shape)
    if not start:
        return shape
    words = r"(?:(?i:released?|published|on) ){0,2}"
    date = re.search(rf"\s*\({words}{_DATE}\)|(?:,| [-–—/])? {words}{_DATE}", shape[start.end() :])
    return start[0] + (date[0] if date else "")


def _usual_line(log: Changelog, releases: Sequence[ReleaseSection], first: bool) -> list[str]:
    """Return the shape of the line that releases open or close with, if they have one."""
    shapes = []
    for release in releases:
        blocks = [b for b in release.blocks if b.kind not in (Kind.DEFINITION, Kind.COMMENT)]
        block = blocks[0 if first else -1] if len(blocks) > (not first) else None
        # Of fields such as `:release-date:` and `:release-by:`, only the date can be known.
        is_line = block and (block.end == block.start + 1 or log.lines[block.start][0] == ":")
        if block and is_line and block.kind in (Kind.TEXT, Kind.RULE):
            shape = shape_of(log.lines[block.start], release)
            shape = re.sub(r"(?<=\[)[^\]\s]+(\.{3})[^\]\s]+(?=\])", rf"{_PREVIOUS}\1{_TAG}", shape)
            shapes += [shape] if _has_marker(shape) or block.kind is Kind.RULE else []
    for shape, count in Counter(shapes).most_common(1):
        is_short = len(re.findall(r"[^\W\d]+", _URL.sub("", shape))) <= 3
        if count * 2 >= len(releases) and (count > 1 or is_short):
            return [shape]
    return []


def _dates(log: Changelog, release: ReleaseSection) -> list[str]:
    first = [log.lines[block.start] for block in release.blocks[:1] if block.kind is Kind.TEXT]
    below = [found[0] for line in first if (found := DATE.search(line))]
    return [release.date, *below] if release.date else below


def _series(version: str) -> str:
    return ".".join(version.split(".")[:2])


def _has_marker(shape: str) -> bool:
    return bool(set(shape) & set(_MARKERS))


def _adornment(heading: Sequence[str]) -> str:
    return heading[-1][0] * (len(heading) - 1)
