"""Time offline notes with and without guesses, beside another build of labelbot if one is given.

Usage: python -m benchmarks.guess_speed CLONE OLD..NEW... [--beside PROGRAM]
"""

import argparse
import os
import statistics
import tempfile
from pathlib import Path

from benchmarks.notes_speed import Run, program, run


def compare(commands: dict[str, list[str]], clone: Path, rounds: int, bytecode: str) -> None:
    environment = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    runs = [
        [run(each, clone, environment) for each in commands.values()] for _ in range(rounds + 1)
    ]
    timed = zip(*runs[1:], strict=True)  # The first round only warms the caches.
    medians = [Run(*map(statistics.median, zip(*each, strict=True))) for each in timed]
    for name, (seconds, cpu, megabytes, _) in zip(commands, medians, strict=True):
        print(
            f"  {name:<12} {seconds:.2f} s ({seconds / medians[0].seconds:.2f}), {cpu:.2f} s "
            f"of CPU ({cpu / medians[0].cpu_seconds:.2f}), {megabytes:.0f} MB"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path)
    parser.add_argument("ranges", nargs="+", metavar="OLD..NEW")
    parser.add_argument("--beside", metavar="PROGRAM")
    parser.add_argument("--rounds", type=int, default=11)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as bytecode:
        for span in arguments.ranges:
            asked = ["notes", "--offline", span]
            commands = {"the other": [arguments.beside, *asked]} if arguments.beside else {}
            commands |= {f: [program("labelbot"), *asked, f] for f in ("--no-guess", "--guess")}
            print(span)
            compare(commands, arguments.clone, arguments.rounds, bytecode)


if __name__ == "__main__":
    main()
