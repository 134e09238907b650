"""Choosing what a release is compared with."""

import pytest

from labelbot.model.errors import UsageError
from labelbot.tags.baseline import before
from labelbot.tags.series import first_of, read_series
from labelbot.text.versions import version_of

TAGS = [
    *("v1.9.0", "v1.10.0", "v1.10.1", "v2.0.0-rc1", "v2.0.0-rc2", "v2.0.0-rc10", "v2.0.0"),
    *("v2.0.0-rc1-test", "v2.0.0-test", "v3", "nightly", "ciflow/trunk/12345", "v2.1.0-rc1"),
    *("a-1.0.0", "b-1.5.0", "a-2.0.0", "@scope/c@1.0.0", "s3/v0.1.0", "0.1b1"),
]


@pytest.mark.parametrize(
    ("new", "old"),
    [
        ("v1.10.0", "v1.9.0"),
        ("v1.10.2", "v1.10.1"),
        ("v2.0.0", "v1.10.1"),
        ("v2.0.0-rc1", "v1.10.1"),
        ("v2.0.0-rc2", "v2.0.0-rc1"),
        ("v2.0.0rc11", "v2.0.0-rc10"),
        ("v2.0.0-beta.1", "v1.10.1"),
        ("v2.2.0-rc1", "v2.0.0"),
        ("2.0.1", "v2.0.0"),
        ("2.0.0.post1", "v2.0.0"),
        ("2.0.1.Final", "v2.0.0"),
        ("v2.0.0.RELEASE", "v1.10.1"),
        ("2.0.0.CR3", "v2.0.0-rc2"),
        ("a-2.0.0", "a-1.0.0"),
        ("@scope/c@1.1.0", "@scope/c@1.0.0"),
        ("s3/v0.2.0", "s3/v0.1.0"),
        ("0.2b1", "0.1b1"),
        ("b-1.5.0", None),
    ],
)
def test_a_version_follows_the_right_one(new, old):
    version, series = version_of(new), read_series({tag: tag for tag in TAGS})
    alike = [v for each in series if each.prefix == version.prefix for v in each.versions]
    found = before(version, alike)
    assert (found and found.tag) == old


def test_the_first_release_is_the_earliest_final_one():
    assert first_of(["v2.0.0", "v1.10.0-rc1", "v1.10.0", "nightly", "v1", "a-0.1"]) == "v1.10.0"


@pytest.fixture
def branched(project):
    """Each minor release is cut on a branch, so none is an ancestor of main."""
    for minor in (1, 2):
        project.commit(f"Feature for 1.{minor}")
        project.on(f"release/1.{minor}")
        project.commit("Set the version")
        project.tag(f"v1.{minor}.0")
        project.commit("Fix")
        project.tag(f"v1.{minor}.1-rc1-test")
        project.on("main")
    project.commit("Feature for 1.3")
    return project


@pytest.mark.parametrize(
    ("given", "tag", "old", "new"),
    [
        (None, None, "v1.2.0", "HEAD"),
        ("..main", None, "v1.2.0", "main"),
        ("release/1.1", None, "v1.1.0", "release/1.1"),
        ("v1.2.0", None, "v1.1.0", "v1.2.0"),
        ("release/1.2~1", None, "v1.1.0", "v1.2.0"),
        (None, "v1.3.0", "v1.2.0", "v1.3.0"),
        (None, "v1.2.0", "v1.1.0", "v1.2.0"),
        (None, "spring", "v1.2.0", "spring"),
        ("release/1.1", "v1.1.1", "v1.1.0", "v1.1.1"),
    ],
)
def test_the_baseline_is_chosen_and_printed(branched, given, tag, old, new):
    release = branched.release(given, tag=tag)

    assert (release.old, release.new) == (old, new)
    assert branched.said == [f"Comparing {new} with {old}, the release before it."]


def test_a_release_that_is_tagged_already_ends_at_its_tag(project):
    project.commit("In it (#2)")
    project.tag("v1.1.0")
    project.commit("After it (#3)")

    assert project.verdicts(None, tag="v1.1.0") == [(2, "new")]


def test_a_new_maintenance_branch_starts_from_the_tag_that_it_holds(project):
    project.commit("Feature")
    project.tag("v2.0.0")
    project.on("1.x", at=project.first)
    project.commit("Fix")

    assert project.release("1.x").old == "v1.0.0"


@pytest.mark.parametrize("given", ["v1.0.0..", "v1.0.0...main", " v1.0.0..HEAD "])
def test_a_range_may_be_typed_in_several_ways(project, given):
    project.commit("Add a knob (#2)")

    assert project.verdicts(given) == [(2, "new")]


def test_a_first_release_holds_all_of_history(project):
    assert project.verdicts("v1.0.0") == [("Start", "new")]
    assert "No release comes before v1.0.0" in project.said[0]


def test_in_a_monorepo_the_path_or_the_tag_says_which_package_is_meant(project):
    project.git("tag", "--delete", "v1.0.0")
    for name in ("a", "b"):
        project.commit(f"Start {name}")
        project.tag(f"{name}-1.0.0")
    project.commit("More", "packages/a/more.py")

    assert project.release(None, paths=("packages/a",)).old == "a-1.0.0"
    assert project.release(None, tag="b-1.1.0").old == "b-1.0.0"
    with pytest.raises(UsageError, match=r"may be a-1.0.0 or b-1.0.0"):
        project.release(None)


def test_a_range_that_is_the_wrong_way_round_is_pointed_out(project):
    project.commit("Add a knob")

    assert project.verdicts("main..v1.0.0") == []
    assert project.said == ["Warning: v1.0.0 has no commit that main lacks."]


@pytest.mark.parametrize(("new", "old"), [("v1.1.0rc0", "v1.0.1"), ("v1.1.0.dev1", "v1.1.0.dev0")])
def test_a_dev_tag_is_the_baseline_only_of_another(new, old):
    assert before(version_of(new), map(version_of, ["v1.0.1", "v1.1.0.dev0"])).tag == old


@pytest.fixture
def maintained(project):
    """v1.0.2 came out after the last commit of v1.1.0."""
    project.on("1.0.x")
    project.commit("Mend the build")
    project.tag("v1.0.1")
    project.on("main")
    fix = project.commit("Mend the crash (#2)")
    project.on("1.0.x")
    project.pick(fix)
    project.tag("v1.0.2")
    project.on("main")
    return project


def test_an_older_branchs_later_release_is_no_baseline(maintained):
    maintained.tag("v1.1.0")

    assert maintained.release("v1.1.0").old == "v1.0.1"
    assert maintained.verdicts("v1.1.0") == [(2, "new")]


def test_a_release_comes_out_when_it_is_tagged(maintained):
    assert maintained.release(None, tag="v1.1.0").old == "v1.0.2"

    tagger = ("-c", "user.name=A", "-c", "user.email=a@a.test", "-c", "tag.gpgSign=false")
    maintained.git(*tagger, "tag", "--message=Today", "v1.1.0")

    assert maintained.release("v1.1.0").old == "v1.0.2"


@pytest.mark.parametrize(("stray", "later"), [("v2.10", "v1.2.0"), ("v1.20.0", "v1.3.0")])
def test_a_mistyped_tag_is_passed_over_once_releases_went_on_below_it(project, stray, later):
    project.commit("Feature")
    project.tag(stray)
    project.wait(days=200)
    project.commit("Feature")
    project.tag(later)
    project.commit("Fix")

    assert project.release(None).old == later


def test_a_late_release_of_an_old_branch_does_not_displace_the_newest(project):
    project.commit("Feature")
    project.tag("v2.0.0")
    project.wait(days=200)
    project.on("1.x", at=project.first)
    project.commit("Fix")
    project.tag("v1.1.0")
    project.on("main")
    project.merge("1.x")

    assert project.release(None).old == "v2.0.0"
