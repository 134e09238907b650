"""Writing labels to PRs in the background, one request at a time, at the pace GitHub asks for."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from labelbot.desk.label_plan import Labels, Plan, Relabel, without
from labelbot.github import issues
from labelbot.github.client import Repo
from labelbot.model.errors import LabelbotError, RateLimited, UsageError

SECONDS_BETWEEN_WRITES = 1.0
MAX_FAILURES_IN_A_ROW = 5  # By then the cause is the token or the network, not one PR.


@dataclass(frozen=True)
class Progress:
    total: int = 0
    written: int = 0
    failures: tuple[tuple[int, str], ...] = ()  # A PR's number, and what went wrong.
    running: bool = False
    gave_up: bool = False  # After too many failures in a row.
    resumes_at: float = 0  # When a rate limit ends, in seconds since the epoch.


class _Stopped(Exception):
    pass


class LabelWriter:
    def __init__(self, repo: Repo, pause: float = SECONDS_BETWEEN_WRITES) -> None:
        self.repo = repo
        self.progress = Progress()
        self._seen: dict[int, tuple[str, ...]] = {}  # Each PR's labels, as this run has left them.
        self._paced = repo.guarded(self._take_turn)
        self._pause = pause
        self._next_write = 0.0
        self._stop = threading.Event()
        self._starting = threading.Lock()

    def start(self, plan: Plan, finish: Callable[[Labels], None]) -> None:
        """However the run ends, `finish` is given the labels of the PRs that it reached."""
        with self._starting:
            if self.progress.running:
                raise UsageError("Labels are being written already.")
            self._stop.clear()
            self.progress = Progress(total=len(plan.relabels), running=True)
            self._seen = {}
            threading.Thread(target=self._run, args=(plan, finish), daemon=True).start()

    def stop(self) -> None:
        self._stop.set()

    def _run(self, plan: Plan, finish: Callable[[Labels], None]) -> None:
        created: set[str] = set()
        in_a_row = 0
        try:
            for relabel in plan.relabels:
                try:
                    self._write_patiently(relabel, plan, created)
                except LabelbotError as error:
                    failures = (*self.progress.failures, (relabel.number, str(error)))
                    self.progress = replace(self.progress, failures=failures)
                    if (in_a_row := in_a_row + 1) == MAX_FAILURES_IN_A_ROW:
                        self.progress = replace(self.progress, gave_up=True)
                        break
                else:
                    in_a_row = 0
                    self.progress = replace(self.progress, written=self.progress.written + 1)
        except _Stopped:
            pass
        finally:
            try:
                finish(self._seen)
            finally:
                self.progress = replace(self.progress, running=False, resumes_at=0)

    def _write_patiently(self, relabel: Relabel, plan: Plan, created: set[str]) -> None:
        while True:
            try:
                return self._write(relabel, plan, created)
            except RateLimited as limit:
                self.progress = replace(self.progress, resumes_at=time.time() + limit.wait)
                self._wait(max(limit.wait, self._pause))
                self.progress = replace(self.progress, resumes_at=0)

    def _write(self, reviewed: Relabel, plan: Plan, created: set[str]) -> None:
        """Add before removing, so that an interruption never leaves a PR with no label."""
        number, seen = reviewed.number, self._seen
        seen[number] = issues.get_issue(self._paced, number).labels
        needed = plan.relabel(number, seen[number])
        if without(needed.add, reviewed.add) or without(needed.remove, reviewed.remove):
            raise UsageError("Its labels have changed since the review, so it was left as it is.")
        if needed.add:
            for new in filter(None, map(plan.catalog.to_create, set(needed.add) - created)):
                issues.create_label(self._paced, new.name, new.description, new.color)
                created.add(new.name)
            issues.add_labels(self._paced, number, needed.add)
            seen[number] += needed.add
        for label in needed.remove:
            issues.remove_label(self._paced, number, label)
            seen[number] = without(seen[number], (label,))

    def _take_turn(self, writes: bool) -> None:
        self._wait(self._next_write - time.monotonic() if writes else 0)
        if writes:
            self._next_write = time.monotonic() + self._pause

    def _wait(self, seconds: float) -> None:
        if self._stop.wait(max(seconds, 0)):
            raise _Stopped
