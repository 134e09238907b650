"""Time `labelbot notes --offline`, with and without guessing, beside another build of labelbot.

Whole processes are timed, in turn, so that all meet the same machine. Each writes Markdown. The
other build runs with its defaults, so it may be one that does not know `--no-guess`.

    python benchmarks/notes_speed.py CLONE v1.0.1..v1.1.0 v0.1.0..v1.2.0 --against OLD/bin/labelbot
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

OTHER = "other build"


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float  # With that of its children.
    megabytes: float  # Of the largest single process.
    lines: float


def run(command: list[str], clone: Path, environment: dict[str, str]) -> Run:
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        started = time.perf_counter()
        child = subprocess.Popen(command, cwd=clone, env=environment, stdout=output, stderr=errors)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            errors.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{errors.read().decode()[-2000:]}")
        output.seek(0)
        lines = output.read().count(b"\n")
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, lines)


def program(name: str) -> str:
    found = shutil.which(name, path=str(Path(sys.executable).parent)) or shutil.which(name)
    return found or sys.exit(f"{name} is not installed. Run: pip install {name}")


def compare(
    clone: Path, span: str, rounds: int, other: Path | None, environment: dict[str, str]
) -> None:
    notes = ["notes", "--offline", span]
    commands = {OTHER: [str(other.absolute()), *notes]} if other else {}
    commands |= {flag: [program("labelbot"), *notes, flag] for flag in ("--no-guess", "--guess")}
    runs: dict[str, list[Run]] = {name: [] for name in commands}
    for _ in range(rounds + 1):
        for name, command in commands.items():
            runs[name].append(run(command, clone, environment))
    counting = ["git", "rev-list", "--count", "--end-of-options", span]
    print(f"{span}: {int(subprocess.check_output(counting, cwd=clone)):,} commits")
    medians = {}
    for name, (_, *timed) in runs.items():  # The first round only warms the caches.
        medians[name] = median = Run(*map(statistics.median, zip(*timed, strict=True)))
        print(
            f"  {name:<11} {median.seconds:.3f} s ({min(timed).seconds:.3f} to "
            f"{max(timed).seconds:.3f}), {median.cpu_seconds:.3f} s of CPU, "
            f"{median.megabytes:.0f} MB, {median.lines:,.0f} lines"
        )
    if theirs := medians.pop(OTHER, None):
        for name, ours in medians.items():
            print(
                f"  {name} takes {ours.seconds / theirs.seconds:.2f} of the other build's time, "
                f"and {ours.cpu_seconds / theirs.cpu_seconds:.2f} of its CPU"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("clone", type=Path)
    parser.add_argument("ranges", nargs="+", metavar="OLD..NEW")
    parser.add_argument("--rounds", type=int, default=11)
    parser.add_argument("--against", type=Path, metavar="PROGRAM", help="another build's labelbot")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as bytecode:
        # An installed package has its bytecode compiled, so a checkout gets a place for it too.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        for span in arguments.ranges:
            compare(arguments.clone, span, arguments.rounds, arguments.against, environment)


if __name__ == "__main__":
    main()
