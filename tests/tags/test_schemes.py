"""Choosing a baseline in each scheme of tags, and where a project changed its scheme."""

import pytest

from labelbot.config.load import parse_config
from labelbot.git.history import CloneHistory
from labelbot.model.errors import UsageError


@pytest.fixture
def tagged(project):
    """Makes a commit for each word, with the tags that `=` joins in it, and one more."""

    def make(words):
        project.git("tag", "--delete", "v1.0.0")
        for word in words.split():
            project.commit("Add a part")
            for tag in word.split("="):
                project.tag(tag)
        project.commit("Add the last part")
        return project

    return make


@pytest.mark.parametrize(
    "tags",
    [
        "2025-04-02 2025-05-06 2025-11-01",
        "2024.12.30 2025.1.2 2025.10.0",
        "20241230 20250102 20250301",
        "v8 v9 v10",
        "8 9 10",
        "b998 b999 b2024",
        "v255 v255.1 v256",
        "curl-8_9_0 curl-8_9_1 curl-8_10_0",
        "v1.28.3+k3s1 v1.28.3+k3s2 v1.28.4+k3s1",
        "1.0-jre 1.1-jre 2.0-jre",
        "v0.0.9 widgets-1.0.0 widgets-1.1.0",
        "v0.9.0 gadget-1.0.0 gadget-1.1.0",
        "gadget-1.0.0 gadget-1.1.0 v1.2.0",
        "v1.0.0 widgets-1.1.0 v1.2.0",
        "v2021.03.09 v1.0.0 v1.1.0",
        "v2021.03.09 v2021.04.01 v1.0.0",
        "v1.0.0 v1.1.0 2025.1.0",
        "21.03 21.04 v1.0.0",
        "v21.03 v21.04 v1.0.0",
    ],
)
def test_each_release_follows_the_one_before(tagged, tags):
    project, (first, second, third) = tagged(tags), tags.split()

    assert project.release(None).old == third
    assert project.release(None, tag=third).old == second
    assert project.release(second).old == first
    assert project.release(first).old is None


@pytest.mark.parametrize(
    ("tags", "old"),
    [
        ("v1.0.0 v1.1.0=v1=v1.1", "v1.1.0"),
        ("v1.1.0 pr-12 ciflow/trunk/123 ciflow/trunk/124", "v1.1.0"),
        ("v1.1.0 nightly-2025-01-01 nightly-2025-01-02", "v1.1.0"),
        ("v1.1.0 chart-0.1.0 chart-0.2.0", "v1.1.0"),
        ("gadget-1.1.0 nightly-2025-01-01 nightly-2025-01-02", "gadget-1.1.0"),
        ("v1.0.0=2025.01.01 v1.1.0=2025.02.01", "v1.1.0"),
        ("v1.1.0 v1.2.0-test v1.3.0-test", "v1.1.0"),
        ("v21.03 v21.04 v1.0.0", "v1.0.0"),
        ("v0.1.0 v3.0.0 v0.3.1", "v0.3.1"),
        ("v0.14.0 v15.0.0", "v15.0.0"),
        ("widgets-8_21_0 rc-8_22_0-1 rc-8_22_0-2", "widgets-8_21_0"),
        ("pr-12", None),
    ],
)
def test_other_tags_are_no_baseline(tagged, tags, old):
    assert tagged(tags).release(None).old == old


@pytest.mark.parametrize(
    ("tags", "both"),
    [
        ("v1.0.0 2025.01.01 v1.1.0 2025.02.01", "2025.02.01 or v1.1.0"),
        ("v1.1.0 gadget-2.0.0", "v1.1.0 or gadget-2.0.0"),
    ],
)
def test_two_likely_baselines_are_both_named(tagged, tags, both):
    project = tagged(tags)

    with pytest.raises(UsageError, match=both):
        project.release(None)
    assert project.release(None, tag="v1.2.0").old == "v1.1.0"
    config = parse_config("packages: [{name: all, path: ., tag_prefix: v}]", "labelbot.yml")
    assert project.release(None, config).old == "v1.1.0"


@pytest.mark.parametrize(
    ("tags", "new", "old"),
    [
        ("v1.0.0 v1.1.0=v1", "v1", "v1.0.0"),
        ("2025-04-02 2025-05-06=2025-05-06.1", "2025-05-06", "2025-04-02"),
    ],
)
def test_a_release_with_two_tags_is_not_its_own_baseline(tagged, tags, new, old):
    release = tagged(tags).release(new)

    assert (release.old, release.new) == (old, new)


def test_a_commit_with_a_new_prefix_is_taken_for_that_release(tagged):
    release = tagged("v0.9.0 gadget-1.0.0 gadget-1.1.0").release("main~1")

    assert (release.old, release.new) == ("gadget-1.0.0", "gadget-1.1.0")


def test_an_old_branch_is_placed_without_trying_every_later_release(project, monkeypatch):
    for minor in range(1, 30):
        project.on("main")
        project.commit(f"Feature for 1.{minor}", "feature.py")
        project.on(f"release/1.{minor}")
        for patch in range(4):
            project.commit("Set the version", "version.py")
            project.tag(f"v1.{minor}.{patch}")
            project.commit("Fix", "fix.py")
    asked, ask = [], CloneHistory.merge_base
    monkeypatch.setattr(CloneHistory, "merge_base", lambda *pair: asked.append(1) or ask(*pair))

    assert project.release("v1.14.2~1").old == "v1.14.1"
    assert len(asked) < 25


def test_a_late_patch_that_was_merged_forward_does_not_hide_a_newer_release(project):
    project.commit("Feature")
    project.tag("v1.1.0")
    here = project.commit("Another feature")
    for minor in (2, 3):
        project.commit("A later feature")
        project.tag(f"v1.{minor}.0")
    project.on("1.0.x", at=project.first)
    project.commit("Fix")
    project.tag("v1.0.1")
    project.on("main")
    project.merge("1.0.x")

    assert project.release(here.sha).old == "v1.1.0"


def test_a_tag_of_an_unrelated_history_is_passed_over(project):
    project.commit("Feature")
    project.branch = "pages"
    project.commit("Publish the site")
    project.tag("v9.0.0")

    assert project.release("main").old == "v1.0.0"
