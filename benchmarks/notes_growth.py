"""Show how the time and memory of offline notes grow with the number of commits.

Each made-up history has a release branch with cherry-picks, and reverts and relands on its trunk.
Few files and few titles make many commits look alike, which is the hard case.

    python benchmarks/notes_growth.py [COMMITS...]
"""

import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from notes_speed import program, run

FILES = 200


def commit(ref: str, mark: int, message: str, path: str, text: str) -> str:
    return (
        f"commit refs/heads/{ref}\nmark :{mark}\n"
        f"committer Person {mark % 300} <p{mark % 300}@example.test> {1_700_000_000 + mark} +0000\n"
        f"data {len(message)}\n{message}\nM 100644 inline {path}\ndata {len(text)}\n{text}\n"
    )


def history(size: int) -> Iterator[str]:
    chance = random.Random(1)
    yield commit("main", 1, "Start", "README.md", "Hello\n")
    yield "reset refs/heads/release\nfrom :1\n\n"
    texts: dict[str, str] = {}
    number = 1
    while number <= size:
        index, luck = chance.randrange(FILES), chance.random()
        path = f"src/{index % 20}/{index}.py"
        before, after = texts.get(path, "first\n"), f"value = {number}\n"
        title = f"Update {index}.py" if chance.random() < 0.2 else f"Tune the value to {number}"
        steps = [(title, after)]
        if luck < 0.04:
            steps += [(f'Revert "{title}"', before), (f'Reapply "{title}"', after)]
        for subject, texts[path] in steps:
            number += 1
            message = f"{subject} (#{number})\n\nWhy.\n\nDifferential Revision: D{number}00"
            yield commit("main", number, message, path, texts[path])
        if luck > 0.9:
            yield commit(
                "release", 2 * size + number, f"{title} (#{2 * size + number})", path, after
            )


def main() -> None:
    for size in map(int, sys.argv[1:] or (1500, 5000, 15000)):
        with tempfile.TemporaryDirectory() as directory:
            git = ["git", "-C", directory]
            subprocess.run([*git, "init", "--quiet", "--bare", "--initial-branch=main"], check=True)
            stream = "".join(history(size)).encode()
            subprocess.run([*git, "fast-import", "--quiet"], input=stream, check=True)
            subprocess.run([*git, "repack", "--quiet", "-adf"], check=True)
            command = [program("labelbot"), "notes", "--offline", "release..main"]
            best = min(run(command, Path(directory), dict(os.environ)) for _ in range(3))
        print(
            f"{size:>7,} commits: {best.seconds:.2f} s, {best.cpu_seconds:.2f} s of CPU "
            f"({1e6 * best.cpu_seconds / size:.0f} µs a commit), {best.megabytes:.0f} MB"
        )


if __name__ == "__main__":
    main()
