"""Entries that stand for several changes: merged by overrides, worded alike, or a dependency's."""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from labelbot.model.change import Change, Note, Status
from labelbot.model.kinds import TopicKind
from labelbot.model.override import Override
from labelbot.notes.overrides import Keys
from labelbot.notes.sections import Sections
from labelbot.text.bumps import bump_of, without_group_size

Changes = tuple[Change, ...]

_CHORES = {TopicKind.DEPENDENCIES, TopicKind.INTERNAL}
_CHORE_TOPICS = {kind.topic for kind in _CHORES}
_TITLE = Note("")  # A note without text stands for the title.


def merge(changes: list[Change], decided: Sequence[Override]) -> None:
    """Point each change that an override merges at the one whose entry stands for it.

    Merging publishes nothing that is hidden. An override that hides the entry hides all of it.
    """
    wishes = {index: each.merge_into for index, each in enumerate(decided) if each.merge_into}
    if not wishes:
        return
    keys = Keys(wishes.values())
    places = {keys.of(c): index for index, c in enumerate(changes) if c.status.shipped}
    for index in (index for index in wishes if changes[index].status.shown):
        seen, end = set(), index
        while end in wishes and wishes[end] in places and end not in seen:
            seen.add(end)
            end = places[wishes[end]]
        change, target = changes[index], changes[end]
        if end in seen or end == index or not (target.status.shown or decided[end].hide):
            continue
        reason = f"merged into the entry of {target.name} by an override"
        changes[index] = replace(change, reason=reason, merged_into=target.key)
        if decided[end].hide:
            reason = f"hidden with the entry of {target.name} by an override"
            changes[index] = replace(
                changes[index], status=Status.HIDDEN, reason=reason, highlight=False
            )
        elif change.status is Status.LISTED and target.status is Status.UNCATEGORIZED:
            reason = f"placed by {change.name}, which is merged into it"
            changes[end] = replace(target, status=Status.LISTED, reason=reason)
    statuses = {change.key: change.status for change in changes if change.status.shipped}
    for index in wishes:
        if into := changes[index].merged_into:
            changes[index] = replace(changes[index], status=statuses[into])


def by_entry(shown: Sequence[Change], sections: Sections) -> list[tuple[Change, Changes]]:
    """Return, for each entry, one change with its words and its place, and the changes it cites."""
    merged: dict[str, list[Change]] = {}
    for change in shown:
        if change.merged_into:
            merged.setdefault(change.merged_into, []).append(change)
    # In one area's share, the entry that a change was merged into may be missing.
    targets = merged.keys() & {change.key for change in shown} if merged else ()
    bumps = filter(_is_under_dependencies, shown)
    raised = {name: change.section for change in bumps if (name := _dependency(change))}
    found: list[list[Change]] = []
    alike: dict[Hashable, list[Change]] = {}
    for change in (change for change in shown if change.merged_into not in targets):
        if change.key in merged:
            found.append([change, *merged.pop(change.key)])
        elif kinship := _kinship(change, raised):
            same = alike.setdefault(kinship, [])
            found += [] if same else [same]
            same.append(change)
        else:
            found.append([change])
    return [(_as_one(changes, sections), tuple(changes)) for changes in found]


def _as_one(changes: list[Change], sections: Sections) -> Change:
    if len(changes) == 1:
        (only,) = changes
        bump = bump_of(only.title, only.body) if only.body.startswith("Bumps ") else None
        return only.but(title=bump.title()) if bump and bump.new else only
    if changes[1].merged_into != changes[0].key and not changes[0].notes:
        placed = max(
            changes, key=lambda c: (_is_under_dependencies(c), c.section or "", bool(c.guess))
        )
        return changes[0].but(
            title=_title_of_all(changes), section=placed.section, guess=placed.guess
        )
    return _merged(changes, sections)


def _merged(changes: list[Change], sections: Sections) -> Change:
    """Return the first change, with the words, place and star that any of the changes has."""

    def ranked(field: str) -> list[Change]:
        return sorted(changes, key=lambda change: field not in change.overridden)

    # A note with a topic has its own section, and does not move the rest of the entry.
    placing = [c for c in ranked("topics") if c is changes[0] or not all_have_topics(c.notes)]
    headings = [change.section for change in placing if change.section]
    urgent = [heading for heading in headings if sections.kind(heading).urgent]
    section = min(urgent, key=sections.rank, default=next(iter(headings), None))
    # Under "Breaking changes", the title of a change that breaks nothing would mislead.
    speaker = next(c for c in placing if c.section == section) if urgent else changes[0]
    return replace(
        changes[0],
        title=speaker.title,
        notes=_notes(changes, sections, speaker if urgent else None),
        section=section,
        section_is_inferred=all(c.section_is_inferred for c in placing if c.section == section),
        areas=next((change.areas for change in ranked("areas") if change.areas), ()),
        highlight=any(change.highlight for change in changes),
    )


def _notes(changes: list[Change], sections: Sections, urgent: Change | None) -> tuple[Note, ...]:
    """An override's words replace the authors' notes, but for those that readers must not miss.

    `urgent` is the change that puts the entry in such a section. Its title stands in for its note.
    """
    reworded = any("text" in change.overridden and change.notes for change in changes)
    notes = [
        note
        for change in changes
        for note in change.notes
        if not reworded
        or "text" in change.overridden
        or sections.kind(sections.for_topic(note.topic) if note.topic else change.section).urgent
    ]
    needs_title = urgent and notes and not (urgent.notes or reworded)
    if needs_title or (not changes[0].notes and all_have_topics(notes)):
        notes.insert(0, _TITLE)
    return tuple(dict.fromkeys(notes))


def all_have_topics(notes: Sequence[Note]) -> bool:
    """Whether there are notes, and each of them names its own section."""
    return bool(notes) and all(note.topic for note in notes)


def _kinship(change: Change, raised: Mapping[str, str | None]) -> Hashable:
    """Return what all the changes of one entry have in common, or None if it stands alone.

    `raised` holds the section of each dependency's bumps.
    """
    if fragments := _shared_fragments(change):
        return fragments, change.section
    if change.notes or change.highlight or change.merged_into:
        return None
    is_chore = change.section_is_inferred and change.kinds <= _CHORES
    if is_chore or (change.guess and change.guess.topic in _CHORE_TOPICS and not change.section):
        bump = bump_of(change.title)
        if bump and bump.new and bump.name in raised:
            return bump.name, raised[bump.name]
    if name := _dependency(change):
        return name, change.section
    if change.status is Status.UNCATEGORIZED and (guess := change.guess):
        return change.title.casefold().rstrip("."), guess.area, guess.topic
    if is_chore and change.section:
        return change.title, change.section, change.areas, change.guess and change.guess.area
    return None


def _shared_fragments(change: Change) -> tuple[Note, ...] | None:
    """Return the notes of its fragments. Giving PRs the same text asks for one entry for all."""
    is_plain = change.fragments and not (change.highlight or change.merged_into)
    return change.notes if is_plain and all(note.text for note in change.notes) else None


def _dependency(change: Change) -> str | None:
    """Return a name that all bumps of one dependency, or of one group of them, have in common."""
    bump = bump_of(change.title)
    if TopicKind.DEPENDENCIES in change.kinds:
        return bump.name if bump else without_group_size(change.title).casefold()
    # With nothing else to go by, `util: bump MSRV` is not `macros: bump MSRV`.
    is_guessed = change.guess and change.guess.topic == TopicKind.DEPENDENCIES.topic
    return bump.lead + bump.name if bump and (bump.is_plain or (is_guessed and bump.new)) else None


def _is_under_dependencies(change: Change) -> bool:
    return TopicKind.DEPENDENCIES in change.kinds and change.kinds <= _CHORES


def _title_of_all(changes: list[Change]) -> str:
    """Return one title. That of bumps runs from the first version to the last."""
    bumps = [bump for change in changes if (bump := bump_of(change.title, change.body))]
    if len(bumps) < len(changes):
        return without_group_size(changes[-1].title)
    if len({bump.folder for bump in bumps}) == 1:
        return bumps[-1]._replace(old=bumps[0].old).title()
    # Each folder moves at its own pace, so their order says nothing.
    old = min((bump.old for bump in bumps if bump.old), key=_numbers, default=None)
    last = max(reversed(bumps), key=lambda bump: _numbers(bump.new or ""))
    return last._replace(old=old, folder="").title()


def _numbers(version: str) -> list[int]:
    return [int(digits[:18]) for digits in re.findall(r"\d+", version)]
