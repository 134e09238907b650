"""Count the requests that the action spends on each kind of event, against the fake GitHub.

Every request counts, GraphQL's and those answered 304 included.

    python -m benchmarks.action_requests [--labels 250]
"""

import argparse
from pathlib import Path

from labelbot.jobs import inline
from tests.conftest import LABELS
from tests.fake_github import FakeGitHub
from tests.onboarding.events import MATTERING, NOT_MATTERING, requests_of

ONE_FILE = Path(__file__).parents[1] / "config/examples/workflows/pull-request-target.yml"
CHECKS_ONLY = ONE_FILE.read_text(encoding="utf-8").replace("      statuses: write\n", "")
SETUPS = {"default": None, "checks only": {".github/workflows/labelbot.yml": CHECKS_ONLY}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--labels", type=int, default=len(LABELS), help="In the repository.")
    labels = [*LABELS, *(f"other {n}" for n in range(parser.parse_args().labels - len(LABELS)))]
    inline.LONGEST_WAIT = 0
    print(f"{'event':36}", *(f"{name:>12}" for name in SETUPS))
    for event, story in (MATTERING | NOT_MATTERING).items():
        counts = []
        for workflows in SETUPS.values():
            with FakeGitHub() as hub:
                counts.append(len(requests_of(hub, story, workflows, labels)))
        print(f"{event:36}", *(f"{count:12}" for count in counts))


if __name__ == "__main__":
    main()
