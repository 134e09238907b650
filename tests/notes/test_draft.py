"""Draft releases on GitHub: by --draft, and kept current by the server."""

import re

import pytest

from tests.notes.samples import BREAKING, CUDA, FEATURE, FIX, save, shape

KEEP = "notes: {keep_draft: true, authors: false, contributors: false}"


def land(repo, title, *labels):
    pull = repo.open_pull(by="outsider", title=title, labels=labels, files=[f"src/{title}.py"])
    pull.merge()
    return pull


@pytest.fixture
def project(hub, online):
    repo = hub.create_repo("octo/widgets", labels=[CUDA, FIX, FEATURE])
    repo.tag("v1.0.0")
    land(repo, "Fix a leak", FIX)
    return repo


@pytest.fixture
def draft(notes):
    return lambda *more, tag="v1.1.0", **checks: notes(
        "--repo", "octo/widgets", "--draft", tag, *more, **checks
    )


@pytest.fixture
def served(make_repo):
    repo = make_repo(KEEP)
    repo.tag("v1.0.0")
    return repo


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


def test_the_server_keeps_one_draft_and_raises_its_version_as_prs_land(served):
    land(served, "Fix a leak", FIX)
    (release,) = served.releases
    assert (release.tag, release.draft) == ("v1.0.1", True)
    release.edit(release.body.replace("Fix a leak", "No more leaks"))

    land(served, "Add streams", FEATURE)

    assert (served.releases, release.tag, release.name) == ([release], "v1.1.0", "v1.1.0")
    assert shape(release.body) == {
        "New features": ["Add streams (#2)"],
        "Bug fixes": ["No more leaks (#1)"],
    }


def test_the_server_keeps_a_tag_that_a_person_chose(served):
    land(served, "Fix a leak", FIX)
    (release,) = served.releases
    release.tag = "v2.0.0"
    land(served, "Add streams", FEATURE)
    assert (served.releases, release.tag) == ([release], "v2.0.0")
    assert "Add streams" in release.body


def test_after_a_release_is_published_the_server_starts_the_next(served):
    land(served, "Fix a leak", FIX)
    served.releases[0].publish()
    published = served.releases[0].body
    land(served, "Fix a hang", FIX)
    old, new = served.releases
    assert old.body == published
    assert (new.tag, shape(new.body)) == ("v1.0.2", {"Bug fixes": ["Fix a hang (#2)"]})


def test_the_server_leaves_alone_the_draft_of_another_branch(served):
    served.branch("release/1.0")
    release = served.create_release("v1.0.1", body="Patch", draft=True, target="release/1.0")
    land(served, "Fix a leak", FIX)
    assert (served.releases, release.body) == ([release], "Patch")


def test_the_server_follows_the_committed_overrides(served):
    land(served, "Fix a leak", FIX)
    served.commit({".github/labelbot-overrides.toml": '[1]\ntext = "No more leaks"\n'})
    assert shape(served.releases[0].body)["Bug fixes"] == ["No more leaks (#1)"]


def test_the_server_makes_no_draft_unless_the_config_asks(repo):
    repo.tag("v1.0.0")
    land(repo, "Fix a leak", FIX)
    assert repo.releases == []
