"""The reminder guesses from the very first PR, in the labels that the repository has."""

import pytest

from tests.gate.test_reminder import offered

FIX = {"title": "Fix a crash when the list is empty", "files": ["src/lists.py"]}
NEW = {"title": "Add support for dark themes", "files": ["src/themes.py"]}
GITHUBS = ["bug", "documentation", "enhancement"]
SECTIONS = "notes: {sections: [{title: Mended, kind: fix, labels: [oops]}, {title: A, labels: a}]}"


@pytest.mark.parametrize(
    ("config", "labels", "details", "label"),
    [
        (None, GITHUBS, FIX, "bug"),
        (None, GITHUBS, NEW, "enhancement"),
        (None, GITHUBS, {"title": "Explain themes", "files": ["docs/a.md"]}, "documentation"),
        (None, ["topic: improvements", "topic: new features"], NEW, "topic: new features"),
        (None, ["release notes: features", "release notes: fixes"], FIX, "release notes: fixes"),
        (SECTIONS, ["a", "oops"], FIX, "oops"),
    ],
)
def test_the_first_pull_is_offered_the_guess(make_repo, config, labels, details, label):
    pull = make_repo(config, labels=labels).open_pull(**details)

    (reminder,) = pull.bot_comments
    assert offered(reminder)[0] == f'@labelbot label "{label}"'
    assert "suggested because" in reminder.body
    assert (pull.labels, pull.check.title[:5]) == (set(), "Needs")

    pull.comment(offered(reminder)[0])
    assert pull.check.conclusion == "success"


def test_where_an_area_is_needed_the_topic_is_offered_on_the_side(repo):
    (reminder,) = repo.open_pull(**FIX).bot_comments

    assert 'with `@labelbot label "topic: bug fixes"` (suggested because' in reminder.body
    assert not any("topic" in command for command in offered(reminder))


@pytest.mark.parametrize(
    ("config", "labels", "details"),
    [
        (None, ["documentation", "enhancement"], FIX),
        ("suggestions: {enabled: false}", GITHUBS, FIX),
        ("commands: {reserved_labels: bug}", GITHUBS, FIX),
        (None, ["topic: not user facing"], {"title": "Tidy CI", "files": [".github/a.yml"]}),
    ],
    ids=["no such label", "turned off", "reserved", "a guess never hides"],
)
def test_nothing_is_suggested(make_repo, config, labels, details):
    (reminder,) = make_repo(config, labels=labels).open_pull(**details).bot_comments
    assert "suggested" not in reminder.body


def test_the_guess_is_never_applied(make_repo):
    repo = make_repo("suggestions: {apply_above: 0.5}", labels=GITHUBS)
    assert repo.open_pull(**FIX).labels == set()
