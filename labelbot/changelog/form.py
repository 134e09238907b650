"""All that a changelog's earlier releases show of how the next should look."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from labelbot.changelog.citations import PERSON
from labelbot.changelog.entry_form import EntryForm, learn_entry_form, usual_spelling
from labelbot.changelog.memory import Memory
from labelbot.changelog.news import Edition
from labelbot.changelog.page import name_of
from labelbot.changelog.place import (
    family,
    newest_first,
    older_releases,
    own_section,
    unreleased_section,
)
from labelbot.changelog.reader import Changelog, Entry, ReleaseSection
from labelbot.changelog.section_form import (
    SectionForm,
    is_about_people,
    learn_section_form,
    learn_spacing,
)

_RELEASES = 40
_ENTRIES = 80
# This many releases show today's habits, if they have this many entries among them.
_FEW_RELEASES, _FEW_ENTRIES = 3, 15


@dataclass(frozen=True)
class Form:
    models: Sequence[ReleaseSection]  # The releases that it was learned from, the nearest first.
    sections: SectionForm
    entries: EntryForm
    is_blank: bool  # Whether no other release has entries, so that little is known.
    newcomer: str | None  # An entry that welcomes a first-time contributor.


def learn_form(
    log: Changelog, edition: Edition, own_words: Collection[str], memory: Memory
) -> Form:
    """Learn from all but what we wrote for this release, and entries that hold `own_words`."""
    own = own_section(log, edition)
    nearest = [*older_releases(log, edition), *reversed(family(log, edition)), *newest_first(log)]
    unique = {each.start: each for each in nearest if each is not own and not each.unreleased}
    planned = [each for each in log.releases if each is not own and each.version]
    models = list(unique.values())[:_RELEASES] or planned
    recent, entries = _recent(log, models)
    is_blank = not entries
    unreleased = unreleased_section(log)
    whole = [each for each in (own, None if unreleased is own else unreleased) if each]
    pending = [_theirs(log, each, edition.tag if each is own else None, memory) for each in whole]
    sections = learn_section_form(log, pending if is_blank else models)
    learn_spacing(sections, (whole if is_blank else recent)[:8])
    if is_blank:
        found = (entry for release in pending for entry in log.entries(release))
        entries = [e for e in found if not any(words in e.text for words in own_words)][:_ENTRIES]
    elif not sections.is_flat:  # Headings that are waiting for entries get them.
        waiting = learn_section_form(log, pending)
        for path, heading in waiting.headings.items():
            sections.headings.setdefault(path, heading)
            sections.weights[path] = sections.weights.get(path, 0) + 100 * (
                path in waiting.weights or path in sections.weights
            )
    items = [log.lines[entry.line : entry.end] for entry in entries if not _about_people(entry)]
    welcomes = (
        e.text for r in models[:8] for e in log.entries(r) if _about_people(e) and e.numbers
    )
    form = learn_entry_form(items, sections.loose)
    if not form.person:  # Then only its lists of contributors name people.
        named = (name for e in entries if _about_people(e) for name in PERSON.findall(e.text))
        form = replace(form, person=usual_spelling(named))
    return Form(models, sections, form, is_blank, next(welcomes, None))


def _recent(
    log: Changelog, models: Sequence[ReleaseSection]
) -> tuple[Sequence[ReleaseSection], list[Entry]]:
    """Return the nearest releases, as many as show how entries are written, and their entries."""
    entries: list[Entry] = []
    for count, release in enumerate(models, 1):
        entries += log.entries(release)[: _ENTRIES // 2]
        if len(entries) >= (_FEW_ENTRIES if count >= _FEW_RELEASES else _ENTRIES):
            return models[:count], entries
    return models, entries


def _theirs(
    log: Changelog, section: ReleaseSection, tag: str | None, memory: Memory
) -> ReleaseSection:
    """Return a section without what we wrote."""
    ours = {each.text for each in memory.recall(tag, log, section)}
    return replace(section, blocks=tuple(b for b in section.blocks if log.text_of(b) not in ours))


def _about_people(entry: Entry) -> bool:
    return any(is_about_people(name_of(heading)) for heading in entry.headings)
