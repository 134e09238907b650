"""Time `labelbot notes --offline` beside `git-cliff --offline` on any clone and range.

Whole processes are timed, in turn, so that both meet the same machine. Each runs with its default
settings and writes Markdown. By default git-cliff drops commits that have no conventional prefix;
with `--cliff-config keepachangelog` it lists them, as labelbot does.

    pip install git-cliff
    python benchmarks/notes_speed.py CLONE v1.0.1..v1.1.0 v0.1.0..v1.2.0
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


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float  # With that of its children.
    megabytes: float  # Of the largest single process.


def run(command: list[str], clone: Path, environment: dict[str, str]) -> Run:
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        child = subprocess.Popen(command, cwd=clone, env=environment, stdout=output, stderr=output)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            output.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{output.read().decode()[-2000:]}")
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def program(name: str) -> str:
    found = shutil.which(name, path=str(Path(sys.executable).parent)) or shutil.which(name)
    return found or sys.exit(f"{name} is not installed. Run: pip install {name}")


def compare(
    clone: Path, span: str, rounds: int, cliff: list[str], environment: dict[str, str]
) -> None:
    commands = {
        "labelbot": [program("labelbot"), "notes", "--offline", span],
        "git-cliff": [program("git-cliff"), "--offline", *cliff, span],
    }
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
            f"  {name:<10} {median.seconds:.3f} s ({min(timed).seconds:.3f} to "
            f"{max(timed).seconds:.3f}), {median.cpu_seconds:.3f} s of CPU, "
            f"{median.megabytes:.0f} MB"
        )
    print(f"  ratio      {medians['labelbot'].seconds / medians['git-cliff'].seconds:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("clone", type=Path)
    parser.add_argument("ranges", nargs="+", metavar="OLD..NEW")
    parser.add_argument("--rounds", type=int, default=11)
    parser.add_argument("--cliff-config", metavar="NAME", help="one of git-cliff's, or a file")
    arguments = parser.parse_args()
    cliff = ["--config", arguments.cliff_config] if arguments.cliff_config else []
    with tempfile.TemporaryDirectory() as bytecode:
        # An installed package has its bytecode compiled, so a checkout gets a place for it too.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        for span in arguments.ranges:
            compare(arguments.clone, span, arguments.rounds, cliff, environment)


if __name__ == "__main__":
    main()
