"""What would be lost if the notes were saved over a file."""

import json
from typing import Any

from labelbot.changelog.reader import read_changelog
from labelbot.config.root import Config
from labelbot.model.change import Change, Release
from labelbot.notes.csv_rows import added_cells
from labelbot.notes.json_format import change_data, release_data
from labelbot.notes.loading import is_json
from labelbot.text.counts import first_few
from labelbot.text.markdown import one_line

_CHANGELOG_NAMES = ("change", "history", "news", "release", "whats")


def lost_by_saving(text: str, path: str, form: str) -> str | None:
    """Return words for what a loaded file holds that an export in `form` would not, if any."""
    own = "json" if is_json(text, path) else "csv"
    if own != form:
        return f"its {own.upper()}"
    added = added_cells(text, path) if own == "csv" else _added_fields(json.loads(text))
    return f"what was added to it ({first_few(list(map(one_line, added)))})" if added else None


def releases_in(text: str, name: str) -> list[str]:
    """Return the versions that a changelog has sections for. Another file has none."""
    if not name.lower().startswith(_CHANGELOG_NAMES):
        return []
    return [each.version for each in read_changelog(text, name).releases if each.version]


def _added_fields(data: Any) -> list[str]:
    changes = data["changes"] if isinstance(data, dict) else data
    known = change_data(Change(None, "")).keys()
    added = [name for each in changes for name in each if name not in known]
    if isinstance(data, dict):
        exported = release_data(Release(None, None, None, ()), Config())
        added += [name for name in data if name not in exported]
    return list(dict.fromkeys(added))
