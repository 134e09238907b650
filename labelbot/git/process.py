"""Running git so that neither the user's settings nor the text of an argument changes its answer.

Use plumbing commands, which ignore the settings that shape `git log` and `git diff`. Put what a
user typed in `stdin`, never among the arguments.
"""

import os
import subprocess
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryFile

from labelbot.model.errors import GitError

# A hook or an alias may have set these, and they would win over what is asked for.
_IGNORED = {"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_NAMESPACE", "GIT_DIFF_OPTS"}
_ENVIRONMENT = {
    "LC_ALL": "C",
    "GIT_FLUSH": "0",
    "GIT_NO_REPLACE_OBJECTS": "1",
    "GIT_OPTIONAL_LOCKS": "0",
    "GIT_TERMINAL_PROMPT": "0",
}
_SETTINGS = (
    *("-c", f"core.attributesFile={os.devnull}"),
    *("-c", f"mailmap.file={os.devnull}"),
    *("-c", "i18n.logOutputEncoding=UTF-8"),
    *("-c", "diff.suppressBlankEmpty=false"),
)
_MOST_PROCESSES = 4


class Process:
    """A git command that runs beside Python. It writes to files, so it never waits to be read."""

    def __init__(
        self, directory: Path, arguments: Sequence[str], stdin: str = "", offline: bool = False
    ) -> None:
        environment = {name: value for name, value in os.environ.items() if name not in _IGNORED}
        if offline:  # A partial clone would otherwise fetch what it lacks.
            environment["GIT_ALLOW_PROTOCOL"] = "file"
        self._directory = directory
        with ExitStack() as files:
            given, self._out, self._errors = (files.enter_context(TemporaryFile()) for _ in "012")
            given.write(stdin.encode(errors="replace"))
            given.seek(0)
            try:
                self._child = subprocess.Popen(
                    ["git", "-C", str(directory), *_SETTINGS, *arguments],
                    stdin=given,
                    stdout=self._out,
                    stderr=self._errors,
                    env=environment | _ENVIRONMENT,
                )
            except OSError as error:
                raise GitError(f"Could not run git ({error.strerror}). Is it installed?") from None
            self._files = files.pop_all()

    def output(self, *also_fine: int) -> str:
        return self.raw_output(*also_fine).decode(errors="replace")

    def raw_output(self, *also_fine: int) -> bytes:
        """Wait, and return what git printed. Raises GitError with git's own words if it failed."""
        with self._files:
            status = self._child.wait()
            if status and status not in also_fine:
                self._errors.seek(0)
                said = self._errors.read().decode(errors="replace").strip().removeprefix("fatal: ")
                raise GitError(f"git failed in {self._directory}: {said or f'status {status}'}")
            self._out.seek(0)
            return self._out.read()

    def stop(self) -> None:
        """End it if it still runs, since its answer is no longer wanted."""
        self._child.kill()
        self._child.wait()
        self._files.close()


class Runner:
    """Starts git commands in one repository, and sees that none outlives its purpose."""

    def __init__(self, directory: Path, offline: bool) -> None:
        self._directory, self._offline = directory, offline
        self._started: list[Process] = []
        self._early: dict[tuple[str, ...], Process] = {}

    def start(self, arguments: Sequence[str], lines: Iterable[str] = ()) -> Process:
        if early := self._early.pop(tuple(arguments), None):
            return early
        stdin = "".join([f"{line}\n" for line in lines])
        self._started.append(Process(self._directory, arguments, stdin, self._offline))
        return self._started[-1]

    def start_early(self, arguments: Sequence[str]) -> None:
        """Start a command that takes no input, for `start` to return when it is asked for."""
        self._early[tuple(arguments)] = self.start(arguments)

    def start_shared(
        self, arguments: Sequence[str], lines: Sequence[str], share: int
    ) -> list[Process]:
        """Deal the lines of input out to processes. A further one is worth it for each `share`."""
        if not lines:
            return []
        count = min(len(lines) // share or 1, os.cpu_count() or 1, _MOST_PROCESSES)
        ends = [len(lines) * index // count for index in range(count + 1)]
        return [self.start(arguments, lines[start:end]) for start, end in pairwise(ends)]

    def close(self) -> None:
        for process in self._started:
            process.stop()
