"""What people have said of a project's changes, in its changelog, its labels and its titles."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from labelbot.labels.conventions import Conventions
from labelbot.labels.kinds import kinds_of
from labelbot.model.change import Change
from labelbot.model.guess import Lesson, Teacher
from labelbot.model.kinds import TopicKind
from labelbot.text.titles import prefixes

if TYPE_CHECKING:
    from labelbot.changelog.reader import Entry

_QUIET = {TopicKind.DOCS, TopicKind.INTERNAL, TopicKind.DEPENDENCIES}
_TAUGHT = {
    **{kind: kind for kind in TopicKind},
    **dict.fromkeys((TopicKind.BREAKING, TopicKind.DEPRECATION), TopicKind.OTHER),
    TopicKind.SECURITY: TopicKind.FIX,
    TopicKind.DEPENDENCIES: TopicKind.INTERNAL,
}
_WORDY = 7  # A longer heading is about one change.
# A change counts as left out only if so many of those around it were announced.
_AROUND, _ANNOUNCED = 40, 3


def kind_named(names: Iterable[str]) -> TopicKind | None:
    """Return the kind that the first telling heading, topic or label teaches."""
    for name in names:
        kinds = {*kinds_of(name)} - {TopicKind.REVERT}
        if kinds and kinds <= _QUIET:
            return TopicKind.DOCS if kinds == {TopicKind.DOCS} else TopicKind.INTERNAL
        if kinds and not kinds & _QUIET:
            taught = {_TAUGHT[kind] for kind in kinds}
            if taught == {TopicKind.FEATURE, TopicKind.IMPROVEMENT}:
                return TopicKind.IMPROVEMENT
            # "Changed" takes fixes and speed-ups too.
            is_mixed = len(taught) > 1 or "changed" in name.lower()
            return TopicKind.OTHER if is_mixed else taught.pop()
    return None


def _quiet_by_word(headings: Sequence[str]) -> TopicKind | None:
    """Read a wordy heading such as "Changes concerning the testing system".

    Were only the plain headings read, it would seem that the project announces everything.
    """
    words = re.findall(r"[a-z]+", headings[0].lower()) if headings else []
    kinds = {kind_named([word]) for word in words} & _QUIET if len(words) <= _WORDY else set()
    return TopicKind.INTERNAL if len(kinds) > 1 else next(iter(kinds), None)


def published(changes: Sequence[Change], entries: Iterable["Entry"]) -> dict[str, TopicKind | None]:
    """Return the kind that a changelog gives each change, by its key, where it gives one.

    `changes` are in the order of history. None stands for a change that was left out.
    """
    cited: dict[object, TopicKind | None] = {}
    for entry in entries:
        kind = kind_named([entry.tag or "", *entry.headings]) or _quiet_by_word(entry.headings)
        for name in (*entry.numbers, *entry.commits):
            cited[name] = cited.get(name) or kind
    found: dict[str, TopicKind | None] = {}
    uncited = []
    for index, change in enumerate(changes):
        names = (change.number, *change.related, *(sha[:7] for sha in change.commits))
        kinds = [cited[name] for name in names if name in cited]
        if any(kinds):
            found[change.key] = next(filter(None, kinds))
        elif not kinds and change.number:
            uncited.append(index)
    so_far = [0, *accumulate(found.get(c.key, TopicKind.DOCS) not in _QUIET for c in changes)]
    for index in uncited:
        before = so_far[index] - so_far[max(index - _AROUND, 0)]
        after = so_far[min(index + _AROUND, len(changes))] - so_far[index]
        if min(before, after) >= _ANNOUNCED:
            found[changes[index].key] = None
    return found


def lessons_in(
    changes: Iterable[Change], kinds: dict[str, TopicKind | None], conventions: Conventions
) -> Iterator[Lesson]:
    """Yield what the changelog's `kinds` teach, or else the titles. Bots' bumps teach nothing."""
    for change in changes:
        topics = conventions.read(change).topics
        if TopicKind.DEPENDENCIES.topic in topics or TopicKind.REVERT.topic in topics:
            continue
        typed, kind = kind_named(reversed(topics)), kinds.get(change.key)
        if topics:
            change = change.but(title=untyped(change.title, conventions))
        if kind or (change.key in kinds and not typed):
            yield Lesson(change, kind, Teacher.TITLE if typed else Teacher.CHANGELOG)
        elif typed and (change.key not in kinds or typed in _QUIET):
            yield Lesson(change, typed, Teacher.TITLE)


def untyped(title: str, conventions: Conventions) -> str:
    """Take off the prefix that gives the answer away, and keep its scope."""
    tags, rest = [], title
    for prefix in prefixes(title):
        tags.append(prefix.scope if conventions.topic_of(prefix) else prefix.type)
        rest = prefix.rest
    return "".join(f"[{tag}] " for tag in tags if tag) + rest
