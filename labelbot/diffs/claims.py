"""Reading what a description or a commit message says about its diff."""

import re
from collections.abc import Iterable, Sequence
from urllib.parse import quote

from labelbot.config.diffs import ReviewSystem
from labelbot.model.diff import Claim, Diff
from labelbot.text.fences import without_blocks
from labelbot.text.markdown import clip, one_line
from labelbot.text.patterns import search
from labelbot.text.trailers import trailers

MAX_ID_LENGTH = 100
MAX_REVIEWERS = 50
_MAX_SUMMARY_BYTES = 500
_SUMMARY = re.compile(r"^Summary:\s*((?:.+\n?)*)", re.MULTILINE | re.IGNORECASE)
_NEXT_FIELD = re.compile(r"^[A-Z][\w -]{1,30}:(?:\s|$)", re.MULTILINE)


def read_claim(text: str, systems: Sequence[ReviewSystem]) -> Claim | None:
    """Where several lines name a diff the last stands, since tools append theirs."""
    for system in systems:
        # With an empty summary, the trailer ends up on that field's line.
        if diffs := _diffs(trailers(text, system.trailer, f"Summary: {system.trailer}"), system):
            names = " ".join(trailers(text, system.reviewers_trailer)).replace(",", " ").split()
            reviewers = dict.fromkeys(name.lstrip("@")[:MAX_ID_LENGTH] for name in names)
            backed_out = _diffs(trailers(text, system.backout_trailer), system)
            return Claim(
                diffs[-1],
                tuple(filter(None, reviewers))[:MAX_REVIEWERS],
                _summary(text),
                next(iter(backed_out), None),
            )
    return None


def find_diff(text: str, systems: Iterable[ReviewSystem]) -> Diff | None:
    """Return the first id anywhere in `text`, with a link that owes nothing else to the text."""
    for system in systems:
        match = search(system.pattern, text)
        if match and 0 < len(match[0]) <= MAX_ID_LENGTH:
            url = system.url and system.url.replace("{id}", quote(match[0], safe=""))
            return Diff(match[0], system.name, url)
    return None


def named_diff(diff_id: str, systems: Iterable[ReviewSystem]) -> Diff:
    """Return the diff with exactly this id. One that fits no system has no link."""
    found = (find_diff(diff_id, [system]) for system in systems)
    return next((diff for diff in found if diff and diff.id == diff_id), Diff(diff_id))


def _diffs(values: Iterable[str], system: ReviewSystem) -> list[Diff]:
    return [diff for value in values if (diff := find_diff(value, [system]))]


def _summary(text: str) -> str:
    """Return the first paragraph of the `Summary:` field."""
    match = _SUMMARY.search(without_blocks(text))
    paragraph = _NEXT_FIELD.split(match[1], maxsplit=1)[0] if match else ""
    return clip(one_line(paragraph), _MAX_SUMMARY_BYTES)
