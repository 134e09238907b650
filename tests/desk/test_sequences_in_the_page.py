"""Sequences of steps in the browser: each touches what the manager saw, and loses nothing."""

from labelbot.model.change import Change, Suggestion
from tests.desk.driving import Seat
from tests.desk.sample import CHANGES, CUDA, FIX, MPS, SKIP


def regain_focus(desk):
    desk.page.evaluate("dispatchEvent(new Event('focus'))")
    desk.settle()


def selected(desk):
    return desk.page.locator("#list [aria-selected=true] .name").all_inner_texts()


def test_undo_and_dialogs_leave_what_was_decided_elsewhere(desk, overrides):
    desk.press("s")
    overrides.write_text(overrides.read_text() + 'text = "By hand"\n')
    desk.press("u")
    assert desk.saved == {"1": {"text": "By hand"}}

    desk.type("y")
    desk.type("e, and more")
    overrides.write_text(overrides.read_text().replace("By hand", "Again").replace("true", "false"))
    desk.press("Enter")
    desk.shows("#problem", "#1 has changed meanwhile, in the file or in another tab (text)")
    desk.shows("#detail", "Again")
    desk.press("u")
    desk.shows("#problem", "Could not undo #1: highlighted. Changed since: highlight of #1.")
    assert desk.saved == {"1": {"text": "Again", "highlight": False}}
    desk.type("e\n")
    assert desk.saved["1"]["text"] == "By hand, and more"

    with desk.page.context.new_page() as page:
        page.goto(desk.page.url)
        other = Seat(page, overrides)
        other.type("ujh")
    desk.press("u")
    assert desk.saved == {"1": {"text": "Again", "highlight": False}, "2": {"hide": True}}


def test_toggles_return_to_where_they_began(desk):
    desk.type("hkh")
    assert desk.saved == {}
    desk.type("hkss")
    desk.shows("#message", "Hidden again: #1.")
    desk.click("Hidden, may matter")
    desk.type("sshh")
    assert desk.saved == {"1": {"hide": True}}


def test_a_merged_entry_is_decided_from_any_of_its_rows(desk):
    desk.click("All changes")
    desk.type("xjxm")
    assert desk.current == "#1"
    desk.type("jxjjjjxjjxm")
    desk.shows("#message", "Saved #6: merged into #1. Left hidden: #8.")
    desk.shows("#notes", "Remove the legacy flag (#1, #2, #6")
    desk.shows("#readiness", "1 to explain")

    desk.type("je, for *good*\ns")
    desk.shows("#notes", "HighlightsRemove the legacy flag, for *good* (#1, #2, #6")
    merged = {"2": {"merge_into": 1}, "6": {"merge_into": 1}}
    entry = {"text": "Remove the legacy flag, for *good*", "highlight": True}
    assert desk.saved == merged | {"1": entry}
    desk.press("h")
    desk.shows("#legend", "5 hidden")
    assert desk.current == "#3"
    desk.type("ujm")
    assert desk.saved == {"1": entry, "6": {"merge_into": 1}}


def test_a_selection_holds_what_is_in_sight_and_not_yet_done(desk, overrides):
    desk.page.get_by_role("button", name="Hide", exact=True).dblclick()
    desk.settle()
    assert desk.saved == {"1": {"hide": True}}
    desk.press("Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowUp")
    assert selected(desk) == ["#2", "#3"]
    desk.press("Control+a")
    assert selected(desk) == ["#2", "#3", "#4"]

    overrides.write_text(overrides.read_text() + '[3]\nareas = "mps"\n[4]\ntext = "Batch"\n')
    regain_focus(desk)
    desk.shows("#message", "another tab: 2 changes. No longer selected: #3.")
    desk.type("acuda\n")
    areas = {key: table.get("areas") for key, table in desk.saved.items()}
    assert areas == {"1": None, "2": ["cuda"], "3": "mps", "4": ["cuda"]}

    desk.click("All changes")
    desk.press("Control+a")
    desk.type("tdoc\n")
    desk.shows("#message", "Saved 5 changes: Documentation. Left hidden: 3 changes.")
    desk.press("Control+a")
    desk.page.click("#notes >> text=Add graph capture")
    assert (selected(desk), desk.current) == ([], "#5")


def test_accepting_in_bulk_lists_every_row_and_hides_only_when_asked(sit):
    def partial(number, label):
        return Change(
            number, f"Tune {number}", labels=(CUDA,), suggestions=(Suggestion(label, 0.9),)
        )

    changes = [partial(number, FIX if number > 2 else SKIP) for number in range(1, 221)]
    desk = sit([*changes, Change(300, "Mend", labels=(CUDA, FIX))])
    desk.click("No area or no topic")
    desk.press("Control+a", "Enter")
    desk.shows("#message", "Saved 218 changes: as suggested. Not hidden: 2")
    assert set(map(str, desk.saved.values())) == {
        "{'topics': ['bug fixes'], 'guessed': ['topics']}"
    }

    desk.type("uA")
    desk.page.check("#hiding")
    assert desk.page.locator("#accepting .line").count() == 220
    desk.page.locator("#accepting .line input").last.uncheck()
    desk.click("Accept for 219 changes, 2 of them hidden")
    desk.shows("#message", "2 of them hidden")
    assert (len(desk.saved), "220" in desk.saved) == (219, False)


def test_a_newcomer_reviews_guesses_by_section_and_least_certain_first(sit):
    titles = ["Fix a crash on exit", "Update the README", "Fix the wrong size", "Fix a hang"]
    files = ["src/exit.c", "README.md", "src/size.c", "src/wait.c"]
    changes = enumerate(zip(titles, files, strict=True), 1)
    desk = sit([Change(number, title, files=(file,)) for number, (title, file) in changes])
    desk.shows("#guide", "Start here.")
    sections = desk.page.locator("#list .section").all_text_contents()
    assert sections == ["Bug fixes3 to review", "Documentation1 to review"]
    shares = [int(text.strip(" %")) for text in desk.page.locator(".row small").all_inner_texts()]
    assert shares[:3] == sorted(shares[:3])
    desk.shows("#row-1 .why", "it changes only documentation")
    first, *rest, _ = (name.lstrip("#") for name in desk.list)

    desk.type("\ng")
    fix = {"topics": ["bug fixes"]}
    assert desk.saved == {first: fix} | dict.fromkeys(rest, fix | {"guessed": ["topics"]})
    assert desk.list == ["#2"]
    desk.type("tperf\n")
    desk.shows("#empty", "No guess is left to review.")


def test_rewording_starts_from_markdown_that_reads_as_the_title(sit):
    desk = sit([Change(1, "Accept *args and __init__ in <T>", labels=(MPS,)), *CHANGES[1:]])
    desk.page.click("#notes >> text=Accept *args")
    desk.type("e\n")
    assert desk.saved == {"1": {"text": r"Accept \*args and \_\_init\_\_ in &lt;T>"}}
    desk.shows("#detail .wording", "Accept *args and __init__ in <T>")
