"""Reading a changelog: its releases, their headings, their entries, and the PRs that each cites."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import PurePath

from labelbot.changelog.blocks import BULLET, LABEL_LEVEL, Block, Kind, Markup, indent_of, scan
from labelbot.changelog.citations import cited_commits, cited_numbers
from labelbot.changelog.releases import PENDING, Title, read_title, release_titles

_LINE_END = re.compile(r"\r\n|\r|\n")
_RST_SIGN = re.compile(r"^\.\. [\w_`|-].*:|^(?:~{4,}|\^{4,})\s*$|>`_|:\w+:`", re.MULTILINE)
TAG = re.compile(r"^\\?\[([A-Z][A-Za-z ]{2,15})\\?\](?![(\[])")
_MAX_PLAIN_HEADING = 80


@dataclass(frozen=True)
class Entry:
    text: str  # Its first paragraph on one line, without the bullet, in the file's markup.
    headings: tuple[str, ...]  # Those above it within its release, outermost first.
    tag: str | None  # As in `[BUGFIX] Mend the lid`, which some files have in place of headings.
    numbers: tuple[int, ...]  # The PRs and issues that it cites; a bare `#12` may be either.
    commits: tuple[str, ...]  # The first seven characters of each commit that it cites.
    line: int  # Counted from 0.
    end: int  # One past its last line.


@dataclass(frozen=True)
class ReleaseSection:
    heading: Block
    version: str | None  # As written, without `v`. None for `Unreleased`, and for a bare date.
    lead: str  # The project's or package's name before the version, in lower case.
    date: str | None  # As the heading writes it.
    unreleased: bool
    start: int  # Its first line, counting the anchors above its heading.
    blocks: tuple[Block, ...]  # What stands below its heading.

    @property
    def title(self) -> str:
        return self.heading.title


@dataclass(frozen=True)
class Changelog:
    markup: Markup
    lines: tuple[str, ...]  # Without their line ends.
    blocks: tuple[Block, ...]
    releases: tuple[ReleaseSection, ...]  # In the file's order.

    def text_of(self, block: Block) -> str:
        return "\n".join(self.lines[block.start : block.end])

    def entries(self, release: ReleaseSection, repository: str | None = None) -> list[Entry]:
        """Return a release's list items. With `repository`, links to other ones cite nothing."""
        return [
            entry
            for headings, block in under_headings(release.blocks)
            if block.kind is Kind.ITEM
            for entry in self._entries(
                block.start, block.end, tuple(each.title for each in headings), repository
            )
        ]

    def _entries(
        self, start: int, end: int, headings: tuple[str, ...], repository: str | None
    ) -> Iterator[Entry]:
        """An item that only groups others, as by package, gives way to those that cite a PR."""
        nested = [at for at in range(start + 1, end) if BULLET.match(self.lines[at])]
        whole = "\n".join(self.lines[start:end])
        if nested and not cited_numbers("\n".join(self.lines[start : nested[0]])):
            depth = indent_of(self.lines[nested[0]])
            starts = [at for at in nested if indent_of(self.lines[at]) <= depth]
            spans = list(zip(starts, [*starts[1:], end], strict=True))
            if all(cited_numbers("\n".join(self.lines[a:b])) for a, b in spans):
                yield from (self._entry(a, b, headings, repository) for a, b in spans)
                return
        if BULLET.sub("", whole, count=1).strip():
            yield self._entry(start, end, headings, repository)

    def _entry(
        self, start: int, end: int, headings: tuple[str, ...], repository: str | None
    ) -> Entry:
        whole = "\n".join(self.lines[start:end])
        text = " ".join(" ".join(paragraph_lines(self.lines[start:end])).split()[1:])
        tag = TAG.match(text)
        numbers = cited_numbers(whole, repository)
        return Entry(text, headings, tag and tag[1], numbers, cited_commits(whole), start, end)


def read_changelog(text: str, name: str = "", tag: str | None = None) -> Changelog:
    """Read a file's text. Its `name` tells the markup; failing that, the text itself does.

    A heading that starts with `tag` is a release's, even if that tag is no version.
    """
    lines = _LINE_END.split(text.removeprefix("\ufeff"))
    if not lines[-1]:
        lines.pop()
    return read_lines(lines, markup_of(name, text), tag)


def read_lines(lines: Sequence[str], markup: Markup, tag: str | None = None) -> Changelog:
    blocks = scan(lines, markup)
    titles = release_titles(blocks, tag)
    if not titles:
        blocks = [_as_heading(block, lines) for block in blocks]
        titles = release_titles(blocks, tag)
    return Changelog(markup, tuple(lines), tuple(blocks), tuple(_sections(blocks, titles, lines)))


def markup_of(name: str, text: str = "") -> Markup:
    suffix = PurePath(name).suffix.lower()
    if suffix in (".md", ".markdown", ".mdx"):
        return Markup.MARKDOWN
    looks_rst = _RST_SIGN.search(text) and not re.search("^#+ ", text, re.MULTILINE)
    return Markup.RST if suffix in (".rst", ".rest") or looks_rst else Markup.MARKDOWN


def under_headings(blocks: Sequence[Block]) -> Iterator[tuple[tuple[Block, ...], Block]]:
    """Yield each block with the headings above it. A heading is under itself."""
    above: list[Block] = []
    has_items = False
    for block in blocks:
        if block.kind is Kind.HEADING:
            if has_items and block.level == LABEL_LEVEL:  # It ends the list above, as a peer would.
                above = above[:-1]
            above = [*(each for each in above if each.level < block.level), block]
        has_items = block.kind is Kind.ITEM or (has_items and block.kind is not Kind.HEADING)
        yield tuple(above), block


def paragraph_lines(item: Sequence[str]) -> Sequence[str]:
    """Return the lines of a list item's first paragraph."""
    for index, line in enumerate(item[1:], 1):
        if not line.strip() or BULLET.match(line) or line.lstrip().startswith("```"):
            return item[:index]
    return item


def _as_heading(block: Block, lines: Sequence[str]) -> Block:
    """In a file of plain text, a line such as `Version 1.2 (2024-05-01)` heads a release."""
    line = lines[block.start].rstrip()
    if block.kind is not Kind.TEXT or block.end > block.start + 1 or line[0].isspace():
        return block
    title = read_title(line) if len(line) < _MAX_PLAIN_HEADING and line[-1] != "." else None
    if not title or " " in title.lead or (title.lead and not title.date):
        return block
    return Block(Kind.HEADING, block.start, block.end, line, level=7)


def _sections(
    blocks: Sequence[Block], titles: dict[int, Title], lines: Sequence[str]
) -> Iterator[ReleaseSection]:
    repeats = Counter(block.title for block in blocks if block.kind is Kind.HEADING)
    starts = list(titles)
    headings = [index for index, block in enumerate(blocks) if block.kind is Kind.HEADING]
    firsts = [
        (blocks[a], blocks[b]) for a, b in pairwise(headings) if a in titles and b not in titles
    ]
    # Some files give a release's own sections headings as large as the release's.
    peers = [a.level == b.level and repeats[b.title] > 1 for a, b in firsts[:5]]
    has_peers = sum(peers) * 2 > min(len(starts), 5)
    for index, following in zip(starts, [*starts[1:], len(blocks)], strict=False):
        heading, title = blocks[index], titles[index]
        end = index + 1
        while end < following:
            block = blocks[end]
            if block.kind is Kind.HEADING and block.level <= heading.level:
                # A patch release's small heading may be no larger than those of its own sections.
                is_small = heading.level > 2 or repeats[block.title] > 1 or has_peers
                if block.level < heading.level or not is_small:
                    break
            end += 1
        while end > index + 1 and end < len(blocks) and blocks[end - 1].kind is Kind.ANCHOR:
            end -= 1
        top = index
        while top and blocks[top - 1].kind is Kind.ANCHOR:
            top -= 1
        body = tuple(blocks[index + 1 : end])
        first = lines[body[0].start] if body and body[0].kind is Kind.TEXT else ""
        pending = title.pending or (len(first) < 40 and bool(PENDING.search(first)))
        yield ReleaseSection(
            heading, title.version, title.lead, title.date, pending, blocks[top].start, body
        )
