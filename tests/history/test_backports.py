"""Squashed backports, the order of evidence, and branches that are merged back."""

import pytest

from tests.history.project import verdicts
from tests.history.test_github import site  # noqa: F401 - a fixture
from tests.history.test_shipped import RANGE, release_with

PATCH = "v1.0.0..v1.0.1"


def squash(project, message, *commits, by="pickbot[bot]"):
    files = {path: new for commit in commits for path, (_, new) in commit.edits.items()}
    project.commit(message, files | {"CHANGELOG.md": ["an entry"]}, by)


@pytest.mark.parametrize(
    "message",
    [
        "Backport of Stop the crash on empty input into v1.0 (#9)",
        "(Manual) Backport of Stop the crash on empty input into release/1.0.x (#9)",
        "Backport of It into v1.0 (#9)\n\n* backport of commit {0}\n\n* backport of commit {1}",
        "Backport of Stop the crash on empty input into v1.0 (#9)\n\n* backport of commit {0}",
        "Hotfix (#9)\n\n(cherry picked from commit {0})\n(cherry picked from commit {1})",
    ],
)  # fmt: skip
def test_a_squashed_backport_copies_a_whole_merged_pr(project, message):
    _, *parts = project.merge_pull(2, "Stop the crash on empty input", "Guard it", "Test it")
    release_with(project, lambda: squash(project, message.format(*(p.sha for p in parts)), *parts))

    (change,) = project.release(PATCH).changes

    assert (change.number, change.related, change.author_name) == (2, (9,), "alice")
    assert project.verdicts(RANGE) == [(2, "already_released")]


@pytest.mark.parametrize(
    "body",
    [
        "* backport of commit {0}\n\n* backport of commit {1}",
        "* Use relative paths\n\n* Handle the root folder\n\nCo-authored-by: alice <alice@a.test>",
    ],
)
def test_a_squashed_backport_copies_several_commits(project, body):
    commits = [project.commit("Use relative paths"), project.commit("Handle the root folder")]
    message = f"Backport of Mend the loader into v1.0 (#9)\n\n{body}"
    release_with(
        project, lambda: squash(project, message.format(*(c.sha for c in commits)), *commits)
    )

    (change,) = project.release(PATCH).changes

    assert (change.number, change.title) == (9, "Mend the loader")
    assert [verdict for _, verdict in project.verdicts(RANGE)] == ["already_released"] * 2


def test_a_pr_that_squashes_several_picks_has_their_numbers_as_related(project):
    fixes = [project.commit("Mend the race (#2)"), project.commit("Mend the leak (#3)")]
    message = "Prepare 1.0.1 (#9)\n\n* Mend the race (#2)\n\n* Mend the leak (#3)"
    release_with(project, lambda: squash(project, message, *fixes, by="alice"))

    assert [(c.number, c.related) for c in project.release(PATCH).changes] == [(9, (2, 3))]


def test_a_changelog_that_lists_a_title_does_not_ship_it(project):
    project.commit("Handle the root folder", "loader.py")
    release_with(project, lambda: project.commit("Notes\n\n* Handle the root folder", "NEWS"))

    assert project.verdicts(RANGE) == [("Handle the root folder", "new")]


def test_backports_to_two_branches_are_one_change(project):
    project.commit("Backport of Mend the slow start into v1.1 (#8)", "start.py")
    message = "Backport of Mend the slow start into v1.0 (#9)"
    release_with(project, lambda: project.commit(message, ["start.py", "NEWS"], "bob"))

    assert project.verdicts(RANGE) == [(8, "already_released")]


@pytest.mark.parametrize(
    ("message", "credited"),
    [
        (f"Refresh the list of plugins (#12) (#13)\n\n(cherry picked from commit {'5a' * 20})", 12),
        ("Backport PR #12: Refresh the list of plugins (#13)", 12),
        ("Refresh the list of plugins (#12) (#13)", 13),
    ],
)
def test_a_named_original_beats_a_namesake(project, message, credited):
    namesake = project.commit("Refresh the list of plugins (#10)")
    release_with(project, lambda: project.amend(namesake, message))

    assert project.verdicts(PATCH) == [(credited, "new")]
    assert project.verdicts(RANGE) == [(10, "new")]


def test_a_named_original_beats_a_patch_and_a_patch_beats_a_title(project):
    first, second = project.commit("Mend the race (#2)"), project.commit("Mend the leak (#3)")
    project.commit("Mend the slow start (#4)", [*second.edits])

    def picks():
        project.pick(first, "Backport PR #7: Mend it (#8)")
        project.pick(second, "Mend the slow start (#9)", by="pickbot")

    release_with(project, picks)

    assert project.verdicts(PATCH) == [(7, "new"), (3, "new")]


def test_merging_the_branch_back_changes_no_credit(site, project):  # noqa: F811
    title = "Drop the stale chunks"
    site.pull(10, fix := project.commit(f"{title} (#10)"), title=title)
    release_with(project, lambda: site.pull(11, project.pick(fix, f"{title} (#11)"), title=title))
    project.merge("release")

    assert [change.number for change in site.release(PATCH).changes] == [10]


@pytest.mark.parametrize(
    "message", ["Mend the leak (#12)", "Carry it (#12)\n\n(cherry picked from commit {sha})"]
)
def test_a_fix_that_was_carried_forward_keeps_its_own_pr(project, message):
    release_with(project, lambda: project.commit("Mend the leak (#11)"))
    fix = project.tips["release"]
    project.pick(fix, message.format(sha=fix.sha), by="bob")

    assert project.verdicts(PATCH) == [(11, "new")]


def test_two_picks_of_a_third_branchs_change_are_listed_once(project):
    project.on("1.0.x")
    fix = project.commit("Mend the leak (#2)")
    project.on("1.1.x", at=project.first)
    project.pick(fix, "Backport PR #2: Mend the leak (#4)")
    project.on("main")
    project.pick(fix, f"Take it (#3)\n\n(cherry picked from commit {fix.sha})")
    project.merge("1.1.x")

    (change,) = project.release().changes

    assert (change.number, change.title, {*change.related}) == (2, "Mend the leak", {3, 4})


def test_a_revert_that_was_merged_forward_is_not_back(project):
    added = project.commit("Steal tasks (#5)")
    project.on("release")
    project.revert(added)
    for tag in ("v1.0.1", "v1.0.2"):
        project.on("release")
        project.commit("Mend a leak")
        project.tag(tag)
        project.on("main")
        project.commit("Add a timer")
        project.merge("release")

    project.release("v1.0.2..main")

    assert project.said == []


def test_a_revert_cancels_a_change_with_the_copy_that_was_merged_forward(project):
    fix = project.commit("Mend the leak (#2)")
    release_with(project, lambda: project.pick(fix, "Hotfix (#3)"))
    project.merge("release")
    project.revert(fix, message="Revert #2 (#4)")

    assert project.verdicts() == [(2, "reverted"), (2, "reverted"), (4, "revert")]


def test_a_pick_and_its_revert_that_are_merged_forward_leave_the_original(project):
    fix = project.commit("Mend the leak (#2)")
    release_with(
        project, lambda: project.revert(project.pick(fix, "Hotfix"), message="Revert #2 (#4)")
    )
    project.merge("release")

    assert project.verdicts() == [(2, "new"), (2, "reverted"), (4, "revert")]


@pytest.mark.parametrize(
    ("name", "author"),
    [
        *((name, name) for name in ("Jo Talbot", "Talbot", "Ann Abbot")),
        *((name, "bob") for name in ("pickbot", "PyTorch MergeBot", "pytest bot", "ci[bot]")),
    ],
)
def test_a_bot_that_carried_a_change_is_not_its_author(project, name, author):
    message = "[1.0] Mend the valve (#2)\n\nCo-authored-by: bob <bob@a.test>"
    project.commit(message, by=f"{name} <someone@a.test>")

    assert project.release().changes[0].author_name == author


@pytest.mark.parametrize(
    ("line", "verdict"), [("wait = 20", "new"), ("wait = 30", "already_released")]
)
def test_lines_decide_between_namesakes_with_or_without_a_clone(site, project, line, verdict):  # noqa: F811
    title = "Lengthen the wait for slow uploads"
    site.pull(12, project.commit(f"{title} (#12)", {"wait.py": ["wait = 30"]}, "bob"), title=title)
    other = f"{title} (#11)", {"wait.py": [line, "adapted"]}
    release_with(project, lambda: site.pull(11, project.commit(*other), title=title))

    assert verdicts(site.release(RANGE)) == [(12, verdict)]
