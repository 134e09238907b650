"""Every commit ends in one change, with its PR, people and diffs, however it was merged."""

import pytest

from labelbot.config.diffs import DiffsConfig, ReviewSystem
from labelbot.config.root import Config

PULL = "https://github.com/octo/widgets/pull"
BOB = "Bob B <7+bobby@users.noreply.github.com>"


def test_squashed_landed_and_pushed_commits_each_make_a_change(project):
    project.commit("Add a knob (#2)", ["b.py", "a é.py"])
    project.commit(f"Add a dial\n\nPull Request resolved: {PULL}/3")
    last = project.commit("Mend the build", {})

    release = project.release()

    assert [(c.number, c.title, c.url) for c in release.changes] == [
        (2, "Add a knob", f"{PULL}/2"),
        (3, "Add a dial", f"{PULL}/3"),
        (None, "Mend the build", None),
    ]
    assert release.changes[0].files == ("a é.py", "b.py")
    assert (release.head, release.date) == (last.sha, "2023-11-15")


def test_a_merged_pr_is_one_change_by_the_author_of_its_commits(project):
    project.on("knob")
    first = project.commit("Draw it", "knob.py")
    project.on("main")
    project.commit("Meanwhile (#1)", "other.py")
    project.on("knob")
    update = project.merge("main")
    second = project.commit("Wire it", "wire.py", by=BOB)
    project.on("main")
    merge = project.merge("knob", "Merge pull request #2 from alice/knob\n\nAdd a knob")

    _, change = project.release().changes

    assert (change.number, change.title, change.files) == (2, "Add a knob", ("knob.py", "wire.py"))
    assert {*change.commits} == {first.sha, update.sha, second.sha, merge.sha}
    assert (change.author_name, change.coauthors) == ("alice", ("@bobby",))


def test_a_number_in_a_merged_prs_own_commits_does_not_take_its_place(project):
    project.merge_pull(2, "Mend the crash", "Find the cause (#1)", "Mend the cause (#1)")

    (change,) = project.release().changes

    assert (change.number, change.related, change.title) == (2, (1,), "Mend the crash")


@pytest.mark.parametrize("message", [None, "Merge pull request #9 from octo/develop\n\nRelease"])
def test_prs_count_in_the_release_that_they_reach_whenever_they_were_merged(project, message):
    project.on("develop")
    project.commit("Add a knob (#2)")
    project.merge_pull(3, "Add a dial", "Draw it")
    project.on("main")
    project.commit("Hotfix (#4)")
    project.tag("v1.0.1")
    project.merge("develop", message)

    assert project.verdicts("v1.0.0..v1.0.1") == [(4, "new")]
    assert project.verdicts("v1.0.1..main") == [(2, "new"), (3, "new")]


def test_a_proxy_is_credited_to_the_real_pr_and_author(project):
    message = (
        f"Add a knob (#9)\n\nghstack PR number: {PULL}/2 by\n@ally\n\nCo-authored-by: Al <a@a.test>"
    )
    project.commit(message, by="mergebot")

    (change,) = project.release().changes

    assert (change.number, change.related, change.url) == (2, (9,), f"{PULL}/2")
    assert (change.author, change.author_name, change.coauthors) == ("ally", "Al", ())


def test_a_login_comes_only_from_a_private_address(project):
    project.commit("A\n\nCo-authored-by: @octocat <c@a.test>\nCo-authored-by: " + BOB, by=BOB)

    (change,) = project.release().changes

    assert (change.author, change.author_name, change.coauthors) == ("bobby", "Bob B", ("octocat",))


def test_one_address_gives_one_name_unless_the_names_have_nothing_in_common(project):
    project.commit("A", by="alee <a@a.test>")
    project.commit("B", by="Alice Lee <a@a.test>")
    project.commit("C\n\nCo-authored-by: alice lee <a@a.test>", by="Dan Ray <team@a.test>")
    project.commit("D", by="Eve Fox <team@a.test>")

    changes = project.release().changes

    assert [c.author_name for c in changes] == ["Alice Lee", "Alice Lee", "Dan Ray", "Eve Fox"]
    assert changes[2].coauthors == ("Alice Lee",)


@pytest.mark.parametrize(
    ("authors", "names"),
    [
        (
            ["Alex <a@a.test>", "Alex Wong <a@a.test>", "Alex <z@z.test>"],
            ["Alex Wong"] * 2 + ["Alex"],
        ),
        (["Wei Zhang <team@a.test>", "Ming Zhang <team@a.test>"], ["Wei Zhang", "Ming Zhang"]),
        (["Lee, Ann Bo <a@a.test>", "Ann Bo Lee <a@a.test>"], ["Ann Bo Lee"] * 2),
    ],
    ids=["a stranger of the same name", "colleagues", "the plain spelling"],
)
def test_nobody_is_given_anothers_name(project, authors, names):
    for number, author in enumerate(authors):
        project.commit(f"Change {number}", by=author)
    assert [change.author_name for change in project.release().changes] == names


def test_a_program_that_signs_as_a_coauthor_is_none(project):
    signers = "Helper <noreply@maker.test>", "Ann Lee <noreply@a.test>", "bea <noreply@github.com>"
    project.commit("A\n" + "".join(f"\nCo-authored-by: {each}" for each in signers))

    assert project.release().changes[0].coauthors == ("Ann Lee", "bea")


def test_a_first_contribution_is_the_earliest_by_someone_new_to_all_of_history(project):
    project.commit("Long ago\n\nCo-authored-by: carol <carol@a.test>")
    project.tag("v1.1.0")
    project.commit("In between")
    project.tag("v1.2.0")
    project.revert(project.commit("Taken back (#1)", by=BOB))
    for number, by in enumerate(["founder", "carol", BOB, "bobby <other@a.test>"], 2):
        project.commit(f"A change (#{number})", by=by)

    changes = project.release("v1.2.0..main").changes

    assert [change.number for change in changes if change.first_contribution] == [4]


@pytest.mark.parametrize(
    "line",
    [
        "Differential Revision: D123",
        "Differential Revision: [D123](https://example.test/diff/D123/)",
        "Differential Revision:\n[D123](https://example.test/diff/D123/)",
        "Original Phabricator Diff: D100\n\nDifferential Revision: D123",
    ],
)
def test_a_change_has_the_id_of_its_diff(project, line):
    project.commit(f"Add a knob (#2)\n\nLike D999.\n\n{line}")

    assert project.release().changes[0].diffs == ("D123",)


def test_the_config_names_other_review_systems(project):
    project.commit("Add a knob\n\nPiperOrigin-RevId: 4711\nDifferential Revision: D123")
    config = Config(diffs=DiffsConfig((ReviewSystem("Piper", "PiperOrigin-RevId", r"\d+"),)))

    assert project.release(config=config).changes[0].diffs == ("4711",)


@pytest.mark.parametrize("path", ["pkg/a", "pkg/a/", "./pkg/a", "pkg\\a", "pkg/a/knob.py"])
def test_a_path_limits_a_monorepo(project, path):
    project.commit("In a (#2)", ["pkg/a/knob.py", "pkg/b/knob.py"])
    project.commit("In ab (#3)", "pkg/ab/knob.py")

    assert project.verdicts(paths=(path,)) == [(2, "new")]


def test_a_path_that_nothing_touches_is_pointed_out(project):
    project.commit("Add a knob (#2)")

    assert project.verdicts(paths=("pkg/typo",)) == []
    assert "no change touches pkg/typo" in project.said[-1]


@pytest.mark.parametrize(
    "ending", ["[ci skip]", " [skip ci]", " [ci-skip]", " [no ci] [skip actions]"]
)
def test_a_directive_for_ci_may_follow_the_number(project, ending):
    project.commit(f"Mend a typo (#2){ending}")

    assert [(c.number, c.title) for c in project.release().changes] == [(2, "Mend a typo")]
