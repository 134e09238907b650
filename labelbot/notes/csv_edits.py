"""Reading a spreadsheet that came back: its changes, and the edited cells as decisions."""

import re
from dataclasses import dataclass, field
from typing import Any
from unicodedata import normalize

from labelbot.model.change import Change, Note, Release, Status
from labelbot.model.errors import UsageError
from labelbot.notes.csv_format import EDITABLE, Saved, editable_cells, read_saved
from labelbot.notes.csv_rows import read_rows
from labelbot.notes.overrides import parse_key, parse_notes
from labelbot.text.markdown import one_line
from labelbot.text.safe_markdown import literal

Edits = dict[str, Any]  # Fields of an Override.

_YES = {"yes", "y", "true", "1", "x", "✓", "✔"}
_NO = {"", "no", "n", "false", "0"}
_HIDES = {
    **dict.fromkeys(("hidden", "hide", "skip"), True),
    **dict.fromkeys(("listed", "list", "show"), False),
}
_CODE_PAGES = (
    *("utf_8", "mac_roman", "cp437", "cp850", "cp874", "cp932", "cp936", "cp949", "cp950"),
    *(f"cp{number}" for number in range(1250, 1259)),
)
_NUMBER = re.compile(r"#?([1-9][0-9]{0,11}|[1-9][0-9]{0,2}(?:[,.' ][0-9]{3})+)(?:[.,]00?)?")


@dataclass
class Sheet:
    """The content of a file given to `--load`."""

    release: Release  # For its names. The changes are below.
    changes: list[tuple[int, Change]] = field(default_factory=list)  # With their positions.
    edits: list[tuple[Change, Edits]] = field(default_factory=list)
    exported: dict[str, dict[str, str]] = field(default_factory=dict)  # Cells, by Change.key.
    warnings: list[str] = field(default_factory=list)
    shown: int = 0  # How many changes the notes had, if this is a share of them.


def parse_csv(text: str, path: str) -> Sheet:
    sheet = Sheet(Release(None, None, None, ()))
    positions: dict[Change, int] = {}
    rows, lost_saved = 0, False
    for number, cells in read_rows(text, path):
        if not any(cells.get(name) for name in ("number", "title", "saved")):
            continue
        try:
            saved, edits = _row(cells, number)
        except ValueError as error:
            raise UsageError(f"{path}: row {number}: {error}.") from None
        (change,) = saved.release.changes
        positions.setdefault(change, saved.position)
        if edits:
            sheet.edits.append((change, edits))
        if saved.rows:
            sheet.release, sheet.shown, rows = saved.release, saved.shown, saved.rows
            sheet.exported[change.key] = saved.cells
        lost_saved |= bool(cells.get("reason")) and not saved.rows
    sheet.changes = [(position, change) for change, position in positions.items()]
    if len(positions) < rows:
        sheet.warnings.append(
            f"{path} lacks {rows - len(positions):,} of the {rows:,} rows that were "
            "exported. Deleting a row decides nothing: set its status to hidden."
        )
    if lost_saved:
        sheet.warnings.append(
            f"{path} has rows without their `saved` cell. Their titles, notes and labels are taken "
            "as they stand, but edits to them cannot be seen, and so are not kept."
        )
    return sheet


def _row(cells: dict[str, str], position: int) -> tuple[Saved, Edits]:
    saved = read_saved(cells["saved"]) if cells.get("saved") else _typed(cells, position)
    (change,) = saved.release.changes
    number = cells.get("number", "")
    if _NUMBER.fullmatch(number) and _number(number) != change.number:
        raise ValueError(f"its `saved` cell belongs to {change.name}; sort whole rows only")
    edits = _edits(_changed(cells, saved.cells))
    if edits and not change.key:
        raise ValueError("only a change with a PR's number or a commit can be edited")
    return saved, edits


def _typed(cells: dict[str, str], position: int) -> Saved:
    """A row that was not exported is a change in itself, and its other cells are decisions."""
    if not cells.get("title"):
        raise ValueError("it has no title")
    word = cells.get("status", "").lower()
    status = next((s for s in Status if s == word and not s.shipped), Status.UNCATEGORIZED)
    change = Change(
        _number(cells["number"]) if cells.get("number") else None,
        cells["title"],
        notes=parse_notes(cells.get("notes", "").splitlines()),
        url=cells.get("url") or None,
        author_name=cells.get("author") or None,
        labels=_names(cells.get("labels", "")),
        status=status,
    )
    return Saved(Release(None, None, None, (change,)), editable_cells(change), position)


def _changed(cells: dict[str, str], before: dict[str, str]) -> dict[str, str]:
    """Return the cells that a person edited. Raises ValueError if an encoding changed one."""
    changed = {
        name: cells[name]
        for name in EDITABLE
        if name in cells and not _same(name, cells[name], before[name])
    }
    for name, cell in changed.items():
        if _is_garbled(cell, before[name]):
            raise ValueError(
                f"its {name} was garbled by the file's encoding: {cell[:60]!r}. "
                "Nothing was saved. Save the sheet as CSV UTF-8"
            )
    return changed


def _edits(changed: dict[str, str]) -> Edits:
    edits: Edits = {}
    if changed.get("title"):
        edits["text"] = (Note(literal(one_line(changed["title"]))),)  # A title is plain text.
    if changed.get("notes") or ("notes" in changed and not edits):
        edits["text"] = parse_notes(changed["notes"].splitlines())
    for name in ("areas", "topics", "labels"):
        if name in changed:
            edits[name] = _names(changed[name])
    if status := changed.get("status", "").lower():
        if status not in (*_HIDES, Status.UNCATEGORIZED):
            raise ValueError(f"status can be changed to listed or hidden, not to {status[:40]!r}")
        edits["hide"] = _HIDES.get(status)
    if "highlight" in changed:
        edits["highlight"] = _is_yes(changed["highlight"]) or None
    if "merge_into" in changed:
        edits["merge_into"] = _key(changed["merge_into"])
    return edits


def _same(name: str, cell: str, before: str) -> bool:
    cell, before = normalize("NFC", cell), normalize("NFC", before)
    # Excel's plain CSV has a `?` for each character that its code page lacks.
    if cell in (before.removeprefix("'"), before.encode("cp1252", "replace").decode("cp1252")):
        return True
    if name == "highlight":
        return _is_yes(cell) == _is_yes(before)
    if name == "merge_into":
        return _key(cell) == _key(before)
    if name in ("title", "notes"):
        return cell.split() == before.split()
    return _names(cell.casefold()) == _names(before.casefold())


def _is_garbled(cell: str, before: str) -> bool:
    """Whether a cell is what `before` becomes when written in one encoding and read in another."""
    if before.isascii():
        return False
    written = {before.encode(encoding, "replace") for encoding in _CODE_PAGES}
    read = {data.decode(encoding, "replace") for data in written for encoding in _CODE_PAGES}
    # Excel on a Mac has `_`, and not `?`, for a character that its code page lacks.
    return _letters(cell) in map(_letters, read)


def _letters(text: str) -> str:
    return "".join(one_line(text).replace("_", "?").removeprefix("'").split())


def _names(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split(r"[;\n]|,(?![^(]*\))", cell))))


def _number(cell: str) -> int:
    if not (match := _NUMBER.fullmatch(cell)):
        raise ValueError(f"{cell[:40]!r} is not a PR's number")
    return int(re.sub(r"\D", "", match[1]))


def _key(cell: str) -> str | None:
    try:
        return parse_key(_number(cell) if _NUMBER.fullmatch(cell) else cell) if cell else None
    except ValueError as error:
        raise ValueError(f"merge_into {error}") from None


def _is_yes(cell: str) -> bool:
    if cell.lower() not in _YES | _NO:
        raise ValueError(f"highlight must be yes or empty, not {cell[:40]!r}")
    return cell.lower() in _YES
