"""The draft that the server keeps current, and what people do to it meanwhile."""

import re

import pytest

from tests.drafts.editing import KEEP, drafts_of, land
from tests.notes.samples import BREAKING, FEATURE, FIX, SKIP, shape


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
    assert release.body == "Patch"
    assert drafts_of(served)["v1.1.0"] == ("main", ["Fix a leak (#1)"])


def test_the_server_follows_the_committed_overrides(served):
    land(served, "Fix a leak", FIX)
    served.commit({".github/labelbot-overrides.toml": '[1]\ntext = "No more leaks"\n'})
    assert shape(served.releases[0].body)["Bug fixes"] == ["No more leaks (#1)"]


def test_the_server_makes_no_draft_unless_the_config_asks(repo):
    repo.tag("v1.0.0")
    land(repo, "Fix a leak", FIX)
    assert repo.releases == []


def test_a_label_or_a_note_that_changes_after_the_merge_arrives_within_a_minute(served, bot):
    pull = land(served, "Fix a leak", FIX)
    bot.patient = False
    pull.comment('@labelbot label "topic: new features"', by="maintainer")
    pull.edit(body="```release-note\nMemory is returned.\n```", by="maintainer")
    bot.wait(60)
    assert shape(served.releases[0].body) == {"New features": ["Memory is returned. (#1)"]}


def test_naming_the_release_on_the_command_line_leaves_one_draft(served, online, draft):
    land(served, "Fix a leak", FIX)
    assert "It was called v1.0.1" in draft().stderr
    land(served, "Add streams", FEATURE)
    land(served, "Drop pools", BREAKING)
    assert drafts_of(served) == {
        "v1.1.0": ("main", ["Drop pools (#3)", "Add streams (#2)", "Fix a leak (#1)"])
    }


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_persons_draft_replaces_the_servers_unless_that_has_edits(served, is_edited):
    land(served, "Fix a leak", FIX)
    (first,) = served.releases
    served.create_release("v1.1.0", body=first.body, draft=True)
    first.edit(first.body + "Thanks!" * is_edited)
    land(served, "Add streams", FEATURE)
    assert drafts_of(served)["v1.1.0"] == ("main", ["Add streams (#2)", "Fix a leak (#1)"])
    assert (first in served.releases) == is_edited
    assert ("the draft v1.0.1 has hand edits" in served.releases[-1].body) == is_edited


@pytest.mark.parametrize("comments", ["notes-end .*", "notes.*"])
def test_a_draft_whose_hidden_comments_were_deleted_is_still_the_one(served, comments):
    land(served, "Fix a leak", FIX)
    (release,) = served.releases
    release.edit(re.sub(f"<!-- labelbot:{comments}", "", release.body))
    land(served, "Add streams", FEATURE)
    land(served, "Fix a hang", FIX)
    assert drafts_of(served) == {
        "v1.1.0": ("main", ["Add streams (#2)", "Fix a leak (#1)", "Fix a hang (#3)"])
    }
    assert release.body.count("had lost its hidden") == 1


def test_a_draft_whose_tag_was_pushed_is_left_alone_and_the_next_starts(served):
    land(served, "Add streams", FEATURE)
    before = served.releases[0].body
    served.tag("v1.1.0")
    land(served, "Fix a leak", FIX)
    assert served.releases[0].body == before
    assert drafts_of(served) == {
        "v1.1.0": ("main", ["Add streams (#1)"]),
        "v1.1.1": ("main", ["Fix a leak (#2)"]),
    }


def test_a_tag_of_another_name_than_the_proposed_one_gets_the_draft(served):
    land(served, "Fix a leak", FIX)
    served.releases[0].edit(served.releases[0].body.replace("Fix a leak", "No more leaks"))
    served.tag("v1.1.0")
    land(served, "Fix a hang", FIX)
    assert drafts_of(served) == {
        "v1.1.0": ("main", ["No more leaks (#1)"]),
        "v1.1.1": ("main", ["Fix a hang (#2)"]),
    }


def test_a_pinned_draft_stays_pinned_and_ends_there_until_it_is_unpinned(served):
    pin = land(served, "Fix a leak", FIX).merge_commit
    (release,) = served.releases
    release.target = pin
    land(served, "Fix a hang", FIX)
    land(served, "Add streams", FEATURE)
    assert drafts_of(served) == {"v1.0.1": (pin, ["Fix a leak (#1)"])}
    assert "lacks 2 changes of main" in release.body

    release.target = "main"
    land(served, "Fix a crash", FIX)
    assert len(drafts_of(served)["v1.1.0"][1]) == 4
    assert "Warning" not in release.body


def test_warnings_stand_in_a_comment_that_a_title_cannot_end(served):
    pull = land(served, "Fix a leak --> <b>", FIX)
    (release,) = served.releases
    release.edit(re.sub("- Fix a leak.*", "", release.body))
    pull.add_label(BREAKING)
    (comment,) = re.findall("<!-- labelbot:warnings.*?-->", release.body, re.DOTALL)
    assert "matters to readers, but its entry was deleted" in comment

    pull.add_label(SKIP)
    assert "labelbot:warnings" not in release.body


def later_test_the_configs_template_shapes_the_draft_around_hand_edits(make_repo):
    template = """\
Release {{ version }} is here.

{% for section in sections %}
### {{ section.title }}
{% for group in section.groups %}{% for entry in group.entries %}
* #{{ entry.changes[0].number }}: {{ entry.text }}
{% endfor %}{% endfor %}

{% endfor %}
Enjoy!
"""
    config = "notes: {keep_draft: true, template: notes.j2, draft_name: 'Widgets {{ version }}'}"
    repo = make_repo(config, files={"notes.j2": template})
    repo.tag("v1.0.0")
    land(repo, "Fix a leak", FIX)
    (release,) = repo.releases
    release.edit(release.body.replace("Fix a leak", "No more leaks"))
    land(repo, "Add streams", FEATURE)
    land(repo, "Write a guide", "topic: docs")

    assert release.name == "Widgets 1.1.0"
    assert re.sub("<!--.*-->", "", release.body).strip() == (
        "Release 1.1.0 is here.\n\n### New features\n* #2: Add streams\n\n"
        "### Bug fixes\n* #1: No more leaks\n\n### Documentation\n* #3: Write a guide\n\nEnjoy!"
    )


def test_a_pr_on_a_branch_that_the_config_does_not_name_makes_no_draft(make_repo):
    repo = make_repo(KEEP.replace("}", ", release_branches: ['v*.x']}"))
    repo.tag("v1.0.0")
    land(repo, "Fix a leak", FIX, base="release/1.0")
    assert repo.releases == []
    land(repo, "Fix a hang", FIX, base="v1.0.x")
    assert drafts_of(repo) == {"v1.0.1": ("v1.0.x", ["Fix a hang (#2)"])}


def test_two_refreshes_at_the_same_moment_leave_one_draft(hub, served):
    def rival():
        [ours] = served.releases
        served.create_release(ours.tag, ours.name, ours.body, draft=True, by=hub.bot)

    hub.faults.after("POST */releases", rival)
    land(served, "Fix a leak", FIX)
    assert [each.tag for each in served.releases] == ["v1.0.1"]


def test_a_tag_that_comes_with_a_last_merge_gets_it_into_its_draft(hub, served):
    land(served, "Add streams", FEATURE)
    (release,) = served.releases
    release.edit(release.body.replace("Add streams", "Streams, at last"))
    with hub.together():
        last = land(served, "Add pools", FEATURE)
        served.tag("v1.1.0")
    body = release.body
    last.edit(title="Add other pools")
    land(served, "Fix a hang", FIX)

    assert release.body == body
    assert drafts_of(served) == {
        "v1.1.0": ("main", ["Streams, at last (#1)", "Add pools (#2)"]),
        "v1.1.1": ("main", ["Fix a hang (#3)"]),
    }


def test_a_tag_behind_the_branchs_tip_leaves_later_changes_to_the_next_draft(served):
    streams = land(served, "Add streams", FEATURE)
    land(served, "Fix a hang", FIX)
    served.tag("v1.1.0", streams.merge_commit)
    assert drafts_of(served) == {
        "v1.1.0": ("main", ["Add streams (#1)"]),
        "v1.1.1": ("main", ["Fix a hang (#2)"]),
    }


def test_of_two_named_drafts_for_a_branch_the_kept_one_warns_of_the_other(served, online, notes):
    land(served, "Add streams", FEATURE)
    for tag in ("v1.1.0", "v2.0.0"):
        notes("--repo", "octo/widgets", "--draft", tag)
    land(served, "Fix a hang", FIX)
    (kept,) = (each for each in served.releases if "Fix a hang" in each.body)
    assert "the draft v1.1.0 targets main too, and is not kept current" in kept.body


def test_a_draft_that_is_published_while_its_tag_is_read_is_not_altered(hub, served):
    land(served, "Add streams", FEATURE)
    (release,) = served.releases
    body, looks = release.body, []

    def publish_after_the_first_look():
        looks.append(None)
        release.draft = len(looks) == 1

    hub.faults.before("GET */releases", publish_after_the_first_look, times=None)
    with hub.together():
        land(served, "Add pools", FEATURE)
        served.tag("v1.1.0")
    assert (release.draft, release.body) == (False, body)


def test_a_projects_first_tag_gets_the_draft_and_its_edits(make_repo):
    repo = make_repo(KEEP)
    land(repo, "Add streams", FEATURE)
    (release,) = repo.releases
    release.edit(release.body.replace("Add streams", "Streams, at last"))
    repo.tag("v0.1.0")
    land(repo, "Fix a hang", FIX)

    assert (release.tag, shape(release.body)["New features"][0]) == (
        "v0.1.0",
        "Streams, at last (#1)",
    )
    assert drafts_of(repo)["v0.1.1"] == ("main", ["Fix a hang (#2)"])
