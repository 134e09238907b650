"""Count the requests of `labelbot notes` and of a draft's refresh, against the fake GitHub.

The fake is given a clone's real history, and a PR for each number that its messages name. The notes
run twice, with and without the clone. Then the release is made the default branch's unreleased
changes, and the server refreshes its draft before and after one more PR.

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
from labelbot.tasks.drafts.kept import draft_job
from tests.fake_github import FakeGitHub
from tests.harness import Bot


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


def count_runs(hub: FakeGitHub, how: str, *arguments: str | Path) -> None:
    access = {"GITHUB_API_URL": hub.url, "GH_TOKEN": hub.user_token("maintainer")}
    with tempfile.TemporaryDirectory() as empty:
        for which in ("first", "second"):
            hub.requests.clear()
            subprocess.run(
                [sys.executable, "-m", "labelbot", "notes", *arguments],
                cwd=empty,
                env=os.environ | access | {"XDG_CACHE_HOME": empty},
                stdout=subprocess.DEVNULL,
                check=True,
            )
            print(f"{which} run {how}: {len(hub.requests)} requests", flush=True)


def count_refreshes(hub: FakeGitHub, tag: str) -> None:
    bot, (repo,) = Bot(hub), hub.repos
    tip = repo.git.tags[tag]
    repo.git.branches = {repo.default_branch: tip}
    repo.git.tags = {each: at for each, at in repo.git.tags.items() if at.date < tip.date}
    with hub.quietly():
        repo.commit({".github/labelbot.yml": "notes: {keep_draft: true}"})
    for which in ("first refresh", "refresh after one more PR"):
        with hub.quietly():
            repo.open_pull(title=f"Fix the {which}", by=which.split()[0], files=[which]).merge()
        hub.requests.clear()
        bot.run(draft_job(bot.ref(repo)))
        print(f"{which}: {len(hub.requests)} requests", flush=True)
    (draft,) = repo.releases
    assert "one more PR" in "".join([draft.body, *(a.data.decode() for a in draft.assets.values())])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("clone", type=lambda text: Path(text).resolve())
    parser.add_argument("repo", metavar="OWNER/NAME")
    parser.add_argument("range", metavar="[OLD..]NEW")
    given = parser.parse_args()
    release = given.range, "--repo", given.repo
    with FakeGitHub() as hub:
        serve(hub, given.clone, given.repo)
        count_runs(hub, "with a clone", *release, "--clone", given.clone)
        count_runs(hub, "without one", *release)
        count_refreshes(hub, given.range.rpartition("..")[2])


if __name__ == "__main__":
    main()
