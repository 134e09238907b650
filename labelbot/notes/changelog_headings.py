"""Choosing, for each entry, one of the headings that a changelog already uses."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from labelbot.changelog.page import Path, name_of
from labelbot.changelog.section_form import SectionForm, is_about_people
from labelbot.labels.kinds import kinds_of, part_of, whole_kinds_of
from labelbot.model.kinds import TopicKind
from labelbot.notes.outline import OTHER, UNCATEGORIZED, Part

_KEEP_A_CHANGELOG = {
    TopicKind.FEATURE: "Added",
    TopicKind.DEPRECATION: "Deprecated",
    TopicKind.FIX: "Fixed",
    TopicKind.SECURITY: "Security",
}
_CHANGED = "Changed"
_KEEP_A_CHANGELOG_ORDER = ("added", "changed", "deprecated", "removed", "fixed", "security")
_CATCH_ALL = re.compile(
    r"(?:other|misc)\w*(?: \w+){0,2}|(?:(?:additional|general|all|patch|what s) )?change[sd]?"
)
# The headings of changesets, where every other kind is a patch.
_BUMPS = {TopicKind.BREAKING: "Major Changes", TopicKind.FEATURE: "Minor Changes"}
_PATCH = "Patch Changes"
# Headings that only changelogs have.
_MORE_KINDS = {
    "major changes": TopicKind.BREAKING,
    "minor changes": TopicKind.FEATURE,
    "patch changes": TopicKind.FIX,
    "documented": TopicKind.DOCS,
    "miscellaneous tasks": TopicKind.INTERNAL,
    "miscellaneous chores": TopicKind.INTERNAL,
    "maintenance and upkeep improvements": TopicKind.INTERNAL,
}
# Where a kind goes in a file that has no heading for it.
_NEIGHBOURS = {
    TopicKind.FEATURE: TopicKind.IMPROVEMENT,
    TopicKind.PERFORMANCE: TopicKind.IMPROVEMENT,
    TopicKind.DEPENDENCIES: TopicKind.INTERNAL,
    TopicKind.REVERT: TopicKind.FIX,
}
_BEHIND_THE_SCENES = (TopicKind.DOCS, TopicKind.DEPENDENCIES, TopicKind.INTERNAL)
_RARE = 0.2  # Of the weight of the usual heading for a kind. A name as rare as this was given up.


class Choice(NamedTuple):
    titles: tuple[str, ...] = ()
    tag: str | None = None
    names_kind: bool = True  # False if the entry's kind does not show in the heading.


class Headings:
    def __init__(self, form: SectionForm) -> None:
        self._form = form
        paths = {p: w for p, w in form.weights.items() if p and not any(map(is_about_people, p))}
        self._wrapper = _wrapper(paths)
        depth = len(self._wrapper)
        inside = {
            p[depth:]: w for p, w in paths.items() if p[:depth] == self._wrapper and p[depth:]
        }
        # Whether the file has areas within topics, or topics within areas.
        self.nested = sum(w for p, w in inside.items() if p[1:]) * 3 > sum(inside.values())
        self._weights: dict[str, float] = {}
        for path, weight in inside.items():
            title = form.headings[(*self._wrapper, path[0])].title
            self._weights[title] = self._weights.get(title, 0) + weight
        if form.tags:
            self._weights = dict.fromkeys(form.tags, 1)
        standard = (
            w for t, w in self._weights.items() if name_of(t) in _KEEP_A_CHANGELOG_ORDER[:-1]
        )
        self._keeps_a_changelog = sum(standard) * 3 > sum(self._weights.values())

    def choose(self, part: Part, group: str | None, names: Collection[str]) -> Choice:
        """`names` are the entry's areas and labels, for files whose headings are those."""
        if self._form.is_flat and not self._form.tags:
            return Choice(names_kind=False)
        title, names_kind = self._title(part, {name_of(name) for name in names})
        if self._form.tags:
            return Choice((), title if title in self._weights else None, names_kind)
        outer = (self._form.headings[self._wrapper[: i + 1]] for i in range(len(self._wrapper)))
        titles = (*(each.title for each in outer), title)
        return Choice((*titles, group) if group and self.nested else titles, None, names_kind)

    def order(self, chosen: Sequence[Path], urgent: Collection[Path]) -> list[Path]:
        """Return the file's headings with the chosen ones among them. `chosen` is in our order."""
        order = [path for path in self._form.headings if not any(map(is_about_people, path))]
        above = -1
        for path in (each[:depth] for each in chosen for depth in range(1, len(each) + 1)):
            if path not in order:
                order.insert(self._new_place(order, path, above, path in urgent), path)
            above = order.index(path)
        rank = {path: index for index, path in enumerate(order)}
        order.sort(key=lambda path: [rank[path[:depth]] for depth in range(1, len(path) + 1)])
        return order

    def _new_place(self, order: Sequence[Path], path: Path, above: int, urgent: bool) -> int:
        if self._keeps_a_changelog and path[-1] in _KEEP_A_CHANGELOG_ORDER:
            later = _KEEP_A_CHANGELOG_ORDER[_KEEP_A_CHANGELOG_ORDER.index(path[-1]) :]
            return next((i for i, each in enumerate(order) if each[-1] in later), len(order))
        is_main = _is_main(path[-1]) or path[-1] in map(name_of, _BUMPS.values())
        comes_early = urgent or len(path) > len(self._wrapper) + 1 or is_main
        return above + 1 if comes_early else len(order)

    def _title(self, part: Part, names: Collection[str]) -> tuple[str, bool]:
        kind, own = part.kind, name_of(part.title)
        of_kind = self._of_kind(kind)
        usual = self._weights[of_kind] if of_kind else 0
        for title, weight in self._weights.items():
            if name_of(title) == own and weight >= usual * _RARE:
                return title, True
        parts = set(filter(None, map(part_of, names)))
        for title in self._weights:  # As "Tests" is for `test:`, and "Removed" for a removal.
            if part_of(title) in parts and kind in kinds_of(title):
                return title, True
        if not part.urgent:
            areas = (t for t in self._weights if name_of(t) in names and not _kinds(t))
            if area := next(areas, None):
                return area, False
        if of_kind:
            return of_kind, True
        return self._fallback(part)

    def _fallback(self, part: Part) -> tuple[str, bool]:
        """Return a heading for a kind that the file has none for: a wider one, or a new one."""
        kind, own = part.kind, name_of(part.title)
        if self._weights and self._weights.keys() <= {*_BUMPS.values(), _PATCH}:
            return _BUMPS.get(kind, _PATCH), kind in _BUMPS
        if self._keeps_a_changelog and kind in _KEEP_A_CHANGELOG:
            return _KEEP_A_CHANGELOG[kind], True
        catch_all = self._catch_all(kind)
        if self._keeps_a_changelog and (kind is TopicKind.BREAKING or not part.urgent):
            return catch_all or _CHANGED, False
        neighbour = self._of_kind(_NEIGHBOURS[kind]) if kind in _NEIGHBOURS else None
        if self._form.tags and not part.urgent:  # There, `[CHANGE]` warns of a break.
            neighbour = neighbour or self._of_kind(TopicKind.IMPROVEMENT)
        takes_all = catch_all and self._weights[catch_all] * 2 > sum(self._weights.values())
        stands_alone = (part.urgent or (_is_main(own) and not takes_all)) and not self._form.tags
        other = neighbour or (None if stands_alone else catch_all)
        return other or (OTHER if part.title == UNCATEGORIZED else part.title), not (
            other or self._form.tags
        )

    def _catch_all(self, kind: TopicKind) -> str | None:
        """Of "Changes" and "Other", the second takes what changes nothing for users."""
        wide = [title for title in self._weights if _CATCH_ALL.fullmatch(name_of(title))]
        rest = [title for title in wide if name_of(title).startswith(("other", "misc"))]
        return self._usual((rest if kind in _BEHIND_THE_SCENES else []) or wide)

    def _of_kind(self, kind: TopicKind) -> str | None:
        return self._usual([title for title in self._weights if kind in _kinds(title)])

    def _usual(self, titles: Sequence[str]) -> str | None:
        return max(titles, key=self._weights.__getitem__, default=None)


def _kinds(title: str) -> Collection[TopicKind]:
    name = name_of(title)
    return (_MORE_KINDS[name],) if name in _MORE_KINDS else whole_kinds_of(title.strip("*_ "))


def _is_main(name: str) -> bool:
    return bool({TopicKind.FEATURE, TopicKind.FIX} & set(kinds_of(name)))


def _wrapper(weights: dict[Path, float]) -> Path:
    """Return the heading that stands above nearly all others, as `What's changed` may."""
    for outer in dict.fromkeys(path[:1] for path in weights):
        under = sum(weight for path, weight in weights.items() if path[1:] and path[:1] == outer)
        if under * 3 > sum(weights.values()) * 2 and not _kinds(outer[0]):
            return outer
    return ()
