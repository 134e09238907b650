"""Learning the headings within a changelog's releases: their names, order, level and spacing."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import NamedTuple, TypeVar

from labelbot.changelog.blocks import Block, Kind, indent_of
from labelbot.changelog.page import Path, name_of
from labelbot.changelog.reader import Changelog, ReleaseSection, under_headings

_ABOUT_PEOPLE = re.compile(
    r"(?:(?:new|first time|our|special|many) )?(?:contributors?|committers|thanks|thank you|credits"
    r"|acknowledge?ments)(?: to this release| to our contributors| \d+)?"
)
_MAX_ORDERED = 60
_FADING = 0.9  # How much a release counts, compared with the one after it.

Name = TypeVar("Name")


class Heading(NamedTuple):
    title: str
    block: Block
    indent: int = 0  # Of the entries under it.


@dataclass
class SectionForm:
    headings: dict[Path, Heading] = field(default_factory=dict)  # In the file's order.
    # How usual it is for a release to have entries directly under each; `()` is under none.
    weights: dict[Path, float] = field(default_factory=dict)
    tags: list[str] = field(default_factory=list)  # Those that start entries, if most have one.
    # Blank lines: above the first piece, above a later heading, and between a heading and a list.
    gaps: tuple[int, int, int] = (1, 1, 1)
    loose: bool = False
    indent: int = 0  # Of entries under no heading.
    is_flat: bool = False  # Whether most releases list their entries under no heading.


def is_about_people(name: str) -> bool:
    return bool(_ABOUT_PEOPLE.fullmatch(name))


def learn_section_form(log: Changelog, releases: Sequence[ReleaseSection]) -> SectionForm:
    """`releases` are those to imitate, the nearest first."""
    form, order, flatness = SectionForm(), [], 0.0
    for age, release in enumerate(releases):
        found: dict[Path, Heading] = {}
        listing: dict[Path, int] = {}
        for headings, block in under_headings(release.blocks):
            path = tuple(name_of(heading.title) for heading in headings)
            if block.kind is Kind.HEADING:
                found.setdefault(path, Heading(block.title, block))
            elif block.kind is Kind.ITEM or (path and is_about_people(path[-1])):
                listing.setdefault(path, indent_of(log.lines[block.start]))
        for path, indent in listing.items():
            if not path and () not in form.weights:
                form.indent = indent
            form.weights[path] = form.weights.get(path, 0) + _FADING**age
        if topics := [path for path in listing if not (path and is_about_people(path[-1]))]:
            # Faster, or a long past without headings would outvote years with them.
            flatness += _FADING ** (2 * age) * (-1 if any(topics) else 1)
        order.append(list(found))
        for path, heading in found.items():
            form.headings.setdefault(path, heading._replace(indent=listing.get(path, 0)))
    form.headings = {path: form.headings[path] for path in _merged(order)}
    form.is_flat = flatness > 0
    tags = [[entry.tag for entry in log.entries(release)] for release in releases[:8]]
    if sum(bool(tag) for each in tags for tag in each) * 2 > sum(map(len, tags)):
        form.tags = _merged([list(dict.fromkeys(filter(None, each))) for each in tags])
    return form


def _merged(orders: Sequence[Sequence[Name]]) -> list[Name]:
    """Join the releases' orders: each name goes before those that it more often precedes."""
    votes: defaultdict[tuple[Name, Name], float] = defaultdict(float)
    for age, order in enumerate(orders):
        for pair in combinations(order[:_MAX_ORDERED], 2):
            votes[pair] += _FADING**age
    names = list(dict.fromkeys(name for order in orders for name in order))
    objections = dict.fromkeys(names, 0.0)
    below: defaultdict[Name, list[tuple[Name, float]]] = defaultdict(list)
    for (first, second), weight in votes.items():
        if (margin := weight - votes.get((second, first), 0)) > 0:
            objections[second] += margin
            below[first].append((second, margin))
    merged = []
    while names:
        merged.append(name := min(names, key=lambda each: round(objections[each], 6)))
        names.remove(name)
        for other, margin in below[name]:
            objections[other] -= margin
    return merged


def learn_spacing(form: SectionForm, releases: Sequence[ReleaseSection]) -> None:
    first, above_heading, below_heading, between = (Counter[int]() for _ in range(4))
    for release in releases:
        for above, below in pairwise([release.heading, *release.blocks]):
            gap = below.start - above.end
            if above is release.heading:
                first[gap] += 1
            elif below.kind is Kind.HEADING and above.kind is not Kind.HEADING:
                above_heading[gap] += 1
            elif below.kind is Kind.ITEM and above.kind in (Kind.HEADING, Kind.ITEM):
                (between if above.kind is Kind.ITEM else below_heading)[gap] += 1
    form.gaps = (_usual(first, 1), _usual(above_heading, 1), _usual(below_heading, 1))
    form.loose = bool(_usual(between, 0))


def _usual(gaps: Counter[int], default: int) -> int:
    return next((gap for gap, _ in gaps.most_common(1)), default)
