"""Histories in the styles of Node, Kubernetes, CPython and bors, and titles that mislead."""

import pytest

from tests.history.test_shipped import PULL, RANGE, release_with

LINES = ["first line", "second line", "third line"]


@pytest.mark.parametrize(
    "title",
    [
        "Redo button stays disabled after a save",
        "Resubmit failed jobs",
        "Reapply settings after a restart",
        "editor: redo the layout from #2",
        "Add undo, redo",
        "Stop at attempt 2",
        "Log the second attempt",
        'Revert "Undo history is kept for each tab"',
    ],
)
def test_everyday_words_make_no_reland(project, title):
    project.commit("Add a layout (#2)")
    project.commit(f"{title} (#3)")

    changes = project.release().changes

    assert [(each.number, each.title) for each in changes] == [(2, "Add a layout"), (3, title)]


@pytest.mark.parametrize("title", ["Reapply add a big knob", "Add a big knob take 2"])
def test_everyday_words_do_reland_what_was_reverted(project, title):
    project.revert(project.commit("Add a big knob (#2)", "knob.py"))
    project.commit(f"{title} (#3)", "knob.py")

    again = project.release().changes[-1]

    assert (again.number, again.related, again.title) == (2, (3,), "Add a big knob")


@pytest.mark.parametrize(
    ("ending", "files", "verdicts"),
    [
        ("and add an index", {"a.py": ["an index"]}, ["reverted", "new"]),
        ("and add an index", {"a.py": [], "index.py": ["an index"]}, ["reverted", "new"]),
        ("on Windows only", {"a.py": [*LINES, "unless Windows"]}, ["new", "new"]),
        ("on Windows only", {"a.py": [f"  {line}" for line in LINES]}, ["new", "new"]),
        ("to mend the build", {"a.py": []}, ["reverted", "revert"]),
    ],
)
def test_a_revert_that_says_more_is_judged_by_what_it_does(project, ending, files, verdicts):
    project.commit("Add a cache (#2)", {"a.py": LINES})
    project.commit(f'Revert "Add a cache (#2)" {ending} (#3)', files)

    assert project.verdicts() == list(zip((2, 3), verdicts, strict=True))


def test_a_fix_that_names_a_pr_in_passing_cancels_nothing(project):
    project.commit("Add a shortcut (#2)", {"a.py": ["a shortcat"]})
    project.commit("Undo shortcut from #2 had a typo (#3)", {"a.py": ["a shortcut"]})

    assert project.verdicts() == [(2, "new"), (3, "new")]


def landed_in_two(project, files=None):
    titles = ("src: add a helper", "fs: add a glob function")
    return [project.commit(f"{title}\n\nPR-URL: {PULL}/2", files) for title in titles]


@pytest.mark.parametrize("files", [None, "same.py"])
@pytest.mark.parametrize("picked", [(0,), (1,), (0, 1)])
def test_only_the_picked_commits_of_a_pr_have_shipped(project, files, picked):
    commits = landed_in_two(project, files)
    release_with(project, lambda: [project.pick(commits[each]) for each in picked])

    expected = [(2, "already_released" if each in picked else "new") for each in (0, 1)]
    assert project.verdicts(RANGE) == expected


def test_a_revert_of_a_number_undoes_every_commit_that_it_landed(project):
    project.revert(*landed_in_two(project), message="Revert #2 (#3)")

    assert project.verdicts() == [(2, "reverted"), (2, "reverted"), (3, "revert")]


def test_a_revert_of_one_commit_spares_another_with_its_number(project):
    first = project.commit("Mend the crash (#2)", "a.py")
    project.commit("Add a timeout (#2)", "a.py")
    project.revert(first)

    statuses = [status for _, status in project.verdicts()]

    assert statuses == ["reverted", "new", "revert"]


def test_a_follow_up_did_not_ship_with_the_pr_that_it_names(project):
    first = project.commit("Add a knob (#2)", "knob.py")
    project.commit("Let the knob turn both ways (#2) (#3)", "knob.py")
    release_with(project, lambda: project.pick(first))

    assert project.verdicts(RANGE) == [(2, "already_released"), (3, "new")]


def squashed(title, own_work_first, sha):
    messages = ["* Rewrite it", f"* Mend it\n\n(cherry picked from commit {sha})"]
    return "\n\n".join([title, *messages[:: 1 if own_work_first else -1]])


@pytest.mark.parametrize(("own_work_first", "status"), [(True, "new"), (False, "already_released")])
def test_a_squashed_pr_is_more_than_a_pick_that_it_took_along(project, own_work_first, status):
    release_with(project, lambda: project.commit("Mend the leak (#2)", "pool.py"))
    message = squashed("Rewrite the pool (#3)", own_work_first, project.tips["release"].sha)
    project.commit(message, ["pool.py", "queue.py"])

    assert project.verdicts(RANGE) == [(3, status)]


def test_a_pick_that_a_squashed_pr_took_along_has_shipped(project):
    fix = project.commit("Mend the leak (#2)")
    release_with(project, lambda: project.commit(squashed("Prepare it (#9)", True, fix.sha)))

    assert project.verdicts(RANGE) == [(2, "already_released")]


@pytest.mark.parametrize(
    "message",
    [
        "[1.0] Mend both (GH-2) (GH-3) (#9)",
        "Automated cherry pick of #2: Mend the race #3: Mend the leak (#9)",
        "Automated cherry pick of #2: Mend the race (#9)\n#3: Mend the leak",
    ],
)
def test_a_backport_of_several_prs_names_them_all(project, message):
    project.commit("Mend the race (#2)", "race.py")
    project.commit("Mend the leak (#3)", "leak.py")
    release_with(project, lambda: project.commit(message, ["leak.py", "race.py"]))

    (change,) = project.release("v1.0.0..v1.0.1").changes

    assert (change.number, change.related) == (9, (2, 3))
    assert project.verdicts(RANGE) == [(2, "already_released"), (3, "already_released")]


@pytest.mark.parametrize("message", [None, "Auto merge of #9 - a:rollup, r=a\n\nRollup of 2"])
def test_a_revert_of_a_merge_undoes_all_that_it_brought(project, message):
    project.commit("Before it (#1)")
    project.on("rollup")
    project.commit("Add a knob (#2)")
    project.commit("Add a dial (#3)")
    project.on("main")
    merge = project.merge("rollup", message)
    project.commit("After it (#4)")
    project.revert(merge)

    statuses = [status for _, status in project.verdicts()]

    assert statuses == ["new", "reverted", "reverted", "new", "revert"]


@pytest.mark.parametrize(
    ("message", "title"),
    [
        ("Merge #2\n\n2: Add a knob r=bob a=alice", "Add a knob"),
        ("Merge pull request #2 from alice/knob", "Draw it"),
        ("Merge PR #2 into main\n\n* refs/pull/2/head:\n\tDraw it", "Draw it"),
        ("Merge pull request #2 from alice/mend-release-script\n\nMend it", "Mend it"),
    ],
)
def test_a_merged_pr_has_its_own_number_and_a_readable_title(project, message, title):
    project.on("knob")
    project.commit("Draw it (#1)")
    project.on("main")
    project.merge("knob", message)

    assert [(each.number, each.title) for each in project.release().changes] == [(2, title)]


def test_a_title_may_start_with_merge_and_a_number(project):
    project.commit("Merge #13 and #14 handlers")

    assert project.verdicts() == [("Merge #13 and #14 handlers", "new")]


def test_a_chore_that_each_branch_does_for_itself_has_not_shipped(project):
    title = "Update translations from Transifex"
    project.commit(f"{title} (#2)", {"de.po": LINES})
    release_with(project, lambda: project.commit(f"{title} (#9)", {"de.po": ["other"]}, by="bob"))

    assert project.verdicts(RANGE) == [(2, "new")]


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("Add 'lib/' from commit 'abc'", ["Add 'lib/' from commit 'abc'"]),
        ("Merge pull request #9 from alice/import\n\nImport the library", [9]),
    ],
)
def test_an_imported_history_has_another_repositorys_numbers(project, message, expected):
    project.commit("Add a knob (#2)")
    project.branch = "library"
    project.commit("Start the library (#2)")
    project.merge_pull(3, "Add a dial", "Draw it")
    project.on("main")
    project.merge("library", message)

    assert [name for name, _ in project.verdicts()] == [2, *expected]
