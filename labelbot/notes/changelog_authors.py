"""Finding the entries that changes wrote into the changelog themselves.

Many projects have each PR add its own line. That line is written before the PR has a number, so it
often cites an issue or nothing, and only history tells whose it is.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches

from labelbot.changelog.blocks import BULLET
from labelbot.changelog.page import name_of
from labelbot.changelog.reader import Changelog
from labelbot.model.change import Release

# For each commit that edits the changelog, oldest first, the lines that it removed and added.
Edits = Mapping[str, tuple[Sequence[str], Sequence[str]]]

_REWORDED = 0.6  # How much of a line stays when it is reworded.
_MOST_COMPARED = 50  # A commit that replaces more entries than this reformats the file.


def authors_of(
    log: Changelog, release: Release, edits: Edits, generated: Iterable[str]
) -> dict[str, str]:
    """Map the first line of each entry that a shipped change added to that change's key.

    An entry that cites a change of the release, or has one of the `generated` texts, is known
    without history. It is left out, since whoever committed it may have written it for another.
    """
    if not edits:
        return {}
    keys = {sha: c.key for c in release.changes if c.status.shipped for sha in c.commits}
    authors: dict[str, str | None] = {}
    for sha, (removed, added) in edits.items():
        _follow(authors, removed, added, keys.get(sha))
    entries = {
        log.lines[entry.line].rstrip(): entry
        for section in log.releases
        for entry in log.entries(section, release.repository)
    }
    newest = [line for line in entries if line not in authors][:_MOST_COMPARED]
    _follow(authors, [line for line in authors if line not in entries], newest, None)  # By hand.
    numbers = {number for c in release.changes for number in (c.number, *c.related)}
    commits = {sha[:7] for change in release.changes for sha in change.commits}
    texts = set(map(name_of, generated))
    return {
        line: key
        for line, key in authors.items()
        if key
        and (entry := entries.get(line))
        and numbers.isdisjoint(entry.numbers)
        and commits.isdisjoint(entry.commits)
        and name_of(entry.text) not in texts
    }


def _follow(
    authors: dict[str, str | None], removed: Sequence[str], added: Sequence[str], key: str | None
) -> None:
    """Enter one edit. An entry that it moves or rewords keeps its author."""
    gone, new = _entries(removed, but=set(added)), _entries(added, but=set(removed))
    is_reformatting = len(gone) > _MOST_COMPARED
    for line in () if is_reformatting else new:
        earlier = get_close_matches(line, gone, 1, _REWORDED)
        authors[line] = authors.get(earlier[0]) if earlier else key
    for line in gone:
        authors.pop(line, None)


def _entries(lines: Sequence[str], but: Collection[str]) -> list[str]:
    return [line for line in lines if BULLET.match(line) and line not in but]
