"""Put real processes through shuffled and repeated deliveries, faults, kills and a restart.

Usage: python -m benchmarks.storm [--database sqlite|postgresql] [--deliveries N] [--seed N]
The exit status is 1 if any pull request ends wrong, and the logs are then kept.
"""

import argparse
import shutil
import tempfile
import time

from benchmarks.storm_databases import DATABASES
from tests.system.storm import Storm


def weather(database: str, deliveries: int, seed: int) -> bool:
    folder, started = tempfile.mkdtemp(prefix="storm-"), time.monotonic()
    with DATABASES[database]() as (url, restart):
        storm = Storm(folder, url, restart, deliveries, pulls=deliveries // 10, seed=seed)
        counts, faults = storm.run()
    print(f"{database}, {time.monotonic() - started:.0f} s")
    for name, count in sorted(counts.items(), key=lambda item: item[0].lower()):
        print(f"  {name:20}{count:7,}")
    for name, pulls in faults.items():
        print(f"  {name:20}{len(pulls):7,}", *pulls[:5], flush=True)
    if any(faults.values()) or counts["jobs set aside"]:
        print(f"  The logs are in {folder}.")
        return False
    shutil.rmtree(folder)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=DATABASES, action="append")
    parser.add_argument("--deliveries", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    chosen = options.database or DATABASES
    results = [weather(name, options.deliveries, options.seed) for name in chosen]
    raise SystemExit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
