"""Finding the rows in a CSV file, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from labelbot.model.errors import UsageError
from labelbot.notes.csv_format import COLUMNS, FORMULA_START
from labelbot.notes.overrides import format_notes, parse_notes
from labelbot.text.markdown import one_line

_DELIMITERS = ",;\t|"
_MAX_ROWS_ABOVE_HEADER = 20


def read_rows(text: str, path: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield each row's number, as a spreadsheet shows it, and the cells of the known columns."""
    delimiter, start, names = _header(text, path)
    known = [name for name in names if name in COLUMNS]
    if twice := [name for name in COLUMNS if known.count(name) > 1]:
        raise UsageError(f"{path}: row {start}: there are two `{twice[0]}` columns.")
    number = start
    try:
        for number, row in enumerate(islice(_reader(text, delimiter), start, None), start + 1):
            if any(map(str.strip, row[len(names) :])):
                raise csv.Error(f"it has more cells than the header; quote any with a {delimiter}")
            pairs = zip(names, [*row, *[""] * len(names)], strict=False)
            cells = {name: _cell(name, cell) for name, cell in pairs if name in COLUMNS}
            if any(cells.values()) and list(map(_column, cells.values())) != known:
                yield number, cells
    except csv.Error as error:
        raise UsageError(f"{path}: near row {number}: {error}.") from None


def added_cells(text: str, path: str) -> list[str]:
    """Return words for what a person added to an export: columns, and rows above the header."""
    delimiter, start, names = _header(text, path)
    rows = list(_reader(text, delimiter))
    added = [
        f"the column `{title}`" if title.strip() else f"column {index + 1}"
        for index, (name, title) in enumerate(zip(names, rows[start - 1], strict=True))
        if name not in COLUMNS and any("".join(r[index : index + 1]) for r in rows[start - 1 :])
    ]
    above = (row for row in rows[: start - 1] if not "".join(row).startswith("sep="))
    return added + ["rows above the header"] * any(map(any, above))


def _header(text: str, path: str) -> tuple[str, int, list[str]]:
    for delimiter in _DELIMITERS:
        try:
            rows = islice(_reader(text, delimiter), _MAX_ROWS_ABOVE_HEADER)
            for number, row in enumerate(rows, 1):
                names = list(map(_column, row))
                if "saved" in names or {"number", "title"} <= set(names):
                    return delimiter, number, names
        except csv.Error:
            continue
    raise UsageError(
        f"{path}: neither JSON, nor CSV with a header that has `number` and `title`. "
        "`labelbot notes --format csv` writes such a file."
    )


def _reader(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)


def _column(name: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", name.lower()))


def _cell(name: str, cell: str) -> str:
    """Some spreadsheets keep the apostrophe that guards against a formula, and some drop it."""
    if name == "notes":
        cell = format_notes(parse_notes(cell.splitlines()))
    else:
        cell = "\n".join(filter(None, map(one_line, cell.splitlines())))
    return cell[1:] if cell.startswith("'") and cell.startswith(FORMULA_START, 1) else cell
