"""Time the action's install step against that of another checkout, in turn and with no cache.

python -m benchmarks.action_install OTHER_CHECKOUT [--rounds 3] [--python python3]
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from ruamel.yaml import YAML


def install(checkout: Path, python: str) -> tuple[float, float, int]:
    """Return the seconds that it took, its seconds of CPU, and how many packages it left."""
    step = YAML(typ="safe").load(checkout / "action.yml")["runs"]["steps"][0]
    with tempfile.TemporaryDirectory() as temp:
        runner = {"RUNNER_TEMP": temp, "GITHUB_ACTION_PATH": str(checkout), "PYTHON": python}
        variables = os.environ | runner | {"PIP_CACHE_DIR": f"{temp}/cache"}
        start, before = time.monotonic(), os.times()
        command = ["bash", "-e", "-c", step["run"]]
        subprocess.run(command, env=variables, cwd=temp, check=True, capture_output=True)
        wall, after = time.monotonic() - start, os.times()
        packages = len(list(Path(temp).glob("labelbot/lib/*/site-packages/*.dist-info")))
    return wall, sum(after[2:4]) - sum(before[2:4]), packages


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--python", default="python3")
    given = parser.parse_args()
    checkouts = (Path(__file__).resolve().parents[1], given.other.resolve())
    rounds = [[install(each, given.python) for each in checkouts] for _ in range(given.rounds)]
    ours, theirs = (
        [*map(statistics.median, zip(*runs, strict=True))] for runs in zip(*rounds, strict=True)
    )
    for name, (wall, cpu, packages) in (("this", ours), ("other", theirs)):
        print(f"{name:6}{wall:6.1f} s {cpu:6.1f} s of CPU {packages:4.0f} packages")
    print(f"ratio {ours[0] / theirs[0]:6.2f}   {ours[1] / theirs[1]:6.2f}")


if __name__ == "__main__":
    main()
