"""What written notes mean to the check, and what the reminder asks for."""

import re

import pytest

from tests.fragments.test_release import CHANGESETS, CHANGIE, TOWNCRIER

CUDA = "release notes: cuda"
REQUIRED = "gate: {require_note: true}"
FIX = {"news/7.bugfix.rst": "Lids of :class:`Pot` fit.\n"}


@pytest.mark.parametrize(
    "words", [{"files": FIX}, {"body": "changelog(fix): Lids of `Pot` fit."}], ids=["file", "line"]
)
def test_a_typed_note_passes_and_is_previewed(make_repo, words):
    pull = make_repo(files=TOWNCRIER).open_pull(**words)

    assert (pull.check.conclusion, pull.bot_comments) == ("success", [])
    assert "**Bug fixes**\n\n- Lids of `Pot` fit." in pull.check.summary
    pull.add_label("topic: new features")
    assert pull.check.conclusion == "success"


def test_the_config_can_insist_on_an_area(make_repo):
    repo = make_repo("gate: {typed_note_suffices: false}", files=TOWNCRIER)

    assert repo.open_pull(files=FIX).check.title == "Needs an area label"


def test_only_a_fragment_that_the_pr_adds_counts_and_only_while_it_does(make_repo):
    pull = make_repo(files=TOWNCRIER | FIX).open_pull(files={"news/7.bugfix.rst": "Reworded"})
    assert pull.check.conclusion == "failure"

    pull.push({"news/8.bugfix.rst": "Mine"})
    assert pull.check.conclusion == "success"

    pull.push({"news/8.bugfix.rst": None})
    assert pull.check.conclusion == "failure"


def test_a_queued_or_merged_pr_keeps_its_fragment(make_repo):
    pull = make_repo(files=TOWNCRIER).open_pull(files=FIX)
    assert pull.repo.check_on(pull.enqueue()).conclusion == "success"

    pull.merge()

    assert (pull.check.conclusion, pull.bot_comments) == ("success", [])


def test_a_reserved_type_needs_write_access(make_repo):
    repo = make_repo("commands: {reserved_labels: 'topic: bug fixes'}", files=TOWNCRIER)

    assert repo.open_pull(files=FIX, by="outsider").check.conclusion == "failure"
    assert repo.open_pull(files=FIX, by="maintainer").check.conclusion == "success"


def test_the_check_says_what_is_wrong_with_a_fragment(make_repo):
    pull = make_repo(files=CHANGESETS).open_pull(files={".changeset/a.md": "---\npot: big\n---\n"})

    assert pull.check.conclusion == "failure"
    assert "each package needs `major`" in pull.check.summary


@pytest.mark.parametrize(
    ("files", "path"),
    [
        (TOWNCRIER, "news/1.bugfix.rst"),
        (CHANGESETS | {"src/package.json": '{"name": "pot"}'}, ".changeset/pr-1.md"),
        (CHANGIE, "log/next/pr-1.yaml"),
    ],
)
def test_the_reminder_shows_a_fragment_that_passes_once_it_is_reworded(make_repo, files, path):
    pull = make_repo(REQUIRED, files=files).open_pull(labels=[CUDA])
    (reminder,) = pull.bot_comments
    text = re.search(rf"Add the file `{path}`.*?```\n(.*?)\n```", reminder.body, re.S)[1]
    assert "PACKAGE" not in text

    pull.push({path: text})
    assert pull.check.title == "Needs a written note"

    pull.push({path: text.replace("Describe your change here.", "Lids fit.")})
    assert (pull.check.conclusion, pull.bot_comments) == ("success", [])
    assert "Lids fit." in pull.check.summary


@pytest.mark.parametrize("wording", ["{}", "{lines: []}", "{sections: [Notes]}"])
def test_without_a_tool_the_reminder_shows_what_to_add_to_the_description(make_repo, wording):
    pull = make_repo(f"{REQUIRED}\nwording: {wording}").open_pull(labels=[CUDA])
    text = re.search(r"(```+)\n(.*?)\n\1\n", pull.bot_comments[0].body, re.S)[2]

    pull.edit(body=text)
    assert pull.check.conclusion == "failure"

    pull.edit(body=text.replace("Describe your change here.", "Lids fit."))
    assert pull.check.conclusion == "success"


@pytest.mark.parametrize(
    ("facts", "conclusion"),
    [
        ({"title": "fix: lids"}, "success"),
        ({"title": "fix!: lids"}, "failure"),
        ({"title": "fix!: lids", "body": "changelog: none"}, "failure"),
        ({"body": "changelog: breaking"}, "failure"),
        ({"title": "fix!: lids", "body": "changelog: Lids are gone."}, "success"),
        ({"title": "fix!: lids", "labels": ["release notes: none"]}, "success"),
    ],
)
def test_a_note_can_be_required_for_some_topics(make_repo, facts, conclusion):
    repo = make_repo("gate: {require_note_for: breaking}")

    assert repo.open_pull(**{"labels": [CUDA]} | facts).check.conclusion == conclusion
