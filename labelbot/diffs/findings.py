"""The question that `labelbot diff` and the endpoint answer, and the forms of the answer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from labelbot.config.diffs import ReviewSystem
from labelbot.diffs.claims import MAX_ID_LENGTH, find_diff, named_diff
from labelbot.model.diff import Finding
from labelbot.model.errors import UsageError
from labelbot.text.markdown import one_line

SCHEMA = 1
_PULL = re.compile(
    r"(?P<mark>#|https?://[^/]+/[^/]+/[^/]+/pull/)?(?P<number>[1-9][0-9]{0,8})(?:[/#?].*)?"
)


class Question(NamedTuple):
    """A bare number asks about both, in a repository whose diffs have numbers for ids."""

    number: int | None = None
    diff_id: str | None = None


def read_question(typed: str, systems: Sequence[ReviewSystem]) -> Question:
    """Take a PR's number or a diff's id, or the address of either."""
    text = typed.strip()
    if pull := _PULL.fullmatch(text):
        is_also_id = not pull["mark"] and named_diff(text, systems).system
        return Question(int(pull["number"]), text if is_also_id else None)
    if "://" in text and (diff := find_diff(text.split("/", 3)[-1], systems)):
        return Question(diff_id=diff.id)
    if not (text.isprintable() and 0 < len(text) <= MAX_ID_LENGTH) or " " in text or "://" in text:
        raise UsageError("Give a diff's id, such as D82987410, or a PR's number, such as 14574.")
    known = (each for each in (text, text.upper()) if named_diff(each, systems).system)
    return Question(diff_id=next(known, text))


def combined(from_clone: Sequence[Finding], stored: Sequence[Finding]) -> list[Finding]:
    """Git knows best what has landed. The database adds labels, and what a clone lacks."""
    by_number = {each.number: each for each in stored}
    found = [
        replace(each, labels=known.labels, diff=each.diff or known.diff)
        if (known := by_number.get(each.number))
        else each
        for each in from_clone
    ]
    return found + [each for each in stored if not any(_covers(ours, each) for ours in from_clone)]


def findings_json(
    repository: str | None, findings: Iterable[Finding], warnings: Sequence[str]
) -> dict[str, Any]:
    results = list(map(asdict, findings))
    return {"schema": SCHEMA, "repository": repository, "results": results, "warnings": warnings}


def findings_text(findings: Iterable[Finding], knows_releases: bool) -> str:
    blocks = (
        "\n".join(f"{name:<9}{one_line(value)}" for name, value in _rows(each, knows_releases))
        for each in findings
    )
    return "\n\n".join(blocks)


def _covers(ours: Finding, stored: Finding) -> bool:
    if stored.commit:
        return (ours.commit or "").startswith(stored.commit)
    return ours.number == stored.number


def _rows(finding: Finding, knows_releases: bool) -> Iterator[tuple[str, str]]:
    doubt = "" if finding.confirmed or not finding.diff else " (claimed by the PR, not confirmed)"
    yield "Diff", f"{finding.diff or 'none'}{doubt}"
    yield "PR", f"#{finding.number}" if finding.number else "unknown"
    if finding.title:
        yield "Title", finding.title
    if finding.summary:
        yield "Summary", finding.summary
    yield "Commit", finding.commit or "none seen to land"
    if finding.reverted_by:
        yield "Reverted", finding.reverted_by
    yield "Labels", "unknown" if finding.labels is None else ", ".join(finding.labels) or "none"
    is_known = knows_releases or not finding.commit
    yield "Release", finding.release or ("none" if is_known else "unknown")
