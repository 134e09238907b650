"""A release's notes as a section of a changelog, and what to tell about writing it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from labelbot.changelog.form import learn_form
from labelbot.changelog.memory import Memory
from labelbot.changelog.merge import Citations
from labelbot.changelog.news import Edition
from labelbot.changelog.place import Unclear
from labelbot.changelog.reader import read_changelog
from labelbot.changelog.rename import renamed
from labelbot.changelog.saving import in_place_of
from labelbot.changelog.writer import Content, Result, write_section
from labelbot.config.root import Config
from labelbot.model.change import Release, Status
from labelbot.model.errors import UsageError
from labelbot.notes.changelog_authors import Edits, authors_of
from labelbot.notes.changelog_content import content_of
from labelbot.notes.changelog_report import remarks
from labelbot.notes.outline import Entry, Part, outline
from labelbot.notes.template import templated
from labelbot.notes.version import is_released


@dataclass(frozen=True)
class Update:
    text: str
    memory: Memory
    remarks: tuple[str, ...] = ()
    has_deletions: bool = False  # Whether entries were left out because a person deleted them.


def with_section(
    text: str,
    name: str,
    release: Release,
    config: Config,
    memory: Memory,
    today: date,
    edits: Edits | None = None,
) -> Update:
    """Add the release's section to a changelog's text, or bring the one that it has up to date."""
    edition = edition_of(release, today)
    log = read_changelog(text if text.strip("\ufeff \r\n") else _new_file(name), name, edition.tag)
    parts = outline(release, config)
    entries = [entry for part in parts for group in part.groups for entry in group.entries]
    cited = Citations(_keys(release), release.repository)
    authors = authors_of(log, release, edits or {}, (entry.text for entry in entries))

    def write(notes: Release, parts: Sequence[Part]) -> Result:
        own = templated(notes, config) if config.notes.template_in_changelog else None
        content = Content(text=own) if own is not None else content_of(notes, config, form, parts)
        return write_section(log, form, edition, replace(content, shipped=authors), cited, memory)

    try:
        form = learn_form(log, edition, list(map(_start, entries)), memory)
        result = write(release, parts)
        # Only now is it known which of their own entries stand in this section.
        lines = (result.log.lines[e.line].rstrip() for e in result.log.entries(result.section))
        if told_already := [authors[line] for line in lines if line in authors]:
            rest = _without(release, set(told_already))
            result = write(rest, outline(rest, config))
            result.outcome.reworded += told_already
    except Unclear as error:
        raise _refusal(name, error) from None
    told = tuple(remarks(result, name, release, edition, cited))
    return Update(
        in_place_of(text, result.log.lines), result.memory, told, bool(result.outcome.deleted)
    )


def with_version(
    text: str, name: str, release: Release, earlier_tag: str, memory: Memory, today: date
) -> Update:
    """Rename the section of `earlier_tag`, which was never tagged, for the release."""
    new = edition_of(release, today)
    old = replace(new, tag=earlier_tag)
    log = read_changelog(text, name, earlier_tag)
    try:
        lines = renamed(log, old, new)
    except Unclear as error:
        raise _refusal(name, error) from None
    if tuple(lines) == log.lines:
        return Update(text, memory)
    told = f"The section was called {earlier_tag}."
    return Update(in_place_of(text, lines), memory.renamed(earlier_tag, new.tag), (told,))


def _without(release: Release, keys: set[str]) -> Release:
    """Hide these changes and those merged into them, so that their authors are still thanked."""
    changes = (
        change.but(status=Status.HIDDEN) if keys & {change.key, change.merged_into} else change
        for change in release.changes
    )
    return replace(release, changes=tuple(changes))


def _refusal(name: str, error: Unclear) -> UsageError:
    return UsageError(f"{name}:{error.line + 1}: {error} Nothing was written.")


def edition_of(release: Release, today: date) -> Edition:
    try:
        day = date.fromisoformat(release.date or "")
    except ValueError:
        day = None
    tag = release.new if is_released(release) else None
    return Edition(tag, release.old, day, today, release.repository, release.web_url)


def _new_file(name: str) -> str:
    return "Changelog\n=========\n" if name.lower().endswith(".rst") else "# Changelog\n"


def _start(entry: Entry) -> str:
    """Return words of an entry that any form leaves as they are."""
    runs: list[str] = re.findall(r"[\w ]+", entry.text[1:80])
    return max(runs or [entry.text], key=len).strip()


def _keys(release: Release) -> dict[str, str]:
    keys: dict[str, str] = {}
    for change in sorted(release.changes, key=lambda change: change.status.shown):
        if change.status.shipped:
            names = (*change.related, change.number, *(commit[:7] for commit in change.commits))
            keys |= {str(name): change.key for name in names if name}
    return keys
