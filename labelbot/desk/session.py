"""One sitting at the desk: the release as it stands, and the decisions that can be undone."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from labelbot.desk.choices import Choices
from labelbot.desk.decisions import Decision, Edits, Toggle
from labelbot.desk.entries import merged_entries
from labelbot.desk.label_plan import Labels
from labelbot.desk.learning import suggest
from labelbot.desk.snapshot import Snapshot
from labelbot.desk.steps import Moves, Step, Steps, reverse
from labelbot.model.change import Change
from labelbot.model.errors import UsageError
from labelbot.model.override import FIELDS, Override, Overrides
from labelbot.notes.overrides import Keys
from labelbot.tasks.notes.gather import Notes


class Reversal(NamedTuple):
    before: Snapshot
    after: Snapshot
    taken: list[int]  # The changes of which something was taken back.
    kept: dict[int, list[str]]  # The fields that had been changed again since the step.


class Session:
    """Each method returns the snapshots from before and after it. Safe to share between threads."""

    _snapshot: Snapshot
    _known: Overrides  # What the file held when the snapshot was taken.

    def __init__(self, notes: Notes, earlier: Sequence[Change] = ()) -> None:
        """`earlier` are PRs from before this release, which suggestions learn from too."""
        self.repo, self.path = notes.repo, notes.file.path
        self._notes, self._earlier = notes, earlier
        self._lock = threading.Lock()
        self._steps: dict[str, Steps] = defaultdict(Steps)  # By tab.
        self._toggles: dict[int, Toggle] = {}
        self._past: list[dict[int, Override]] = []  # For each revision, the overrides it replaced.
        self._in_use: tuple[set[str], set[str | None]] | None = None
        self._typed_version: str | None = None
        self._take_snapshot()

    def current(self) -> Snapshot:
        with self._lock:
            self._notes.file.reload()
            self._follow_file()
            return self._snapshot

    def last_steps(self, tab: str) -> dict[str, str | None]:
        """Return the summaries of what a tab would undo and redo."""
        with self._lock:
            steps = vars(self._steps[tab])
            return {name: each[-1].summary if each else None for name, each in steps.items()}

    def decide(
        self, edits: Edits, summary: str, tab: str = "", seen: int | None = None
    ) -> tuple[Snapshot, Snapshot]:
        """`seen` is the revision that the manager was looking at."""
        with self._editing() as (before, save):
            shows = self._notes.categorizer.shows
            decision = Decision(self._snapshot, edits, shows, self._toggles)
            if seen is not None:
                self._check_seen(decision, seen)
            if decision.moves:
                save(decision.moves)
                self._toggles |= decision.toggles
                self._steps[tab].undo.append(Step(summary, decision.moves))
                self._steps[tab].redo.clear()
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
            self._start_from(changes)
            return before, self._snapshot

    def name(self, version: str | None) -> None:
        """Set the version that the manager typed, or with None forget it."""
        with self._lock:
            self._typed_version = version
            self._take_snapshot()

    def take_labels(self, labels: Labels) -> None:
        """Take in the labels that these PRs have on GitHub now."""
        with self._lock:
            read = self._notes.read.changes
            now = [labels.get(change.number or 0, change.labels) for change in read]
            pairs = list(zip(read, now, strict=True))
            if any(set(change.labels) != set(own) for change, own in pairs):
                self._start_from(tuple(replace(change, labels=own) for change, own in pairs))

    def undo(self, tab: str = "") -> Reversal:
        return self._reverse(self._steps[tab].undo, self._steps[tab].redo)

    def redo(self, tab: str = "") -> Reversal:
        return self._reverse(self._steps[tab].redo, self._steps[tab].undo)

    def _reverse(self, source: list[Step], target: list[Step]) -> Reversal:
        with self._editing() as (before, save):
            summary, moves = source[-1] if source else Step("", {})
            back, kept = reverse(moves, self._snapshot.decided)
            if back:
                save(back)
                target.append(Step(summary, back))
            del source[-1:]  # Only now, so that a step that could not be saved can be tried again.
            return Reversal(before, self._snapshot, sorted(back), kept)

    @contextmanager
    def _editing(self) -> Iterator[tuple[Snapshot, Callable[[Moves], None]]]:
        """Lock the file and take it in. Yield the snapshot from before, and a way to save moves."""
        with self._lock, self._notes.file.editing() as write:

            def save(moves: Moves) -> None:
                keys, changes = Keys(self._known), self._snapshot.release.changes
                write({keys.of(changes[i]) or changes[i].key: m.after for i, m in moves.items()})
                self._follow_file()

            before = self._snapshot
            self._follow_file()
            yield before, save

    def _check_seen(self, decision: Decision, seen: int) -> None:
        """Refuse to overwrite what the manager has not seen, or to act on another entry."""
        snapshot, then = self._snapshot, dict[int, Override]()
        for replaced in reversed(self._past[max(seen, 0) :]):
            then |= replaced
        if not then:
            return
        members = {each for index in decision.involved for each in snapshot.members(index)}
        keys = {snapshot.release.changes[index].key for index in members}
        for index in (i for i in sorted(then) if i in members or then[i].merge_into in keys):
            at_stake = {"hide", "merge_into"}
            if move := decision.moves.get(index):
                at_stake.update(move.after.differences(move.before))
            if names := at_stake.intersection(then[index].differences(snapshot.decided[index])):
                raise UsageError(
                    f"{snapshot.release.changes[index].name} has changed meanwhile, in the file or "
                    f"in another tab ({', '.join(sorted(names, key=FIELDS.index))}). "
                    "Look at it, and decide again."
                )

    def _start_from(self, changes: tuple[Change, ...]) -> None:
        """Put these in place of the changes as they were read."""
        notes = self._notes
        read = replace(notes.read, changes=changes)
        self._notes, self._in_use = Notes(read, notes.config, notes.file, notes.repo), None
        self._take_snapshot()

    def _follow_file(self) -> None:
        """The file may be open in an editor too, or come in with a `git pull`."""
        overrides = self._notes.file.overrides
        if overrides is not self._known and overrides != self._known:
            self._notes.refresh()
            self._take_snapshot()
        self._known = overrides

    def _take_snapshot(self) -> None:
        notes = self._notes
        release, decided = notes.release, notes.categorizer.decided
        in_use = (
            {area for change in release.changes for area in change.areas},
            {change.section for change in release.changes},
        )
        if in_use != self._in_use:  # Learning how areas are spelt reads every title.
            self._in_use, self._choices = in_use, Choices(notes.config, release)
        old = self._snapshot.decided if self._past else decided
        self._past.append({i: each for i, each in enumerate(old) if each is not decided[i]})
        self._known = notes.file.overrides
        merged = merged_entries(release, notes.config)
        self._snapshot = Snapshot(
            len(self._past),
            notes.config,
            release,
            decided,
            self._choices,
            merged,
            self._typed_version,
        )
