"""Weighing a returned spreadsheet's edits against the labels and the overrides so far."""

from dataclasses import replace

from labelbot.config.root import Config
from labelbot.model.change import Change, Note, Release, Status
from labelbot.model.override import Override, Overrides
from labelbot.notes.areas import Areas
from labelbot.notes.categorize import categorize
from labelbot.notes.csv_edits import Edits, Sheet
from labelbot.notes.csv_format import editable_cells
from labelbot.notes.overrides import Keys, override_of
from labelbot.notes.sections import Sections
from labelbot.notes.titles import Titles, spellings

# The cell that shows each field of an override.
_CELLS = {
    "text": "notes",
    "areas": "areas",
    "topics": "topics",
    "hide": "status",
    "highlight": "highlight",
    "merge_into": "merge_into",
}


def as_overrides(sheet: Sheet, current: Overrides, config: Config) -> dict[str, Override]:
    """Return the overrides that the edits change, with what else each already decided."""
    edited = replace(sheet.release, changes=tuple(change for change, _ in sheet.edits))
    titles, areas = Titles(config, edited.repository), Areas(config.notes, ())
    sections = Sections(config.notes)
    wanted: dict[str, Override] = {}
    for placed, (_, fields) in zip(categorize(edited, config).changes, sheet.edits, strict=True):
        key, override = override_of(placed, current)
        # A cell that says what the labels say hands that matter back to them.
        hide = {Status.HIDDEN: True, Status.LISTED: False}.get(placed.status)
        by_labels = {"areas": placed.areas, "topics": placed.topics, "hide": hide}
        if "labels" in fields or override.labels is not None:
            by_labels = {}
        decided: Edits = {n: None if v == by_labels.get(n) else v for n, v in fields.items()}
        if text := decided.get("text"):
            decided["text"] = tuple(
                _without_noise(note, placed, titles, areas, sections) for note in text
            )
        wanted[key] = wanted.get(key, override).taking(Override(**decided), decided)
    return {key: new for key, new in wanted.items() if new != current.get(key, Override())}


def overruled(sheet: Sheet, release: Release, overrides: Overrides) -> list[Change]:
    """Return the changes with an unedited cell that an override has contradicted since the export.

    Whether the sheet is stale, or someone typed the old value back, cannot be told.
    """
    edited = {(change.key, name) for change, fields in sheet.edits for name in fields}
    keys, found = Keys(overrides), []
    for change in release.changes:
        if (key := keys.of(change)) and (then := sheet.exported.get(change.key)):
            now = editable_cells(change)
            differing = {name for name, cell in _CELLS.items() if now[cell] != then[cell]}
            decided = (name for name in differing if getattr(overrides[key], name) is not None)
            if any((change.key, name) not in edited for name in decided):
                found.append(change)
    return found


def _without_noise(
    note: Note, change: Change, titles: Titles, areas: Areas, sections: Sections
) -> Note:
    """Clean an edited title as the original was, so that an edit brings no `[BE]` tag back."""
    start = change.title.split()[:1]
    names = [name for area in change.areas[:1] for name in areas.named(area).names]
    headings = spellings([*names, *(sections.names(change.section) if change.section else ())])
    is_title = note.text.split()[:1] == start and "\n" not in note.text
    if not is_title or titles.clean(change.title, headings).split()[:1] == start:
        return note
    return replace(note, text=titles.clean(note.text, headings))
