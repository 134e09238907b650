"""The draft that `--draft` writes."""

import re

from tests.drafts.editing import drafts_of, land
from tests.notes.samples import BREAKING, FEATURE, FIX, save, shape


def test_a_draft_is_created_and_then_updated_around_hand_edits(project, draft):
    assert "Created the draft v1.1.0" in draft().stderr
    (release,) = project.releases
    release.edit("Hello!\n\n" + release.body.replace("Fix a leak", "No more leaks"))
    newest = land(project, "Add streams", FEATURE)

    assert draft().stdout == ""

    assert project.releases == [release]
    assert (release.tag, release.draft, release.target) == ("v1.1.0", True, newest.merge_commit)
    assert release.body.startswith("Hello!")
    assert shape(release.body)["New features"] == ["Add streams (#2, @outsider)"]
    assert shape(release.body)["Bug fixes"] == ["No more leaks (#1, @outsider)"]


def test_a_draft_that_is_current_is_not_written_again(hub, project, draft):
    draft()
    project.releases[0].edit(project.releases[0].body)
    hub.requests.clear()
    assert "Nothing changed in the draft" in draft().stderr
    assert {request.method for request in hub.requests if "releases" in request.path} == {"GET"}


def test_a_published_release_is_never_altered(project, draft):
    release = project.create_release("v1.1.0", body="As published")
    assert "v1.1.0 is published already" in draft("v1.0.0..v1.1.0", status=2).stderr
    assert (project.releases, release.body) == ([release], "As published")


def test_a_draft_for_a_tag_that_exists_ends_at_that_tag(project, draft):
    project.tag("v1.1.0")
    land(project, "Too late", FIX)
    draft()
    assert shape(project.releases[0].body)["Bug fixes"] == ["Fix a leak (#1, @outsider)"]


def test_a_candidate_is_marked_as_a_prerelease(project, draft):
    draft(tag="v1.1.0-rc1")
    assert project.releases[0].prerelease


def test_a_commit_that_github_lacks_is_not_made_the_target(project, draft):
    result = draft("--load", save((1, "Fix a leak", FIX), head="f" * 40))
    assert "Push that commit" in result.stderr
    assert project.releases[0].target == project.default_branch


def test_notes_that_are_too_long_are_attached_in_full_until_they_fit(project, draft):
    many = [(n, f"Fix {'x' * 200}", FIX) for n in range(2, 700)]
    result = draft("--load", save((1, "Drop it", BREAKING), *many))
    (release,) = project.releases
    assert "shortened" in result.stderr
    assert "Drop it (#1)" in release.body
    assert release.assets["release-notes.md"].data.decode().count("\n- ") == 699

    draft("--load", save(*many[1:]))
    assert release.assets["release-notes.md"].data.decode().count("\n- ") == 697

    draft("--load", save(*many[:3]))
    assert release.assets == {}


def test_the_attachment_goes_when_the_notes_fit_even_if_its_notice_was_deleted(project, draft):
    many = [(n, f"Fix {'x' * 200}", FIX) for n in range(1, 700)]
    draft("--load", save(*many))
    (release,) = project.releases
    release.edit(re.sub("> These notes.*", "", release.body))
    draft("--load", save(*many[:3]))
    assert release.assets == {}


def test_a_release_branchs_notes_take_the_draft_to_that_branch(project, draft):
    release = project.create_release("v1.0.1", draft=True)
    project.branch("release/1.0", at="v1.0.0")
    land(project, "Fix a hang", FIX, base="release/1.0")
    assert "It now targets release/1.0" in draft("release/1.0", tag="v1.0.1").stderr
    assert release.target == "release/1.0"


def test_a_branch_that_was_just_cut_becomes_the_target_though_main_holds_it(project, draft):
    release = project.create_release("v1.1.0", draft=True)
    project.branch("release/1.1")
    land(project, "Too late", FEATURE)
    draft("release/1.1")
    assert release.target == "release/1.1"


def test_a_target_that_has_gone_on_past_the_notes_gets_a_warning(project, draft):
    release, end = project.create_release("v1.1.0", draft=True), project.head_sha
    project.commit(["later.py"])
    project.git.branches.pop("topic-1")
    assert "main, which has 1 commit after these notes" in draft(f"v1.0.0..{end}").stderr
    assert release.target == "main"


def test_a_token_that_may_not_target_other_workflows_is_told_so(hub, project, draft, monkeypatch):
    project.commit({".github/workflows/old.yml": "on: push"}, branch="release/1.0")
    monkeypatch.setenv(
        "GH_TOKEN",
        hub.actions_token({"contents": "write", "pull_requests": "read", "metadata": "read"}),
    )
    assert "`workflows` permission" in draft("release/1.0", status=3).stderr
    assert project.releases == []


def test_a_draft_starts_where_an_earlier_untagged_one_ends(project, draft):
    draft()
    land(project, "Add streams", FEATURE)
    for _ in range(2):
        assert "where the draft v1.1.0 ends" in draft(tag="v1.2.0").stderr
        assert shape(project.releases[1].body).keys() >= {"New features"}
        assert "Fix a leak" not in project.releases[1].body
        assert "v1.1.0...v1.2.0" in project.releases[1].body


def test_an_earlier_draft_that_follows_the_same_branch_cannot_be_started_from(project, draft):
    project.create_release("v1.1.0", draft=True)
    assert "v1.1.0 has no tag yet, so these notes cannot" in draft(tag="v1.2.0").stderr


def test_a_range_that_was_given_is_not_cut_at_an_earlier_draft(project, draft):
    draft()
    land(project, "Add streams", FEATURE)
    assert "repeat its entries" in draft("v1.0.0..main", tag="v1.2.0").stderr
    assert len(drafts_of(project)["v1.2.0"][1]) > 1


def test_the_final_release_starts_with_the_hand_edits_of_its_candidate(project, draft):
    draft(tag="v1.1.0-rc1")
    (candidate,) = project.releases
    candidate.edit("Hello!\n\n" + candidate.body.replace("Fix a leak", "No more leaks"))
    candidate.publish()
    land(project, "Fix a hang", FIX)
    draft()
    final = project.releases[1]
    assert (final.prerelease, final.body[:6]) == (False, "Hello!")
    assert shape(final.body)["Bug fixes"] == [
        "No more leaks (#1, @outsider)",
        "Fix a hang (#2, @outsider)",
    ]


def test_a_dry_run_shows_the_difference_and_writes_nothing(project, draft):
    draft()
    before = project.releases[0].body
    land(project, "Fix a hang", FIX)
    assert "+- Fix a hang (#2, @outsider)" in draft("--dry-run").stdout
    assert project.releases[0].body == before
