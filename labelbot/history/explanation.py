"""Saying why a change is, or is not, in the notes."""

import re
from collections.abc import Iterator

from labelbot.history.references import is_ours, references
from labelbot.model.change import Change, Release, Status
from labelbot.model.errors import UsageError
from labelbot.text.markdown import one_line

_NUMBER = re.compile(r"(?:#|gh-|\S+/pull/|\S+#)?([1-9][0-9]{0,8})(?:[/#?]\S*)?")
_COMMIT = re.compile(r"(?:\S+/commit/)?([0-9a-f]{4,64})")
_LONGEST_BARE_NUMBER = 6
_VERDICTS = {
    Status.LISTED: "Listed",
    Status.UNCATEGORIZED: "Listed last",
    Status.HIDDEN: "Shipped, but not shown",
    Status.REVERTED: "Left out",
    Status.REVERT: "Left out",
    Status.ALREADY_RELEASED: "Left out",
}


def read_subject(text: str) -> int | str:
    """Return a PR's number, or the start of a commit id. Seven digits or more are an id."""
    text = text.strip().lower()
    is_long = text.isdecimal() and len(text) > _LONGEST_BARE_NUMBER
    if not is_long and (number := _NUMBER.fullmatch(text)):
        return int(number[1])
    if commit := _COMMIT.fullmatch(text):
        return commit[1]
    raise UsageError(f"{text!r} is neither a PR's number nor a commit id.")


def refuse_foreign(text: str, repo: str | None) -> None:
    """The same number is another PR in each repository."""
    for name, number in references(text)[:1] if repo else ():
        if not is_ours(name, repo):
            raise UsageError(f"{name}#{number} is not a PR of {repo}, whose notes these are.")


def changes_of(subject: int | str, release: Release) -> list[Change]:
    """A PR that was reverted and landed again is in more than one."""
    if isinstance(subject, int):
        return [c for c in release.changes if subject == c.number or subject in c.related]
    return [c for c in release.changes if any(sha.startswith(subject) for sha in c.commits)]


def explain(change: Change, release: Release) -> str:
    name = f"#{change.number}" if change.number else "".join(change.commits[:1])[:10]
    status = "" if change.status is Status.LISTED else f" ({change.status})"
    lines = [
        f"{name} {change.title}",
        f"{_verdict(change)}{status}: {change.reason}.",
        *(f"- {sentence}" for sentence in _evidence(change, release)),
        *(f"{what:<9} {value}" for what, value in _facts(change) if value),
    ]
    first, *rest = map(_printable, lines)
    return "\n  ".join([first, *rest])


def _verdict(change: Change) -> str:
    if change.merged_into and change.status.shown:
        return "Listed with another"
    is_guessed = change.guess and change.status is Status.UNCATEGORIZED
    return "Listed by a guess" if is_guessed else _VERDICTS[change.status]


def _evidence(change: Change, release: Release) -> Iterator[str]:
    if guess := change.guess:
        topic = guess.topic and f"the topic {guess.topic} (confidence {guess.confidence:.2f})"
        places = " and ".join(filter(None, (topic, guess.area and f"the area {guess.area}")))
        yield f"The guess is {places}, because {guess.reason}."
    for label in change.withheld:
        yield f"Its words ask for {label}, which is reserved for people with write access."
    yield from change.evidence
    if change.status.shipped and change.commits and release.old:
        yield f"{release.old} holds no copy of it, and nothing up to {release.new} undoes it."


def _facts(change: Change) -> Iterator[tuple[str, str | None]]:
    yield "Commits", ", ".join(sha[:10] for sha in change.commits)
    yield "Also in", ", ".join(f"#{number}" for number in change.related)
    yield "Author", f"@{change.author}" if change.author else change.author_name
    yield "Labels", ", ".join(change.labels)
    yield "By rule", ", ".join(change.rule_labels)
    yield "Section", change.section if change.status.shown else None
    yield "Areas", ", ".join(change.areas)
    yield from (("Note", one_line(note.text)) for note in change.notes)
    yield "Diffs", ", ".join(change.diffs)
    yield "Link", change.url


def _printable(line: str) -> str:
    """A title may hold codes that would drive the terminal."""
    return "".join(char if char.isprintable() else " " for char in line)
