"""What people have said of a project's changes, in its changelog, its labels and its titles."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

from labelbot.labels.conventions import Conventions
from labelbot.labels.kinds import kinds_of
from labelbot.model.change import Change
from labelbot.model.guess import Lesson, Teacher, Unsorted
from labelbot.model.kinds import TopicKind
from labelbot.text.titles import prefixes

if TYPE_CHECKING:
    from labelbot.changelog.reader import Entry

# Tools word the titles of these, so they say nothing of how people work.
BY_TOOLS = {TopicKind.DEPENDENCIES, TopicKind.REVERT}
QUIET = {TopicKind.DOCS, TopicKind.INTERNAL, TopicKind.DEPENDENCIES}
_TAUGHT = {
    **{kind: kind for kind in TopicKind},
    **dict.fromkeys((TopicKind.BREAKING, TopicKind.DEPRECATION), TopicKind.OTHER),
    TopicKind.SECURITY: TopicKind.FIX,
    TopicKind.DEPENDENCIES: TopicKind.INTERNAL,
}
FOR_READERS = {*_TAUGHT.values()} - QUIET - {TopicKind.REVERT}
_FIRST_WORD = re.compile(r"^\W*+(\w++)(?:\([^()]*+\))?[*_!]*+:")
_WORDY = 7  # A longer heading is about one change.
# A change counts as unsorted only if so many of those around it were announced under a kind.
_AROUND, _ANNOUNCED = 40, 3


def kind_named(names: Iterable[str]) -> TopicKind | None:
    """Return the kind that the first telling heading, topic or label teaches."""
    for name in names:
        kinds = {*kinds_of(name)} - {TopicKind.REVERT}
        if kinds and kinds <= QUIET:
            return TopicKind.DOCS if kinds == {TopicKind.DOCS} else TopicKind.INTERNAL
        if kinds and not kinds & QUIET:
            taught = {_TAUGHT[kind] for kind in kinds}
            if taught == {TopicKind.FEATURE, TopicKind.IMPROVEMENT}:
                return TopicKind.IMPROVEMENT
            # "Changed" takes fixes and speed-ups too.
            is_mixed = len(taught) > 1 or "changed" in name.lower()
            return TopicKind.OTHER if is_mixed else taught.pop()
    return None


def _kind_of(entry: "Entry") -> TopicKind | None:
    """Go by the entry's tag and headings, or else by its first word, as in "Fixed: a crash"."""
    kind = _kind_under(entry.tag or "", *entry.headings)
    return kind or kind_named(_FIRST_WORD.findall(entry.text))


@lru_cache(maxsize=1024)
def _kind_under(*headings: str) -> TopicKind | None:
    """Also read a wordy heading of quiet work, such as "Changes concerning the testing system"."""
    if kind := kind_named(headings):
        return kind
    for heading in headings:
        words = re.findall(r"[a-z]+", heading.lower())
        if len(words) <= _WORDY and (kinds := {kind_named([word]) for word in words} & QUIET):
            return TopicKind.INTERNAL if len(kinds) > 1 else kinds.pop()
    return None


def published(
    changes: Sequence[Change], entries: Iterable["Entry"]
) -> dict[str, TopicKind | Unsorted]:
    """Return what a changelog does with each change, by its key, where that can be told.

    `changes` are in the order of history.
    """
    cited: dict[object, TopicKind | None] = {}
    for entry in entries:
        kind = _kind_of(entry)
        for name in (*entry.numbers, *entry.commits):
            cited[name] = cited.get(name) or kind
    found: dict[str, TopicKind | Unsorted] = {}
    unsorted = {}
    for index, change in enumerate(changes):
        names = (change.number, *change.related, *(sha[:7] for sha in change.commits))
        kinds = [cited[name] for name in names if name in cited]
        if any(kinds):
            found[change.key] = next(filter(None, kinds))
        elif kinds or change.number:
            unsorted[index] = Unsorted.UNKNOWN if kinds else Unsorted.LEFT_OUT
    so_far = [0, *accumulate(found.get(change.key) in FOR_READERS for change in changes)]
    for index, place in unsorted.items():
        before = so_far[index] - so_far[max(index - _AROUND, 0)]
        after = so_far[min(index + _AROUND, len(changes))] - so_far[index]
        if min(before, after) >= _ANNOUNCED:
            found[changes[index].key] = place
    return found


def lessons_in(
    changes: Iterable[Change], places: Mapping[str, TopicKind | Unsorted], conventions: Conventions
) -> Iterator[Lesson]:
    """Yield what the changelog's `places` teach, or else the titles. Bots' bumps teach nothing."""
    for change in changes:
        topics = conventions.read(change).topics
        if any(kind.topic in topics for kind in BY_TOOLS):
            continue
        typed, place = kind_named(reversed(topics)), places.get(change.key)
        if topics:
            change = change.but(title=untyped(change.title, conventions))
        if place and (isinstance(place, TopicKind) or not typed):
            yield Lesson(change, place, Teacher.TITLE if typed else Teacher.CHANGELOG)
        elif typed and (place is not Unsorted.LEFT_OUT or typed in QUIET):
            yield Lesson(change, typed, Teacher.TITLE)


def untyped(title: str, conventions: Conventions) -> str:
    """Take off the prefix that gives the answer away, and keep its scope."""
    tags, rest = [], title
    for prefix in prefixes(title):
        tags.append(prefix.scope if conventions.topic_of(prefix) else prefix.type)
        rest = prefix.rest
    return "".join(f"[{tag}] " for tag in tags if tag) + rest
