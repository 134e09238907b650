"""Finding wording in a description: after `changelog:`, or under a certain heading."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from textwrap import dedent
from typing import NamedTuple

from labelbot.text.fences import blocks, with_lf

_ITEM = re.compile(r"[-*+] +")
_HEADING = re.compile(r" {0,3}(?:(?P<hashes>#{1,6}) +(?P<title>.*)|\*\*(?P<bold>[^*]+)\*\*:? *$)")
_RULE = r" {0,3}(?:[-_*=] *){3,}$"
_TRAILER = r"(?:[\w-]+-(?:by|id|to)|pull request resolved|differential revision): "
_AFTER_SECTION = re.compile(rf"{_RULE}|{_TRAILER}|</?details", re.IGNORECASE)
# What people write on the next line, with no blank one between.
_AFTER_LINE = re.compile(
    rf"{_RULE}|{_TRAILER}|#+ |>|r\? |cc:? @|@\w+bot |[-*] \[[ x]\]|\[[^\]]+\]: *http"
    r"|(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +(?:\S*#\d|http)"
    r"|(?-i:[A-Z][\w -]{1,24}):(?: |$)",
    re.IGNORECASE,
)
_NOT_A_WORD = re.compile(r"[\W_]+")


class Found(NamedTuple):
    text: str  # Markdown.
    type: str | None = None  # The `fix` of `changelog(fix):`.
    is_below: bool = False  # Whether it stands under an empty `changelog:`, and not after it.


class _SourceLine(NamedTuple):
    text: str
    in_code: bool


def keyed_lines(body: str, keys: tuple[str, ...]) -> Iterator[Found]:
    """Yield the text of each line that starts with a key and a colon, however it is wrapped."""
    lowered = body.lower()
    if not any(key.lower() in lowered for key in keys):
        return
    start, lines = _key(keys), _lines(body)
    for index, line in enumerate(lines):
        if line.in_code or not (match := start.match(line.text)):
            continue
        following = (lines[each] for each in range(index + 1, len(lines)))
        more = takewhile(lambda each: _continues(each, start), following)
        text = "\n".join([match["text"], *(each.text for each in more)])
        is_below = not match["text"].strip()
        yield from (Found(each, match["type"], is_below) for each in _entries(text))


def sections(body: str, titles: tuple[str, ...]) -> Iterator[Found]:
    """Yield the text under each of these headings. Each item of a mere list is a text."""
    if not (wanted := set(map(_words, titles))):
        return
    taken: list[list[str]] = []
    level = 0  # Of the section that is being read, if one is.
    for text, in_code in _lines(body):
        heading = None if in_code else _HEADING.match(text)
        depth = len(heading["hashes"] or "#######") if heading else None
        if heading and _words(heading["title"] or heading["bold"] or "") in wanted:
            level = depth or 0
            taken.append([])
        elif (depth and depth <= level) or (not in_code and _AFTER_SECTION.match(text)):
            level = 0
        elif level:
            taken[-1].append(text)
    for lines in taken:
        yield from map(Found, _entries("\n".join(lines)))


def _lines(body: str) -> list[_SourceLine]:
    """Split a description into lines, without its comments."""
    body, position = with_lf(body), 0
    lines: list[_SourceLine] = []
    prose = ""
    for block in blocks(body):
        prose += body[position : block.start]
        if block.info is not None:
            lines += (_SourceLine(line, False) for line in prose.splitlines())
            lines += (_SourceLine(line, True) for line in body[block.start : block.end].split("\n"))
            prose = ""
        position = block.end + (block.info is not None)
    return lines + [_SourceLine(line, False) for line in (prose + body[position:]).splitlines()]


def _continues(line: _SourceLine, start: re.Pattern[str]) -> bool:
    text = line.text
    return line.in_code or not (not text.strip() or start.match(text) or _AFTER_LINE.match(text))


def _entries(text: str) -> list[str]:
    """Split a text that is nothing but a list into its items."""
    lines = dedent(text).strip("\n").split("\n")
    items: list[list[str]] = []
    for before, line in zip(["", *lines], lines, strict=False):
        if marker := _ITEM.match(line):
            items.append([line[marker.end() :]])
        elif items and (not line.strip() or line[0].isspace() or before.strip()):
            items[-1].append(line.removeprefix("  "))
        else:
            return ["\n".join(lines).strip()]
    return ["\n".join(item).strip() for item in items]


def _words(title: str) -> str:
    return _NOT_A_WORD.sub(" ", re.sub(r":\w+:|\(optional\)", "", title.casefold())).strip()


@cache
def _key(keys: tuple[str, ...]) -> re.Pattern[str]:
    names = "|".join(re.escape(key.rstrip(": ")) for key in keys)
    return re.compile(
        rf"(?:\*\*)?(?:{names})(?: ?\((?P<type>[\w -]{{1,40}})\))?(?:\*\*)?:"
        r"(?:\*\*(?= |$))? *(?P<text>.*)",
        re.IGNORECASE,
    )
