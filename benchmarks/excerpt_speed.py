"""Time `labelbot excerpt` on made-up logs of several shapes, and take its peak memory.

Usage: python benchmarks/excerpt_speed.py [MEGABYTES]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

STAMP = "2026-01-02T03:04:05.6789012Z "
END = f"\n{STAMP}FAILED tests/test_end.py::test_end - KeyError: 'end'\n{STAMP}##[error]Process completed with exit code 1.\n"  # noqa: E501
SHAPES = {
    "passing tests": STAMP
    + "tests/test_ops.py::TestOps::test_op_{n} \x1b[32mPASSED\x1b[0m [ 9%]\n",
    "compiler commands": STAMP + "[{n}/9000] /usr/bin/c++ " + "-Isrc/include -Werror " * 20 + "\n",
    "an error on every line": STAMP + "src/op.cpp:{n}:1: error: no member named 'x{n}'\n",
    "long errors": STAMP
    + "src/op.cpp:{n}:1: error: no match for "
    + "std::vector<T>, " * 80
    + "\n",
    "a step on every line": STAMP + "##[group]Run step {n}\n" + STAMP + "with:\n",
    "short lines": STAMP + ".\n",
    "progress bars": STAMP + "Receiving objects: {n}\r" * 20 + "\n",
    "one line": "x{n} ",
}


def measure(path: Path) -> tuple[float, float, float, bool]:
    """Return seconds, CPU seconds, megabytes, and whether the failure at the end was quoted."""
    started = time.perf_counter()
    command = [sys.executable, "-m", "labelbot", "excerpt", str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        found = b"test_end" in process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    cpu = usage.ru_utime + usage.ru_stime
    return time.perf_counter() - started, cpu, usage.ru_maxrss / 1024, found


def main() -> None:
    size = int(sys.argv[1] if len(sys.argv) > 1 else 200) * 1_000_000
    print(f"{'log':24} {'seconds':>8} {'CPU':>6} {'MB':>5}  failure found")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "job.log")
        for name, line in SHAPES.items():
            with path.open("w", newline="") as file:
                count = 0
                while file.tell() < size:
                    file.write("".join(line.format(n=count + n) for n in range(1000)))
                    count += 1000
                file.write(END)
            seconds, cpu, megabytes, found = measure(path)
            print(f"{name:24} {seconds:8.1f} {cpu:6.1f} {megabytes:5.0f}  {found}", flush=True)


if __name__ == "__main__":
    main()
