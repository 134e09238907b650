"""Where a hand edit keeps a draft from saying what the notes say."""

from collections.abc import Iterator, Mapping

from labelbot.drafts.content import DraftLine
from labelbot.drafts.page import Page
from labelbot.drafts.references import change_of, cited, mentioned, reference_to
from labelbot.drafts.rows import Row
from labelbot.model.change import Change, Release
from labelbot.notes.summary import described, held_back


def warnings(page: Page, lines: Mapping[str, DraftLine], release: Release) -> Iterator[str]:
    changes = {change.key: change for change in release.changes if change.status.shown}
    for row in (row for row in page.rows if row.edited):
        yield from _stale(row, lines, changes)
        yield from _unmentioned(row, lines, changes)
    yield from (f"Warning: {said}" for each in release.changes for said in held_back(each))
    retyped = {each for row in page.rows if not row.homes for each in cited(row.text)}
    for key in dict.fromkeys(change_of(key) for key in lines if key in page.deleted):
        change = changes.get(key)
        if change and change.urgent_kind and reference_to(key) not in retyped:
            yield f"Warning: {described(change)} matters to readers, but its entry was deleted."


def _stale(row: Row, lines: Mapping[str, DraftLine], shown: Mapping[str, Change]) -> Iterator[str]:
    """Name the edited entries that labelbot would now take out."""
    for key in (change_of(key) for key in row.homes if key not in lines):
        change = shown.get(key)
        if not (key.isdecimal() or change) or (change and change.merged_into in row.homes):
            continue
        if not change:
            what = f"#{key} has left the notes"
        elif change.merged_into:
            what = f"{change.name} was merged into another entry"
        else:
            what = f"{change.name} has lost one of its notes"
        yield f"Warning: {what}, but its entry was edited by hand, so it stays."


def _unmentioned(
    row: Row, lines: Mapping[str, DraftLine], shown: Mapping[str, Change]
) -> Iterator[str]:
    """Name the changes that were merged into an edited entry, which does not speak of them."""
    for line in (lines[key] for key in row.homes if key in lines):
        for key in line.absorbed:
            if reference_to(key) not in mentioned(row.text):
                yield (
                    f"Warning: {described(shown[key])} was merged into the entry of "
                    f"{shown[change_of(line.key)].name}, which was edited by hand. Add it there."
                )
