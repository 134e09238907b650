"""A snapshot as the JSON that the page draws. All of its text is plain, never markup."""

import html
import re
from collections.abc import Iterable
from dataclasses import replace
from statistics import mode
from typing import Any

from labelbot.desk.choices import HIDE, Choices
from labelbot.desk.doubts import Doubt, doubt_about, sign_of_users
from labelbot.desk.snapshot import UNDECIDED, Snapshot, is_open
from labelbot.model.change import Change, Release, Status
from labelbot.notes.contributors import author_of, contributors
from labelbot.notes.outline import Entry, outline
from labelbot.notes.overrides import format_notes
from labelbot.notes.version import is_released
from labelbot.text.fences import with_lf
from labelbot.text.markdown import one_line
from labelbot.text.safe_markdown import literal

Json = dict[str, Any]

MAX_FILES = 200
MAX_FOLDERS = 20
MAX_DESCRIPTION = 20_000
_FOLDER = re.compile(r"(?P<top>[^/]+(?:/[^/]+(?=/))?)/(?:[^/]+/)?")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_ESCAPE = re.compile(r"(`[^`]+`)|\\([!-/:-@\[-`{-~])|&#?\w+;")
_GAP = re.compile(r"\n\s*\n")
# git wraps a message at 72 columns, which reads badly in a narrower one. Code keeps its lines.
_WRAPPED = re.compile(r"(```.*?```)|(?<=\S)\n(?=[a-z(])|(?<=[^\n]{55})\n(?=[A-Z])", re.DOTALL)


def update(snapshot: Snapshot, ids: Iterable[int], labels: Iterable[str]) -> Json:
    """Describe these changes, and whatever else a decision can alter."""
    release = snapshot.release
    return {
        "revision": snapshot.revision,
        "rows": [_row(snapshot, index) for index in ids],
        "choices": [choice._asdict() for choice in snapshot.choices.offered(labels)],
        "hasAreas": snapshot.choices.has_areas,
        "version": snapshot.version,
        "usualVersion": snapshot.usual_version,
        "proposed": snapshot.typed_version is None and not is_released(release),
    }


def _row(snapshot: Snapshot, index: int) -> Json:
    """Describe a change, with the wording, the place and the star of its entry.

    What is empty is left out, which halves the size of a large release.
    """
    change, override = snapshot.release.changes[index], snapshot.decided[index]
    entry, members = snapshot.entry(index), snapshot.members(index)
    choices, doubt = snapshot.choices, _doubt(snapshot, index)
    folders = [found for found in map(_FOLDER.match, change.files) if found]
    fields = {
        "name": change.name,
        "wording": _unescaped(format_notes(entry.notes).strip()),
        "author": author_of(change) or change.author or change.author_name,
        "labels": change.labels,
        "folders": list(dict.fromkeys(found[0] for found in folders))[:MAX_FOLDERS],
        "folder": folders and mode(found["top"] for found in folders),
        "area": choices.has_areas and entry.areas and choices.area(entry.areas[0]).title,
        "topic": entry.section,
        "suggestions": [
            choice._asdict() | {"confidence": each.confidence, "reason": each.reason}
            for each in entry.suggestions
            if (choice := choices.of_label(each.label))
            # Accepting it would pass for a second look, and the change would be buried for good.
            and not (choice is HIDE and sign_of_users(change))
        ],
        "doubt": doubt and doubt._asdict(),
        "guess": _guess(entry, choices),
        "highlight": entry.highlight,
        "merged": len(members) > 1 and {"into": members[0], "size": len(members)},
        "locked": not is_open(change),
        "decided": is_open(change) and override != UNDECIDED,
        "inBulk": bool(override.guessed),
    }
    always = {"title": one_line(change.title), "status": change.status, "reason": change.reason}
    return {"id": index} | always | {name: value for name, value in fields.items() if value}


def _unescaped(markdown: str) -> str:
    """Return a note with each escaped character as readers will see it. Other markup stays."""
    return _ESCAPE.sub(lambda found: found[1] or found[2] or html.unescape(found[0]), markdown)


def _guess(entry: Change, choices: Choices) -> Json | None:
    if not (entry.guess and (guessed := choices.of_guess(entry))):
        return None
    found = [choice._asdict() for choice in guessed]
    return {"choices": found, "confidence": entry.guess.confidence, "reason": entry.guess.reason}


def _doubt(snapshot: Snapshot, index: int) -> Doubt | None:
    """The doubts about a merged entry are raised on its first row, until it is given wording."""
    changes, decided = snapshot.release.changes, snapshot.decided
    if index not in snapshot.merged:
        return doubt_about(changes[index], decided[index])
    members = snapshot.members(index)
    if index != members[0] or any(decided[each].text for each in members):
        return None
    return next(
        filter(None, (doubt_about(changes[each], decided[index]) for each in members)), None
    )


def details(snapshot: Snapshot, index: int) -> Json:
    """What is too long to send for every change."""
    release, change = snapshot.release, snapshot.release.changes[index]
    return {
        "url": _address(release, change),
        "description": _readable(change.body[:MAX_DESCRIPTION]),
        "files": change.files[:MAX_FILES],
        "fileCount": len(change.files),
        "related": change.related,
        "evidence": change.evidence,
        "entry": _wording(snapshot, snapshot.entry(index)),
    }


def _wording(snapshot: Snapshot, entry: Change) -> str:
    """Return the Markdown that would leave an entry as it reads now."""
    alone = replace(snapshot.release, changes=(entry.but(status=Status.LISTED, merged_into=None),))
    title = literal(outline(alone, snapshot.config)[0].groups[0].entries[0].title)
    return format_notes(replace(note, text=note.text or title) for note in entry.notes) or title


def _readable(description: str) -> str:
    text = _GAP.sub("\n\n", _COMMENT.sub("", with_lf(description))).strip()
    return _WRAPPED.sub(lambda found: found[1] or " ", text)


def _address(release: Release, change: Change) -> str | None:
    url = release.url_of(change) or ""
    return url if url.startswith(("https://", "http://")) else None  # It may come from a file.


def preview(snapshot: Snapshot) -> Json:
    """The notes, with each entry as [the id of its change, its text, what follows in brackets]."""
    release, options = snapshot.release, snapshot.config.notes
    ids = {id(change): index for index, change in enumerate(release.changes)}

    def line(entry: Entry) -> tuple[int, str, str]:
        credits = [change.name for change in entry.changes]
        if options.authors:
            credits += filter(None, map(author_of, entry.changes))
        return (
            ids[id(entry.changes[0])],
            _unescaped(entry.text) if entry.note else entry.text,
            ", ".join(dict.fromkeys(filter(None, credits))),
        )

    parts = [
        {
            "title": part.title,
            "size": part.size,
            "groups": [
                {"title": group.title, "entries": list(map(line, group.entries))}
                for group in part.groups
            ],
        }
        for part in outline(release, snapshot.config)
    ]
    return {
        "parts": parts,
        "thanks": contributors(release).everyone if options.contributors else [],
    }
