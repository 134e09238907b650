"""Which numbers are this repository's, and which merged branches have changes of their own."""

import pytest

from tests.history.test_github import site  # noqa: F401 - a fixture

LOGIN = "Merge pull request #5002 from bob/login\n\nSupport certificates"


def merged(project, message, *subjects):
    project.on(branch := f"branch-{len(project.tips)}")
    commits = [project.commit(subject) for subject in subjects]
    project.on("main")
    return project.merge(branch, message), *commits


def links(release):
    return [(change.number or change.title, *change.related) for change in release.changes]


@pytest.mark.parametrize(
    "subjects",
    [
        ("Add a login (#2)", "Share the parser (#4)", "Address review"),
        ("Add a login (#2)",),
        ("Add a login (#156564)", "Share the parser (#156570)"),
        ("Add a login (#2)", "Share the parser (#4)", "Tidy (#6)", "Pick a fix (#4990)"),
    ],
)
def test_another_repositorys_numbers_in_a_merged_pr_are_not_linked(project, subjects):
    merged(project, LOGIN, *subjects)

    assert links(project.release()) == [(5002,)]


@pytest.mark.parametrize(
    ("number", "is_ours"), [(1225, False), (1226, True), (11004, True), (11005, False)]
)
def test_the_edges_of_what_is_plausible(project, number, is_ours):
    merged(project, LOGIN, f"Add a login (#{number})")

    assert links(project.release()) == [(5002, number) if is_ours else (5002,)]


def test_a_forks_own_merges_belong_to_the_pr_that_brought_them(project):
    project.on("login")
    project.merge_pull(1, "Apply suggestions", "Rename it")
    project.on("main")
    project.merge("login", LOGIN)

    assert links(project.release()) == [(5002,)]


def test_a_fork_that_is_merged_with_no_pr_is_judged_by_the_last_releases_numbers(project):
    project.commit("Tidy the parser (#5000)")
    project.tag("v1.1.0")
    merged(project, "Merge bob's login", "Add a login (#2)", "Share the parser (#4)")

    assert links(project.release("v1.1.0..main")) == [("Merge bob's login",)]


@pytest.mark.parametrize(
    "numbers", [(4990, 86, 5001), (4990, 6000), (2, 60, 300, 1200, 4900)], ids=str
)
def test_old_late_and_many_prs_of_a_development_branch_are_ours(project, numbers):
    merged(project, LOGIN, *(f"Add part {number} (#{number})" for number in numbers))

    assert links(project.release()) == [(number,) for number in numbers]


def test_an_issues_number_on_the_mainline_does_not_disown_a_development_branch(project):
    project.commit("Tidy the parser (#5000)")
    project.tag("v1.1.0")
    project.commit("Mend an old crash (#12)")
    merged(project, "Merge branch 'develop'", "Add a knob (#5001)", "Add a dial (#5003)")

    assert links(project.release("v1.1.0..main")) == [(12,), (5001,), (5003,)]


@pytest.mark.parametrize(
    ("numbers", "foreign"),
    [
        ((901, 902, 86, 903, 156564, 904), {156564}),
        ((901, 902, 903, 904, 50001, 50002), set()),
    ],
)
def test_on_the_mainline_only_a_passing_leap_is_foreign(project, numbers, foreign):
    for number in numbers:
        project.commit(f"Add a part (#{number})")

    assert {*numbers} - {change.number for change in project.release().changes} == foreign


def test_github_disowns_a_plausible_number(site, project):  # noqa: F811
    site.pull(2, project.commit("Add the logo (#2)"), title="Add the logo")
    site.pull(4, project.commit("Fix the footer (#4)"), title="Fix the footer")
    project.tag("v1.1.0")
    message = "Merge pull request #9 from bob/login\n\nSupport certificates"
    merge, *commits = merged(project, message, "Add a login (#2)", "Share the parser (#4)")
    site.pull(9, *commits, merge)

    assert links(site.release("v1.1.0..main")) == [(9,)]


def test_github_confirms_an_implausible_number(site, project):  # noqa: F811
    merge, first, second = merged(project, LOGIN, "Add a login (#2)", "Share the parser (#4)")
    site.pull(2, first)
    site.pull(4, second)
    site.pull(5002, merge)

    assert [change.number for change in site.release().changes] == [2, 4]


DEVELOPED = ("Add an export (#10)", "Block requests to internal hosts", "Keep the order (#11)")


def test_a_commit_pushed_to_a_line_of_development_is_a_change(project):
    merged(project, "Widgets 2.0 (#20)", *DEVELOPED)

    assert links(project.release()) == [(10,), ("Block requests to internal hosts", 20), (11,)]


def test_github_does_not_fold_a_pushed_commit_into_the_pr_of_its_branch(site, project):  # noqa: F811
    merge, export, pushed, order = merged(project, "Widgets 2.0 (#20)", *DEVELOPED)
    site.pull(10, export)
    site.pull(11, order)
    site.pull(20, pushed, merge)

    assert links(site.release()) == [(10,), ("Block requests to internal hosts", 20), (11,)]


@pytest.mark.parametrize(
    "title", ["Merge 1.0.x into main", "chore: merge back release/1.0", "Merge tag 'v1.0.1'"]
)
def test_a_pr_that_merges_a_branch_forward_is_no_change(project, title):
    merged(project, f"{title} (#20)", "Mend the leak")
    merged(project, f"{title} (#22)", "Mend the race (#21)")

    assert links(project.release()) == [("Mend the leak", 20), (21, 22)]


@pytest.mark.parametrize("branch", ["feature", "master"])
def test_a_pr_keeps_its_commits_whatever_its_branch_is_called(project, branch):
    merged(project, f"Merge pull request #20 from bob/{branch}\n\nAdd a knob", "Draw it", "Wire it")

    (change,) = project.release().changes

    assert (change.number, change.head_branch) == (20, branch)


def test_an_imported_history_is_one_change_by_whoever_imported_it(project):
    project.branch = "library"
    project.revert(project.commit("Start the library (#2)", by="carol"))
    project.commit("Start again", "library.py", by="carol")
    project.on("main")
    merge = project.merge("library", "Add the library")

    (change,) = project.release().changes

    assert (change.key, len(change.commits)) == (merge.sha[:12], 4)
    assert (change.author_name, change.files) == ("maintainer", ("library.py",))
