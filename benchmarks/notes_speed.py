"""Time `labelbot notes --offline` beside `git-cliff --offline` on any clone and range.

Whole processes are timed, in turn, so that all meet the same machine. Each writes Markdown. The
main comparison is with notes_cliff.toml, the least config under which git-cliff lists every commit,
as labelbot does. Its default config, which drops commits that have no conventional prefix, is
timed too.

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

LISTING = Path(__file__).resolve().with_name("notes_cliff.toml")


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
    clone: Path, span: str, rounds: int, cliff_config: str, environment: dict[str, str]
) -> None:
    cliff = [program("git-cliff"), "--offline", span]
    commands = {
        "labelbot": [program("labelbot"), "notes", "--offline", span],
        "git-cliff": [*cliff, "--config", cliff_config],
        "git-cliff, default": cliff,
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
            f"  {name:<18} {median.seconds:.3f} s ({min(timed).seconds:.3f} to "
            f"{max(timed).seconds:.3f}), {median.cpu_seconds:.3f} s of CPU, "
            f"{median.megabytes:.0f} MB, {median.lines:,.0f} lines"
        )
    ours = medians.pop("labelbot")
    for name, theirs in medians.items():
        print(f"  labelbot takes {ours.seconds / theirs.seconds:.2f} of the time of {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("clone", type=Path)
    parser.add_argument("ranges", nargs="+", metavar="OLD..NEW")
    parser.add_argument("--rounds", type=int, default=11)
    parser.add_argument(
        "--cliff-config", default=str(LISTING), metavar="NAME", help="one of git-cliff's, or a file"
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as bytecode:
        # An installed package has its bytecode compiled, so a checkout gets a place for it too.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        for span in arguments.ranges:
            compare(arguments.clone, span, arguments.rounds, arguments.cliff_config, environment)


if __name__ == "__main__":
    main()
