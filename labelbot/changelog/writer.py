"""Writing one release's section into a changelog, in the file's form."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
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
from labelbot.changelog.page import Path, Piece, lines_of, page_of
from labelbot.changelog.place import (
    Unclear,
    new_place,
    own_section,
    refuse_damage,
)
from labelbot.changelog.reader import Changelog, ReleaseSection, read_lines
from labelbot.changelog.releases import read_title
from labelbot.changelog.rst import to_rst
from labelbot.changelog.unreleased import hand_over


@dataclass(frozen=True)
class Content:
    """What a section should hold: `listings` and a `footer`, or else a template's `text`."""

    listings: Sequence[Listing] = ()
    order: Sequence[Path] = ()  # Of all headings, the file's and the listings'.
    footer: str | None = None
    text: str | None = None
    shipped: Collection[str] = ()  # The first lines of entries that its changes added themselves.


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
    known = own_section(log, edition)
    writer = EntryWriter(form.entries, log.markup, edition, set(definitions(log)))
    frame = frame_for(log, form.models, edition)
    if known and known.unreleased:
        frame = frame._replace(opening=[])  # `Released today` would contradict it.
    if content.text is not None:
        frame, wanted = _from_template(log, frame, edition, content.text)
    else:
        layout = Layout(log, form, writer, frame.heading)
        wanted = _from_listings(layout, frame, content, log.markup)
    place = (known.blocks or [known.heading])[-1].end if known else new_place(log, edition)
    refuse_damage(log, edition, place)

    def reread(lines: Sequence[str]) -> tuple[Changelog, ReleaseSection]:
        new = read_lines(lines, log.markup, edition.tag)
        if not (section := own_section(new, edition)):
            raise Unclear(place, "a new section here would not be recognized as a release.")
        return new, section

    earlier = memory.recall(edition.tag, log, known)
    owns_heading = not known or Written(log.text_of(known.heading), ()) in earlier
    new, section = reread(
        _with_heading(log, form, frame, known, place) if owns_heading else log.lines
    )
    page = page_of(new, section, content.order or [each.path for each in wanted])
    # Where none of our entries is left under Unreleased, someone has started it afresh.
    ours = {each.text for each in earlier}
    was_pruned = any(p.kind is Kind.ITEM and (edition.tag or p.text in ours) for p in page.pieces)
    handover = hand_over(new, section, edition, page, wanted, cited, memory, content.shipped)
    merge = Merge(page, [*earlier, *handover.earlier], cited)
    outcome = merge.apply(wanted, honour_deletions=was_pruned or bool(handover.earlier))
    outcome.written += [Written("\n".join(frame.heading), ())] * owns_heading
    if not known and page.pieces:
        page.pieces[0].gap = [""] * form.sections.gaps[0]

    count = len(new.releases)
    new, section = reread(_with_bodies(new, {section: page.pieces, **handover.bodies}))
    length = (section.blocks or [section.heading])[-1].end - section.heading.end
    if len(new.releases) != count or length != len(lines_of(page.pieces)):
        raise Unclear(place, "the new text would not read as one section. Check its headings.")
    new, section = reread(with_definitions(new, section, writer.definitions))
    new, section = reread(with_release_links(new, section, edition))
    memory = memory.after(edition.tag, (log, known), (new, section), outcome.written)
    return Result(new, section, memory, outcome, handover.left)


def _from_listings(layout: Layout, frame: Frame, content: Content, markup: Markup) -> list[Piece]:
    footer = content.footer and (to_rst if markup is Markup.RST else str)(content.footer)
    footer = None if any("/compare/" in line for line in frame.opening) else footer
    pieces = [Piece(Kind.TEXT, [line], ()) for line in frame.opening]
    pieces += layout.pieces(content.listings)
    for line in frame.closing or filter(None, [footer]):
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
) -> list[str]:
    """Add the section's heading, or renew one that we wrote, as its date may have changed."""
    lines = list(log.lines)
    if known:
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


def _with_bodies(log: Changelog, bodies: Mapping[ReleaseSection, Sequence[Piece]]) -> list[str]:
    lines = list(log.lines)
    for section in sorted(bodies, key=lambda each: -each.start):
        end = (section.blocks or [section.heading])[-1].end
        lines[section.heading.end : end] = lines_of(bodies[section])
    return lines
