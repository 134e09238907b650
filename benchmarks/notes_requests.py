"""Count the requests of `labelbot notes`, with and without a clone, against the fake GitHub.

The fake is given a clone's real history, and a PR for each number that its messages name.

    python -m benchmarks.notes_requests CLONE OWNER/NAME v1.1.0
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from labelbot.history.backports import read_proxy
from labelbot.history.landed import read_landed
from tests.fake_github import FakeGitHub


def serve(hub: FakeGitHub, clone: Path, name: str) -> None:
    repo = hub.create_repo(name)
    repo.git.load(clone)
    with hub.quietly():
        for commit in list(repo.git.commits.values()):
            subject, _, body = commit.message.partition("\n")
            landed, proxy = read_landed(subject, body, name), read_proxy(body, name)
            for number in {landed.number, proxy and proxy.number} - {None} - repo.issues.keys():
                pull = repo.open_pull(
                    number=number,
                    by=commit.login or "someone",
                    title=landed.title,
                    body=body,
                    files=list(commit.changes),
                )
                if subject.endswith(f"(#{number})"):
                    pull.merge(commit=commit.sha)
                else:
                    pull.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("clone", type=lambda text: Path(text).resolve())
    parser.add_argument("repo", metavar="OWNER/NAME")
    parser.add_argument("range", metavar="[OLD..]NEW")
    given = parser.parse_args()
    notes = [sys.executable, "-m", "labelbot", "notes", given.range, "--repo", given.repo]
    with FakeGitHub() as hub, tempfile.TemporaryDirectory() as elsewhere:
        serve(hub, given.clone, given.repo)
        access = {"GITHUB_API_URL": hub.url, "GH_TOKEN": hub.user_token("maintainer")}
        for how, options in (("with a clone", ["--clone", given.clone]), ("without", [])):
            hub.requests.clear()
            subprocess.run(
                [*notes, *options],
                cwd=elsewhere,
                env=os.environ | access,
                stdout=subprocess.DEVNULL,
                check=True,
            )
            print(f"{how}: {len(hub.requests)} requests", flush=True)


if __name__ == "__main__":
    main()
