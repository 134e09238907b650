"""Moving a release's entries out of the Unreleased section, in the words that they have there."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from labelbot.changelog.blocks import DEFINITION, Kind
from labelbot.changelog.memory import Memory
from labelbot.changelog.merge import Citations, Written
from labelbot.changelog.news import Edition
from labelbot.changelog.page import Page, Piece, lines_of, page_of
from labelbot.changelog.place import family, unreleased_section
from labelbot.changelog.reader import Changelog, ReleaseSection


class Handover(NamedTuple):
    bodies: Mapping[ReleaseSection, Sequence[Piece]]  # What Unreleased is left with.
    earlier: Sequence[Written] = ()  # What we wrote there, and the release now answers for.
    left: int = 0  # How many entries stay.


def hand_over(
    log: Changelog,
    section: ReleaseSection,
    edition: Edition,
    page: Page,
    wanted: Sequence[Piece],
    cited: Citations,
    memory: Memory,
    shipped: Collection[str],
) -> Handover:
    """Move to `page` the entries for the release's changes. Others may not have shipped.

    `shipped` are the first lines of the entries that those changes added themselves.
    """
    pending = unreleased_section(log)
    released = [each for each in family(log, edition) if not each.unreleased or each is section]
    if not edition.tag or not pending or pending is section or released[0] is not section:
        return Handover({})
    left, texts = page_of(log, pending), {piece.text for piece in wanted}
    source = list(left.pieces)
    items = (piece for piece in source if piece.kind is Kind.ITEM)
    moved = [
        piece
        for piece in items
        if piece.text in texts
        or cited.of(piece.text, piece.path)
        or piece.lines[0].rstrip() in shipped
    ]
    previous, present = None, {piece.text for piece in page.pieces}
    for piece in moved:
        if piece.text not in present:
            previous = page.add(piece, source, previous)
    for piece in moved:  # Only now, since removing an entry changes the gap above the next.
        left.remove(piece)
    _move_links(left, page, moved)
    emptied = {piece.path[:depth] for piece in moved for depth in range(len(piece.path) + 1)}
    headings = {p.text for p in source if p.kind is Kind.HEADING and p.path in emptied}
    left.drop_empty_headings(headings & {piece.text for piece in page.pieces})

    ours, taken = memory.recall(None, log, pending), {piece.text for piece in moved}
    earlier: list[Written] = []
    if any(each.text in taken for each in ours):
        # One of ours that is nowhere in the file any more was deleted, and should not come back.
        elsewhere = {log.text_of(b) for b in log.blocks if b.kind is Kind.ITEM} - taken
        earlier = [each for each in ours if each.text not in elsewhere]
    return Handover({pending: left.pieces}, earlier, sum(map(_is_entry, left.pieces)))


def _move_links(left: Page, page: Page, moved: Sequence[Piece]) -> None:
    """Let the link definitions under Unreleased follow, if all are those of the moved entries."""
    links = [piece for piece in left.pieces if piece.kind is Kind.DEFINITION]
    text = " ".join(piece.text for piece in moved).casefold()
    labels = (DEFINITION.match(piece.lines[0]) for piece in links)
    if links and all(e and (e["label"] or e["name"]).casefold() in text for e in labels):
        page.append(Piece(Kind.DEFINITION, lines_of(links)[len(links[0].gap) :], ()))
        for piece in links:
            left.remove(piece)


def _is_entry(piece: Piece) -> bool:
    """`- [Describe the change.]` and a bare bullet only hold a place."""
    return piece.kind is Kind.ITEM and not re.fullmatch(r"\W*|\W+\[.*\]", piece.text)
