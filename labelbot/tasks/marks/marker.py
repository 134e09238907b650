"""Marking a release from the command line or a workflow, which have no queue and no database."""

import math
import time
from collections import deque
from collections.abc import Callable, Sequence

from labelbot.github.client import Repo
from labelbot.github.marks import ThreadReader
from labelbot.marks.mark import mark_for
from labelbot.model.errors import NotFound, NotGitHub, RateLimited, Rejected, Unavailable
from labelbot.model.marks import Mark
from labelbot.model.stored import HOUR
from labelbot.tasks.marks.pace import Turns, wait_for_quota
from labelbot.tasks.marks.plan import Marking, write_mark

GROUP = 5  # Threads that are read together, just before they are written to.
RETRY_PAUSES = (5, 20, 60, 300)  # A write that timed out needs a moment to show.
LONG_WAIT = 300


class Marker:
    """Writes a release's marks at their pace. GitHub alone records how far it has come."""

    def __init__(
        self,
        repo: Repo,
        marking: Marking,
        say: Callable[[str], None],
        on_mark: Callable[[Mark], None],
    ) -> None:
        self._repo, self._marking, self._say, self._on_mark = repo, marking, say, on_mark
        self._reader = ThreadReader(repo)
        # An earlier run may have used up the hour's first burst.
        self._recent = sum(time.time() - each.updated_at < HOUR for each in marking.done)
        self._recent *= marking.config.comment + bool(marking.config.label)
        self._turns = Turns(self._recent)
        self._unchecked: list[int] = []  # Commented on, and not yet looked at for a double.
        self.left = deque(marking.due)
        self.written: list[Mark] = []
        self.locked = list(marking.locked)
        self.refused: dict[int, str] = {}

    def estimate(self) -> float:
        """Return the seconds that the pace makes what is left take."""
        return Turns(self._recent).book(sum(each.writes for each in self.left))

    def run(self, seconds: float = math.inf) -> None:
        """Write until nothing is `left`, or until going on would take more than `seconds`."""
        end, failures, pause = time.time() + seconds, 0, 0.0
        while self.left or self._unchecked:
            group = list(self.left)[:GROUP]
            turn = self._turns.book(sum(each.writes for each in group))
            if not self._wait(max(turn, pause, wait_for_quota(self._repo.client)), end):
                return
            try:
                self._write(group)
                failures, pause = 0, 0
            except (Unavailable, RateLimited) as error:
                if isinstance(error, NotGitHub) or failures == len(RETRY_PAUSES):
                    raise
                pause = max(RETRY_PAUSES[failures], getattr(error, "wait", 0))
                failures += 1

    def _wait(self, seconds: float, end: float) -> bool:
        """Return False if the time is up first. That too is waited for, since a next run would."""
        if seconds > LONG_WAIT:
            self._say(f"Waiting {seconds / 60:.0f} minutes for GitHub's limits.")
        left = end - time.time()
        time.sleep(max(0, min(seconds, left)))
        return seconds < left

    def _write(self, group: Sequence[Mark]) -> None:
        """Read afresh, since another run may be at work, or a lost answer's write took effect."""
        publication, config = self._marking.publication, self._marking.config
        threads = self._reader.read([*self._unchecked, *(each.thread.number for each in group)])
        marks = {each.number: mark_for(each, publication, config) for each in threads}
        for mark in filter(None, map(marks.get, self._unchecked)):
            if mark.thread.marks and (mark.text or mark.doubles):
                write_mark(self._repo, Mark(mark.thread, mark.text, mark.doubles))
        self._unchecked = []
        for planned in group:
            if planned.thread.number in marks:
                self._write_one(marks[planned.thread.number], planned)
            self.left.popleft()

    def _write_one(self, mark: Mark, planned: Mark) -> None:
        try:
            is_open = write_mark(self._repo, mark)
        except (NotFound, Rejected) as error:  # A thread at its limit of comments or labels.
            self.refused[mark.thread.number] = str(error)
            return
        if not is_open:
            self.locked.append(mark.thread)
            return
        self._unchecked += [mark.thread.number] if planned.text else []
        self.written.append(planned)
        self._on_mark(planned)
