"""What a release manager should know besides the notes: the counts, and what looks wrong."""

from collections import Counter
from collections.abc import Iterator, Sequence

from labelbot.model.change import Change, Release, Status
from labelbot.model.override import Override, Overrides
from labelbot.notes.overrides import Keys
from labelbot.notes.version import is_released, next_version
from labelbot.text.counts import counted, first_few
from labelbot.text.markdown import one_line

_MAX_TITLE = 80


def summary(release: Release) -> list[str]:
    counts = Counter(change.status for change in release.changes)
    commits = sum(len(change.commits) for change in release.changes)
    total = counted(len(release.changes), "change")
    total += f" from {counted(commits, 'commit')}" if commits else ""
    each = (f"{counts[status]:,} {status.replace('_', ' ')}" for status in Status if counts[status])
    lines = [f"{total}: {', '.join(each)}." if counts else "The range has no changes."]
    lines += _guessed(release.changes)
    if not is_released(release) and (version := next_version(release)):
        lines.append(f"Proposed version: {one_line(version)}. Name the release with --tag.")
    return lines


def warnings(release: Release, overrides: Overrides) -> Iterator[str]:
    keys = Keys(overrides)
    for change in release.changes:
        if change.status is Status.HIDDEN and (kind := change.urgent_kind):
            yield f"{described(change)} is marked {kind.topic}, but {_why(change)}."
        for label in change.withheld:
            yield (
                f"{described(change)} is not placed as its words ask: {one_line(label)} is "
                "reserved, and its author is not known to have write access. If they are right, "
                "add that label or an override."
            )
        override = overrides[key] if overrides and (key := keys.of(change)) else None
        yield from held_back(change)
        if override and (problem := _unmet(change, override, release)):
            yield f"The override for {described(change)} has no effect: {problem}."
    yield from _unapplied_rules(release)


def held_back(change: Change) -> Iterator[str]:
    """Name the edits that the notes ignore, unless an override has settled the words."""
    if change.held_back and change.status.shipped and "text" not in change.overridden:
        yield (
            f"An edit to {described(change)} was held back. {' '.join(change.held_back)} "
            "To accept it, edit that title or description yourself, or add an override."
        )


def uncategorized(release: Release) -> str | None:
    """Return the message with which `--strict` fails, if it does."""
    left = [change for change in release.changes if change.status is Status.UNCATEGORIZED]
    if not left:
        return None
    verb = "is" if len(left) == 1 else "are"
    return f"{counted(len(left), 'change')} {verb} still uncategorized: {named(left)}."


def described(change: Change) -> str:
    title = one_line(change.title)
    title = title if len(title) <= _MAX_TITLE else f"{title[: _MAX_TITLE - 1]}…"
    return f'{one_line(change.name)} "{title}"'.lstrip()


def named(changes: Sequence[Change]) -> str:
    return first_few([one_line(change.name) or described(change) for change in changes])


def _guessed(changes: Sequence[Change]) -> list[str]:
    guesses = [change.guess for change in changes if change.guess]
    if not guesses:
        return []
    counts = {
        "topic": sum(1 for g in guesses if g.topic),
        "area": sum(1 for g in guesses if g.area),
    }
    each = (f"the {what} of {counted(count, 'change')}" for what, count in counts.items() if count)
    left = [c for c in changes if c.status is Status.UNCATEGORIZED and not c.guess]
    rest = f" No guess was made for {named(left)}." if left else ""
    lines = [
        f"Guessed {' and '.join(each)}.{rest}",
        "With the same arguments, `labelbot desk` lets you correct guesses, and `labelbot why "
        "NUMBER` explains one. --no-guess leaves them out.",
    ]
    if not any(change.labels or change.rule_labels for change in changes):
        lines.append("To have PRs labelled before they merge, run `labelbot init`.")
    return lines


def _unapplied_rules(release: Release) -> Iterator[str]:
    for name in dict.fromkeys(name for change in release.changes for name in change.rules_lack):
        changes = [change for change in release.changes if name in change.rules_lack]
        yield (
            f"Rules that ask for the {name} could not be applied to "
            f"{counted(len(changes), 'change')}, since it is unknown: {named(changes)}."
        )


def _why(change: Change) -> str:
    reason = one_line(change.reason)
    return f"is {reason}" if reason.startswith("hidden") else f"is hidden ({reason})"


def _unmet(change: Change, override: Override, release: Release) -> str | None:
    if override.hide:
        return None
    if not change.status.shipped:
        # Its other overrides may well be left from the release that did ship it.
        harmless = override.hide is None or any(
            other.key == change.key and other.status.shipped for other in release.changes
        )
        return None if harmless else f"its status is {change.status}, which only history decides"
    shapes_entry = override.text or override.areas or override.topics or override.merge_into
    if change.status is Status.HIDDEN and shapes_entry and not change.merged_into:
        return f"it {_why(change)}; to list it, add `hide = false`"
    if override.merge_into and not change.merged_into:
        return f"{override.merge_into} has no entry of its own to merge into"
    return None
