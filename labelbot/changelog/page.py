"""The body of one release's section, as pieces that can be added, moved and removed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from labelbot.changelog.blocks import Block, Kind
from labelbot.changelog.reader import Changelog, ReleaseSection, under_headings

Path = tuple[str, ...]

_BELONGS_TO_THE_END = (Kind.DEFINITION, Kind.COMMENT, Kind.RULE, Kind.ANCHOR)


@dataclass(eq=False)
class Piece:
    kind: Kind
    lines: Sequence[str]
    path: Path  # The names of the headings above it. A heading is under itself.
    gap: Sequence[str] = ("",)  # The blank lines above it.

    @property
    def text(self) -> str:
        return "\n".join(line.rstrip() for line in self.lines)


def name_of(title: str) -> str:
    """Reduce a heading to its words, so that `🐛 Bug Fixes:` and `Bug fixes` are the same."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r":\w+:", "", title))).casefold() or title


def pieces_of(lines: Sequence[str], blocks: Sequence[Block], start: int) -> list[Piece]:
    """Return the blocks as pieces. The first one's gap begins at line `start`."""
    pieces = []
    for headings, block in under_headings(blocks):
        path = tuple(name_of(heading.title) for heading in headings)
        own, gap = lines[block.start : block.end], lines[start : block.start]
        pieces.append(Piece(block.kind, own, path, gap))
        start = block.end
    return pieces


def lines_of(pieces: Iterable[Piece]) -> list[str]:
    return [line for piece in pieces for line in (*piece.gap, *piece.lines)]


class Page:
    """`order` lists the paths of headings as the file orders them, for placing new ones."""

    def __init__(self, pieces: Iterable[Piece], order: Sequence[Path] = ()) -> None:
        self.pieces = list(pieces)
        self.new_headings: list[Piece] = []
        self._rank = {path: index for index, path in enumerate(order)}

    def add(self, piece: Piece, source: Sequence[Piece], after: Piece | None = None) -> Piece:
        """Put a copy of one of `source`'s pieces under its heading, which is added if need be."""
        follows = after and after.path == piece.path
        path = piece.path if follows else self._heading(piece.path, source)
        if after and after.path == path:
            at = self.pieces.index(after) + 1
        else:
            at = self._end_of(path, with_subheadings=False)
            own = [i for i in range(at) if self.pieces[i].path == path]
            items = [i for i in own if self.pieces[i].kind is Kind.ITEM]
            if items:  # A paragraph that precedes its list in the source does so here too.
                at = items[-1] + 1 if piece.kind is Kind.ITEM else items[0]
        above = self.pieces[at - 1] if at else None
        gap: Sequence[str] = piece.gap
        if piece.kind is Kind.ITEM:
            gap = _item_gap(piece, above, source, self.pieces)
        return self._insert(at, replace(piece, path=path, gap=gap))

    def append(self, piece: Piece) -> Piece:
        """Put a copy of a piece after all the entries."""
        return self._insert(self._end_of((), with_subheadings=True), replace(piece))

    def remove(self, piece: Piece) -> None:
        at = self.pieces.index(piece)
        del self.pieces[at]
        if at < len(self.pieces) and self.pieces[at].kind is piece.kind is Kind.ITEM:
            self.pieces[at].gap = piece.gap

    def drop_empty_headings(self, removable: set[str]) -> None:
        """Remove the headings that have nothing under them, if their text is among `removable`."""
        for piece in self.pieces[::-1]:
            if piece.kind is Kind.HEADING and piece.text in removable:
                at = self.pieces.index(piece)
                if self._end_of(piece.path, with_subheadings=True, start=at) == at + 1:
                    del self.pieces[at]

    def find_heading(self, path: Path) -> Piece | None:
        """A person's section may lack an outer heading, such as `What's changed`, or add one."""
        headings = [piece for piece in self.pieces if piece.kind is Kind.HEADING]
        exact = (each for each in headings if each.path == path)
        is_known = self._rank.__contains__
        near = (e for e in headings if not is_known(e.path) and e.path[-len(path) :] == path)
        return next(exact, None) or next(near, None)

    def _heading(self, path: Path, source: Sequence[Piece]) -> Path:
        """Return the path that the heading has here."""
        if not path:
            return path
        if found := self.find_heading(path):
            return found.path
        parent = self._heading(path[:-1], source)
        heading = next(p for p in source if p.kind is Kind.HEADING and p.path == path)
        rank = self._rank.get(path, len(self._rank))
        later = (
            index
            for index, piece in enumerate(self.pieces)
            if piece.kind is Kind.HEADING
            and piece.path[:-1] == parent
            and self._rank.get(piece.path, -1) > rank
        )
        at = next(later, self._end_of(parent, with_subheadings=True))
        self.new_headings.append(self._insert(at, replace(heading, path=(*parent, path[-1]))))
        return self.new_headings[-1].path

    def _end_of(self, path: Path, with_subheadings: bool, start: int = 0) -> int:
        """Return the index after what stands under a heading, but before a footer or its links."""
        pieces = self.pieces
        if path:
            start = next(i for i in range(start, len(pieces)) if pieces[i].path == path) + 1
        end = start
        while end < len(pieces) and (
            pieces[end].kind is not Kind.HEADING
            or (with_subheadings and pieces[end].path[:-1][: len(path)] == path)
        ):
            end += 1
        while end > start and is_ending(pieces[end - 1]):
            # A comment directly under a heading says what belongs there.
            if [each.kind for each in pieces[end - 2 : end]] == [Kind.HEADING, Kind.COMMENT]:
                break
            end -= 1
        return end

    def _insert(self, at: int, piece: Piece) -> Piece:
        above = self.pieces[at - 1] if at else None
        if at < len(self.pieces) and not (below := self.pieces[at]).gap:
            was_after_item = above and above.kind is piece.kind is Kind.ITEM
            if not (was_after_item or below.kind is piece.kind is Kind.ITEM):
                below.gap = ("",)
        if not piece.gap and above and Kind.TEXT in (piece.kind, above.kind):
            piece.gap = piece.gap if above.kind is Kind.HEADING else ("",)
        self.pieces.insert(at, piece)
        return piece


def page_of(log: Changelog, section: ReleaseSection, order: Sequence[Path] = ()) -> Page:
    return Page(pieces_of(log.lines, section.blocks, section.heading.end), order)


def is_ending(piece: Piece) -> bool:
    """Whether a piece closes a section, and so stays below new entries."""
    is_footer = piece.kind is Kind.TEXT and "/compare/" in piece.text and bool(piece.path)
    return piece.kind in _BELONGS_TO_THE_END or is_footer


def _item_gap(
    item: Piece, above: Piece | None, source: Sequence[Piece], page: Sequence[Piece]
) -> Sequence[str]:
    """Return the blank lines above an item: those of a list's first item, or of its later ones."""
    in_list = bool(above and above.kind is Kind.ITEM)
    if above and above.kind not in (Kind.ITEM, Kind.HEADING):
        return ("",)
    for pieces in (source, page):
        for index, each in enumerate(pieces):
            follows_item = bool(index) and pieces[index - 1].kind is Kind.ITEM
            if each.kind is Kind.ITEM and follows_item == in_list:
                return each.gap
    return () if in_list else item.gap
