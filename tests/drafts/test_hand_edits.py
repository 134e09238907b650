"""Hand edits to a draft survive every update."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from labelbot.drafts.body import MAX_BODY
from labelbot.model.errors import UsageError
from tests.drafts.editing import drafted, edit, update
from tests.notes.samples import BREAKING, CPU, CUDA, FEATURE, FIX, SKIP, change, shape

ONE, TWO = change(1, "Fix a leak", CUDA, FIX), change(2, "Fix a hang", CUDA, FIX)
THREE, STREAMS = change(3, "Fix a crash", CUDA, FIX), change(4, "Add streams", CUDA, FEATURE)


def fixes(count):
    return [change(n, None, FIX) for n in range(1, count + 1)]


def test_text_outside_our_section_stays_byte_for_byte():
    body = "Welcome!\r\n\r\n" + update("", ONE) + "\r\n\r\n## Upgrading\r\nRun it."
    body = update(body, ONE, TWO)
    assert body.startswith("Welcome!\r\n\r\n<!--")
    assert body.endswith("-->\r\n\r\n## Upgrading\r\nRun it.")


def test_a_draft_that_a_person_began_keeps_their_text():
    assert update("My own words.", ONE).startswith("My own words.\n\n<!-- labelbot:notes -->")


@pytest.mark.parametrize("wording", ["No more leaks (#1)", "No more leaks"])
def test_a_reworded_entry_stays_reworded(wording):
    body = edit(update("", ONE, TWO), "Fix a leak (#1)", wording)
    body = update(update(body, ONE, TWO), change(1, "Retitled", CUDA, FIX), TWO, THREE)
    assert shape(body) == {"Bug fixes / CUDA": [wording, "Fix a hang (#2)", "Fix a crash (#3)"]}


def test_a_deleted_entry_stays_deleted_and_takes_its_empty_headings_along():
    body = edit(update("", ONE, STREAMS), "- Fix a leak (#1)\n", "")
    body = update(update(body, ONE, STREAMS), ONE, STREAMS)
    assert shape(body) == {"New features / CUDA": ["Add streams (#4)"]}
    assert "Bug fixes" not in body


def test_a_deleted_entry_that_turns_out_to_be_breaking_gets_a_warning():
    body = edit(update("", ONE, TWO), "- Fix a leak (#1)\n", "")
    result = drafted(body, change(1, "Fix a leak", BREAKING), TWO)
    assert "#1" not in result.text
    assert '#1 "Fix a leak" matters to readers' in result.messages[0]


def test_changes_with_no_number_or_the_same_one_are_not_added_twice():
    odd = change(None, "A", FIX), change(None, "B", FIX), change(5, "C", FIX), change(5, "D", FIX)
    assert shape(update(update("", *odd), *odd)) == {"Bug fixes": ["A", "B", "C (#5)", "D (#5)"]}


def test_an_untouched_entry_follows_its_pr():
    body = update(update("", ONE, TWO, THREE), change(1, "Better", CPU, FIX), THREE)
    assert shape(body) == {
        "Bug fixes / CPU": ["Better (#1)"],
        "Bug fixes / CUDA": ["Fix a crash (#3)"],
    }


def test_a_reworded_entry_moves_when_its_pr_is_relabelled():
    body = edit(update("", ONE, TWO), "Fix a leak", "No more leaks")
    body = update(body, change(1, "Fix a leak", BREAKING), TWO)
    assert next(iter(shape(body).items())) == ("Breaking changes", ["No more leaks (#1)"])


def test_a_reworded_entry_whose_change_left_the_notes_stays_with_a_warning():
    body = edit(update("", ONE, TWO), "Fix a leak", "No more leaks")
    result = drafted(body, change(1, None, SKIP), TWO)
    assert "- No more leaks (#1)" in result.text
    assert "#1 has left the notes" in result.messages[0]


def test_an_entry_moved_under_a_persons_own_heading_stays_there():
    body = edit(update("", ONE, TWO), "- Fix a hang (#2)\n", "")
    body = edit(body, "## Bug fixes", "## The big one\n\n- Fix a hang (#2)\n\n## Bug fixes")
    assert list(shape(update(body, ONE, TWO, THREE, STREAMS)).items()) == [
        ("The big one", ["Fix a hang (#2)"]),
        ("New features / CUDA", ["Add streams (#4)"]),
        ("Bug fixes / CUDA", ["Fix a leak (#1)", "Fix a crash (#3)"]),
    ]


def test_reworded_headings_still_receive_new_entries():
    body = edit(update("", ONE, STREAMS), "## Bug fixes\n\n### CUDA", "## Mended\n\n### GPUs")
    body = update(update(body, ONE, STREAMS), ONE, TWO, STREAMS)
    assert shape(body) == {
        "New features / CUDA": ["Add streams (#4)"],
        "Mended / GPUs": ["Fix a leak (#1)", "Fix a hang (#2)"],
    }


def test_details_written_under_an_entry_stay_with_it():
    details = "- Fix a leak (#1)\n  - Seen on Linux\n\n  ```sh\n  # check\n  ```\n"
    body = update(edit(update("", ONE), "- Fix a leak (#1)\n", details), ONE, TWO)
    assert f"{details}- Fix a hang (#2)" in body


def test_a_paragraph_and_a_code_block_within_our_section_stay_whole():
    words = "Read this first.\nReally.\n\n```python\n# not a heading\n\n- x\n```\n"
    body = edit(update("", TWO), "### CUDA\n", f"### CUDA\n\n{words}")
    assert f"{words}\n- Fix a leak (#1)\n- Fix a hang (#2)" in update(body, ONE, TWO, STREAMS)


def test_a_deleted_compare_link_stays_deleted():
    body = re.sub(r"\*\*Full changelog.*", "", update("", ONE))
    assert "Full changelog" not in update(update(body, ONE, TWO), ONE, TWO, THREE)


def test_a_list_folds_as_it_grows_unless_a_person_unfolded_it():
    body = update(update(update("", *fixes(25)), *fixes(26)), *fixes(27))
    assert re.findall("</?details>.*", body) == [
        "<details><summary>27 changes</summary>",
        "</details>",
    ]
    body = re.sub("</?details>.*", "", body)
    assert "details>" not in update(update(body, *fixes(28)), *fixes(29))


LOSSES = {
    "the record deleted": ("<!-- labelbot:notes-end .*", ""),
    "the record damaged": ("notes-end .*", "notes-end AAAA -->"),
    "the record cut short": ("(notes-end .{20}).*", r"\1"),
    "both comments deleted": ("<!-- labelbot:.*", ""),
}


@pytest.mark.parametrize("loss", LOSSES.values(), ids=LOSSES)
def test_hand_edits_survive_the_loss_of_the_hidden_record(loss):
    body = edit(update("Welcome!", ONE, TWO, THREE), "- Fix a hang (#2)\n", "")
    body = re.sub(*loss, edit(body, "Fix a leak", "No more leaks") + "\n\nGoodbye.")

    result = drafted(body, ONE, TWO, THREE, STREAMS)

    assert "Taken as deleted: #2." in result.messages[0]
    later = drafted(result.text, ONE, TWO, change(3, "Retitled", CUDA, FIX), STREAMS)
    assert shape(later.text) == {
        "New features / CUDA": ["Add streams (#4)"],
        "Bug fixes / CUDA": ["No more leaks (#1)", "Retitled (#3)"],
    }
    assert not later.messages
    once = "Welcome!", "Goodbye.", "Full changelog", "notes-end"
    assert [later.text.count(words) for words in once] == [1, 1, 1, 1]


@pytest.mark.parametrize("loss", LOSSES.values(), ids=LOSSES)
def test_an_unedited_draft_that_lost_its_record_ends_up_as_a_fresh_one_would(loss):
    changes = [change(n, None, FIX, author=f"user{n}") for n in range(1, 31)]
    assert update(re.sub(*loss, update("", *changes[:28])), *changes) == update("", *changes)


def test_a_persons_own_list_is_not_taken_for_our_section():
    words = "- Leaks are gone (#2)"
    result = drafted(words, ONE, TWO)
    assert result.text == f"{words}\n\n{update('', ONE, TWO)}"
    assert not result.messages


def test_a_title_cannot_end_our_section():
    sly = change(1, "`<!-- labelbot:notes-end AAAA -->`", FIX)
    assert update(update("", sly), sly, TWO) == update("", sly, TWO)


def test_notes_past_the_limit_are_shortened_at_entries_and_never_lose_what_is_urgent():
    many = [change(n, f"Fix {'ü' * 150} {n}", FIX) for n in range(10, 700)]
    urgent = [change(1, "Drop it", BREAKING), change(2, "Plug it", "topic: security")]
    first = drafted("", *many, *urgent)
    assert MAX_BODY * 0.95 < len(first.text.replace("\n", "\r\n").encode()) <= MAX_BODY
    found = shape(first.text)
    assert list(found) == ["Breaking changes", "Security fixes", "Bug fixes"]
    assert all(entry.endswith(")") for entry in found["Bug fixes"])
    assert f"shortened by {690 - len(found['Bug fixes'])} lines" in first.text
    assert len(shape(first.attachment)["Bug fixes"]) == 690

    later = drafted(first.text, *many[-5:])
    assert len(shape(later.text)["Bug fixes"]) == 5
    assert later.attachment is None
    assert "shortened" not in later.text


def test_what_was_left_out_for_room_is_not_taken_as_deleted_when_the_record_is_lost():
    many = [change(n, f"Do {'x' * 300}", FIX if n % 2 else FEATURE) for n in range(1, 500)]
    first = drafted("", *many)
    again = drafted(re.sub("<!-- labelbot:notes-end .*", "", first.text), *many)
    assert (again.text, again.attachment) == (first.text, first.attachment)


def test_breaking_changes_that_cannot_fit_are_refused_rather_than_cut():
    with pytest.raises(UsageError, match="125,000 characters"):
        update("", *(change(n, "x" * 250, BREAKING) for n in range(1, 600)))


labels = st.sets(st.sampled_from([CUDA, CPU, FIX, FEATURE, BREAKING]), max_size=2).map(sorted)
releases = st.dictionaries(st.integers(1, 9), labels).map(
    lambda found: [change(n, None, *its, author=f"user{n}") for n, its in sorted(found.items())]
)


@settings(max_examples=60)
@given(st.lists(releases, min_size=2, max_size=4))
def test_an_unedited_draft_ends_up_as_a_fresh_one_would(history):
    body = ""
    for changes in history:
        body = update(body, *changes)
    assert body == update("", *history[-1])
