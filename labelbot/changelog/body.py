"""Laying out what stands below a release's heading: from entries, or from a template's text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from textwrap import indent

from labelbot.changelog.blocks import BULLET, LABEL_LEVEL, Kind, Markup, scan
from labelbot.changelog.entries import EntryWriter
from labelbot.changelog.entry_form import PR, WHO, shape_of
from labelbot.changelog.form import Form
from labelbot.changelog.frame import adornments_below, heading_below, heading_like, markdown_level
from labelbot.changelog.news import Item, Person
from labelbot.changelog.page import Path, Piece, name_of, pieces_of
from labelbot.changelog.reader import Changelog
from labelbot.changelog.rst import to_rst
from labelbot.text.markdown import escape


@dataclass
class Listing:
    """What stands under one heading. A title that the file has is spelled as the file spells it."""

    titles: tuple[str, ...]
    items: list[Item] = field(default_factory=list)
    thanked: Sequence[Person] = ()
    newcomers: Sequence[Item] = ()

    @property
    def path(self) -> Path:
        return tuple(map(name_of, self.titles))


class Layout:
    def __init__(self, log: Changelog, form: Form, writer: EntryWriter, heading: Sequence[str]):
        self._log, self._form, self._writer = log, form, writer
        self._headings: dict[Path, Sequence[str]] = {(): heading}

    def pieces(self, listings: Sequence[Listing]) -> Iterator[Piece]:
        sections = self._form.sections
        _, above_heading, below_heading = sections.gaps
        after_heading = False
        for listing in listings:
            path = listing.path
            for depth, title in enumerate(listing.titles, 1):
                if path[:depth] not in self._headings:
                    lines = self._headings[path[:depth]] = self._heading(path[:depth], title)
                    gap = 1 if after_heading else above_heading
                    yield Piece(Kind.HEADING, lines, path[:depth], [""] * gap)
                    after_heading = True
            known = sections.headings.get(path)
            margin = " " * (known.indent if known else 0 if path else sections.indent)
            gap = below_heading if path else 1
            for kind, lines in self._contents(listing):
                lines = indent("\n".join(lines), margin).split("\n")
                yield Piece(kind, lines, path, [""] * (gap if kind is Kind.ITEM else 1))
                gap, after_heading = int(sections.loose), False

    def _contents(self, listing: Listing) -> Iterator[tuple[Kind, list[str]]]:
        writer = self._writer
        yield from ((Kind.ITEM, writer.entry(item)) for item in listing.items)
        people = list(map(writer.person, listing.thanked))
        bullet = self._bullet_under(listing.path)
        if people and bullet:
            yield from ((Kind.ITEM, writer.bulleted(person, bullet=bullet)) for person in people)
        elif people:
            yield Kind.TEXT, [f"Thanks to {', '.join(people)}."]
        shape = shape_of(self._form.newcomer or "")
        shape = shape if shape.count(WHO) == shape.count(PR) == 1 else f"{WHO} in {PR}"
        for item in listing.newcomers:
            yield Kind.ITEM, writer.bulleted(writer.filled(shape, item).strip(), bullet=bullet)

    def _bullet_under(self, path: Path) -> str | None:
        known = self._form.sections.headings.get(path)
        below = self._log.lines[known.block.end : known.block.end + 3] if known else ()
        return next((found[0].lstrip() for line in below if (found := BULLET.match(line))), None)

    def _heading(self, path: Path, title: str) -> Sequence[str]:
        """Return the file's own heading, or a new one that is marked up as its siblings are."""
        log, known = self._log, self._form.sections.headings
        above = self._headings[path[:-1]]
        weights = self._form.sections.weights
        usual = sorted(known, key=lambda other: -weights.get(other, 0))
        siblings = [known[other] for other in usual if len(other) == len(path)][:3]
        model = known.get(path) or next(iter(siblings), None)
        lines = log.lines[model.block.start : model.block.end] if model else ()
        if path in known:
            return lines
        in_capitals = all(each.title.isupper() for each in siblings)
        if model and in_capitals and (len(siblings) > 1 or model.block.level == LABEL_LEVEL):
            title = title.upper()
        title = re.sub(r"(?<= )#+$", r"\\\g<0>", escape(title))  # Closing hashes would be dropped.
        title += ":" * bool(model and model.title.endswith(":"))
        if not model or lines[0].startswith(".. "):
            return heading_below(log, above, title)
        return heading_like(
            log.lines, model.block, to_rst(title) if log.markup is Markup.RST else title
        )


def template_pieces(log: Changelog, heading: Sequence[str], lines: Sequence[str]) -> list[Piece]:
    """Return a template's text as pieces, with its headings moved to below the release's."""
    marks = [re.match(r"#+(?= )", lines[b.start]) for b in scan(lines, Markup.MARKDOWN)]
    starts = [b.start for b in scan(lines, Markup.MARKDOWN)]
    levels = {at: len(mark[0]) for at, mark in zip(starts, marks, strict=True) if mark}
    top = markdown_level(heading) + 1 if log.markup is Markup.MARKDOWN else 1
    shift = top - min(levels.values(), default=top)
    lines = [
        "#" * min(levels[at] + shift, 6) + line.lstrip("#") if at in levels else line
        for at, line in enumerate(lines)
    ]
    if levels and log.markup is Markup.RST:
        lines = to_rst("\n".join(lines), adornments_below(log, heading)).split("\n")
    return pieces_of(lines, scan(lines, log.markup), 0)
