"""A snapshot as the JSON that the page draws. All of its text is plain, never markup."""

import re
from collections.abc import Iterable
from dataclasses import replace
from statistics import mode
from typing import Any

from labelbot.desk.choices import HIDE
from labelbot.desk.doubts import doubt_about, sign_of_users
from labelbot.desk.snapshot import UNDECIDED, Snapshot, is_open
from labelbot.model.change import Change, Release
from labelbot.notes.contributors import author_of, contributors
from labelbot.notes.outline import Entry, outline
from labelbot.notes.overrides import format_notes
from labelbot.notes.version import is_released, next_version
from labelbot.text.fences import with_lf
from labelbot.text.markdown import one_line

Json = dict[str, Any]

MAX_FILES = 200
MAX_FOLDERS = 20
MAX_DESCRIPTION = 20_000
_FOLDER = re.compile(r"(?P<top>[^/]+(?:/[^/]+(?=/))?)/(?:[^/]+/)?")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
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
        "version": release.new if is_released(release) else next_version(release),
        "proposed": not is_released(release),
        "undo": snapshot.undo,
        "redo": snapshot.redo,
    }


def _row(snapshot: Snapshot, index: int) -> Json:
    """What is empty is left out, which halves the size of a large release."""
    change, override = snapshot.release.changes[index], snapshot.decided[index]
    choices, doubt = snapshot.choices, doubt_about(change, override)
    folders = [found for found in map(_FOLDER.match, change.files) if found]
    fields = {
        "name": change.name,
        "wording": format_notes(change.notes),
        "author": author_of(change) or change.author or change.author_name,
        "labels": change.labels,
        "folders": list(dict.fromkeys(found[0] for found in folders))[:MAX_FOLDERS],
        "folder": folders and mode(found["top"] for found in folders),
        "area": choices.has_areas and change.areas and choices.area(change.areas[0]).title,
        "topic": change.section,
        "suggestions": [
            choice._asdict() | {"confidence": each.confidence, "reason": each.reason}
            for each in change.suggestions
            if (choice := choices.of_label(each.label))
            # Accepting it would pass for a second look, and the change would be buried for good.
            and not (choice is HIDE and sign_of_users(change))
        ],
        "doubt": doubt and doubt._asdict(),
        "highlight": change.highlight,
        "mergedInto": change.merged_into,
        "locked": not is_open(change),
        "decided": is_open(change) and override != UNDECIDED,
    }
    always = {"title": one_line(change.title), "status": change.status, "reason": change.reason}
    return {"id": index} | always | {name: value for name, value in fields.items() if value}


def details(snapshot: Snapshot, index: int) -> Json:
    """What is too long to send for every change."""
    release, change = snapshot.release, snapshot.release.changes[index]
    parts = outline(replace(release, changes=(replace(change, merged_into=None),)), snapshot.config)
    return {
        "url": _address(release, change),
        "description": _readable(change.body[:MAX_DESCRIPTION]),
        "files": change.files[:MAX_FILES],
        "fileCount": len(change.files),
        "related": change.related,
        "evidence": change.evidence,
        "entry": parts[0].groups[0].entries[0].text if parts else one_line(change.title),
    }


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
            entry.text,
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
