"""Time the desk in headless Chromium, from a key press to the frame that shows its result.

Usage: python -m benchmarks.desk_speed SAVED.json [CHANGES]

With CHANGES, the saved changes are repeated up to that number and lose their labels, so that all
of them are in the queue and in the notes. That is the desk's hardest case.
"""

import json
import statistics
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from tests.desk.driving import LAPTOP, chromium

LOADS = 5
DECISIONS = 40
PAUSE_MS = 200  # Between keys: a very fast person.
QUERY = "fix cuda"

# The time from the start of loading, and then from each key, to the frame after the page is idle.
STOPWATCH = """
window.times = [];
let started = 0;
const stop = () => {
  const from = started;
  requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - from)));
};
addEventListener("keydown", (event) => (started = event.timeStamp), true);
addEventListener("input", stop);
new MutationObserver(() => document.body.dataset.busy === "false" && stop())
  .observe(document, { subtree: true, attributeFilter: ["data-busy"] });
"""


def unlabelled(saved: Path, count: int, target: Path) -> Path:
    data = json.loads(saved.read_text())
    changes = enumerate(islice(cycle(data["changes"]), count), 1)
    data["changes"] = [change | {"number": number, "labels": []} for number, change in changes]
    target.write_text(json.dumps(data))
    return target


def last_time(page) -> float:
    page.wait_for_function("() => times.length")
    page.wait_for_timeout(PAUSE_MS)
    return page.evaluate("times.splice(0).at(-1)")


def pressing(page, keys) -> list[float]:
    times = []
    for key in keys:
        page.keyboard.press(key)
        times.append(last_time(page))
    return times


def measure(page, url: str) -> dict[str, list[float]]:
    page.add_init_script(STOPWATCH)
    loads = []
    for _ in range(LOADS):
        page.goto(url)
        loads.append(last_time(page))
        page.wait_for_selector("#notes li")
    times = {"list shown": loads, "decision saved and shown": pressing(page, "h" * DECISIONS)}
    times["undo"] = pressing(page, "u" * DECISIONS)
    page.get_by_role("button", name="All changes").click()
    times["letter of a search in all changes"] = pressing(page, f"/{QUERY}")[1:]
    page.keyboard.press("Escape")
    pressing(page, ["Control+a"])
    times["hiding every change, and undoing it"] = pressing(page, "hu")
    return times


def main(saved: Path, count: int | None) -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        saved = unlabelled(saved, count, Path(folder, "saved.json")) if count else saved.resolve()
        options = ["--load", saved, "--offline", "--no-browser", "--overrides", "overrides.toml"]
        command = [sys.executable, "-m", "labelbot", "desk", *options]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as desk:
            try:
                times = measure(browser.new_page(viewport=LAPTOP), desk.stdout.readline().strip())
            finally:
                desk.terminate()
    for name, each in times.items():
        print(f"{name}: median {statistics.median(each):.0f} ms, worst {max(each):.0f} ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else None)
