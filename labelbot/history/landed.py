"""Which pull request a commit's message says that it landed."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from labelbot.history.references import is_ours, references
from labelbot.history.subjects import ELLIPSIS, completed, split_numbers
from labelbot.text.trailers import trailers

# Meta's exporter puts the first line of a description on the line of "Summary:".
_TRAILERS = ("Pull Request resolved", "Summary: Pull Request resolved", "Pull-Request", "PR-URL")
_ENOUGH_TRAILERS = 50
_COPYBARA = "COPYBARA_INTEGRATE_REVIEW="
_COPYBARA_LINE = re.compile(rf"^{_COPYBARA}(\S+)", re.MULTILINE)
_MERGE = re.compile(
    r"(?:Merge (?:pull request |PR |(?=#\d+(?::| #| into | from |$)))|(?:Auto|Rollup) merge of )"
    r"#([1-9][0-9]{0,8})\b(?::\s*(.+))?"
)
_HEAD = re.compile(r"Merge pull request #\d+ from [^/\s]+/(\S+)")


class Landed(NamedTuple):
    title: str
    number: int | None
    # Further numbers, which may be earlier PRs of the same change, or just issues.
    others: tuple[int, ...] = ()


def read_landed(subject: str, body: str, repo: str | None) -> Landed:
    """Read `title (#N)`, `Merge pull request #N` or a trailer such as `Pull Request resolved`."""
    title, numbers = split_numbers(subject.replace(f"({repo}#", "(#"))
    if not numbers and (merge := _MERGE.match(title)):
        title, others = split_numbers(merge[2] or _merged_title(merge[1], body) or title)
        return Landed(title, int(merge[1]), others)
    if title.endswith(ELLIPSIS):
        title, earlier = split_numbers(completed(title, body))
        numbers = (*earlier, *numbers)
    resolved = []
    for value in trailers(body, *_TRAILERS):
        resolved += references(value)[:1]
    if _COPYBARA in body and (line := _COPYBARA_LINE.search(body)):
        resolved += references(line[1])
        title = re.sub(r"^PR #\d+: ", "", title)
    if resolved:
        ours = [number for name, number in resolved if is_ours(name, repo)]
        if len(ours) < len(resolved):
            theirs = {number for name, number in resolved if _is_unrelated(name, repo)} - {*ours}
            numbers = tuple(number for number in numbers if number not in theirs)
        numbers = (*ours, *numbers)
    if len(numbers) < 2:
        return Landed(title, numbers[0] if numbers else None)
    return Landed(title, numbers[-1], tuple(dict.fromkeys(n for n in numbers if n != numbers[-1])))


def head_branch(subject: str) -> str | None:
    """Return the branch that a PR was merged from, if its merge commit says so."""
    match = _HEAD.match(subject)
    return match[1] if match else None


def usual_repository(bodies: Iterable[str]) -> str | None:
    """For a clone with no remote: the repository that most of the first landing trailers name."""
    values = (value for body in bodies for value in trailers(body, *_TRAILERS))
    named = (name for value in values for name, _ in references(value) if name)
    names = Counter(islice(named, _ENOUGH_TRAILERS))
    return max(names, key=names.__getitem__, default=None)


def _merged_title(number: str, body: str) -> str:
    """bors writes `12: title r=reviewer a=author`, and git itself `* branch:` above a log."""
    line = body.strip().partition("\n")[0]
    if line.startswith(f"{number}: "):
        return line.partition(" ")[2].rsplit(" r=", 1)[0]
    return "" if line.startswith("* ") and line.endswith(":") else line


def _is_unrelated(name: str | None, repo: str | None) -> bool:
    """The same name under another owner may be this repository before it was transferred."""
    return bool(name and repo and name.lower().split("/")[1] != repo.lower().split("/")[1])
