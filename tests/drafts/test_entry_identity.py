"""A hand edit stays with the entry that it was made to, whatever happens to that entry's PR."""

import re

import pytest

from labelbot.model.override import Override
from labelbot.notes.packing import pack, unpack
from labelbot.text.digest import digest
from tests.drafts.editing import drafted, edit, noted, update
from tests.notes.samples import BREAKING, FEATURE, FIX, SKIP, change, shape

LEAK, HANG = change(1, "Fix a leak", FIX), change(2, "Fix a hang", FIX)
CRASH, STREAMS = change(3, "Fix a crash", FIX), change(4, "Add streams", FEATURE)
TWO_INTO_ONE = {"2": Override(merge_into="1")}


def as_first_released(body):
    """Leave in the record only what the first release wrote there."""
    word = re.search(r"notes-end (\S+)", body)[1]
    kept = ("format", "rows", "deleted", "folded", "proposed_tag")
    return body.replace(word, pack({name: unpack(word)[name] for name in kept}))


@pytest.fixture(params=[str, as_first_released], ids=["today's record", "the first release's"])
def start(request):
    return lambda *changes, **more: request.param(update("", *changes, **more))


def fixes(body):
    return [entry.removesuffix(" (#1)") for entry in shape(body).get("Bug fixes", [])]


def test_a_rewording_stays_with_its_note_when_another_is_put_first(start):
    body = edit(start(noted(1, "One", "Two")), "- Two", "- Second thoughts")
    assert fixes(update(body, noted(1, "Zero", "One", "Two"))) == ["Zero", "One", "Second thoughts"]


def test_deleting_a_note_that_its_author_then_removes_spares_the_next(start):
    body = edit(start(noted(1, "One", "Two")), "- One (#1)\n", "")
    assert fixes(update(body, noted(1, "Two"))) == ["Two"]


def test_a_deleted_note_stays_deleted_when_another_is_put_before_it(start):
    body = edit(start(noted(1, "One")), "- One (#1)\n", "")
    assert fixes(update(body, noted(1, "Zero", "One"))) == ["Zero"]


def test_a_deleted_note_stays_deleted_through_its_removal_and_return():
    body = edit(update("", noted(1, "One", "Two")), "- One (#1)\n", "")
    body = update(update(body, noted(1, "One", "Two")), noted(1, "Two"))
    assert fixes(update(body, noted(1, "Two", "One"))) == ["Two"]


def test_a_deleted_note_is_still_known_after_its_author_mends_a_word():
    body = edit(update("", noted(1, "Parse teh header")), "- Parse teh header (#1)\n", "")
    assert fixes(update(body, noted(1, "Zero", "Parse the header"))) == ["Zero"]


def test_of_two_notes_the_one_that_was_reworded_is_told_from_the_one_deleted():
    body = update("", noted(1, "Parse headers", "Close sockets"))
    body = edit(edit(body, "- Parse headers (#1)\n", ""), "Close sockets", "Close all sockets")
    result = drafted(body, noted(1, "Close sockets"))
    assert (fixes(result.text), result.messages) == (["Close all sockets"], ())


def test_a_reworded_note_that_its_author_removes_stays_with_a_warning():
    body = edit(update("", noted(1, "One", "Two")), "- One", "- First")
    result = drafted(body, noted(1, "Two"))
    assert fixes(result.text) == ["First", "Two"]
    assert "#1 has lost one of its notes" in result.messages[0]


def test_entries_joined_by_hand_move_together_when_one_becomes_breaking(start):
    body = edit(start(LEAK, HANG, CRASH), "a leak (#1)\n- Fix a hang (#2)", "both (#1, #2)")
    body = update(body, LEAK, HANG, CRASH)
    result = drafted(body, change(1, "Fix a leak", BREAKING), HANG, CRASH)
    assert shape(result.text) == {
        "Breaking changes": ["Fix both (#1, #2)"],
        "Bug fixes": ["Fix a crash (#3)"],
    }
    assert not result.messages
    assert shape(update(result.text, LEAK, HANG, CRASH)) == shape(body)


@pytest.mark.parametrize("line", ["#1 is still slow", "Start-up is still slow (#1)"])
def test_a_line_about_a_pr_under_a_persons_heading_is_not_its_entry(start, line):
    body = edit(start(LEAK, HANG), "- Fix a leak (#1)\n", "")
    body = edit(body, "**Full", f"## Known issues\n\n- {line}\n\n**Full")
    assert shape(update(body, change(1, "Fix a leak", FEATURE), HANG)) == {
        "Bug fixes": ["Fix a hang (#2)"],
        "Known issues": [line],
    }


def test_a_heading_about_a_pr_is_not_taken_for_the_one_that_was_deleted():
    body = edit(update("", LEAK), "Bug fixes\n\n- Fix a leak (#1)", "Known issues\n\n- #1 is slow")
    assert shape(update(body, LEAK, HANG)) == {
        "Known issues": ["#1 is slow"],
        "Bug fixes": ["Fix a hang (#2)"],
    }


def test_a_renamed_heading_stays_renamed_when_an_entry_is_moved_under_it(start):
    faster = change(5, "Add pools", FEATURE)
    body = edit(start(LEAK, STREAMS, faster), "- Add pools (#5)\n", "")
    body = edit(body, "## Bug fixes\n\n", "## Mended\n\n- Add pools (#5)\n")
    assert shape(update(body, LEAK, HANG, STREAMS, faster)) == {
        "New features": ["Add streams (#4)"],
        "Mended": ["Add pools (#5)", "Fix a leak (#1)", "Fix a hang (#2)"],
    }


def test_a_deleted_entry_returns_when_a_change_is_merged_into_it(start):
    body = edit(start(LEAK, HANG), "- Fix a leak (#1)\n", "")
    body = update(body, LEAK, HANG, overrides=TWO_INTO_ONE)
    assert shape(body) == {"Bug fixes": ["Fix a leak (#1, #2)"]}


def test_a_merged_entry_that_was_deleted_stays_deleted(start):
    body = edit(start(LEAK, HANG, overrides=TWO_INTO_ONE), "- Fix a leak (#1, #2)\n", "")
    for _ in range(2):
        body = update(body, LEAK, HANG, overrides=TWO_INTO_ONE)
        assert shape(body) == {}


def test_a_change_merged_into_a_reworded_entry_is_named_until_the_entry_cites_it():
    body = edit(update("", LEAK, HANG), "Fix a leak", "No more leaks")
    result = drafted(body, LEAK, HANG, overrides=TWO_INTO_ONE)
    assert '#2 "Fix a hang" was merged into the entry of #1' in result.messages[0]

    result = drafted(edit(result.text, "(#1)", "(#1, #2)"), LEAK, HANG, overrides=TWO_INTO_ONE)
    assert not result.messages
    assert shape(update(result.text, LEAK, HANG)) == {"Bug fixes": ["No more leaks (#1, #2)"]}


def test_an_entry_that_is_changed_back_follows_its_pr_again():
    body = update(edit(update("", LEAK), "Fix a leak", "No more leaks"), LEAK)
    body = update(edit(body, "No more leaks", "Fix a leak"), LEAK)
    assert fixes(update(body, change(1, "Retitled", FIX))) == ["Retitled"]


def test_a_reworded_entry_of_a_commit_follows_its_topic():
    def pushed(label):
        return change(None, "Fix a leak", label, commits=("c0ffee1234" * 4,))

    body = edit(update("", pushed(FIX)), "Fix a leak", "No more leaks")
    assert shape(update(body, pushed(BREAKING))) == {
        "Breaking changes": ["No more leaks (c0ffee1234)"]
    }


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("- Fix a leak (#1)", "### Known issues\n\n- #1 is still slow"),
        ("- Fix a leak (#1)", "### Known issues\n\n- It is still slow (#1)"),
        ("- Fix a leak (#1)", "**Known issues**\n\n- #1 is still slow"),
        ("## Bug fixes\n\n- Fix a leak (#1)", "## Known issues\n\n- It is still slow, see #1"),
    ],
)
def test_a_known_issue_stays_put_at_any_depth_and_in_place_of_our_heading(start, old, new):
    body = update(edit(start(LEAK), old, new), change(1, "Fix a leak", FEATURE), HANG)
    assert new in body
    assert "## Bug fixes\n\n- Fix a hang (#2)\n\n" in body
    assert "New features" not in body


def test_an_entry_that_was_commented_out_stays_whole_and_counts_as_deleted(start):
    hidden = "<!--\n- Fix a hang (#2)\n-->"
    body = update(edit(start(LEAK, HANG, CRASH), "- Fix a hang (#2)", hidden), LEAK, HANG, CRASH)
    later = drafted(body, LEAK, change(2, "Fix a hang", BREAKING), CRASH)
    assert later.text.index("Fix a leak") < later.text.index(hidden)
    assert "its entry was deleted" in later.messages[0]


def test_a_code_block_that_was_left_open_does_not_grow(start):
    body = update(edit(start(LEAK, HANG), "(#1)", "(#1)\n\n```py"), LEAK, HANG)
    assert update(body, LEAK, HANG) == body


def test_a_deleted_entry_that_is_put_back_follows_its_pr_again(start):
    body = update(edit(start(LEAK, HANG), "- Fix a hang (#2)\n", ""), LEAK, HANG)
    body = update(edit(body, "(#1)", "(#1)\n- Fix a hang (#2)"), LEAK, HANG)
    assert shape(update(body, LEAK, change(2, "End a hang", BREAKING))) == {
        "Breaking changes": ["End a hang (#2)"],
        "Bug fixes": ["Fix a leak (#1)"],
    }


def test_an_entry_rewritten_as_prose_gets_a_warning_when_it_is_breaking(start):
    body = edit(start(LEAK, HANG), "- Fix a hang (#2)", "\nIt no longer hangs (#2).")
    breaking = change(2, "Fix a hang", BREAKING)
    assert "under another heading" in drafted(body, LEAK, breaking).messages[0]
    assert drafted(f"Mind the hang (#2).\n\n{body}", LEAK, breaking).messages == ()


def test_a_rewording_that_the_first_release_had_kept_stays_with_its_note():
    body = update(edit(update("", noted(1, "One", "Two")), "Two", "Second"), noted(1, "One", "Two"))
    later = drafted(as_first_released(body), noted(1, "Zero", "One", "Two"))
    assert (fixes(later.text), later.messages) == (["Zero", "One", "Second"], ())


def test_a_large_drafts_record_leaves_room_for_its_notes_and_still_tells_them_apart():
    notes = {n: " ".join(digest(f"{n} {word}")[:10] for word in "abcde") for n in range(1, 1401)}
    changes = [noted(n, note) for n, note in notes.items()]
    first = drafted("", *changes)
    assert first.attachment is None
    assert len(first.text.partition("notes-end")[2]) < 20_000

    body = edit(first.text, f"- {notes[1]} (#1)\n", "")
    body = update(body, noted(1, "Zero", notes[1]), *changes[1:])
    assert fixes(body)[:2] == ["Zero", f"{notes[2]} (#2)"]


def test_a_persons_own_line_gets_a_warning_when_the_change_that_it_cites_leaves(start):
    body = edit(start(LEAK, HANG), "- Fix a hang (#2)", "\n## The big one\n\n- No hangs (#2)")
    later = drafted(update(body, LEAK, HANG), LEAK, change(2, "Fix a hang", SKIP))
    assert "- No hangs (#2)" in later.text
    assert later.messages == ("Warning: #2 has left the notes, but a line of yours cites it.",)


def test_a_templates_bold_heading_keeps_its_entries_when_it_is_renamed():
    def template(release):
        return "\n\n".join(
            f"**{title}**\n\n" + "\n".join(f"* {each.title} in #{each.number}" for each in changes)
            for title, label in (("Fixes", FIX), ("Features", FEATURE))
            if (changes := [each for each in release.changes if label in each.labels])
        )

    body = edit(update("", LEAK, template=template), "**Fixes**", "**Mended**")
    body = update(body, LEAK, HANG, STREAMS, template=template)
    assert re.findall(r"^\*.*", body, re.MULTILINE) == [
        "**Mended**",
        "* Fix a leak in #1",
        "* Fix a hang in #2",
        "**Features**",
        "* Add streams in #4",
    ]
