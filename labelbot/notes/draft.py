"""The body that a draft release should have: current, with its hand edits, and within the limit."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace

from labelbot.config.root import Config
from labelbot.model.change import Release
from labelbot.model.errors import UsageError
from labelbot.notes.draft_merge import merged
from labelbot.notes.draft_page import Page, recognized
from labelbot.notes.markdown import Block, KeyedLine, Writer
from labelbot.notes.outline import outline
from labelbot.notes.summary import described, named
from labelbot.text.counts import counted

MAX_BODY = 125_000
ATTACHMENT = "release-notes.md"
NOTICE = "shortened"  # The key of the line that says so.
_ROOM_FOR_EDITS = 2_000
_SHORTENED = "These notes are shortened"
_REFERENCE = re.compile(r"(?<=[( ])(?:#\d+|[0-9a-f]{10})(?=[,)])")  # As an entry ends.


@dataclass(frozen=True)
class DraftBody:
    text: str
    attachment: str | None = None  # The full notes, when `text` had to be shortened.
    messages: tuple[str, ...] = ()


def draft_body(page: Page, release: Release, config: Config) -> DraftBody:
    page, recovery = _recovered(page, release, config) if page.lacks_record else (page, ())
    blocks = _blocks(release, config)
    whole = merged(page, blocks)
    messages = (*recovery, *_orphans(whole, blocks), *_missing(whole, release))
    if _fits(text := whole.body()):
        return DraftBody(text, None, messages)

    # What is left out is also left out of the record, so it returns when there is room.
    optional = {line.key for block in blocks for line in block.lines if line.optional}
    spare = [row.key for row in reversed(whole.rows) if row.key in optional and not row.edited]

    def shortened(count: int) -> str:
        return merged(page, _without(blocks, set(spare[:count]))).body()

    count = bisect_left(range(len(spare) + 1), True, key=lambda n: _fits(shortened(n)))
    if count > len(spare):
        raise UsageError(
            f"GitHub allows a release {MAX_BODY:,} characters. Highlights, breaking changes, "
            "security fixes, deprecations and hand-written text alone need more."
        )
    return DraftBody(shortened(count), whole.text(), (*messages, _notice(count)))


def _blocks(release: Release, config: Config) -> list[Block]:
    return Writer(release, config, on_github=True).blocks(outline(release, config))


def _recovered(page: Page, release: Release, config: Config) -> tuple[Page, tuple[str, ...]]:
    """Work a lost record out again, by drafting the release up to the last change on the page."""
    mentioned = set(_REFERENCE.findall(page.text()))
    known = [index for index, c in enumerate(release.changes, 1) if c.name[:10] in mentioned]
    earlier = replace(release, changes=release.changes[: max(known, default=0)])
    original = merged(Page(""), _blocks(earlier, config))
    if not (found := recognized(page, original)):
        return page, ()
    if any(row.text.startswith(f"> {_SHORTENED}") for row in found.rows):
        _unshorten(found, original)
    warning = (
        "Warning: the draft had lost its hidden `labelbot:notes-end` comment, "
        "so every line that differs from labelbot's own is kept as a hand edit."
    )
    if absent := [c for c in earlier.changes if c.status.shown and c.key in found.deleted]:
        warning += f" Taken as deleted: {named(absent)}."
    return found, (warning,)


def _unshorten(page: Page, original: Page) -> None:
    """What is missing after the last entry was left out for want of room, and not deleted."""
    page.rows = [row for row in page.rows if not row.text.startswith(f"> {_SHORTENED}")]
    for row in reversed(original.rows):
        if row.is_item and row.key not in page.deleted:
            break
        page.deleted -= {row.key}


def _fits(body: str) -> bool:
    """Count bytes, which is the strictest reading, and the CRLF with which a browser saves."""
    size = len(body.encode(errors="replace")) + body.count("\n") - body.count("\r\n")
    return size <= MAX_BODY - _ROOM_FOR_EDITS


def _without(blocks: list[Block], keys: set[str]) -> list[Block]:
    notice = Block("", "", [KeyedLine(NOTICE, f"> {_notice(len(keys))}")])
    kept = ([line for line in block.lines if line.key not in keys] for block in blocks)
    return [notice, *(b._replace(lines=lines) for b, lines in zip(blocks, kept, strict=True))]


def _notice(count: int) -> str:
    return (
        f"{_SHORTENED} by {counted(count, 'line')} to fit GitHub's size limit. "
        f"The full notes are attached as `{ATTACHMENT}`."
    )


def _missing(page: Page, release: Release) -> Iterator[str]:
    for change in release.changes:
        if change.key in page.deleted and change.status.shown and change.urgent_kind:
            yield f"Warning: {described(change)} matters to readers, but its entry was deleted."


def _orphans(page: Page, blocks: list[Block]) -> tuple[str, ...]:
    wanted = {line.key for block in blocks for line in block.lines}
    return tuple(
        f"Warning: #{row.key} has left the notes, but its entry was edited by hand, so it stays."
        for row in page.rows
        if row.edited and row.key and row.key.isdecimal() and row.key not in wanted
    )
