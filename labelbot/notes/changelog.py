"""Putting one version's section into a changelog's text, and touching nothing else."""

import re
from typing import NamedTuple

from markdown_it import MarkdownIt

from labelbot.config.root import Config
from labelbot.model.change import Release
from labelbot.notes.markdown import Block, Writer, heading, join
from labelbot.notes.outline import outline
from labelbot.notes.version import is_released
from labelbot.text.versions import version_in, version_of

_NEW_FILE = "# Changelog\n"
_MAX_LEVEL = 4  # Leaves room for topics and areas.
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_LINK_TARGET = re.compile(r"\]\([^)]*\)|<[^>]*>|\\")
_UNRELEASED = re.compile(r"\W*unreleased\b", re.IGNORECASE)
_ANCHOR = re.compile(r"<a (?:name|id)=|\([\w.-]+\)=\s*$")  # In HTML, or in MyST.
# What ends a section's text but belongs to the file, or to the heading below.
_NOT_OURS = re.compile(rf"\s*$| {{0,3}}\[[^\]]+\]:\s|<!--.*-->\s*$|{_ANCHOR.pattern}")


class _Heading(NamedTuple):
    line: int
    level: int
    version: str | None  # Empty for the unreleased section, and None for any other heading.
    is_bare: bool  # Whether it has nothing but a version and a date, unlike `Python 3.13`.


def with_section(text: str, release: Release, config: Config) -> str:
    """Replace the section of the release's version, or add it above those of older ones."""
    newline = "\r\n" if "\r\n" in text else "\n"
    text = text if text.strip("\ufeff \r\n") else _NEW_FILE
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    lines = _LINE.findall(text.removeprefix(mark))
    version = _normal(release.new or "") if is_released(release) else ""
    headings = _headings("".join(lines), version)
    level = min((each.level for each in headings if each.version is not None), default=2)
    # Some tools give a patch release a smaller heading.
    outer = [each for each in headings if each.is_bare or each.level <= level]
    start, end = _span(lines, outer, version)

    level = min(level, _MAX_LEVEL)
    body = Writer(release, config, level=level + 1).blocks(outline(release, config))
    section = join([Block("", f"{'#' * level} {heading(release)}"), *body])
    before, after = "".join(lines[:start]), "".join(lines[end:])
    if start == end:
        if before and not before.endswith(("\n", "\r")):
            before += newline
        section = f"\n{section}" if start and lines[start - 1].strip() else section
        section += "\n" if after and lines[end].strip() else ""
    return mark + before + section.replace("\n", newline) + after


def _span(lines: list[str], headings: list[_Heading], version: str) -> tuple[int, int]:
    """Return the lines to replace, which are none when the version is new."""
    versions = [each for each in headings if each.version is not None]
    for each in versions:
        if each.version == version:
            return each.line, _end(lines, headings, each)
    for index, each in enumerate(versions):
        ours, theirs = version_of(version), version_of(each.version or "")
        is_older = not (ours and theirs) or theirs.numbers <= ours.numbers
        if not version or (each.version and is_older):
            start = _end(lines, headings, versions[index - 1]) if index else _top(lines, each)
            return start, start
    end = _end(lines, headings, versions[-1]) if versions else len(lines)
    return end, end


def _top(lines: list[str], section: _Heading) -> int:
    """Return the first line of a section, counting the anchors above its heading."""
    top = section.line
    for index in reversed(range(section.line)):
        if _ANCHOR.match(lines[index]):
            top = index
        elif lines[index].strip():
            break
    return top


def _end(lines: list[str], headings: list[_Heading], section: _Heading) -> int:
    end = next((each.line for each in headings if each.line > section.line), len(lines))
    while end > section.line + 1 and _NOT_OURS.match(lines[end - 1]):
        end -= 1
    return end


def _headings(text: str, wanted: str) -> list[_Heading]:
    tokens = MarkdownIt("commonmark").disable("inline").parse(text)
    headings = [
        _heading(token.map[0], int(token.tag[1]), tokens[index + 1].content, wanted)
        for index, token in enumerate(tokens)
        if token.type == "heading_open" and token.level == 0 and token.map
    ]
    return headings[1:] if _starts_with_title(headings, wanted) else headings


def _starts_with_title(headings: list[_Heading], wanted: str) -> bool:
    """Whether the first heading stands above all the releases, as `# What is new in 2.0` does."""
    if len(headings) < 2 or headings[0].is_bare or headings[0].version in ("", wanted):
        return False
    first, *others = headings
    return all(each.level > first.level for each in others) and any(h.is_bare for h in others)


def _heading(line: int, level: int, title: str, wanted: str) -> _Heading:
    title = _LINK_TARGET.sub(" ", title[:300].replace("\\_", "_"))
    if _UNRELEASED.match(title):
        return _Heading(line, level, "", False)
    found = version_in(title)
    is_whole = found and len(found.numbers) > 2 and not found.prefix
    is_bare = bool(found and is_whole and not any(map(str.isalpha, title.replace(found.tag, ""))))
    if wanted and _normal(title.partition(" (")[0]) == wanted:  # A tag need not be a version.
        return _Heading(line, level, wanted, is_bare)
    return _Heading(line, level, _normal(found.tag) if found else None, is_bare)


def _normal(version: str) -> str:
    return version.lower().removeprefix("v").rstrip(".")
