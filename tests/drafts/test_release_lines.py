"""A draft for each release branch, and for each package."""

import pytest

from tests.drafts.editing import KEEP, drafts_of, land
from tests.notes.samples import FEATURE, FIX


def pick(repo, pull, branch):
    message = f"{pull.title} (#{pull.number})\n\n(cherry picked from commit {pull.merge_commit})"
    repo.commit(pull.files, message, branch)


def test_a_release_branch_keeps_to_its_series_and_main_moves_aside(served):
    served.branch("release/1.0")
    land(served, "Fix a leak", FIX)
    assert list(drafts_of(served)) == ["v1.0.1"]
    land(served, "Add a flag", FEATURE, base="release/1.0")
    assert drafts_of(served) == {
        "v1.1.0": ("main", ["Fix a leak (#1)"]),
        "v1.0.1": ("release/1.0", ["Add a flag (#2)"]),
    }


def test_a_new_release_branch_takes_the_draft_along_and_main_starts_after_it(served):
    land(served, "Add streams", FEATURE)
    (release,) = served.releases
    release.edit(release.body.replace("Add streams", "Streams, at last"))
    served.cut("release/1.1")
    assert drafts_of(served) == {"v1.1.0": ("release/1.1", ["Streams, at last (#1)"])}

    land(served, "Add pools", FEATURE)
    pick(served, land(served, "Fix a leak", FIX), "release/1.1")
    assert drafts_of(served) == {
        "v1.1.0": ("release/1.1", ["Streams, at last (#1)", "Fix a leak (#3)"]),
        "v1.2.0": ("main", ["Add pools (#2)"]),
    }

    release.publish()
    land(served, "Fix a hang", FIX)
    assert drafts_of(served) == {"v1.2.0": ("main", ["Add pools (#2)", "Fix a hang (#4)"])}


def test_a_label_on_an_original_reaches_the_draft_of_its_pick(served):
    served.branch("release/1.0")
    original = land(served, "Fix a leak", FIX)
    pick(served, original, "release/1.0")
    original.add_label("topic: security")
    assert all("Security fixes" in each.body for each in served.releases)
    assert len(served.releases) == 2


def test_each_package_with_unreleased_changes_has_its_own_draft(make_repo):
    names = ("core", "cli", "idle")
    manifests = {f"{name}/package.json": f'{{"name": "{name}"}}' for name in names}
    repo = make_repo(KEEP, files=manifests)
    for tag in ("core@1.0.0", "cli@2.0.0", "idle@0.1.0"):
        repo.tag(tag)
    land(repo, "Fix a leak", FIX, folder="core")
    land(repo, "Add a flag", FEATURE, folder="cli")
    land(repo, "Add streams", FEATURE, folder="core")
    assert drafts_of(repo) == {
        "core@1.1.0": ("main", ["Add streams (#3)", "Fix a leak (#1)"]),
        "cli@2.1.0": ("main", ["Add a flag (#2)"]),
    }

    repo.releases[0].publish()
    land(repo, "Fix a hang", FIX, folder="core")
    assert drafts_of(repo).keys() == {"core@1.1.1", "cli@2.1.0"}


def test_after_a_candidate_is_published_the_draft_goes_on_with_its_edits(served):
    land(served, "Add streams", FEATURE)
    (candidate,) = served.releases
    candidate.edit(candidate.body.replace("Add streams", "Streams, at last"))
    candidate.tag = "v1.1.0-rc1"
    candidate.publish()
    assert drafts_of(served) == {"v1.1.0": ("main", ["Streams, at last (#1)"])}


@pytest.mark.parametrize("come_out", ["publish", "push the tag", "push another tag"])
def test_a_candidate_on_a_branch_leaves_both_lines_their_drafts(served, come_out):
    land(served, "Add streams", FEATURE)
    served.cut("release/1.1")
    land(served, "Add pools", FEATURE)
    candidate, of_main = served.releases
    for draft, title in ((candidate, "Add streams"), (of_main, "Add pools")):
        draft.edit(draft.body.replace(title, f"{title}, at last"))
    if come_out != "push another tag":
        candidate.tag = "v1.1.0-rc1"
    if come_out == "publish":
        candidate.publish()
    else:
        served.tag("v1.1.0-rc1", "release/1.1")
    land(served, "Fix a hang", FIX)

    drafts = drafts_of(served)
    assert drafts["v1.1.0"] == ("release/1.1", ["Add streams, at last (#1)"])
    assert drafts["v1.2.0"] == ("main", ["Add pools, at last (#2)", "Fix a hang (#3)"])
    assert drafts.keys() <= {"v1.1.0-rc1", "v1.1.0", "v1.2.0"}


def test_the_command_and_the_server_agree_beside_an_older_lines_draft(served, online, notes):
    served.branch("release/1.0")
    pick(served, land(served, "Fix a leak", FIX), "release/1.0")
    land(served, "Add streams", FEATURE)
    kept = drafts_of(served)
    notes("--repo", "octo/widgets", "--draft", "v1.1.0")
    assert drafts_of(served) == kept
