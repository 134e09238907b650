"""Working a lost record out again, for a draft whose hidden comments were deleted or damaged."""

from collections.abc import Callable
from dataclasses import replace

from labelbot.drafts.content import DraftSection
from labelbot.drafts.follow import follow_entries
from labelbot.drafts.merge import lines_of, merged
from labelbot.drafts.page import Page, mark_ours
from labelbot.drafts.recognize import written_of
from labelbot.drafts.references import cited, reference_to
from labelbot.drafts.rows import Row, split_rows
from labelbot.model.change import Release
from labelbot.notes.summary import named

SHORTENED = "These notes are shortened"
LOST_RECORD = "Warning: the draft had lost its hidden `labelbot:notes-end` comment"


def recover(
    page: Page, release: Release, content: Callable[[Release], list[DraftSection]]
) -> tuple[Page, str | None]:
    """Take the page for an edited draft of the release up to the last change that it cites.

    Return it with a warning, or as it is if nothing shows that we wrote it.
    """
    is_marked = bool(page.rows)
    rows = list(map(Row.copy, page.rows)) if is_marked else split_rows(page.before)
    references = {each for row in rows for each in cited(row.text)}
    known = [n for n, c in enumerate(release.changes, 1) if reference_to(c.key) in references]
    earlier = replace(release, changes=release.changes[: max(known, default=0)])
    sections = content(earlier)
    original = merged(follow_entries(Page(""), lines_of(sections)), sections)
    found = replace(page, before=page.before if is_marked else "", rows=rows, deleted=set())
    found.folded, found.notes, found.absorbed = original.folded, original.notes, original.absorbed
    mark_ours(found, written_of(original.rows))
    if not (is_marked or any(row.key and row.is_item and not row.edited for row in rows)):
        return page, None
    if any(row.text.startswith(f"> {SHORTENED}") for row in rows):
        _unshorten(found, original)
    warning = f"{LOST_RECORD}, so every line that differs from labelbot's own counts as an edit."
    if absent := [c for c in earlier.changes if c.status.shown and c.key in found.deleted]:
        warning += f" Taken as deleted: {named(absent)}."
    return found, warning


def _unshorten(page: Page, original: Page) -> None:
    """What is missing after the last entry was left out for want of room, and not deleted."""
    page.rows = [row for row in page.rows if not row.text.startswith(f"> {SHORTENED}")]
    for row in reversed(original.rows):
        if row.is_item and row.key not in page.deleted:
            break
        page.deleted -= {row.key}
