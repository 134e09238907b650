"""One sitting at the desk: the release as it stands, and the decisions that can be undone."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from labelbot.desk.choices import Choices
from labelbot.desk.learning import suggest
from labelbot.desk.snapshot import UNDECIDED, Snapshot, is_open
from labelbot.model.change import Change
from labelbot.model.errors import UsageError
from labelbot.model.override import Overrides
from labelbot.notes.overrides import Keys
from labelbot.tasks.notes.gather import Notes

Edits = Mapping[int, Mapping[str, Any]]  # New values for fields of Override, by a change's index.


class _Step(NamedTuple):
    summary: str
    restores: Overrides


class Session:
    """Each method returns the snapshots from before and after it. Safe to share between threads."""

    def __init__(self, notes: Notes, earlier: Sequence[Change] = ()) -> None:
        """`earlier` are PRs from before this release, which suggestions learn from too."""
        self.repo, self.path = notes.repo, notes.file.path
        self._notes, self._earlier = notes, earlier
        self._lock = threading.Lock()
        self._undo: list[_Step] = []
        self._redo: list[_Step] = []
        self._in_use: tuple[set[str], set[str | None]] | None = None
        self._revision = 0
        self._take_snapshot()

    def current(self) -> Snapshot:
        with self._lock:
            self._follow_file()
            return self._snapshot

    def decide(self, edits: Edits, summary: str) -> tuple[Snapshot, Snapshot]:
        with self._lock:
            before = self._snapshot
            self._follow_file()
            overrides = self._notes.file.overrides
            keys, decisions = Keys(overrides), {}
            for index, fields in edits.items():
                change = self._open_to_decision(index)
                key = keys.of(change) or change.key
                old = overrides.get(key, UNDECIDED)
                if (new := replace(old, **fields)) != old:
                    decisions[key] = new
            if decisions:
                self._undo.append(self._save(summary, decisions))
                self._redo.clear()
                self._take_snapshot()
            return before, self._snapshot

    def learn(self) -> tuple[Snapshot, Snapshot]:
        """A change that needs no suggestion now keeps its old ones, for the case of an undo."""
        found = suggest(self.current(), self._earlier)  # It takes seconds, so it holds no lock.
        with self._lock:
            before, notes = self._snapshot, self._notes
            changes = tuple(
                replace(change, suggestions=new) if new else change
                for change, new in zip(notes.read.changes, found, strict=True)
            )
            read = replace(notes.read, changes=changes)
            self._notes, self._in_use = Notes(read, notes.config, notes.file, notes.repo), None
            self._take_snapshot()
            return before, self._snapshot

    def undo(self) -> tuple[Snapshot, Snapshot]:
        return self._step(self._undo, self._redo)

    def redo(self) -> tuple[Snapshot, Snapshot]:
        return self._step(self._redo, self._undo)

    def _step(self, source: list[_Step], target: list[_Step]) -> tuple[Snapshot, Snapshot]:
        with self._lock:
            before = self._snapshot
            self._follow_file()
            if source:
                target.append(self._save(*source[-1]))
                source.pop()  # Only now, so that a step that could not be saved can be tried again.
                self._take_snapshot()
            return before, self._snapshot

    def _save(self, summary: str, decisions: Overrides) -> _Step:
        old = {key: self._notes.file.overrides.get(key, UNDECIDED) for key in decisions}
        self._notes.file.save(decisions)
        self._notes.refresh()
        return _Step(summary, old)

    def _open_to_decision(self, index: int) -> Change:
        changes = self._notes.release.changes
        if not 0 <= index < len(changes):
            raise UsageError("This release has no such change. Reload the page.")
        if not is_open(change := changes[index]):
            raise UsageError(
                f"“{change.title}” is not new in this release, or has no PR or commit."
            )
        return change

    def _follow_file(self) -> None:
        """The file may be open in an editor too, or come in with a `git pull`."""
        notes = self._notes
        known = notes.file.overrides
        notes.file.reload()
        if notes.file.overrides != known:
            self._notes = Notes(notes.read, notes.config, notes.file, notes.repo)
            self._take_snapshot()

    def _take_snapshot(self) -> None:
        notes = self._notes
        release, overrides = notes.release, notes.file.overrides
        keys = Keys(overrides)
        decided = tuple(overrides.get(keys.of(each) or "", UNDECIDED) for each in release.changes)
        in_use = (
            {area for change in release.changes for area in change.areas},
            {change.section for change in release.changes},
        )
        if in_use != self._in_use:  # Learning how areas are spelt reads every title.
            self._in_use, self._choices = in_use, Choices(notes.config, release)
        self._revision += 1
        undo, redo = (steps[-1].summary if steps else None for steps in (self._undo, self._redo))
        self._snapshot = Snapshot(
            self._revision, notes.config, release, decided, self._choices, undo, redo
        )
