"""Hints and `gate.needs_label` in a workflow, which remembers nothing between runs."""

import pytest

from labelbot.starter.workflows import workflow_files
from tests.onboarding.actions import Actions

pytestmark = pytest.mark.usefixtures("slept")


def make_repo(hub, config="{}"):
    files = workflow_files("octo/labelbot@v1") | {".github/labelbot.yml": config}
    return hub.create_repo(labels=["bug", "documentation", "enhancement"], files=files)


def test_the_first_pull_is_offered_the_guess(hub):
    repo = make_repo(hub)
    pull = repo.open_pull(title="Fix a crash on empty lists", files=["src/lists.py"], fork=True)

    Actions(repo).play()

    assert "may fit.** Post its command as a comment.\n\n`bug`" in pull.bot_comments[0].body


def test_the_needs_label_comes_back_with_the_need(hub):
    repo = make_repo(hub, "gate: {needs_label: waiting}")
    pull, seen = repo.open_pull(fork=True), []

    for command in ("recheck", "label bug", "unlabel bug"):
        pull.comment(f"@labelbot {command}")
        Actions(repo).play()
        seen.append(set(pull.labels))

    assert seen == [{"waiting"}, {"bug"}, {"waiting"}]
