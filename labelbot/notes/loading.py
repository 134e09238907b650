"""Joining the files given to `--load` into one release, and their edits into one set."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from labelbot.config.root import Config
from labelbot.model.change import Change, Release, Status
from labelbot.model.errors import UsageError
from labelbot.model.override import Override, Overrides
from labelbot.notes.categorize import categorize
from labelbot.notes.csv_edits import Edits, Sheet, parse_csv
from labelbot.notes.json_format import parse_json
from labelbot.notes.overrides import override_of


def load(texts: Mapping[str, str]) -> Sheet:
    """Read texts by path. A change that is in several of the files is taken once."""
    # JSON goes first, because its changes have their files and descriptions.
    paths = sorted(texts, key=lambda path: not _is_json(texts[path], path))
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
        warnings=warnings,
    )


def as_overrides(
    edits: list[tuple[Change, Edits]], current: Overrides, config: Config
) -> dict[str, Override]:
    """Return the overrides that these edits change, with what else each already decided."""
    edited = Release(None, None, None, tuple(change for change, _ in edits))
    wanted: dict[str, Override] = {}
    for placed, (_, fields) in zip(categorize(edited, config).changes, edits, strict=True):
        key, override = override_of(placed, current)
        # A cell that says what the labels say hands that matter back to them.
        hide = {Status.HIDDEN: True, Status.LISTED: False}.get(placed.status)
        by_labels = {"areas": placed.areas, "topics": placed.topics, "hide": hide}
        if "labels" in fields or override.labels is not None:
            by_labels = {}
        decided = {n: None if v == by_labels.get(n) else v for n, v in fields.items()}
        wanted[key] = replace(wanted.get(key, override), **decided)
    return {key: new for key, new in wanted.items() if new != current.get(key, Override())}


def _is_json(text: str, path: str) -> bool:
    suffix = path.lower().rpartition(".")[2]
    return suffix == "json" or (suffix != "csv" and text.lstrip().startswith(("{", "[")))


def _sheet(text: str, path: str) -> Sheet:
    if not _is_json(text, path):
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
