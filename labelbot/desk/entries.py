"""The entries that overrides have merged, each of which the desk treats as one thing."""

from collections.abc import Mapping
from typing import NamedTuple

from labelbot.config.root import Config
from labelbot.model.change import Change, Release
from labelbot.notes.merging import by_entry
from labelbot.notes.sections import Sections


class Merged(NamedTuple):
    members: tuple[int, ...]  # The index of the change that the others merge into, then theirs.
    change: Change  # With the wording, the place and the star of the whole entry.


def merged_entries(release: Release, config: Config) -> Mapping[int, Merged]:
    """Return the entry of each change that shares one, by the change's index."""
    changes = release.changes
    absorbed: dict[str, list[int]] = {}
    for index, change in enumerate(changes):
        if change.merged_into:
            absorbed.setdefault(change.merged_into, []).append(index)
    if not absorbed:
        return {}
    sections = Sections(config.notes)
    found: dict[int, Merged] = {}
    for index, change in enumerate(changes):
        if change.status.shipped and change.key in absorbed:
            members = (index, *absorbed.pop(change.key))
            whole, _ = by_entry([changes[each] for each in members], sections)[0]
            found |= dict.fromkeys(members, Merged(members, whole))
    return found
