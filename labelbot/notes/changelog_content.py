"""Sorting a release's entries and contributors under the headings that a changelog has."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from labelbot.changelog.body import Listing
from labelbot.changelog.form import Form
from labelbot.changelog.news import Item, Person
from labelbot.changelog.page import Path, name_of
from labelbot.changelog.section_form import is_about_people
from labelbot.changelog.writer import Content
from labelbot.config.notes import Layout
from labelbot.config.root import Config
from labelbot.model.change import Change, Release
from labelbot.model.kinds import TopicKind
from labelbot.notes.areas import Areas
from labelbot.notes.changelog_headings import Choice, Headings
from labelbot.notes.contributors import author_of, contributors, logins_by_name
from labelbot.notes.markdown import compare_url
from labelbot.notes.outline import OTHER, UNCATEGORIZED, Entry, Part, outline
from labelbot.notes.version import is_released
from labelbot.text.markdown import escape, link
from labelbot.text.titles import conventional


def content_of(release: Release, config: Config, form: Form, parts: Sequence[Part]) -> Content:
    """A file that shows no form of its own gets the layout of the notes."""
    ours = {name_of(title) for title in (OTHER, UNCATEGORIZED, *(part.title for part in parts))}
    foreign = (p for p in form.sections.headings if p[0] not in ours and not is_about_people(p[0]))
    is_own = form.is_blank and not any(foreign)
    headings = Headings(form.sections)
    if not is_own and not headings.nested:  # With no heading for its area, a title keeps that.
        flat = replace(config, notes=replace(config.notes, group_by=Layout.TOPIC))
        changes = tuple(change.but(areas=()) for change in release.changes)
        parts = outline(replace(release, changes=changes), flat)
    elif not is_own and release.by_found_areas:  # The file's own headings are topics.
        parts = outline(replace(release, by_found_areas=False), config)
    items = _Items(release, config, form, has_area_headings=is_own or headings.nested)
    listings: dict[Path, Listing] = {}
    urgent = set()
    for part in parts:
        for group in part.groups:
            for entry in group.entries:
                choice = Choice((part.title, group.title) if group.title else (part.title,))
                if not is_own:
                    choice = headings.choose(part, group.title, items.names(entry))
                listing = Listing(choice.titles)
                listing = listings.setdefault(listing.path, listing)
                listing.items.append(items.of(entry, part, choice))
                urgent |= {listing.path} if part.urgent else set()
    order = list(listings) if is_own else [(), *headings.order(list(listings), urgent)]
    ordered = [listings[path] for path in order if path in listings]
    for listing in ordered:
        tags = form.sections.tags
        listing.items.sort(key=lambda item: tags.index(item.tag) if item.tag in tags else len(tags))
    if not is_released(release):
        return Content(ordered, order=order)
    people = list(_people(release, form, items, is_own)) if config.notes.contributors else []
    url = compare_url(release) if is_own else None
    span = escape(f"{release.old}...{release.new}")
    footer = url and f"**Full changelog:** {link(span, url)}"
    return Content([*ordered, *people], [*order, *(each.path for each in people)], footer)


class _Items:
    def __init__(self, release: Release, config: Config, form: Form, has_area_headings: bool):
        self._options, self._form, self._has_area_headings = config.notes, form, has_area_headings
        self._areas = {change.key: change.areas for change in release.changes}
        self._logins = logins_by_name(release.changes)
        self._headings = Areas(config.notes, release.changes)

    def names(self, entry: Entry) -> list[str]:
        change = entry.changes[0]
        areas = self._areas[change.key]
        titles = (self._headings.named(area).title for area in areas)
        prefix = conventional(change.title)
        removes = re.match(r"(?:\S+: )?(?:Remove|Drop)", entry.text)
        implied = [prefix.type if prefix else "", "removal" if removes else ""]
        return [*areas, *titles, *change.topics, *change.labels, *filter(None, implied)]

    def author(self, change: Change) -> Person | None:
        login = change.author or self._logins.get(change.author_name or "")
        return Person(login, change.author_name) if author_of(change) else None

    def of(self, entry: Entry, part: Part, choice: Choice) -> Item:
        changes, text = entry.changes, entry.markdown
        if self._form.entries.keeps_type and not entry.note and conventional(changes[0].title):
            text = escape(re.sub(r" \(#\d+\)$", "", changes[0].title))
        elif self._form.entries.lower_case:
            text = _as_typed(text, changes[0].title)
        areas = () if self._has_area_headings else self._areas[changes[0].key]
        return Item(
            text,
            numbers=tuple(change.number for change in changes if change.number is not None),
            commits=tuple(commit for change in changes for commit in change.commits[:1]),
            people=tuple(filter(None, map(self.author, changes))) if self._options.authors else (),
            diffs=tuple(d for c in changes for d in c.diffs) if self._options.diff_ids else (),
            scope=areas[0] if areas else None,
            tag=choice.tag,
            marked_breaking=part.kind is TopicKind.BREAKING and not choice.names_kind,
        )


def _as_typed(text: str, title: str) -> str:
    """Take back the capital that an entry's first word was given, and leave a name's."""
    word = re.match(r"((?:[\w ,/.-]+: )?)([A-Z][a-z]+)\b", text)
    if word and re.search(rf"\b{word[2].lower()}\b", title):
        return word[1] + word[2].lower() + text[word.end() :]
    return text


def _people(release: Release, form: Form, items: _Items, is_own: bool) -> Iterator[Listing]:
    """Thank people where the file usually does."""
    people = contributors(release)
    everyone = [Person(p[1:], None) if p[0] == "@" else Person(None, p) for p in people.everyone]
    newcomers = [
        Item("", (change.number,) if change.number else (), change.commits[:1], (author,))
        for change in people.first_time.values()
        if (author := items.author(change))
    ]
    known, weights = form.sections.headings, form.sections.weights
    usual = [
        p
        for p in known
        if is_about_people(p[-1]) and weights.get(p, 0) * 4 > max(weights.values(), default=0)
    ]
    titles = [tuple(known[path[: i + 1]].title for i in range(len(path))) for path in usual]
    if is_own:
        titles = [("Contributors",), ("Contributors", "First-time contributors")]
    for each in titles:
        welcomes = name_of(each[-1]).startswith(("new", "first"))
        if newcomers if welcomes else everyone:
            yield (
                Listing(each, newcomers=newcomers) if welcomes else Listing(each, thanked=everyone)
            )
