"""`labelbot picks`: what a release branch has, lacks, and alone has."""

import json
import shlex

import pytest
from click.testing import CliRunner

from labelbot.cli.main import main
from tests.history.project import Project
from tests.notes.samples import FEATURE, FIX, SKIP

BRANCH = "release/1.1"


def picks(*arguments, status=0):
    result = CliRunner().invoke(main, ["picks", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.stderr
    return result.stderr if status else result.stdout


def offline(project, *more):
    return picks(BRANCH, "--clone", project.directory, "--offline", *more)


def changes(text):
    return {change["number"]: change for change in json.loads(text)["changes"]}


def states(project):
    return {n: c["state"] for n, c in changes(offline(project, "--format", "json")).items()}


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path / "widgets")
    project.commit("feat: add streams (#1)")
    project.on(BRANCH)
    project.on("main")
    return project


def pick(project, commit, **more):
    project.on(BRANCH)
    copy = project.pick(commit, **more)
    project.on("main")
    return copy


def test_each_change_since_the_cut_is_picked_missing_or_on_the_branch_alone(project):
    pick(project, project.commit("fix: plug a leak (#2)"))
    project.commit("fix: end a hang (#3)")
    project.commit("feat: add pools (#4)")
    project.on(BRANCH)
    project.commit("fix: work around an old compiler (#5)")

    assert states(project) == {2: "picked", 3: "missing", 4: "missing", 5: "branch_only"}
    text = offline(project)
    assert "has 1 of them, lacks 2, and has 1 of its own" in text
    order = ["To pick", "#3", "git cherry-pick -x", "Only on", "#5", "Picked", "#2", "#4"]
    assert sorted(order, key=text.index) == order


def test_trunk_is_the_default_branch_while_the_release_branch_is_checked_out(project):
    project.commit("fix: end a hang (#3)")
    project.git("symbolic-ref", "HEAD", f"refs/heads/{BRANCH}")
    assert states(project) == {3: "missing"}


def test_the_commands_bring_squashes_and_merges_and_leave_nothing_to_pick(project):
    project.commit("fix: end a hang (#3)")
    project.merge_pull(4, "fix: close sockets", "Close them", "Test it")
    project.commit("feat: add pools (#5)")
    commands = [line for line in offline(project).splitlines() if "git cherry-pick" in line]
    project.git("checkout", "--quiet", "--force", BRANCH)

    for command in commands:
        project.git(
            "-c", "user.name=R", "-c", "user.email=r@example.com", *shlex.split(command)[1:]
        )

    assert states(project) == {3: "picked", 4: "picked", 5: "missing"}
    assert "To pick" not in offline(project)


def test_a_pick_whose_original_was_reverted_is_named_until_the_revert_is_picked(project):
    original = project.commit("fix: plug a leak (#2)")
    copy = pick(project, original)
    revert = project.revert(original)
    found = changes(offline(project, "--format", "json"))[2]
    assert (found["picked_as"], found["reverted_by"]) == ([copy.sha], revert.sha[:12])
    assert f"git cherry-pick -x {revert.sha}" in offline(project).partition("since reverted")[2]

    pick(project, revert)
    assert "since reverted" not in offline(project)


def test_a_pick_that_trunk_reverted_and_landed_again_needs_nothing(project):
    original = project.commit("fix: plug a leak (#2)")
    pick(project, original)
    project.revert(project.revert(original))
    assert "git cherry-pick" not in offline(project)


def test_a_fix_that_the_branch_took_back_is_offered_with_a_word_of_that(project):
    copy = pick(project, project.commit("fix: plug a leak (#2)"))
    project.on(BRANCH)
    project.revert(copy)
    assert "plug a leak (a fix, but the branch had it and reverted it)" in offline(project)


def test_a_fix_that_trunk_took_back_is_not_offered(project):
    project.revert(project.commit("fix: plug a leak (#2)"))
    assert "git cherry-pick" not in offline(project)


def test_what_was_merged_forward_is_not_on_the_branch_alone(project):
    project.commit("feat: add pools (#4)")
    project.on(BRANCH)
    project.commit("fix: work around an old compiler (#5)")
    project.on("main")
    project.merge(BRANCH)
    assert "branch_only" not in states(project).values()


def test_titles_stay_text_in_the_markdown(project):
    project.commit("fix: escape <script> for @everyone (#3)")
    text = offline(project, "--format", "markdown")
    assert "- [ ] fix: escape" in text
    assert "<script>" not in text.replace("\\<", "")
    assert "@everyone" not in text.replace("`@everyone`", "")


def test_a_range_or_an_unknown_branch_is_refused(project):
    where = "--clone", project.directory, "--offline"
    assert "not a range" in picks("v1.0.0..main", *where, status=2)
    assert "'release/9'" in picks("release/9", *where, status=2)


def test_a_label_or_a_milestone_of_the_branchs_series_asks_for_a_pick(hub, online):
    asking = {"needs backport": True, "backport 1.1.x": True, "backport-1.0": False}
    asking |= {"backported": False, "no-backport": False}
    repo = hub.create_repo(labels=[FIX, FEATURE, SKIP, *asking])
    repo.branch(BRANCH)
    wanted = {}
    for label, asks in asking.items():
        pull = repo.open_pull(labels=[FEATURE, label], files=[label])
        wanted[pull.number] = f"labelled {label}" if asks else None
    for milestone, asks in {"1.1.1": True, "v1.2.0": False}.items():
        pull = repo.open_pull(labels=[FEATURE], files=[milestone])
        pull.milestone = milestone
        wanted[pull.number] = f"in the milestone {milestone}" if asks else None
    wanted[repo.open_pull(labels=[FIX]).number] = "a fix"
    wanted[repo.open_pull(labels=[FIX, SKIP], files=["test"]).number] = None
    for pull in repo.pulls:
        pull.merge()

    found = changes(picks(BRANCH, "--repo", "octo/widgets", "--format", "json"))

    assert {number: change["wanted"] for number, change in found.items()} == wanted
