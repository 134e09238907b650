"""Keeping the addresses of links that a changelog uses by name, as `[1.0.0]` and `[#12]`."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from labelbot.changelog.blocks import DEFINITION, Kind, Markup
from labelbot.changelog.frame import fill, in_url, shape_of
from labelbot.changelog.news import Edition
from labelbot.changelog.place import end_of, newest_first, older_releases
from labelbot.changelog.reader import Changelog, ReleaseSection

_LABEL = re.compile(r"\[([^\]]+)\](?![(])|`([^`<]+)`_(?!_)")
_SINCE = re.compile(r"(?<=/compare/)\S+?(?=\.{2,3}(?:HEAD|main|master|develop|dev|trunk)$)")


class Definition(NamedTuple):
    line: int
    label: str
    url: str


def definitions(log: Changelog) -> dict[str, Definition]:
    """Return the file's definitions by their labels, in lower case as both markups compare them."""
    found = {}
    for block in log.blocks:
        if block.kind is Kind.DEFINITION and (parts := DEFINITION.match(log.lines[block.start])):
            label, url = parts["label"] or parts["name"], parts["url"] or parts["target"]
            found[label.casefold()] = Definition(block.start, label, url)
    return found


def with_release_links(log: Changelog, section: ReleaseSection, edition: Edition) -> list[str]:
    """Define the link in a section's heading, and let `[Unreleased]` start from the newest tag."""
    lines, defined = list(log.lines), definitions(log)
    older = [each for each in older_releases(log, edition) if each is not section]
    released = [each for each in newest_first(log) if not each.unreleased]
    pending = next((d for label, d in defined.items() if label.startswith("unreleased")), None)
    if pending and edition.tag and released[:1] == [section]:
        url = _SINCE.sub(lambda _: in_url(edition.tag or ""), pending.url)
        lines[pending.line] = lines[pending.line].replace(pending.url, url)
    label = _label(section)
    if not label or label.casefold() in defined:
        return lines
    models = [(each, defined.get((_label(each) or "").casefold())) for each in (*older, *released)]
    model, known = next((pair for pair in models if pair[1]), (None, None))
    if not (beside := known or pending):
        return lines
    url = fill(shape_of(known.url, model), edition, (), log.markup) if known and model else ""
    # A first release has nothing to compare with, so its link shows nothing of the habit.
    is_first = not model or model is released[-1] or not edition.tag
    if edition.previous and edition.home and is_first and (pending or not edition.tag):
        home = pending.url.partition("/compare/")[0] if pending else edition.home
        url = f"{home}/compare/{in_url(edition.previous)}...{in_url(edition.tag or 'HEAD')}"
    elif edition.home and (not url or "/compare/.." in url):
        url = f"{edition.home}/releases/tag/{in_url(edition.tag or '')}"
    in_order = newest_first(log)[0] is log.releases[0]
    at = beside.line + (not (known and model in older and in_order))
    if known and model and model is not log.releases[-1] and known.line < end_of(log, model):
        return _at_end(lines, log, section, [_written(log, label, url)])
    return [*lines[:at], _written(log, label, url), *lines[at:]] if url else lines


def with_definitions(
    log: Changelog, section: ReleaseSection, wanted: Mapping[str, str]
) -> list[str]:
    """Define the links that a section uses, beside the file's other links of their sort."""
    defined = definitions(log)
    text = " ".join(" ".join(map(log.text_of, section.blocks)).split())
    used = {(a or b).casefold() for a, b in _LABEL.findall(text)}
    lines, local = list(log.lines), []
    after: dict[int, list[str]] = {}
    for label in sorted(
        wanted, key=lambda label: (len(label), label) if label[0] == "#" else (0, "")
    ):
        if label.casefold() in used and label.casefold() not in defined:
            peers = [d.line for d in defined.values() if _sort(d) == _sort_of(label)]
            written = _written(log, label, wanted[label])
            is_telling = len(log.releases) > 2 or label[0] != "#"
            if peers and is_telling and peers[0] > log.releases[-1].heading.start:
                after.setdefault(peers[-1] + 1, []).append(written)
            elif peers or log.markup is Markup.RST:  # Some files have `[#12]` and no link.
                local.append(written)
    for at in sorted(after, reverse=True):
        lines[at:at] = after[at]
    return _at_end(lines, log, section, local) if local else lines


def _at_end(
    lines: list[str], log: Changelog, section: ReleaseSection, new: Sequence[str]
) -> list[str]:
    last = [b for b in (section.heading, *section.blocks) if b.kind is not Kind.COMMENT][-1]
    gap = [] if last.kind is Kind.DEFINITION else [""]
    below = [""] if lines[last.end : last.end + 1] not in ([], [""]) else []
    return [*lines[: last.end], *gap, *new, *below, *lines[last.end :]]


def _label(section: ReleaseSection) -> str | None:
    found = _LABEL.search(section.title)
    return found and (found[1] or found[2])


def _sort(definition: Definition) -> str:
    is_profile = re.fullmatch(r"https?://[^/]+/[\w-]+/?", definition.url)
    return (
        "person"
        if is_profile and "github" in definition.url
        else "#" * (definition.label[0] == "#")
    )


def _sort_of(label: str) -> str:
    return "#" if label[0] == "#" else "person"


def _written(log: Changelog, label: str, url: str) -> str:
    return f".. _`{label}`: {url}" if log.markup is Markup.RST else f"[{label}]: {url}"
