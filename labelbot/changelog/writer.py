"""Writing one release's section into a changelog, in the file's form."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from labelbot.changelog.blocks import Block, Kind, Markup, scan
from labelbot.changelog.body import Layout, Listing, template_pieces
from labelbot.changelog.entries import EntryWriter
from labelbot.changelog.form import Form
from labelbot.changelog.frame import Frame, frame_for, heading_like
from labelbot.changelog.links import definitions, with_definitions, with_release_links
from labelbot.changelog.memory import Memory
from labelbot.changelog.merge import Citations, Merge, Outcome, Written
from labelbot.changelog.news import Edition
from labelbot.changelog.page import Page, Path, Piece, lines_of, pieces_of
from labelbot.changelog.place import (
    Unclear,
    family,
    new_place,
    own_section,
    refuse_damage,
    unreleased_section,
)
from labelbot.changelog.reader import Changelog, ReleaseSection, read_lines
from labelbot.changelog.releases import read_title


@dataclass(frozen=True)
class Content:
    """What a section should hold: `listings` and a `footer`, or else a template's `text`."""

    listings: Sequence[Listing] = ()
    order: Sequence[Path] = ()  # Of all headings, the file's and the listings'.
    footer: str | None = None
    text: str | None = None


@dataclass
class Result:
    log: Changelog
    section: ReleaseSection
    memory: Memory
    outcome: Outcome
    left_pending: int  # How many entries stay under Unreleased, though this release is the newest.


def write_section(
    log: Changelog, form: Form, edition: Edition, content: Content, cited: Citations, memory: Memory
) -> Result:
    """Raises Unclear, having written nothing, where the file gives no safe place."""
    frame = frame_for(log, form.models, edition)
    writer = EntryWriter(form.entries, log.markup, edition, set(definitions(log)))
    if (waiting := own_section(log, edition)) and waiting.unreleased:
        frame = frame._replace(opening=[])  # `Released today` would contradict it.
    if content.text is not None:
        frame, wanted = _from_template(log, frame, edition, content.text)
    else:
        wanted = _from_listings(Layout(log, form, writer, frame.heading), form, frame, content)
    title = _block(frame.heading, log.markup).title
    known = own_section(log, edition, title)
    place = known.blocks[-1].end if known and known.blocks else new_place(log, edition)
    refuse_damage(log, edition, max(place, known.heading.end if known else 0))
    earlier = memory.recall(edition.tag, log, known)

    def reread(lines: Sequence[str]) -> tuple[Changelog, ReleaseSection]:
        new = read_lines(lines, log.markup, edition.tag)
        if not (section := own_section(new, edition, title)):
            raise Unclear(place, f'a section "{title}" here would not be recognized as a release.')
        return new, section

    new, section = reread(_with_heading(log, form, frame, known, place, earlier))
    page = Page(_pieces(new, section), content.order or [each.path for each in wanted])
    pending, left = unreleased_section(new), Page(())
    released = [each for each in family(new, edition) if not each.unreleased or each is section]
    bodies = {}
    if edition.tag and pending and pending is not section and released[0] is section:
        left = Page(_pieces(new, pending))
        moved = _take_over(left, page, wanted, cited)
        ours = memory.recall(None, log, unreleased_section(log))
        earlier = [*earlier, *(each for each in ours if each.text in moved)]
        bodies[pending] = left.pieces
    has_entries = any(piece.kind is Kind.ITEM for piece in page.pieces)
    survives = {each.text for each in earlier} & {piece.text for piece in page.pieces}
    was_edited = bool(known and has_entries and (edition.tag or survives))
    outcome = Merge(page, earlier, cited).apply(wanted, honour_deletions=was_edited)
    headings = {piece.text for piece in page.pieces if piece.kind is Kind.HEADING}
    outcome.written += [each for each in earlier if each.text in headings]
    if not known or Written(log.text_of(known.heading), ()) in earlier:
        outcome.written.append(Written("\n".join(frame.heading), ()))
    if not known and page.pieces:
        page.pieces[0].gap = [""] * form.sections.gaps[0]
    bodies[section] = page.pieces
    new, section = reread(_with_bodies(new, bodies))
    new, section = reread(with_definitions(new, section, writer.definitions))
    new, section = reread(with_release_links(new, section, edition))
    memory = memory.after(edition.tag, (log, known), (new, section), outcome.written)
    return Result(new, section, memory, outcome, sum(map(_is_entry, left.pieces)))


def _from_listings(layout: Layout, form: Form, frame: Frame, content: Content) -> list[Piece]:
    pieces = [Piece(Kind.TEXT, [line], ()) for line in frame.opening]
    pieces += layout.pieces(content.listings)
    for line in frame.closing or filter(None, [content.footer]):
        kind = scan([line], Markup.MARKDOWN)[0].kind
        pieces.append(Piece(kind, [line], pieces[-1].path if pieces else ()))
    return pieces


def _from_template(
    log: Changelog, frame: Frame, edition: Edition, text: str
) -> tuple[Frame, list[Piece]]:
    """A template may write the release's heading itself. It is given the file's level."""
    lines, heading = text.strip("\n").splitlines(), frame.heading
    markup = Markup.MARKDOWN if text.lstrip().startswith("#") else log.markup
    first = next(iter(scan(lines, markup)), None)
    if first and first.kind is Kind.HEADING:
        title = read_title(first.title)
        if edition.tag and edition.number in first.title:
            heading = heading_like(heading, _block(heading, log.markup), first.title)
        if heading is not frame.heading or (not edition.tag and title):
            lines = lines[first.end :]
    pieces = template_pieces(log, heading, lines)
    for piece in pieces[:1]:
        piece.gap = ("",)
    return Frame(frame.anchors, heading, [], []), pieces


def _block(heading: Sequence[str], markup: Markup) -> Block:
    """In a file of plain text, a heading is a line with no mark."""
    block = scan(heading, markup)[0]
    return block._replace(title=block.title or heading[0])


def _with_heading(
    log: Changelog,
    form: Form,
    frame: Frame,
    known: ReleaseSection | None,
    place: int,
    earlier: Sequence[Written],
) -> list[str]:
    """Add the section's heading, or renew one that we wrote, as its date may have changed."""
    lines = list(log.lines)
    if known:
        if Written(log.text_of(known.heading), ()) in earlier:
            lines[known.heading.start : known.heading.end] = frame.heading
        return lines
    gaps = Counter(_blanks_above(lines, each.start) for each in form.models[:8] if each.start)
    gap = [""] * next((count for count, _ in gaps.most_common(1)), 1)
    follows_marker = place and lines[place - 1].startswith("<!--") and place < len(lines)
    above = gap or [""] if place and lines[place - 1].strip() and not follows_marker else []
    below = gap if place < len(lines) and lines[place].strip() else []
    lines[place:place] = [*above, *frame.anchors, *frame.heading, *below]
    return lines


def _blanks_above(lines: Sequence[str], at: int) -> int:
    return next((count for count in range(at) if lines[at - count - 1].strip()), 0)


def _take_over(pending: Page, page: Page, wanted: Sequence[Piece], cited: Citations) -> set[str]:
    """Move the entries for this release's changes out of Unreleased, and return their texts."""
    source, texts = list(pending.pieces), {piece.text for piece in wanted}
    moved = [
        p for p in source if p.kind is Kind.ITEM and (p.text in texts or cited.of(p.text, p.path))
    ]
    previous, present = None, {piece.text for piece in page.pieces}
    for piece in moved:
        pending.remove(piece)
        if piece.text not in present:
            previous = page.add(piece, source, previous)
    emptied = {path[:depth] for path in (p.path for p in moved) for depth in range(len(path) + 1)}
    headings = {p.text for p in source if p.kind is Kind.HEADING and p.path in emptied}
    pending.drop_empty_headings(headings & {piece.text for piece in page.pieces})
    return {piece.text for piece in moved} | headings


def _pieces(log: Changelog, section: ReleaseSection) -> list[Piece]:
    return pieces_of(log.lines, section.blocks, section.heading.end)


def _with_bodies(log: Changelog, bodies: Mapping[ReleaseSection, Sequence[Piece]]) -> list[str]:
    lines = list(log.lines)
    for section in sorted(bodies, key=lambda each: -each.start):
        end = (section.blocks or [section.heading])[-1].end
        lines[section.heading.end : end] = lines_of(bodies[section])
    return lines


def _is_entry(piece: Piece) -> bool:
    """`- [Describe the change.]` and a bare bullet only hold a place."""
    return piece.kind is Kind.ITEM and not re.fullmatch(r"\W*|\W+\[.*\]", piece.text)
