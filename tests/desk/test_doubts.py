"""What is put up for a second look."""

import pytest

from labelbot.desk import views
from labelbot.desk.session import Session
from labelbot.model.change import Change, Suggestion
from tests.desk.sample import BREAKING, CUDA, FIX, SKIP

NOTE = "```release-note\nPass `--modern` instead.\n```"


def hidden(title, *labels, **more):
    return Change(1, title, labels=(SKIP, *labels), **more)


DOUBTS = {
    "a breaking label": (hidden("Tidy", BREAKING), "It is marked bc breaking"),
    "a breaking title": (hidden("feat!: tidy"), "It is marked bc breaking"),
    "a breaking footer": (hidden("Tidy", body="BREAKING CHANGE: x"), "BREAKING CHANGE line"),
    "a release note": (hidden("Tidy", body=NOTE), "It has a release note"),
    "a topic for readers": (hidden("Tidy", FIX), "Its topic is bug fixes"),
    "a crash": (hidden("Fix segfault in sort"), "“segfault”"),
    "new support": (hidden("Add bfloat16 support"), "“Add bfloat16 support”"),
    "a crash in a test": (hidden("Fix segfault in test_sort"), None),
    "a crash with only tests changed": (
        hidden("Fix a crash", files=("tests/a.py", ".ci/run")),
        None,
    ),
    "an area alone": (hidden("Tidy", CUDA), None),
    "a change that is not breaking": (hidden("A non-breaking change"), None),
    "breaking and listed with no note": (Change(1, "Tidy", labels=(BREAKING,)), "only its title"),
    "breaking and explained": (Change(1, "Tidy", labels=(BREAKING,), body=NOTE), None),
}


@pytest.fixture
def row_of(make_notes):
    return lambda change: views.update(Session(make_notes([change])).current(), [0], [])["rows"][0]


@pytest.mark.parametrize(("change", "evidence"), DOUBTS.values(), ids=DOUBTS)
def test_the_evidence(row_of, change, evidence):
    row = row_of(change)
    assert evidence in row["doubt"]["evidence"] if evidence else "doubt" not in row


def test_hiding_is_never_suggested_for_what_looks_user_facing(row_of):
    suggestions = (Suggestion(SKIP, 0.95), Suggestion(CUDA, 0.04))
    row = row_of(Change(1, "Deprecate the old loader", suggestions=suggestions))
    assert [each["title"] for each in row["suggestions"]] == ["CUDA"]
