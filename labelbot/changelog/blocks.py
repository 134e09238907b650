"""Splitting Markdown or reStructuredText into headings, list items and the text between them.

A full parser takes seconds over a long changelog, and only the outermost blocks matter here.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

LABEL_LEVEL = 9  # Of a line that only acts as a heading, such as `**Fixes**` or `FIXES:`.

BULLET = re.compile(r"(?P<indent>[ \t]*)(?P<mark>[-*+•]|\d{1,3}[.)])(?:[ \t]+|$)")
DEFINITION = re.compile(
    r" {0,3}\[(?P<label>[^\]]+)\]:[ \t]*(?P<url>\S+)(?: +[\"'(].*)?\s*$"
    r"|\.\. _`?(?P<name>[^`]+?)`?:[ \t]+(?P<target>\S+)\s*$"
)
_ANCHOR = re.compile(r"<a (?:name|id)=[^>]*>\s*(?:</a>)?\s*$|\([\w.-]+\)=\s*$|\.\. _.+:\s*$")
_ATX = re.compile(r" {0,3}(#{1,6})(?:[ \t]+|$)(.*)")
_FENCE = re.compile(r"[ \t]*(`{3,}(?=[^`]*$)|~{3,})")
_SETEXT = re.compile(r" {0,3}(=+|-{2,})\s*$")
_ADORNMENT = re.compile(r"([-=~^\"'`#*+_:.])\1{2,}\s*$")
_RULE = re.compile(r" {0,3}([-*_])(?: *\1){2,}\s*$")
_LABEL = re.compile(r"(\*\*|__)(?P<bold>[^*_]{1,60}?):?\1:?|(?P<plain>\w+(?:[ /&-]+\w+){0,3}):")


class Markup(StrEnum):
    MARKDOWN = "markdown"
    RST = "rst"


class Kind(Enum):
    HEADING = auto()
    ITEM = auto()  # A list item, with all that is nested in it.
    TEXT = auto()
    CODE = auto()
    COMMENT = auto()
    ANCHOR = auto()  # A name for the heading below it.
    DEFINITION = auto()  # The address of a link that is used by name.
    RULE = auto()


class Block(NamedTuple):
    kind: Kind
    start: int
    end: int  # One past its last line, which is not blank.
    title: str = ""
    level: int = 0
    closed: bool = True  # False for a code block or a comment that runs to the end of the file.


def scan(lines: Sequence[str], markup: Markup) -> list[Block]:
    """Return the blocks of `lines`, which have no line ends. Each line with text is in one."""
    return list((_Rst if markup is Markup.RST else _Markdown)(lines).blocks())


def indent_of(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4))


class _Scanner:
    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = [*lines, "", ""]  # So that looking ahead needs no check.
        self.count = len(lines)

    def blocks(self) -> Iterator[Block]:
        at = 0
        while at < self.count:
            if not self.lines[at].strip():
                at += 1
                continue
            block = self.marked(at) or self._common(at) or self._text(at)
            yield block
            at = block.end

    def marked(self, at: int) -> Block | None:
        """Return the block that starts here, if it is one that this markup spells its own way."""
        raise NotImplementedError

    def item_end(self, at: int, indent: int) -> int:
        end = at + 1
        for index in range(end, self.count):
            line = self.lines[index]
            if not line.strip():
                continue
            nested = line[0] in " \t" and indent_of(line) > indent + bool(BULLET.match(line))
            if not nested and (index > end or self._interrupts(index)):
                break
            end = index + 1
        return end

    def _common(self, at: int) -> Block | None:
        line = self.lines[at]
        if _RULE.match(line):
            return Block(Kind.RULE, at, at + 1)
        if BULLET.match(line):
            return Block(Kind.ITEM, at, self.item_end(at, indent_of(line)))
        if DEFINITION.match(line):
            return Block(Kind.DEFINITION, at, at + 1)
        return Block(Kind.ANCHOR, at, at + 1) if _ANCHOR.match(line) else None

    def _interrupts(self, at: int) -> bool:
        return bool(BULLET.match(self.lines[at]) or self._common(at) or self.marked(at))

    def _text(self, at: int) -> Block:
        end = at + 1
        while self.lines[end].strip() and not self._interrupts(end):
            end += 1
        label = end == at + 1 and _LABEL.fullmatch(self.lines[at].rstrip())
        if label and BULLET.match(self.lines[end].rstrip() or self.lines[end + 1]):
            return Block(Kind.HEADING, at, end, label["bold"] or label["plain"], LABEL_LEVEL)
        return Block(Kind.TEXT, at, end)


class _Markdown(_Scanner):
    def marked(self, at: int) -> Block | None:
        line = self.lines[at]
        if heading := _ATX.match(line):
            title = heading[2].strip()
            bare = title.rstrip("#")
            title = bare.rstrip() if bare.endswith(" ") else title
            return Block(Kind.HEADING, at, at + 1, title, len(heading[1]))
        if BULLET.match(line):
            return None
        if fence := _FENCE.match(line):
            closing = rf"[ \t]*{fence[1]}{fence[1][0]}*\s*$"
            return self._until(Kind.CODE, at, at + 1, closing)
        if line.lstrip().startswith("<!--"):
            return self._until(Kind.COMMENT, at, at, ".*?-->")
        if at == 0 and line.rstrip() == "---" and re.match(r"[\w-]+:", self.lines[1]):
            return self._until(Kind.COMMENT, at, at + 1, r"---\s*$")  # Front matter.
        under = _SETEXT.match(self.lines[at + 1])
        if under and line[0] not in " \t" and not (_RULE.match(line) or DEFINITION.match(line)):
            return Block(Kind.HEADING, at, at + 2, line.strip(), 1 if "=" in under[1] else 2)
        return None

    def _until(self, kind: Kind, at: int, first: int, closing: str) -> Block:
        closes = re.compile(closing).match
        for index in range(first, self.count):
            if closes(self.lines[index]):
                return Block(kind, at, index + 1)
        return Block(kind, at, self.count, closed=False)


class _Rst(_Scanner):
    def __init__(self, lines: Sequence[str]) -> None:
        super().__init__(lines)
        self._levels: dict[str, int] = {}  # An adornment's level is the order in which it appears.

    def marked(self, at: int) -> Block | None:
        line, below, third = self.lines[at : at + 3]
        if _ADORNMENT.match(line):
            if below.strip() and _ADORNMENT.match(third) and third[0] == line[0]:
                return self._heading(at, 3, below, line[0] * 2)
        elif _ADORNMENT.match(below) and line[0] not in " \t" and not line.startswith(("- ", "* ")):
            return self._heading(at, 2, line, below[0])
        if line.rstrip() != ".." and not line.startswith(".. "):
            return None
        if line.startswith(".. _") and (DEFINITION.match(line) or _ANCHOR.match(line)):
            return None
        if titled := re.match(r"\.\. (?:dropdown|rubric):: +(\S.*)", line):
            return Block(Kind.HEADING, at, at + 1, titled[1].strip(), LABEL_LEVEL)
        if "::" in line and "code" not in line:  # A directive, whose content may be entries.
            return Block(Kind.TEXT, at, at + 1)
        end = at + 1
        for index in range(end, self.count):
            if self.lines[index][:1].strip():
                break
            end = index + 1 if self.lines[index].strip() else end
        return Block(Kind.COMMENT, at, end)

    def _heading(self, at: int, height: int, title: str, adornment: str) -> Block:
        level = self._levels.setdefault(adornment, len(self._levels) + 1)
        return Block(Kind.HEADING, at, at + height, title.strip(), level)
