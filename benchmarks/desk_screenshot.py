"""Retake docs/images/desk.png on the demo's release.

Usage: python -m benchmarks.desk_screenshot
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from labelbot.cli.loopback import listen
from labelbot.cli.notes_options import open_notes
from tests.desk.driving import LAPTOP, Seat, chromium, serving

TARGET = Path(__file__).resolve().parents[1] / "docs/images/desk.png"


def main() -> None:
    with TemporaryDirectory() as folder, chromium() as browser:
        saved, overrides = Path(folder, "demo.json"), Path(folder, "overrides.toml")
        demo = [sys.executable, "-m", "tests.demo", "--save", saved]
        subprocess.run(demo, check=True, stdout=subprocess.DEVNULL)
        notes = open_notes(None, offline=True, load=(saved,), overrides=overrides, suggest=False)
        with listen(0) as listener, serving(notes, listener, Path(folder, "CHANGELOG.md")) as url:
            page = browser.new_page(viewport=LAPTOP, device_scale_factor=1.5)
            page.goto(url)
            Seat(page, overrides).press("Enter", "Enter")
            page.wait_for_selector("#notes .marked:has-text('bfloat16')")
            page.wait_for_selector("#detail a")
            page.screenshot(path=TARGET)


if __name__ == "__main__":
    main()
