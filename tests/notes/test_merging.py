"""An entry that an override merged is one thing, and loses nothing of its changes."""

from labelbot.model.change import Note
from labelbot.model.override import Override
from labelbot.notes.summary import warnings
from labelbot.notes.version import next_version
from tests.notes.samples import BREAKING, CUDA, FEATURE, FIX, SKIP, change, markdown, release, shape

LID = change(1, "Add a lid", FEATURE)
INTO_LID = {"2": Override(merge_into="1")}
REWORDED = INTO_LID | {"1": Override(text=(Note("Lids are here."),))}


def noted(text, *labels, topic=""):
    return change(2, "Follow up", *labels, body=f"```release-note {topic}\n{text}\n```")


def entries(*changes, overrides=INTO_LID):
    return shape(markdown(*changes, overrides=overrides))


def test_a_breaking_note_keeps_its_entry_beside_the_one_that_absorbed_it():
    assert entries(LID, noted("No open pots.", topic="breaking")) == {
        "Breaking changes": ["No open pots. (#1, #2)"],
        "New features": ["Add a lid (#1, #2)"],
    }


def test_a_breaking_change_brings_its_note_and_its_place():
    changes = LID, noted("No open pots.", BREAKING)
    assert entries(*changes) == {"Breaking changes": ["No open pots. (#1, #2)"]}
    assert next_version(release(*changes, overrides=INTO_LID)) == "v2.0.0"


def test_a_breaking_change_with_no_note_speaks_with_its_own_title():
    breaking = change(2, "Drop open pots", BREAKING)
    assert entries(LID, breaking) == {"Breaking changes": ["Drop open pots (#1, #2)"]}
    noted_lid = change(1, "Add a lid", FEATURE, body="```release-note\nPots have lids.\n```")
    assert entries(noted_lid, breaking) == {
        "Breaking changes": ["Drop open pots (#1, #2)", "Pots have lids. (#1, #2)"]
    }
    assert entries(LID, breaking, overrides=REWORDED) == {
        "Breaking changes": ["Lids are here. (#1, #2)"]
    }


def test_an_override_replaces_the_notes_of_all_but_the_urgent():
    assert entries(LID, noted("It fits.", FIX), overrides=REWORDED) == {
        "New features": ["Lids are here. (#1, #2)"]
    }
    assert entries(LID, noted("No open pots.", BREAKING), overrides=REWORDED) == {
        "Breaking changes": ["Lids are here. (#1, #2)", "No open pots. (#1, #2)"]
    }


def test_the_wording_and_the_star_of_an_absorbed_change_apply_to_the_entry():
    absorbed = Override(text=(Note("Lids fit."),), highlight=True, merge_into="1")
    assert entries(LID, change(2), overrides={"2": absorbed}) == {
        "Highlights": ["Lids fit. (#1, #2)"]
    }


def test_a_place_that_an_override_gave_beats_the_labels_of_the_entry():
    absorbed = Override(topics=("performance",), areas=("cpu",), merge_into="1")
    assert entries(change(1, None, FIX, CUDA), change(2), overrides={"2": absorbed}) == {
        "Performance / CPU": ["Change 1 (#1, #2)"]
    }


def test_an_entry_with_no_place_takes_that_of_a_change_in_it():
    changes = change(1), change(2, None, FIX), change(3)
    overrides = {"3": Override(merge_into="2")} | INTO_LID
    assert entries(*changes, overrides=overrides) == {"Bug fixes": ["Change 1 (#1, #2, #3)"]}
    assert {each.status for each in release(*changes, overrides=overrides).changes} == {"listed"}


def test_hiding_the_entry_hides_all_of_it_and_warns_of_what_breaks():
    overrides = INTO_LID | {"1": Override(hide=True), "3": Override(merge_into="2")}
    placed = release(LID, change(2, None, BREAKING), change(3), overrides=overrides)
    assert {each.status for each in placed.changes} == {"hidden"}
    assert list(warnings(placed, overrides)) == [
        '#2 "Change 2" is marked bc breaking, but is hidden with the entry of #1 by an override.'
    ]


def test_merging_publishes_no_hidden_change_unless_asked():
    changes = LID, change(2, None, SKIP)
    assert entries(*changes) == {"New features": ["Add a lid (#1)"]}
    (warning,) = warnings(release(*changes, overrides=INTO_LID), INTO_LID)
    assert "add `hide = false`" in warning
    asked = {"2": Override(merge_into="1", hide=False)}
    assert entries(*changes, overrides=asked) == {"New features": ["Add a lid (#1, #2)"]}
