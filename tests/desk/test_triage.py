"""Sorting a release in the browser."""

from playwright.sync_api import expect

from labelbot.model.change import Change
from labelbot.notes.markdown import render
from tests.desk.driving import Seat
from tests.desk.sample import CHANGES


def test_the_page_opens_on_the_queue_with_the_state_of_the_release(desk):
    assert desk.list == ["#1", "#2", "#3", "#4"]
    assert desk.text("#identity").split() == ["octo/widgets", "v1.0.0..main", "proposed", "v2.0.0"]
    assert desk.text("#readiness") == "44% ready: 4 to sort, 1 to explain"
    assert desk.text("#legend").splitlines() == [
        "2 listed",
        "2 hidden",
        "1 left out",
        "4 uncategorized",
    ]
    for words in ("Two streams could free one block.", "src/cuda/alloc.h", "it changes src/cuda"):
        desk.shows("#detail", words)
    desk.lacks("#detail", "Describe it")


def test_a_release_is_finished_by_keys_alone_and_the_notes_agree(desk, make_notes):
    desk.press("Enter", "Enter")
    desk.press("1")
    assert desk.current == "#3", "it still lacks a topic"
    desk.press("2")
    desk.type("acu\ntperf\n")
    desk.shows("#empty", "Every change has a place.")
    desk.type("]]e; pass `--modern`\n")

    assert desk.saved == {
        "1": {"areas": ["cuda"], "topics": ["bug fixes"]},
        "2": {"hide": True},
        "3": {"areas": ["mps"], "topics": ["new features"]},
        "4": {"areas": ["cuda"], "topics": ["performance"]},
        "6": {"text": "Remove the legacy flag; pass `--modern`"},
    }
    assert desk.text("#readiness") == "Ready to publish"
    desk.shows("#notes", "Remove the legacy flag; pass --modern")
    desk.lacks("#notes", "Uncategorized")
    notes = make_notes()
    assert "## Performance\n\n### CUDA\n\n- Batch small copies" in render(
        notes.release, notes.config
    )


def test_keys_typed_during_a_slow_save_reach_the_right_place(desk):
    waiting = []
    desk.page.route("**/api/decide*", lambda route: waiting.append(route), times=1)
    with desk.page.expect_request("**/api/decide*"):
        desk.page.keyboard.type("h")
    desk.page.keyboard.type("aShaders\ntbug\n.")
    assert desk.saved == {}

    waiting[0].continue_()
    desk.shows("#message", "Saved #3")

    placed = {"areas": ["Shaders"], "topics": ["bug fixes"]}
    assert desk.saved == {"1": {"hide": True}, "2": placed, "3": placed}


def test_escape_leaves_any_dialog_with_nothing_decided(desk):
    for key in "ateAp?":
        desk.press(key)
        assert desk.page.locator("dialog[open]").count() == 1
        desk.press("Escape")
    assert (desk.saved, desk.text("#problem"), desk.current) == ({}, "", "#1")


def test_undo_goes_back_to_the_change_and_outlives_a_reload(desk):
    desk.type("hhh")
    desk.page.reload()
    desk.settle()
    assert desk.list == ["#4"]

    desk.type("uu")
    assert (desk.saved, desk.current) == ({"1": {"hide": True}}, "#2")
    desk.type("y")
    assert list(desk.saved) == ["1", "2"]
    desk.type("r")
    assert list(desk.saved) == ["1"]


def test_search_and_filters_narrow_the_list(desk):
    for query, found in [
        ("src/cuda", ["#1", "#4"]),
        ("SRC -race", ["#3", "#4"]),
        ('"small copies" made-up', ["#4"]),
        ("#2", ["#2"]),
        ("(", []),
    ]:
        desk.page.fill("#search", query)
        assert desk.list == found, query
    desk.click("Clear the search")
    desk.click("src/cuda 2")
    assert desk.list == ["#1", "#4"]
    desk.click("CUDA 1")
    assert (desk.text("#view-title"), desk.list) == ("Listed", ["#5"])
    desk.click("Remove the filter CUDA")
    assert desk.list == ["#5", "#6"]


def test_the_mouse_selects_merges_and_stars(desk):
    desk.page.click("#row-0 .box")
    desk.page.click("#row-3 .box")
    desk.click("Merge")
    desk.shows("#notes", "Fix a race in the allocator (#1, #4")
    desk.page.click("#notes >> text=Add graph capture")
    desk.click("Star")

    desk.shows("#notes", "HighlightsAdd graph capture")
    assert desk.saved == {"4": {"merge_into": 1}, "5": {"highlight": True}}


def test_accepting_many_shows_what_it_will_do_and_is_undone_at_once(desk):
    desk.click("Accept suggestions")
    assert desk.page.locator("#accepting .name").all_text_contents() == ["#1"], "none is hidden"
    desk.page.get_by_label("Also hide 1 change").check()
    desk.shows("#accepting-summary", "2 of the 4 changes")
    desk.page.fill("#threshold", "60")
    assert desk.page.locator("#accepting .name").all_text_contents() == ["#3", "#1", "#2"]
    desk.page.get_by_label("Tidy the lint script").uncheck()
    assert desk.saved == {}

    desk.click("Accept for 2 changes")
    assert desk.saved == {
        "1": {"areas": ["cuda"], "topics": ["bug fixes"], "guessed": ["areas", "topics"]},
        "3": {"areas": ["mps"], "guessed": ["areas"]},
    }
    assert desk.list == ["#2", "#4"]
    desk.press("u")
    assert desk.saved == {}


def test_with_no_labels_at_all_the_desk_learns_from_its_decisions(sit):
    titles = [*["Tune the kernel"] * 12, *["Reword the manual"] * 12, "Fuse a kernel"]
    desk = sit([Change(number, title) for number, title in enumerate(titles, 1)])
    desk.press("L")
    desk.shows("#message", "No suggestions. They start once 20 changes")

    for word, area in (("tune", "Shaders"), ("reword", "Manual")):
        desk.type(f"/{word}\n")
        desk.press("Control+a")
        desk.type(f"a{area}\n")
    desk.type("/fuse\nL")
    desk.shows("#message", "There are suggestions for 1 change.")
    desk.press("Enter")

    assert desk.saved["25"] == {"areas": ["shaders"]}


def test_the_second_look_gives_its_evidence_and_remembers_the_answer(desk):
    desk.click("Hidden, may matter")
    assert desk.list == ["#7"]
    desk.shows("#detail", "Its title says “Deprecate”")
    desk.press("Enter")
    desk.shows("#empty", "No hidden change looks user-facing.")
    desk.type("utdepr\n")
    assert desk.saved == {"7": {"topics": ["deprecation"], "hide": False}}

    desk.click("Left out")
    desk.shows("#detail", "#10 is its exact inverse.")
    desk.type("hsaruntime\neundo all this\n")
    assert list(desk.saved) == ["7"]


def test_five_thousand_changes_are_decided_at_once_though_few_are_drawn(sit):
    desk = sit([Change(number, f"Change {number}") for number in range(1, 5001)])
    desk.press("End")
    assert desk.current == "#5000"
    assert len(desk.list) < 50
    expect(desk.page.locator("#notes .marked", has_text="Change 5000")).to_be_in_viewport()
    desk.page.select_option("#jump", "Uncategorized (5,000)")
    expect(desk.page.locator("#notes li").first).to_be_in_viewport()

    desk.press("Control+a", "x", "h")
    assert len(desk.saved) == 4999
    assert desk.list == ["#5000"]


def test_a_second_tab_takes_in_what_the_first_decided(desk, overrides):
    with desk.page.context.new_page() as page:
        page.goto(desk.page.url)
        other = Seat(page, overrides)
        desk.type("h")
        other.type("jjjh")
        assert list(other.saved) == ["1", "4"]
        other.shows("#readiness", "2 to sort")


def test_a_failed_save_is_reported_and_the_wording_is_kept(desk, overrides):
    desk.type("e, at last")
    overrides.write_text("[1\n")
    desk.press("Enter")
    desk.shows("#problem", "Not saved.")
    desk.shows("#problem", "not valid TOML")
    assert overrides.read_text() == "[1\n"

    overrides.unlink()
    desk.type("e\n")
    assert desk.saved == {"1": {"text": "Fix a race in the allocator, at last"}}
    assert desk.text("#problem") == ""


def test_notes_that_fail_to_load_cover_no_failed_save_and_are_tried_again(desk, overrides):
    desk.shows("#notes", "Fix a race")
    waiting = []
    desk.page.route("**/api/preview*", lambda route: waiting.append(route), times=1)
    with desk.page.expect_request("**/api/preview*"):
        desk.press("h")
    saved = overrides.read_text()
    overrides.write_text("[1\n")
    desk.press("h")
    with desk.page.expect_request_finished(lambda request: "preview" in request.url):
        waiting[0].continue_()

    overrides.write_text(saved)
    desk.press("j")
    desk.lacks("#notes", "Fix a race")
    desk.shows("#problem", "Not saved.")


def test_markup_in_a_pull_request_stays_text(sit):
    markup = "<img src=x><b>bold</b>"
    change = Change(1, markup, body=markup, author_name=markup, files=(markup,), url="javascript:0")
    desk = sit([change, *CHANGES[1:]])
    desk.shows("#detail .description", markup)
    desk.type(f"a{markup}\n")

    desk.shows("#notes", f"{markup} (#1, {markup})")
    assert desk.page.locator("img, b, #detail a").count() == 0
