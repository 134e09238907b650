"""Getting the notes and the labels out, in the browser and against the fake GitHub."""

import json
import threading

import pytest
from playwright.sync_api import expect

from tests.desk.driving import LAPTOP
from tests.desk.sample import CHANGES, CUDA, FEATURE, FIX, MPS, SKIP
from tests.fake_github.routing import ApiError


@pytest.fixture
def widgets(hub):
    repo = hub.create_repo("octo/widgets", labels=[CUDA, MPS, FIX, FEATURE, "release notes: xpu"])
    for change in CHANGES:
        repo.open_pull(number=change.number, title=change.title, labels=change.labels)
    return repo


@pytest.fixture
def phone(tab):
    tab.set_viewport_size({"width": 390, "height": 800})
    yield
    tab.set_viewport_size(LAPTOP)


def fits(desk, dialog):
    """Whether nothing in the dialog is cut off at its side, or squeezed into a sliver."""
    return desk.page.evaluate(
        """(dialog) => [...document.querySelectorAll(`${dialog}, ${dialog} :is(.sheet, .chip)`)]
            .every((node) => node.scrollWidth <= node.clientWidth)
          && [...document.querySelectorAll(`${dialog} .step > div`)]
            .every((node) => node.clientWidth > 200)""",
        dialog,
    )


def name_it(desk, version):
    desk.page.fill("#tag", version)
    desk.page.press("#tag", "Enter")


def test_offline_the_notes_are_copied_downloaded_and_put_in_the_changelog(desk, tmp_path):
    desk.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    desk.press("Enter", "p")
    desk.shows("#unfinished", "3 changes will appear as guessed, unconfirmed.")
    expect(desk.page.get_by_role("button", name="Review the draft")).to_be_disabled()

    desk.click("Copy Markdown")
    desk.shows("#publishing", "Copied.")
    assert desk.page.evaluate("navigator.clipboard.readText()").startswith("# v2.0.0\n")

    with desk.page.expect_download() as download:
        desk.click("Download .json")
    assert download.value.suggested_filename == "notes-v2.0.0.json"
    assert json.loads(download.value.path().read_text())["changes"][0]["areas"] == ["cuda"]

    desk.page.fill("#tag", "v1.0.0")
    desk.click("Review the changelog")
    desk.shows("#tag-hint", "v1.0.0 is published already")
    desk.shows("#publishing", "Mend the version first.")
    name_it(desk, "v1.1.0")
    desk.shows("#version", "as v1.1.0")
    desk.lacks("#publishing", "Mend the version")
    desk.page.reload()
    desk.settle()
    desk.press("p")
    expect(desk.page.locator("#tag")).to_have_value("v1.1.0")

    path = tmp_path / "CHANGELOG.md"
    desk.click("Review the changelog")
    desk.shows("#difference", "+## v1.1.0")
    path.write_text("# News\n")
    desk.click("Write the changelog")
    desk.shows("#reviewing-warning", "nothing was written")
    desk.shows("#difference", "# News")
    desk.click("Write the changelog")
    desk.shows("#publishing", "Updated")
    expect(desk.page.locator("#changelog")).to_be_focused()
    assert "## v1.1.0" in path.read_text()
    assert "### Bug fixes\n\n#### CUDA\n\n- Fix a race" in path.read_text()


def test_a_draft_is_renamed_on_request_and_a_late_failure_is_told(sit, hub, widgets, phone):
    desk = sit(repo=widgets)
    desk.type("hp")
    desk.click("Review the draft")
    desk.shows("#reviewing-summary", "A new draft, v2.0.0, will be created.")
    assert fits(desk, "#publishing")
    assert fits(desk, "#reviewing")
    desk.click("Create the draft")
    desk.shows("#publishing", "Created the draft v2.0.0.")
    (draft,) = widgets.releases
    assert ("Batch small copies" in draft.body, "Fix a race" in draft.body) == (True, False)

    name_it(desk, "v2.1.0")
    desk.lacks("#publishing", "Created the draft")
    desk.click("Review the draft")
    desk.shows("#reviewing-summary", "The draft v2.0.0 will become v2.1.0.")
    desk.page.uncheck("#rename")
    desk.shows("#reviewing-summary", "A new draft, v2.1.0, will be created.")
    desk.page.check("#rename")

    closed = threading.Event()
    hub.faults.add("PATCH *", lambda *_: closed.wait(20) and ApiError(502, "Down").response)
    desk.click("Update the draft")
    desk.press("Escape")
    closed.set()
    desk.shows("#warning", "Draft release: GitHub answered 502")
    desk.press("s")
    desk.shows("#warning", "502")
    desk.press("p")
    desk.shows("#publishing", "502")
    desk.click("Review the draft")
    desk.click("Update the draft")
    desk.shows("#publishing", "Updated the draft v2.1.0.")
    assert [each.tag for each in widgets.releases] == ["v2.1.0"]


def test_an_error_in_the_overrides_goes_when_it_is_mended(desk, overrides):
    overrides.write_text("[1\n")
    desk.press("s")
    desk.press("p")
    desk.click("Review the changelog")
    for place in ("#problem", "#publishing"):
        desk.shows(place, "not valid TOML")

    overrides.write_text("")
    desk.page.evaluate("window.dispatchEvent(new Event('focus'))")
    for place in ("#problem", "#publishing"):
        desk.lacks(place, "TOML")
    desk.shows("#problem", "decide again")


def test_labels_are_written_as_reviewed_and_come_back_into_the_page(sit, hub, widgets, phone):
    long = "release notes: a backend whose name is far too long for a narrow window to show"
    widgets.create_label(long)
    desk = sit(repo=widgets)
    desk.type("\n\naxp\njaShaders\np")
    desk.click("Review labels")
    desk.shows("#labelling-summary", "3 PRs would change")
    desk.shows("#labelling-warning", "no label for: Shaders")
    go = desk.page.locator("#labelling-go")
    go.dispatch_event("click", {"detail": 2})  # The second half of a double click.
    expect(go).to_be_visible()

    widgets.issues[3].add_label(long)
    go.click()
    desk.shows("#labelling-warning", "nothing was written")
    desk.shows("#labelling-rows", f"+ release notes: xpu\N{MINUS SIGN} {long}")
    assert fits(desk, "#labelling")
    assert widgets.issues[1].labels == set()

    hub.faults.fail("POST */issues/2/labels", 502)
    go.click()
    desk.shows("#labelling-outcome", "Wrote the labels of 2 of 3 PRs. 1 failed.#2: ")
    expect(desk.page.locator("#labelling-summary")).to_be_focused()
    desk.click("Write to 1 PR")
    desk.shows("#labelling-summary", "no labels left to write")
    labels = [widgets.issues[number].labels for number in (1, 2, 3, 4)]
    assert labels == [{CUDA, FIX}, {SKIP}, {"release notes: xpu"}, set()]

    desk.press("Escape")
    desk.click("Review labels")
    desk.shows("#labelling-summary", "no labels left to write")
    desk.lacks("#labelling", "Wrote")
    desk.press("Escape", "Escape")
    desk.click("All changes")
    desk.press("r")
    assert "1" not in desk.saved
    desk.shows("#list [role=option] >> nth=0", "CUDA")


def test_a_run_that_is_stopped_or_gives_up_says_so(sit, hub, widgets, overrides):
    decided = "".join(f'[{n}]\nareas = ["xpu"]\n' for n in range(1, 9))
    overrides.write_text(f'{decided}guessed = ["areas"]\n')
    desk = sit(repo=widgets)
    hub.faults.rate_limit("POST */issues/2/labels", secondary=True, wait=600)
    desk.press("p")
    desk.click("Review labels")
    desk.shows("#labelling-summary", "7 PRs would change")
    desk.page.check("#with-guesses")
    desk.shows("#labelling-rows", "guessed")
    desk.click("Write to 8 PRs")
    desk.shows("#labelling-summary", "1 of 8 PRs. GitHub asks for a pause until")
    desk.click("Stop")
    desk.shows("#labelling-outcome", "Stopped, with 7 PRs not tried.")
    assert widgets.issues[2].labels == set()

    closed = threading.Event()
    hub.faults.before("GET */issues/2", lambda *_: closed.wait(20))
    hub.faults.fail("POST */labels", 403, "Resource not accessible", times=None)
    desk.click("Write to 7 PRs")
    desk.press("Escape", "Escape")
    closed.set()
    desk.shows("#warning", "5 failed. Gave up after too many failures in a row, with 2 PRs not")
