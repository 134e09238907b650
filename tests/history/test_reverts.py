"""A change and its revert cancel, and a reland is listed once."""

import pytest

from labelbot.config.diffs import DiffsConfig, ReviewSystem
from labelbot.config.root import Config

ADDED = "Add a knob for the volume (#2)\n\nDifferential Revision: D100"
FILES = ["knob.py", "test_knob.py"]


@pytest.mark.parametrize(
    "message",
    [
        'Revert "Add a knob for the volume" (#3)',
        'Revert "Add a knob for the volume (#2)" (#3)',
        'Revert "Add a knob for t… (#3)',
        "Revert #2 (#3)",
        "Revert D100: something else (#3)",
        'Back out "something else" (#3)\n\nOriginal Phabricator Diff: D100',
        "Revert the knob (#3)\n\nThis reverts commit {sha}.",
        "Revert the knob (#3)\n\nThis reverts commit {sha:.9}.",
        "Revert the knob (#3)\n\nReverts octo/widgets#2",
        "revert: Add a knob for the volume (#3)",
    ],
)
def test_a_revert_with_conflicts_cancels_the_change_that_it_names(project, message):
    added = project.commit(ADDED, FILES)
    project.commit(message.format(sha=added.sha), {path: ["resolved by hand"] for path in FILES})

    assert project.verdicts() == [(2, "reverted"), (3, "revert")]


def test_an_exact_inverse_cancels_whatever_it_is_called_and_whatever_came_between(project):
    project.commit("Lay the ground (#1)", FILES)
    added = project.commit(ADDED, FILES)
    project.commit("Polish (#3)", FILES)
    project.revert(added, message="Unbreak the build (#4)")

    assert project.verdicts() == [(1, "new"), (2, "reverted"), (3, "new"), (4, "revert")]


def test_removing_a_like_line_from_another_place_is_no_inverse(project):
    project.commit("Tests (#1)", {"t.py": "#\ndef a():\n  pass\n@skip\ndef b():\n"})
    project.commit("Skip a (#2)", {"t.py": "#\n@skip\ndef a():\n  pass\n@skip\ndef b():\n"})
    project.commit("Run b (#3)", {"t.py": "#\n@skip\ndef a():\n  pass\ndef b():\n"})

    assert project.verdicts() == [(1, "new"), (2, "new"), (3, "new")]


@pytest.mark.parametrize("message", ['Revert "A (#2)" and "B (#3)" (#4)', "Revert #2 #3 (#4)"])
def test_one_revert_cancels_several_prs(project, message):
    project.revert(project.commit("A (#2)"), project.commit("B (#3)"), message=message)

    assert project.verdicts() == [(2, "reverted"), (3, "reverted"), (4, "revert")]


def test_a_revert_of_some_files_cancels_nothing(project):
    project.revert(project.commit(ADDED, FILES), only=["knob.py"], message="Revert #2 (#3)")

    added, reverted = project.release().changes

    assert added.status.shipped
    assert reverted.status.shipped
    assert "only a part" in added.evidence[0]


def test_a_revert_of_some_lines_cancels_nothing(project):
    added = project.commit(ADDED, {"knob.py": ["first", "second", "third"]})
    project.commit(f"Revert #2 (#3)\n\nThis reverts commit {added.sha}.", {"knob.py": ["first"]})

    assert project.verdicts() == [(2, "new"), (3, "new")]


@pytest.mark.parametrize(
    "message",
    [
        "Partially revert #2 (#3)",
        "Revert a stray edit from #2 (#3)",
        "Rework the knob (#3)\n\n* Start over\n\nThis reverts commit {sha}.\n\n* Do it well",
        "Revert it (#3)\n\nReverts other/lib#2",
    ],
)
def test_words_that_fall_short_of_a_revert_cancel_nothing(project, message):
    added = project.commit(ADDED, FILES)
    project.commit(message.format(sha=added.sha), FILES)

    assert project.verdicts() == [(2, "new"), (3, "new")]


def test_the_revert_of_an_earlier_releases_change_is_news(project):
    added = project.commit(ADDED, FILES)
    project.tag("v1.1.0")
    project.revert(added)

    assert project.verdicts("v1.1.0..main") == [('Revert "Add a knob for the volume (#2)"', "new")]


def test_a_revert_of_an_old_change_spares_a_new_one_of_the_same_title(project):
    old = project.commit("Update the list of knobs", "knobs.txt")
    project.tag("v1.1.0")
    project.commit("Update the list of knobs", "knobs.txt")
    project.revert(old)

    assert [verdict for _, verdict in project.verdicts("v1.1.0..main")] == ["new", "new"]


def test_a_revert_of_an_old_and_a_new_change_cancels_the_new_and_is_news(project):
    old = project.commit("A (#2)")
    project.tag("v1.1.0")
    project.revert(old, project.commit("B (#3)"), message="Revert #2 and #3 (#4)")

    assert project.verdicts("v1.1.0..main") == [(3, "reverted"), (4, "new")]


def test_the_revert_of_a_change_that_shipped_as_a_pick_is_news(project):
    added = project.commit(ADDED, FILES)
    project.revert(added, message="Revert #2 (#3)")
    project.on("release", at=project.first)
    project.pick(added)

    assert project.verdicts("release..main") == [(2, "already_released"), (3, "new")]


@pytest.mark.parametrize(
    "message",
    [
        'Revert "Revert "Add a knob for the volume"" (#4)',
        'Reapply "Add a knob for the volume (#2)" (#4)',
        "[Reland] Add a knob for the volume (#4)",
        "Add a knob for the volume (Try 2) (#4)",
        "Add a knob for the volume (#4)",
        "Reland the knob (#4)",
        "Once more (#4)\n\nDifferential Revision: D100",
    ],
)
def test_a_reworked_reland_is_listed_once_as_the_original(project, message):
    project.revert(project.commit(ADDED, FILES), message="Revert #2 (#3)")
    again = project.commit(message, FILES, by="bob")

    *_, change = (release := project.release()).changes

    assert [each.status for each in release.changes[:2]] == ["reverted", "revert"]
    assert (change.number, change.related, change.commits) == (2, (4,), (again.sha,))
    assert (change.title, change.author_name) == ("Add a knob for the volume", "alice")
    assert change.status.shipped


def test_a_pr_may_land_and_be_reverted_any_number_of_times(project):
    for _ in range(2):
        project.revert(project.commit(ADDED, FILES))
    project.commit(ADDED, FILES)

    assert [v for _, v in project.verdicts()] == ["reverted", "revert", "reverted", "revert", "new"]


def test_an_earlier_releases_change_that_is_reverted_and_relanded_is_no_news(project):
    added = project.commit(ADDED, FILES)
    project.tag("v1.1.0")
    project.revert(added, message='Revert "Add a knob for the volume (#2)" (#3)')
    project.commit('Reapply "Add a knob for the volume (#2)" (#4)', FILES)

    assert project.verdicts("v1.1.0..main") == [(3, "reverted"), (4, "revert")]


def test_a_reland_of_what_the_last_release_lacked_is_credited_to_the_original(project):
    project.revert(project.commit(ADDED, FILES))
    project.tag("v1.1.0")
    project.commit('Reapply "Add a knob for the volume (#2)" (#4)', FILES)

    (change,) = project.release("v1.1.0..main").changes

    assert (change.number, change.related, change.title) == (2, (4,), "Add a knob for the volume")


def test_a_merged_pr_is_cancelled_whole_by_a_merged_revert(project):
    merge, *_ = project.merge_pull(2, "Add a knob", "Draw it", "Wire it")
    project.on("undo")
    project.revert(merge)
    project.on("main")
    subject = 'Merge pull request #3 from octo/revert-2\n\nRevert "Add a knob"'
    project.commit(subject, {path: [] for path in merge.edits}, merging=project.tips["undo"])

    changes = project.release().changes

    assert [(c.number, c.status, len(c.commits)) for c in changes] == [
        (2, "reverted", 3),
        (3, "revert", 2),
    ]


def test_the_revert_of_one_commit_of_a_merged_pr_cancels_nothing(project):
    _, drawn, _ = project.merge_pull(2, "Add a knob", "Draw it", "Wire it")
    project.revert(drawn)

    assert project.verdicts() == [(2, "new"), ('Revert "Draw it"', "new")]


def test_a_pr_that_only_removes_another_prs_passing_pin_is_no_news(project):
    _, _, pin = project.merge_pull(2, "Add a knob", "Draw it", "Pin the linter")
    project.revert(pin, message="Unpin the linter (#3)")

    assert project.verdicts() == [("Pin the linter", "reverted"), (2, "new"), (3, "revert")]


def test_a_change_that_only_the_last_release_reverted_is_pointed_out(project):
    added = project.commit(ADDED, FILES)
    project.on("release")
    project.revert(added, message="Revert #2 (#3)")

    assert project.verdicts("release..main") == []
    assert "only release has #3" in project.said[0]


def test_what_a_pr_took_back_by_itself_leaves_the_pr_listed(project):
    project.on("knob")
    project.commit("Draw it")
    project.revert(project.commit("Debug"))
    project.on("main")
    project.merge("knob", "Merge pull request #2 from alice/knob\n\nAdd a knob")

    assert project.verdicts() == [("Debug", "reverted"), ('Revert "Debug"', "revert"), (2, "new")]


def test_a_revert_may_follow_a_tickets_number_as_in_django(project):
    lazy = project.commit("Fixed #7 -- Made it lazy.", "lazy.py")
    message = f"Fixed #8, Refs #7 -- Reverted laziness.\n\nThis reverts commit {lazy.sha}."
    project.commit(message, {"lazy.py": ["eager again"]})

    assert [status for _, status in project.verdicts()] == ["reverted", "revert"]


def test_the_config_names_the_trailer_of_a_back_out(project):
    system = ReviewSystem("Piper", "Change-Id", r"\d+", backout_trailer="Rollback-Of")
    project.commit("Add a knob (#2)\n\nChange-Id: 4711", FILES)
    project.commit("Roll back the breakage (#3)\n\nRollback-Of: 4711", FILES)

    verdicts = project.verdicts(config=Config(diffs=DiffsConfig((system,))))

    assert verdicts == [(2, "reverted"), (3, "revert")]


def test_a_cut_title_stands_for_the_latest_of_any_number_that_start_alike(project):
    for number in range(10, 70):
        project.commit(f"Bump the pin to {number}", "pins.txt")
    project.commit('Revert "Bump the pin t…', {"pins.txt": ["resolved by hand"]})

    assert project.verdicts()[-2] == ("Bump the pin to 69", "reverted")


@pytest.mark.parametrize(("length", "warnings"), [(1000, 0), (1001, 1)])
def test_a_title_that_is_too_long_to_read_whole_is_pointed_out(project, length, warnings):
    project.commit("a" * length + " (#2)")

    assert project.verdicts() == [(2, "new")]
    assert sum("only 1,000 characters of the title of #2" in e for e in project.said) == warnings
