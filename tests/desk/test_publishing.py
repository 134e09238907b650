"""Getting the notes and the labels out, in the browser and against the fake GitHub."""

import json

import pytest
from playwright.sync_api import expect

from tests.desk.sample import CHANGES, CUDA, FEATURE, FIX, MPS, SKIP


@pytest.fixture
def widgets(hub):
    repo = hub.create_repo("octo/widgets", labels=[CUDA, MPS, FIX, FEATURE, "release notes: xpu"])
    for change in CHANGES:
        repo.open_issue(number=change.number, title=change.title, labels=change.labels)
    return repo


def test_offline_the_notes_are_copied_downloaded_and_put_in_the_changelog(desk, tmp_path):
    desk.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    desk.press("Enter", "p")
    desk.shows("#unfinished", "3 changes will appear as uncategorized.")
    expect(desk.page.get_by_role("button", name="Update the draft")).to_be_disabled()

    desk.click("Copy Markdown")
    desk.shows("#publishing", "Copied.")
    assert desk.page.evaluate("navigator.clipboard.readText()").startswith("# v2.0.0\n")

    with desk.page.expect_download() as download:
        desk.click("Download .json")
    assert download.value.suggested_filename == "notes-v2.0.0.json"
    assert json.loads(download.value.path().read_text())["changes"][0]["areas"] == ["cuda"]

    desk.page.fill("#tag", "one two")
    desk.click("Write the changelog")
    desk.shows("#publishing", "a name that git allows for a tag")
    desk.page.fill("#tag", "v1.1.0")
    desk.click("Write the changelog")
    desk.shows("#publishing", "Updated")
    changelog = (tmp_path / "CHANGELOG.md").read_text()
    assert "## v1.1.0" in changelog
    assert "### Bug fixes\n\n#### CUDA\n\n- Fix a race" in changelog


def test_the_draft_follows_the_decisions(sit, widgets):
    desk = sit(repo=widgets)
    desk.type("hp")
    desk.click("Update the draft")
    desk.shows("#publishing", "Created the draft v2.0.0.")
    (draft,) = widgets.releases
    assert draft.draft
    assert "Batch small copies" in draft.body
    assert "Fix a race" not in draft.body

    draft.publish()
    desk.click("Update the draft")
    desk.shows("#publishing", "v2.0.0 is published already")


def test_labels_are_written_only_when_asked_and_a_failure_can_be_tried_again(sit, hub, widgets):
    desk = sit(repo=widgets)
    hub.requests.clear()
    desk.type("\n\naxp\njaShaders\np")
    desk.click("Review labels")
    desk.shows("#labelling-summary", "3 PRs would change")
    desk.shows("#labelling-rows", "+ release notes: xpu")
    desk.shows("#unlabelled", "no label for: Shaders")
    assert hub.writes == []

    hub.faults.fail("POST */issues/2/labels", 502)
    desk.click("Write to 3 PRs")
    desk.shows("#labelling-summary", "Wrote the labels of 2 of 3 PRs. 1 failed. 1 PR would change")
    desk.shows("#labelling-failures", "#2: ")
    desk.click("Write to 1 PR")
    desk.shows("#labelling-summary", "no labels left to write")

    labels = [widgets.issues[number].labels for number in (1, 2, 3, 4)]
    assert labels == [{CUDA, FIX}, {SKIP}, {"release notes: xpu"}, set()]


def test_a_rate_limit_is_shown_and_the_wait_can_be_stopped(sit, hub, widgets):
    desk = sit(repo=widgets)
    hub.faults.rate_limit("POST */issues/2/labels", secondary=True, wait=600)
    desk.type("\n\np")
    desk.click("Review labels")
    desk.click("Write to 2 PRs")
    desk.shows("#labelling-summary", "1 of 2 PRs. GitHub asks for a pause until")

    desk.click("Stop")
    desk.shows("#labelling-summary", "1 PR would change")
    assert widgets.issues[2].labels == set()
