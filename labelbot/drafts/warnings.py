"""Where a hand edit keeps a draft from saying what the notes say."""

from collections.abc import Iterator, Mapping

from labelbot.drafts.content import DraftLine
from labelbot.drafts.page import Page
from labelbot.drafts.recognize import heading_of
from labelbot.drafts.references import change_of, cited, mentioned, reference_to
from labelbot.drafts.rows import NO_HEADING, Row, split_rows
from labelbot.model.change import Change, Release
from labelbot.notes.summary import described, held_back


def warnings(page: Page, lines: Mapping[str, DraftLine], release: Release) -> Iterator[str]:
    changes = {change.key: change for change in release.changes if change.status.shown}
    for row in (row for row in page.rows if row.edited):
        yield from _stale(row, lines, changes)
        yield from _unmentioned(row, lines, changes)
    yield from (f"Warning: {said}" for each in release.changes for said in held_back(each))
    yield from _urgent_but_deleted(page, lines, changes)
    for key in sorted(set(map(change_of, page.deleted)) - changes.keys()):
        if key.isdecimal() and list(_headings_citing(page, key)):
            yield f"Warning: #{key} has left the notes, but a line of yours cites it."


def _urgent_but_deleted(
    page: Page, lines: Mapping[str, DraftLine], shown: Mapping[str, Change]
) -> Iterator[str]:
    """Name what readers must see and cannot, unless a person tells of it in their own place."""
    urgent = {
        change_of(key): lines[key].home
        for key in lines
        if key in page.deleted and change_of(key) in shown and shown[change_of(key)].urgent_kind
    }
    for key, home in urgent.items():
        headings = set(_headings_citing(page, reference_to(key)))
        if not headings & {None, "", heading_of(home)}:
            fate = "only a line of yours, under another heading, tells of it"
            fate = fate if headings else "its entry was deleted"
            yield f"Warning: {described(shown[key])} matters to readers, but {fate}."


def _headings_citing(page: Page, reference: str) -> Iterator[str | None]:
    """Yield the key of the heading above each of a person's lines that cites a change."""
    heading: str | None = ""
    for row in (*split_rows(page.before), *page.rows, Row("# "), *split_rows(page.after)):
        heading = row.key if row.level < NO_HEADING else heading
        if not (row.homes or row.text.startswith("<!--")) and reference in cited(row.text):
            yield heading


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
