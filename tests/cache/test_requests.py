"""What a release of 1,400 PRs costs the second time."""

import pytest

from labelbot.tasks.drafts.kept import draft_job
from tests.drafts.editing import land
from tests.notes.samples import FEATURE, FIX

TITLE = "Mend the way in which the widget's part number {} is put together"


@pytest.fixture
def large(hub, make_repo):
    repo = make_repo("notes: {keep_draft: true}")
    repo.tag("v1.0.0")
    with hub.quietly():
        for number in range(1400):
            land(repo, TITLE.format(number), FIX, by=f"user{number % 40}")
    return repo


def test_a_refresh_and_a_second_run_read_only_what_changed(hub, bot, large, online, notes):
    def cost(action):
        hub.requests.clear()
        action()
        return len(hub.requests)

    def refresh():
        bot.run(draft_job(bot.ref(large)))

    def run():
        return notes("--repo", "octo/widgets").stdout

    assert cost(refresh) > 28
    with hub.quietly():
        land(large, "Add streams", FEATURE, by="newcomer")
        large.pulls[3].add_label("topic: security")
    assert cost(refresh) <= 8
    (draft,) = large.releases
    assert "Add streams" in draft.body
    assert "Add streams" in draft.assets["release-notes.md"].data.decode()
    assert "Security fixes" in draft.body

    assert cost(run) > 28
    assert cost(run) <= 6
    with hub.quietly():
        large.pulls[4].add_label("topic: bc breaking")
    hub.requests.clear()
    assert "Breaking changes" in run()
    assert len(hub.requests) <= 6


def test_old_releases_and_idle_packages_add_nothing_to_a_refresh(hub, bot, make_repo):
    manifests = {f"{name}/package.json": f'{{"name": "{name}"}}' for name in "abcdef"}
    repo = make_repo("notes: {keep_draft: true}", files=manifests)
    with hub.quietly():
        for number in range(210):
            repo.create_release(f"a@0.{number}.0")
        for name in "abcdef":
            repo.tag(f"{name}@1.0.0")
        land(repo, "Fix a leak", FIX, folder="c")
    bot.run(draft_job(bot.ref(repo)))
    with hub.quietly():
        land(repo, "Fix a hang", FIX, folder="c")
    hub.requests.clear()
    bot.run(draft_job(bot.ref(repo)))

    assert len(hub.requests) <= 8
    (draft,) = (each for each in repo.releases if each.draft)
    assert "Fix a hang" in draft.body
