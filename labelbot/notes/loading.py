"""Joining the files given to `--load` into one release, and their edits into one set."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from labelbot.model.change import Change, Release
from labelbot.model.errors import UsageError
from labelbot.notes.csv_edits import Sheet, parse_csv
from labelbot.notes.json_format import parse_json


def load(texts: Mapping[str, str]) -> Sheet:
    """Read texts by path. A change that is in several of the files is taken once."""
    # JSON goes first, because its changes have their files and descriptions.
    paths = sorted(texts, key=lambda path: not is_json(texts[path], path))
    sheets = {path: _sheet(texts[path], path) for path in paths}
    found: dict[object, tuple[int, Change]] = {}
    for sheet in sheets.values():
        repeats: Counter[object] = Counter()
        for position, change in sheet.changes:
            identity = (change.key or change.title, change.status.shipped)
            repeats[identity] += 1
            found.setdefault((identity, repeats[identity]), (position, change))
    ordered = sorted(found.values(), key=lambda pair: pair[0])
    _refuse_conflicts(sheets)
    warnings = [warning for sheet in sheets.values() for warning in sheet.warnings]
    if sum(change.status.shown for _, change in ordered) < max(s.shown for s in sheets.values()):
        warnings.append("This is only a part of the release. Run without --load for all of it.")
    return Sheet(
        replace(_one_release(sheets), changes=tuple(change for _, change in ordered)),
        edits=[edit for sheet in sheets.values() for edit in sheet.edits],
        exported={key: cells for sheet in sheets.values() for key, cells in sheet.exported.items()},
        warnings=warnings,
    )


def is_json(text: str, path: str) -> bool:
    suffix = path.lower().rpartition(".")[2]
    return suffix == "json" or (suffix != "csv" and text.lstrip().startswith(("{", "[")))


def _sheet(text: str, path: str) -> Sheet:
    if not is_json(text, path):
        return parse_csv(text, path)
    release = parse_json(text, path)
    return Sheet(release, list(enumerate(release.changes)))


def _one_release(sheets: dict[str, Sheet]) -> Release:
    named = {
        s.release.repository.lower(): path for path, s in sheets.items() if s.release.repository
    }
    if len(named) > 1:
        which = " and ".join(f"{path} is from {name}" for name, path in named.items())
        raise UsageError(f"The files must come from one repository, but {which}.")
    return max((s.release for s in sheets.values()), key=lambda release: bool(release.repository))


def _refuse_conflicts(sheets: dict[str, Sheet]) -> None:
    first: dict[tuple[str, str], tuple[object, str]] = {}
    conflicts = []
    for path, sheet in sheets.items():
        for change, fields in sheet.edits:
            for name, value in fields.items():
                other, other_path = first.setdefault((change.key, name), (value, path))
                if other != value:
                    conflicts.append(
                        f"{change.name}: {other_path} and {path} disagree on `{name}`."
                    )
    if conflicts:
        raise UsageError("\n".join([*conflicts, "Make these cells agree. Nothing was saved."]))
