"""Maintenance branches that are merged into the default branch, backports and all."""

import pytest


def test_a_backport_of_what_the_last_release_held_is_not_news(project):
    project.on("1.0.x")
    project.on("main")
    named, retitled = project.commit("Fix the parser (#2)"), project.commit("Fix the lexer (#3)")
    project.tag("v1.1.0")
    project.on("1.0.x")
    project.pick(named, "Backport PR #2: Fix the parser (#4)")
    project.pick(retitled, "Mend tokens (#5)")
    project.commit("Fix the old reader (#6)")
    project.on("main")
    project.merge("1.0.x")

    assert project.verdicts("v1.1.0..main") == [
        (2, "already_released"),
        (5, "already_released"),
        (6, "new"),
    ]


def test_a_backport_is_news_if_the_last_release_took_its_original_back(project):
    project.on("1.0.x")
    project.on("main")
    fix = project.commit("Fix the parser (#2)")
    project.revert(fix)
    project.tag("v1.1.0")
    project.on("1.0.x")
    project.pick(fix, "Backport PR #2: Fix the parser (#4)")
    project.on("main")
    project.merge("1.0.x")

    assert project.verdicts("v1.1.0..main") == [(2, "new")]


@pytest.mark.parametrize(
    ("original", "backport", "listed"),
    [
        ("Fix the parser (#2)", "Fix the parser (#4)", 2),
        ("Fix the parser", "[1.0.x] Fix the parser", "Fix the parser"),
    ],
)
def test_a_change_and_its_backport_in_one_range_are_listed_once(
    project, original, backport, listed
):
    project.on("1.0.x")
    project.on("main")
    fix = project.commit(original)
    project.on("1.0.x")
    project.pick(fix, backport)
    project.on("main")
    project.merge("1.0.x")

    assert project.verdicts() == [(listed, "new")]


@pytest.mark.parametrize("branch", ["1.0.x", "v1.0", "stable", "maint-1.0"])
def test_the_pr_that_merges_a_maintenance_branch_does_not_swallow_its_only_pr(project, branch):
    project.on(branch)
    project.commit("Fix the parser (#2)")
    project.on("main")
    project.merge(branch, f"Merge pull request #3 from octo/{branch}\n\nMerge forward")

    assert project.verdicts() == [(2, "new")]


def test_a_fix_that_reaches_the_default_branch_weeks_later_keeps_its_own_pr(project):
    project.on("1.0.x")
    fix = project.commit("Fix the parser (#2)")
    project.on("main", at=project.first)
    for _ in range(15 * 24):  # An hour passes with each.
        project.commit("Wait", {})
    project.pick(fix, "Fix the parser (#9)", by="bob")

    assert project.verdicts("v1.0.0..1.0.x") == [(2, "new")]


def test_backports_are_known_however_many_branches_were_merged_after_theirs(project):
    project.on("1.0.x")
    project.on("main")
    fix = project.commit("Fix the parser (#2)")
    forks = [project.commit("Prepare") for _ in range(5)]
    project.tag("v1.1.0")
    project.on("1.0.x")
    project.pick(fix, "Backport PR #2: Fix the parser (#4)")
    project.on("main")
    project.merge("1.0.x")
    for fork in forks:
        project.on(fork.sha, at=fork)
        project.commit("Polish")
        project.on("main")
        project.merge(fork.sha)

    assert project.verdicts("v1.1.0..main")[0] == (2, "already_released")


@pytest.mark.parametrize(
    ("title", "is_change"),
    [
        ("Fix merge conflict", False),
        ("Resolve conflicts", False),
        ("fix changelog merge mistake", False),
        ("tests: fix lint after merge", False),
        ("Fix a conflict between two options", True),
        ("Fix the merge of nested tables", True),
    ],
)
def test_a_commit_that_only_mends_a_forward_merge_is_no_change(project, title, is_change):
    project.on("stable")
    project.commit("Fix the parser (#2)")
    project.on("main", at=project.first)
    project.commit("Add a knob (#3)")
    project.on("forward")
    project.merge("stable")
    mend = project.commit(title)
    project.on("main")
    project.merge("forward", "Merge pull request #4 from octo/forward\n\nMerge stable into main")

    changes = project.release().changes

    assert [each.number or each.title for each in changes] == [3, 2, *[title] * is_change]
    assert mend.sha in changes[-1].commits
