"""The body that a draft release should have: current, with its hand edits, and within the limit."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from labelbot.config.root import Config
from labelbot.drafts.content import DraftLine, DraftSection, draft_content
from labelbot.drafts.follow import follow_entries
from labelbot.drafts.merge import lines_of, merged
from labelbot.drafts.page import Page
from labelbot.drafts.recovery import LOST_RECORD, SHORTENED, recover
from labelbot.drafts.warnings import warnings
from labelbot.model.change import Release
from labelbot.model.errors import UsageError
from labelbot.text.counts import counted

MAX_BODY = 125_000
ATTACHMENT = "release-notes.md"
NOTICE = "shortened"  # The key of the line that says so.
_ROOM_FOR_EDITS = 2_000
_MOST_WARNINGS = 20

Template = Callable[[Release], str]


@dataclass(frozen=True)
class DraftBody:
    text: str
    attachment: str | None = None  # The full notes, when `text` had to be shortened.
    messages: tuple[str, ...] = ()


def draft_body(
    page: Page,
    release: Release,
    config: Config,
    template: Template | None = None,
    other_warnings: Sequence[str] = (),
) -> DraftBody:
    """Return the page's body, brought up to date. In a kept draft, it holds the warnings too."""

    def content(of: Release) -> list[DraftSection]:
        return draft_content(of, config, template(of) if template else None)

    page, lost = recover(page, release, content) if page.lacks_record else (page, None)
    sections = content(release)
    lines = lines_of(sections)
    page = follow_entries(page, lines)
    whole = merged(page, sections)
    messages = (*filter(None, [lost]), *other_warnings, *warnings(whole, lines, release))
    if page.proposed_tag:
        # A lost record is noticed only once, so that warning stays until a person deletes it.
        unread = [each for each in page.warnings if each.startswith(LOST_RECORD) and not lost]
        page.warnings = whole.warnings = (*unread, *messages)[:_MOST_WARNINGS]
    if _fits(text := whole.body()):
        return DraftBody(text, None, messages)

    # What is left out is also left out of the record, so it returns when there is room.
    ours = (row.key for row in reversed(whole.rows) if not row.edited)
    spare = [key for key in ours if key in lines and lines[key].optional]

    def shortened(count: int) -> str:
        return merged(page, _without(sections, set(spare[:count]))).body()

    count = bisect_left(range(len(spare) + 1), True, key=lambda n: _fits(shortened(n)))
    if count > len(spare):
        raise UsageError(
            f"GitHub allows a release {MAX_BODY:,} characters. Highlights, breaking changes, "
            "security fixes, deprecations and hand-written text alone need more."
        )
    return DraftBody(shortened(count), whole.text(), (*messages, _notice(count)))


def _fits(body: str) -> bool:
    """Whether it is within GitHub's limit, counted in bytes and with a browser's CRLF."""
    size = len(body.encode(errors="replace")) + body.count("\n") - body.count("\r\n")
    return size <= MAX_BODY - _ROOM_FOR_EDITS


def _without(sections: list[DraftSection], keys: set[str]) -> list[DraftSection]:
    """Leave these lines out, with the sections that they leave empty, and say so at the top."""
    kept = [replace(s, lines=[line for line in s.lines if line.key not in keys]) for s in sections]
    emptied = {new.key for old, new in zip(sections, kept, strict=True) if old.lines != new.lines}
    for index in reversed(range(len(kept))):
        section = kept[index]
        is_parent = any(other.parent == section.key for other in kept)
        if section.key in emptied and not (section.lines or is_parent):
            emptied.add(kept.pop(index).parent)
    return [DraftSection("", "", [DraftLine(NOTICE, f"> {_notice(len(keys))}", "")]), *kept]


def _notice(count: int) -> str:
    return (
        f"{SHORTENED} by {counted(count, 'line')} to fit GitHub's size limit. "
        f"The full notes are attached as `{ATTACHMENT}`."
    )
