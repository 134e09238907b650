"""Turning what the manager asks of a row into the fields that make it so for the row's entry."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from labelbot.desk.snapshot import UNDECIDED, Snapshot, is_open
from labelbot.desk.steps import Move, Moves
from labelbot.model.change import Note
from labelbot.model.errors import UsageError
from labelbot.model.override import GUESSABLE, Override
from labelbot.notes.merging import all_have_topics
from labelbot.notes.overrides import Keys

# By a change's index: values for fields of Override, and perhaps `reset` or `guessed` as True.
Edits = Mapping[int, Mapping[str, Any]]


class Toggle(NamedTuple):
    """An entry was hidden, shown, starred or unstarred, and these moves did it."""

    edit: Mapping[str, Any]
    moves: Moves


class Decision:
    """Edits of a snapshot.

    `moves` is what they come to, `toggles` are those that can flip back, and `involved` has the
    changes that they were about, whether or not those move.
    """

    def __init__(
        self,
        snapshot: Snapshot,
        edits: Edits,
        shows: Callable[[int, Override], bool],
        earlier: Mapping[int, Toggle],
    ) -> None:
        """`shows` tries an override on a change. `earlier` has the last toggle of each entry."""
        self._snapshot, self._shows, self._earlier = snapshot, shows, earlier
        self._changes = snapshot.release.changes
        self._new: dict[int, Override] = {}
        self._applied: dict[int, Mapping[str, Any]] = {}
        self._index_of = cache(self._find)
        self.toggles: dict[int, Toggle] = {}
        for index, edit in edits.items():
            self._check(index)
            self._apply(index, edit)
        moves = {index: Move(snapshot.decided[index], new) for index, new in self._new.items()}
        self.involved = {*edits, *self._new}
        self.moves = {index: move for index, move in moves.items() if move.before != move.after}

    def _check(self, index: int) -> None:
        if not 0 <= index < len(self._changes):
            raise UsageError("This release has no such change. Reload the page.")
        if not is_open(change := self._changes[index]):
            raise UsageError(
                f"“{change.title}” is not new in this release, or has no PR or commit."
            )

    def _apply(self, index: int, edit: Mapping[str, Any]) -> None:
        members = self._snapshot.members(index)
        if edit.get("reset"):
            self._new[index] = UNDECIDED
        elif edit == {"merge_into": None}:
            self._separate(members, index)
        elif self._applied.get(members[0]) != edit:  # Or another row of the entry has done it.
            self._applied[members[0]] = edit
            (self._toggle if self._flips(index, edit) else self._edit)(members, edit)

    def _flips(self, index: int, edit: Mapping[str, Any]) -> bool:
        entry = self._snapshot.entry(index)
        return edit in ({"hide": entry.status.shown}, {"highlight": not entry.highlight})

    def _toggle(self, members: tuple[int, ...], edit: Mapping[str, Any]) -> None:
        """The second of two toggles restores every field, so it ends where the first began."""
        decided, last = self._snapshot.decided, self._earlier.get(members[0])
        if (
            last
            and last.edit == {name: not value for name, value in edit.items()}
            and last.moves.keys() == set(members)
            and all(decided[index] == move.after for index, move in last.moves.items())
        ):
            self._new |= {index: move.before for index, move in last.moves.items()}
        else:
            self._edit(members, edit)
        moves = {index: Move(decided[index], self._override(index)) for index in members}
        self.toggles[members[0]] = Toggle(edit, moves)

    def _edit(self, members: tuple[int, ...], edit: Mapping[str, Any]) -> None:
        guessed = bool(edit.get("guessed"))
        if "text" in edit:
            self._reword(members, edit["text"])
        for name in edit.keys() & {"labels", "areas", "topics"}:
            for index in (members[0], *self._in_the_way(members, name, edit[name])):
                self._set(index, guessed, **{name: edit[name]})
        if "highlight" in edit:
            self._star(members, edit["highlight"])
        if edit.get("merge_into"):
            self._merge(members, edit["merge_into"])
        if edit.get("hide"):
            self._hide(members, guessed)
        elif members[1:] and self._changes[members[0]].status.shown:
            for index in members:  # One that only its star or its wording showed would drop out.
                self._show(index)
        elif "hide" in edit:
            self._show(members[0])

    def _reword(self, members: tuple[int, ...], text: tuple[Note, ...] | None) -> None:
        self._set(members[0], text=text)
        for index in members[1:]:
            # The note of an urgent change would stay beside the wording that replaces it.
            change, is_aside = self._changes[index], self._override(index).text == ()
            aside = text and (is_aside or (change.urgent_kind and change.notes))
            self._set(index, text=() if aside else None)

    def _in_the_way(self, members: tuple[int, ...], name: str, value: Any) -> Iterator[int]:
        """Yield the absorbed changes whose place would beat the one that their entry is given."""
        for index in members[1:]:
            change = self._changes[index]
            # A note that names its own topic has its own section, and stays there.
            has_topic = name == "topics" and change.section and not all_have_topics(change.notes)
            has_area = name == "areas" and change.areas
            if (has_topic and change.urgent_kind) or ((has_topic or has_area) and not value):
                yield index

    def _star(self, members: tuple[int, ...], starred: bool | None) -> None:
        if starred:
            self._set(members[0], highlight=True)
            self._show(members[0])
        else:
            for index in members:
                self._set(index, highlight=None)

    def _hide(self, members: tuple[int, ...], guessed: bool) -> None:
        """Where showing it was the only decision, hiding it again leaves none."""
        first = members[0]
        only_shown = len(members) == 1 and self._override(first) == Override(hide=False)
        by_labels = only_shown and not self._shows(first, UNDECIDED)
        self._set(first, guessed, hide=None if by_labels else True)

    def _show(self, index: int) -> None:
        """`hide = false` also counts a change as sorted, so it is set only where it is needed."""
        key = self._override(index).merge_into
        if key and (target := self._index_of(key)) is not None:
            first = self._snapshot.members(target)[0]
            if first != index and self._override(first).hide:
                name = self._changes[first].name
                raise UsageError(f"It is merged into {name}, which is hidden. Show that first.")
        if self._override(index).hide:
            self._set(index, hide=None)
        if not self._shows(index, self._override(index)):
            self._set(index, hide=False)

    def _merge(self, members: tuple[int, ...], key: str) -> None:
        if (target := self._index_of(key)) is None:
            raise UsageError(f"This release has no change {key} to merge into.")
        changes, first = self._changes, self._snapshot.members(target)[0]
        for change in (changes[first], changes[members[0]]):
            if not change.status.shown:
                raise UsageError(f"{change.name} is hidden. Show it before you merge it.")
        self._set(first, merge_into=None)
        for index in (index for index in members if index != first):
            self._set(index, merge_into=changes[first].key)

    def _find(self, key: str) -> int | None:
        keys = Keys([key])
        return next((i for i, c in enumerate(self._changes) if keys.of(c) and is_open(c)), None)

    def _separate(self, members: tuple[int, ...], index: int) -> None:
        """Take one change out of its entry, or all of them if the entry is that change's."""
        first, *others = members
        if index != first and not self._override(index).merge_into:
            return
        for each in others:
            stays = index not in (first, each) and self._override(each).merge_into
            self._set(each, merge_into=self._changes[first].key if stays else None)
            if not stays and self._override(each).text == ():
                self._set(each, text=None)  # The entry's wording no longer speaks for it.

    def _override(self, index: int) -> Override:
        return self._new.get(index) or self._snapshot.decided[index]

    def _set(self, index: int, guessed: bool = False, /, **values: Any) -> None:
        marks = tuple(name for name in GUESSABLE if guessed and values.get(name) is not None)
        given = Override(**values, guessed=marks)
        self._new[index] = self._override(index).taking(given, values)
