"""What the last release already shipped is left out of the next."""

import pytest

RANGE = "v1.0.1..main"
PULL = "https://github.com/octo/widgets/pull"


def release_with(project, make):
    """Put whatever `make` commits on a branch from v1.0.0, and release that as v1.0.1."""
    project.on("release", at=project.first)
    make()
    project.tag("v1.0.1")
    project.on("main")


@pytest.mark.parametrize(
    ("copy", "evidence"),
    [
        ("Other words\n\n(cherry picked from commit {sha})", "the same source commit"),
        ("Backport PR #2: other words (#9)", "the same PR, #2"),
        ("Other words (#9)\n\nBackport of: #2", "the same PR, #2"),
        ("Other words (#2) (#9)", "the same PR, #2"),
        (f"Other words\n\nPull Request resolved: {PULL}/2", "the same PR, #2"),
        ("Other words (#9)\n\nDifferential Revision: D100", "the same diff, D100"),
        ("Fix the slow start (#9)", "the same title on the same files"),
        ("Fix the slow st… (#9)", "the same title on the same files"),
        ("Fix the `slow` start (#9)", "the same title on the same files"),
        ("[1.0] Fix the slow start. (#9)", "the same title on the same files"),
    ],
)
def test_an_amended_cherry_pick_is_known_by_its_message(project, copy, evidence):
    fix = project.commit("Fix the slow start (#2)\n\nDifferential Revision: D100", "start.py")
    project.commit("Add a knob (#3)")
    release_with(project, lambda: project.amend(fix, copy.format(sha=fix.sha)))

    shipped, new = project.release(RANGE).changes

    assert (shipped.status, new.status.shipped) == ("already_released", True)
    assert evidence in shipped.evidence[0]


def test_a_cherry_pick_with_another_message_is_known_by_its_patch(project):
    project.commit("Prepare (#1)", "start.py")
    fix = project.commit("Fix the slow start (#2)", "start.py")

    def pick():
        project.commit("Set the version", "start.py")
        project.pick(fix, "Hotfix")

    release_with(project, pick)

    assert project.verdicts(RANGE) == [(1, "new"), (2, "already_released")]


@pytest.mark.parametrize("title", ["Update guide.md", "Fix typo", "Bump version"])
def test_two_changes_with_a_commonplace_title_are_not_the_same(project, title):
    project.commit(f"{title} (#2)", "guide.md")
    release_with(project, lambda: project.commit(f"{title} (#9)", "guide.md"))

    assert project.verdicts(RANGE) == [(2, "new")]


def test_a_bots_pick_of_a_commonplace_title_stands_for_the_nearest_change_only(project):
    project.commit("Update guide.md (#2)", "guide.md")
    project.commit("Update guide.md (#3)", "guide.md")
    picked = "Update guide.md (#9)\n\nCo-authored-by: alice <alice@a.test>"
    release_with(project, lambda: project.commit(picked, "guide.md", by="pickbot"))

    assert project.verdicts(RANGE) == [(2, "new"), (3, "already_released")]


def test_the_same_title_on_other_files_is_another_change(project):
    project.commit("Fix the slow start (#2)", "gpu/start.py")
    release_with(project, lambda: project.commit("Fix the slow start (#9)", "cpu/start.py"))

    assert project.verdicts(RANGE) == [(2, "new")]


def test_each_release_branch_has_its_own_chores(project):
    project.commit("[Release 1.1] Update the CI pins (#2)", "pins.txt")
    release_with(project, lambda: project.commit("[Release 1.0] Update the CI pins", "pins.txt"))

    assert project.verdicts(RANGE) == [(2, "new")]


def test_two_prs_for_one_issue_are_not_the_same(project):
    project.commit("Mend the crash at start (#1) (#2)", "start.py")
    release_with(project, lambda: project.commit("Warn of the crash (#1) (#9)", "start.py"))

    assert project.verdicts(RANGE) == [(2, "new")]


def test_a_pick_that_the_release_took_back_did_not_ship(project):
    fix = project.commit("Fix the slow start (#2)")
    release_with(project, lambda: project.revert(project.pick(fix)))

    assert project.verdicts(RANGE) == [(2, "new")]


def test_a_pick_that_the_release_took_back_and_restored_did_ship(project):
    fix = project.commit("Fix the slow start (#2)")

    def waver():
        project.revert(project.pick(fix, "Fix the slow start (#9)"), message="Unbreak the build")
        project.pick(fix, "Hotfix")

    release_with(project, waver)

    assert project.verdicts(RANGE) == [(2, "already_released")]


def test_a_fix_made_on_the_release_branch_and_carried_forward_has_shipped(project):
    release_with(project, lambda: project.commit("Hotfix (#2)", "start.py"))
    origin = project.tips["release"].sha
    project.commit(f"Carry it (#3)\n\n(cherry picked from commit {origin})", "start.py")

    assert project.verdicts(RANGE) == [(3, "already_released")]


def test_a_bulk_pick_ships_what_it_lists_and_touches(project):
    project.commit("Mend the guide (#2)", "guide.md")
    project.commit("Mend the code (#3)", "code.py")
    listing = "[Release only] Docs (#9)\n\n- Mend the guide (#2)\nSkipped:\n- Mend the code (#3)"
    release_with(project, lambda: project.commit(listing, ["guide.md", "index.md"]))

    assert project.verdicts(RANGE) == [(2, "already_released"), (3, "new")]


def test_picks_still_count_when_the_release_branch_was_merged_back(project):
    fix = project.commit("Fix the slow start (#2)")
    release_with(project, lambda: project.pick(fix, "Fix the slow start (#9)"))
    merge = project.merge("release")

    fixed, merged = project.release(RANGE).changes

    assert (fixed.number, fixed.status) == (2, "already_released")
    assert (merged.commits, merged.status) == ((merge.sha,), "already_released")


def test_a_merged_pr_has_shipped_once_all_its_commits_were_picked(project):
    _, *whole = project.merge_pull(2, "Fix it", "Find the cause", "Mend the cause")
    _, half, _ = project.merge_pull(3, "Add it", "Lay the ground", "Build upon it")
    release_with(project, lambda: [project.pick(commit) for commit in (*whole, half)])

    assert project.verdicts(RANGE) == [
        (2, "already_released"),
        ("Lay the ground", "already_released"),
        (3, "new"),
    ]


@pytest.mark.parametrize(
    "copy",
    [
        "Other words (#9)\n\n(cherry picked from commit {sha})",
        "Backport PR #2: Fix the slow start (#9)",
        "[1.0] Fix the slow start (GH-2) (#9)",
        "Fix the slow start (#2) (#9)",
        "Fix the slow start (#9)",
    ],
)
def test_a_patch_release_credits_the_original_on_the_default_branch(project, copy):
    fix = project.commit("Fix the slow start (#2)", "start.py", by="alice")
    release_with(project, lambda: project.amend(fix, copy.format(sha=fix.sha), "pickbot"))

    (change,) = project.release("v1.0.0..v1.0.1").changes

    assert (change.number, change.related) == (2, (9,))
    assert (change.title, change.author_name) == ("Fix the slow start", "alice")
    assert change.commits == (project.tips["release"].sha,)


def test_a_patch_release_finds_the_original_of_a_reworded_pick(project):
    fix = project.commit("Fix the slow start (#2)")
    release_with(project, lambda: project.pick(fix, "Hotfix"))

    assert project.verdicts("v1.0.0..v1.0.1") == [(2, "new")]


def test_a_change_and_its_backport_in_one_range_are_listed_once(project):
    project.commit("Fix the slow start (#2)", "start.py")
    release_with(project, lambda: project.commit("Backport PR #2: Fix it (#9)", "start.py"))
    project.merge("release")

    (change,) = project.release("v1.0.0..main").changes

    assert (change.number, change.related, len(change.commits)) == (2, (9,), 3)


def test_a_namesake_that_adds_other_lines_of_the_same_size_is_another_change(project):
    project.commit("Lengthen the wait for slow uploads (#2)", {"wait.py": "wait = 30\n"}, by="bob")
    other = "Lengthen the wait for slow uploads (#9)", {"wait.py": "wait = 20\n"}
    release_with(project, lambda: project.commit(*other))

    assert project.verdicts(RANGE) == [(2, "new")]


def test_a_pick_is_found_among_any_number_of_namesakes(project):
    first = project.commit("Refresh the pins (#2)", {"pins.txt": ["one", "two"]})

    def picks():
        project.amend(first, "Refresh the pins")
        for _ in range(30):
            project.commit("Refresh the pins", "pins.txt")

    release_with(project, picks)

    assert project.verdicts(RANGE) == [(2, "already_released")]
