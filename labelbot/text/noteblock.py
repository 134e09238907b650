"""The `release-note` code block of a description: wording that the notes prefer to the title."""

import re

from labelbot.model.change import Note
from labelbot.text.fences import Block, blocks, with_lf
from labelbot.text.markdown import fenced, tidy_note

_INFO = re.compile(r"release-notes?(?:[:\s]+(?P<topic>.+))?", re.IGNORECASE)
_PLACEHOLDER = re.compile(
    r"<[^<>]*>|\[[^\[\]]*\]|\{\{?[^{}]*\}\}?|[.…-]*|todo|tbd|x{3,}"
    r"|.{0,80}\b(?:your|goes) (?:\w+ ){0,3}here\W*|(?:\S+: )?your (?:change|note|message)s?\W*"
    r"|(?:please )?(?:describe|write|enter|insert|summari[sz]e|explain) .{0,60}"
    r"\b(?:here|(?:your|this) (?:changes?|pr|pull request))\b.{0,80}",
    re.IGNORECASE,
)
_STAMP = re.compile(r"<!-- labelbot:note-set \d+ -->\s*")
_NOTHING = {"none", "no", "nope", "nothing", "n/a", "na", "skip", "no release note", "not needed"}


def opts_out(body: str) -> bool:
    """Whether the description's blocks say NONE, or something like it, and nothing else."""
    notes = all_notes(body)
    return bool(notes) and all(says_nothing(note.text) for note in notes)


def says_nothing(text: str) -> bool:
    """Whether the text is NONE, or something like it."""
    return text.strip(" .!\"'`*_").casefold() in _NOTHING


def is_placeholder(text: str) -> bool:
    """Whether the text is what a template leaves for its author to replace."""
    return bool(_PLACEHOLDER.fullmatch(text.strip("*_` ")))


def first_block(body: str) -> str | None:
    """Return what stands in the block that `with_note` writes to."""
    return next((block.content for block in blocks(with_lf(body)) if _is_note(block)), None)


def with_note(body: str, text: str) -> str:
    """Return the description with `text` in its first block, or in a new one."""
    body = with_lf(body)
    found = list(blocks(body))
    for block in filter(_is_note, found):
        return body[: block.start] + fenced(text, block.info or "") + body[block.end :]
    new = fenced(text, "release-note")
    if found and not found[-1].closed:  # Anything appended would be swallowed by it.
        return f"{new}\n\n{body}"
    return f"{body.rstrip()}\n\n{new}".lstrip("\n")


def stamped(body: str, at: float) -> str:
    """Mark when a command set the note, which shows in the history of edits even if it is alike."""
    return f"<!-- labelbot:note-set {at:.0f} -->\n{_STAMP.sub('', body)}"


def note_stamp(body: str) -> str | None:
    return stamp[0].strip() if (stamp := _STAMP.search(body)) else None


def all_notes(body: str) -> list[Note]:
    """Return a note for each block that is not empty, even one that says NONE."""
    if "release-note" not in body.lower():
        return []
    return [
        Note(tidy_note(block.content), info["topic"])
        for block in blocks(with_lf(body))
        if block.closed and block.content and (info := _INFO.fullmatch(block.info or ""))
    ]


def _is_note(block: Block) -> bool:
    return block.closed and bool(_INFO.fullmatch(block.info or ""))
