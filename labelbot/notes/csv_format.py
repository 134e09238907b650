"""The notes as a spreadsheet: a row for each change, some of whose cells may be edited.

The last cell holds the row as it was exported. So an edit is known exactly, whatever has changed
since, and a spreadsheet's own ideas about numbers and dates cannot damage the rest.
"""

import csv
import io
from dataclasses import replace
from typing import NamedTuple

from labelbot.model.change import Change, Release
from labelbot.notes.json_format import change_data, header_data, read_release
from labelbot.notes.overrides import format_notes
from labelbot.notes.packing import pack, unpack
from labelbot.text.footers import breaking_footer
from labelbot.text.markdown import one_line
from labelbot.text.noteblock import with_note

EDITABLE = ("title", "notes", "areas", "topics", "status", "highlight", "merge_into", "labels")
COLUMNS = ("number", *EDITABLE, "suggestions", "reason", "author", "url", "diffs", "saved")
FORMULA_START = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_SAVED = "lb1."
_MAX_COMMITS = 100  # A spreadsheet's cell holds 32,767 characters.
_NOT_SAVED = ("files", "evidence", "suggestions")


class Saved(NamedTuple):
    """What the last cell of a row holds."""

    release: Release  # With the row's change alone.
    cells: dict[str, str]
    position: int  # Among the changes of the whole release.
    rows: int = 0  # How many were exported with it.
    shown: int = 0  # How many changes the whole release's notes had.


def render_csv(release: Release, whole: Release) -> str:
    """Write the changes of `release`, which is `whole` or a share of it."""
    positions = {id(change): index for index, change in enumerate(whole.changes)}
    counts = {"rows": len(release.changes), "shown": sum(c.status.shown for c in whole.changes)}
    output = io.StringIO()
    # Quoting every cell keeps a spreadsheet that splits at `;` from finding a formula within one.
    writer = csv.writer(output, quoting=csv.QUOTE_ALL)
    output.write(",".join(COLUMNS) + "\r\n")
    for change in release.changes:
        cells = editable_cells(change)
        suggestions = (f"{each.label} ({each.confidence:.0%})" for each in change.suggestions)
        row = [
            str(change.number or ""),
            *cells.values(),
            "; ".join(suggestions),
            one_line(change.reason),
            one_line(change.author or change.author_name or ""),
            one_line(release.url_of(change) or ""),
            one_line("; ".join(change.diffs)),
            _saved(release, change, {"position": positions[id(change)], **counts}),
        ]
        writer.writerow(f"'{cell}" if cell.startswith(FORMULA_START) else cell for cell in row)
    return output.getvalue()


def editable_cells(change: Change) -> dict[str, str]:
    return {
        "title": one_line(change.title),
        "notes": format_notes(change.notes),
        "areas": one_line("; ".join(change.areas)),
        "topics": one_line("; ".join(change.topics)),
        "status": change.status.value,
        "highlight": "yes" if change.highlight else "",
        "merge_into": change.merged_into or "",
        "labels": one_line("; ".join(change.labels)),
    }


def read_saved(cell: str) -> Saved:
    """Raises ValueError."""
    try:
        data = unpack(cell.removeprefix(_SAVED))
        release = read_release(data)
        (change,), (raw,) = release.changes, data["changes"]
        placed = replace(
            change,
            areas=tuple(raw.get("areas", ())),
            topics=tuple(raw.get("topics", ())),
            highlight=raw.get("highlight", False),
            merged_into=str(raw.get("merged_into", "")),
        )
        place = (int(data[name]) for name in ("position", "rows", "shown"))
        return Saved(release, editable_cells(placed), *place)
    except (ValueError, LookupError, TypeError):
        raise ValueError("the `saved` cell was changed; copy it back from the export") from None


def _saved(release: Release, change: Change, place: dict[str, int]) -> str:
    # Of the description, only these still bear on the notes.
    footer = f"BREAKING CHANGE: {text}" if (text := breaking_footer(change.body)) else ""
    data = change_data(change) | {
        "body": with_note(footer, "NONE") if change.says_none else footer,
        "commits": change.commits[:_MAX_COMMITS],
    }
    kept = {name: value for name, value in data.items() if value and name not in _NOT_SAVED}
    header = {name: value for name, value in header_data(release).items() if value}
    return _SAVED + pack(header | place | {"changes": [kept | {"title": change.title}]})
